/** Arcade's built-in bots. */

import { routePlanner } from "./visible/route-planner.ts";

export { greedy } from "./visible/greedy.ts";

// Only frightened ghosts move at random, and they do no harm, so one future is enough.
export const expert = routePlanner({ depth: 16, width: 3, futures: 1 });
