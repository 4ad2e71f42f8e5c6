/** Code that gave no answer, in words. */
import { describeMissingModule, ENDLESS_RECURSION, type Fault } from "../../guests/fault.ts";
import { LIMITS, nameIn, type Student } from "./calls.ts";

const LONGEST_DETAIL = 300;
/** What the starters' functions throw. */
const NOT_WRITTEN = /^(NotImplementedError\b|Error: Not written yet$)/;

export function isUnwritten({ code, detail = "", whileLoading }: Fault): boolean {
  return code === "threw" && NOT_WRITTEN.test(detail) && !whileLoading;
}

/** `name` is that of the function that was called, in camel case. */
export function describeFault(fault: Fault, name: string, student: Student): string {
  const own = nameIn(student.language, name);
  if (isUnwritten(fault)) return `${own} is not written yet. The handout says how to start on it.`;

  const { code, detail = "", stack = [], whileLoading } = fault;
  const words = detail.slice(0, LONGEST_DETAIL).replace(/[.\s]+$/, "");
  const seconds = whileLoading ? LIMITS.loadSeconds : LIMITS.seconds;
  const what: Record<Fault["code"], string> = {
    threw: `${words}.`,
    misshapen: `${words}.`,
    recursion: `${words}: endless recursion. ${ENDLESS_RECURSION}`,
    "no-module": describeMissingModule(words),
    missing: `There is no ${student.language === "js" ? "exported " : ""}function called ${own}.`,
    lookup: describeLookup(words.replace(/^[a-z]\w+/, (table) => nameIn(student.language, table))),
    endless: "Your search goes on for ever. Keep a set of the states that you have expanded, and skip those.",
    timeout: `Your code was still running after ${seconds} seconds. Look for an endless loop.`,
    memory: `Your code used more than ${LIMITS.megabytes} MB of memory.`,
    flood: `Your code printed more than ${LIMITS.printedCharacters.toLocaleString("en-US")} characters in one case.`,
    exited: `Your code ended its process: it ${words}.`,
    protocol: "Your code broke its link to the checker.",
  };
  const place = stack.length > 0 ? `${stack[0].file}:${stack[0].line}` : student.file;
  return `${place}: ${whileLoading ? "The file cannot be loaded. " : ""}${what[code]}`;
}

function describeLookup(call: string): string {
  if (!call.startsWith("successor(")) return `${call} makes no sense here: check what you pass to it.`;
  return `${call} is not a legal move, or it goes past the last round. A round ends when every agent has moved.`;
}
