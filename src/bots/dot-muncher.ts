/** Dot Muncher's built-in bots. */

import { routePlanner } from "./visible/route-planner.ts";

export { greedy } from "./visible/greedy.ts";

// Orange moves at random, so each route is played in several futures.
export const expert = routePlanner({ depth: 14, width: 3, futures: 3 });
