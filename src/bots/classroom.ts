/** The built-in bots `greedy` and `expert` of the turn-based game Classroom. catalog.ts finds them here by name. */

export { expectimax as expert } from "./visible/expectimax.ts";
export { greedy } from "./visible/greedy.ts";
