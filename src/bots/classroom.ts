/** Classroom's built-in bots. */

export { expectimax as expert } from "./visible/expectimax.ts";
export { greedy } from "./visible/greedy.ts";
