import { counted } from "../../maze/problems.ts";

const LONGEST_EXCERPT = 40;

/** Gives the length and the first line of some code, which is enough to tell it from others in a list. */
export function describeCode(code: string): string {
  const lines = code.trim().split("\n");
  const excerpt = lines[0].length > LONGEST_EXCERPT ? `${lines[0].slice(0, LONGEST_EXCERPT)}…` : lines[0];
  return excerpt === "" ? "Empty" : `${counted(lines.length, "line")} · ${excerpt}`;
}
