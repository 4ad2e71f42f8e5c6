/** Code that gave no answer, in words. */
import { type Fault, LIMITS, nameIn, type Student } from "./calls.ts";

const LONGEST_DETAIL = 300;

export function describeFault(
  { code, detail = "", line, whileLoading }: Fault,
  name: string,
  student: Student,
): string {
  const own = nameIn(student.language, name);
  if (code === "unwritten" && !whileLoading) return `${own} is not written yet. The handout says how to start on it.`;
  const words = detail.slice(0, LONGEST_DETAIL).replace(/[.\s]+$/, "");
  const what: Record<Fault["code"], string> = {
    threw: `${words}.`,
    unwritten: `${words}.`,
    missing: `There is no ${student.language === "js" ? "exported " : ""}function called ${own}.`,
    lookup: describeLookup(words.replace(/^[a-z]\w+/, (table) => nameIn(student.language, table))),
    endless: "Your search goes on for ever. Keep a set of the states that you have expanded, and skip those.",
    time: `Your code was still running after ${LIMITS.seconds} seconds. Look for an endless loop.`,
    memory: `Your code used more than ${LIMITS.megabytes} MB of memory.`,
    flood: `Your code printed more than ${LIMITS.printedCharacters.toLocaleString("en-US")} characters in one case.`,
    exit: `Your code ended its process, or broke its link to the checker${words && ` (${words})`}.`,
  };
  return `${student.file}${line ? `:${line}` : ""}: ${whileLoading ? "The file cannot be loaded. " : ""}${what[code]}`;
}

function describeLookup(call: string): string {
  if (!call.startsWith("successor(")) return `${call} makes no sense here: check what you pass to it.`;
  return `${call} is not a legal move, or it goes past the last round. A round ends when every agent has moved.`;
}
