/** Sums up a user's program in one line, for the list of recently deleted things. */

import { counted } from "../../maze/problems.ts";

const MAX_EXCERPT_CHARACTERS = 40;

/** Gives the length and the first line of some code, which is enough to tell it from others in a list. */
export function describeCode(code: string): string {
  const lines = code.trim().split("\n");
  const excerpt = lines[0].length > MAX_EXCERPT_CHARACTERS ? `${lines[0].slice(0, MAX_EXCERPT_CHARACTERS)}…` : lines[0];
  return excerpt === "" ? "Empty" : `${counted(lines.length, "line")} · ${excerpt}`;
}
