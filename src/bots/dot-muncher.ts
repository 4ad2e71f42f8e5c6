/** The built-in bots `greedy` and `expert` of the game Dot Muncher. catalog.ts finds them here by name. */

import { routePlanner } from "./visible/route-planner.ts";

export { greedy } from "./visible/greedy.ts";

// The expert looks `depth` tiles ahead along `width` routes, and simulates each route `futures` times. It needs several
// simulations here, because the orange ghost moves at random.
export const expert = routePlanner({ depth: 14, width: 3, futures: 3 });
