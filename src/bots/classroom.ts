export { expectimax as expert } from "./visible/expectimax.ts";
export { greedy } from "./visible/greedy.ts";
