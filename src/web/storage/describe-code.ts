import { counted } from "../../maze/problems.ts";

const LONGEST_EXCERPT = 40;

/** Enough to tell one piece of code from another in a list: its length and its first line. */
export function describeCode(code: string): string {
  const lines = code.trim().split("\n");
  const excerpt = lines[0].length > LONGEST_EXCERPT ? `${lines[0].slice(0, LONGEST_EXCERPT)}…` : lines[0];
  return excerpt === "" ? "Empty" : `${counted(lines.length, "line")} · ${excerpt}`;
}
