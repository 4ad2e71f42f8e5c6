/** The built-in bots of Four Ghosts. */

import { routePlanner } from "./visible/route-planner.ts";

export { greedy } from "./visible/greedy.ts";

// Nothing here is left to chance, so one future is the whole truth.
export const expert = routePlanner({ depth: 16, width: 3, futures: 1 });
