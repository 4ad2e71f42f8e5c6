/** Capture's built-in bots. */

export { expert } from "./capture/expert.ts";
export { greedy } from "./capture/greedy.ts";
