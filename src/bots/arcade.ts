/** The built-in bots `greedy` and `expert` of the game Arcade. catalog.ts finds them here by name. */

import { routePlanner } from "./visible/route-planner.ts";

export { greedy } from "./visible/greedy.ts";

// The expert looks `depth` tiles ahead along `width` routes, and simulates each route `futures` times. Once is enough
// here, because only frightened ghosts move at random, and they do no harm.
export const expert = routePlanner({ depth: 16, width: 3, futures: 1 });
