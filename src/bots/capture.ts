/** The built-in bots `greedy` and `expert` of the team game Capture. catalog.ts finds them here by name. */

export { expert } from "./capture/expert.ts";
export { greedy } from "./capture/greedy.ts";
