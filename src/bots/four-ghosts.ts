/** The built-in bots `greedy` and `expert` of the game Four Ghosts. catalog.ts finds them here by name. */

import { routePlanner } from "./visible/route-planner.ts";

export { greedy } from "./visible/greedy.ts";

// The expert looks `depth` tiles ahead along `width` routes, and simulates each route `futures` times. Once is enough
// here, because nothing in this game is left to chance.
export const expert = routePlanner({ depth: 16, width: 3, futures: 1 });
