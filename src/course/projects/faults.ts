/** Code that gave no answer, in words. */
import { describeMissingModule, ENDLESS_RECURSION, type Fault, type Frame } from "../../guests/fault.ts";
import type { CallRequest } from "../../guests/services/calls.ts";
import { LIMITS, nameIn, type Student } from "./calls.ts";
import type { AnyQuestion, Seeded } from "./question.ts";

const LONGEST_DETAIL = 300;
const LONGEST_SOURCE_LINE = 100;
/** Every JavaScript engine reports at least this many calls, so a message is the same in all of them. */
const MAX_CALLS_SHOWN = 6;
const ENDLESS = "Your code asks the same things without end. Look for a loop that never finishes.";

/** What the starters' functions throw. */
const NOT_WRITTEN = /^(NotImplementedError\b|Error: Not written yet$)/;
/** The line on which a function, or a method in JavaScript, begins. */
const FUNCTION_HEAD = /^(?:export )?(?:def|function) (\w+)|^(?!(?:if|for|while|switch|catch)\b)(\w+)\(.*\) \{/;
const COMMENTS_AND_DOCSTRINGS = /"""[\s\S]*?"""|'''[\s\S]*?'''|\/\*[\s\S]*?\*\/|(#|\/\/).*/g;
/** A function's head with nothing after it. */
const EMPTY_BODY = /^[^(]*\((?:[^()]|\([^()]*\))*\)[^\n:{]*[:{]\s*$/;

/** Where a fault happened. */
interface Occasion {
  readonly student: Student;
  readonly question: AnyQuestion;
  readonly example: Seeded;
  readonly requests: readonly CallRequest[];
}

/** Whether another case might go otherwise. The other faults are slow to repeat, or the same in every case. */
export function dependsOnCase(fault: Fault, student: Student): boolean {
  return ["threw", "lookup", "endless"].includes(fault.code) && !fault.whileLoading && !isUnwritten(fault, student);
}

/** Whether the code has stopped in a function that is still as the starter gave it. */
export function isUnwritten(fault: Fault, student: Student): boolean {
  if (!isStartersError(fault)) return false;
  const enclosing = functionAround(fault, student);
  return !enclosing || EMPTY_BODY.test(enclosing.textAbove.replace(COMMENTS_AND_DOCSTRINGS, ""));
}

function isStartersError({ code, detail = "", whileLoading }: Fault): boolean {
  return code === "threw" && NOT_WRITTEN.test(detail) && !whileLoading;
}

/** The function in which a fault was raised, with its text down to the line before. */
function functionAround({ stack = [] }: Fault, student: Student): { name: string; textAbove: string } | undefined {
  if (stack.length === 0) return undefined;
  const lines = linesIn(stack[0].file, student).slice(0, stack[0].line);
  const indentOf = (line: string): number => line.search(/\S/);
  const faultIndent = indentOf(lines.at(-1) ?? "");
  const head = lines.findLastIndex((line) => indentOf(line) < faultIndent && FUNCTION_HEAD.test(line.trim()));
  if (head < 0) return undefined;
  const [, functionName, methodName] = FUNCTION_HEAD.exec(lines[head].trim()) ?? [];
  return { name: functionName ?? methodName, textAbove: lines.slice(head, -1).join("\n") };
}

export function describeFault(fault: Fault, occasion: Occasion): string {
  const { student, question, example, requests } = occasion;
  const { stack = [], whileLoading } = fault;
  if (isUnwritten(fault, student)) {
    const inner = functionAround(fault, student)?.name;
    const isOwnName = inner !== undefined && inner !== "__init__" && inner !== "constructor";
    const name = isOwnName ? inner : nameIn(student.language, requests[0].name);
    return `${name} is not written yet. The handout says how to start on it.`;
  }

  const place = stack.length > 0 ? `${stack[0].file}:${stack[0].line}` : student.file;
  if (isStartersError(fault)) {
    const situation = question.situation?.(example) ?? "In this case";
    const statement = sourceAt(stack[0], student).replace(/;$/, "");
    return `${place}: ${situation}, your code reaches \`${statement}\` on line ${stack[0].line}. That line is left from the starter.`;
  }
  const headline = `${place}: ${whileLoading ? "The file cannot be loaded. " : ""}${whatHappened(fault, occasion)}`;
  return [headline, ...tracebackOf(fault, student)].join("\n");
}

function whatHappened({ code, detail = "", whileLoading }: Fault, occasion: Occasion): string {
  const { student, question } = occasion;
  const words = detail.slice(0, LONGEST_DETAIL).replace(/[.\s]+$/, "");
  const seconds = whileLoading ? LIMITS.loadSeconds : (question.seconds ?? LIMITS.seconds);
  const advice = (!whileLoading && question.timeout) || "Look for an endless loop.";
  const what: Record<Fault["code"], string> = {
    threw: `${words}.`,
    misshapen: `${words}.`,
    recursion: `${words}: endless recursion. ${ENDLESS_RECURSION}`,
    "no-module": describeMissingModule(words),
    missing: describeMissing(words, occasion),
    lookup: describeLookup(words.replace(/^[a-z]\w+/, (table) => nameIn(student.language, table))),
    endless: question.endless ?? ENDLESS,
    timeout: `Your code was still running after ${seconds} seconds. ${advice}`,
    memory: `Your code used more than ${LIMITS.megabytes} MB of memory.`,
    flood: `Your code printed more than ${LIMITS.printedCharacters.toLocaleString("en-US")} characters in one case.`,
    exited: `Your code ended its process: it ${words}.`,
    protocol: "Your code broke its link to the checker.",
  };
  return what[code];
}

function describeMissing(name: string, { student, question, requests }: Occasion): string {
  const own = nameIn(student.language, name);
  const isMethod = requests.some((request) => request.name === name && request.on !== undefined);
  if (isMethod) return `Your object has no method called ${own}.`;
  const kind = `${student.language === "js" ? "exported " : ""}${/^[A-Z]/.test(name) ? "class" : "function"}`;
  const advice = question.part === 2 ? " Starting part 2 adds its functions to your file." : "";
  return `There is no ${kind} called ${own}.${advice}`;
}

function describeLookup(call: string): string {
  if (!call.startsWith("successor(")) return `${call} makes no sense here: check what you pass to it.`;
  return `${call} is not a legal move, or it goes past the last round. A round ends when every agent has moved.`;
}

/** The calls in the student's own files. A fault of time or memory strikes at no certain line, so it gets none. */
function tracebackOf({ code, stack = [], whileLoading }: Fault, student: Student): string[] {
  // The message for a file that cannot be loaded is also a note in the mark book, which has room for one line.
  if ((code !== "threw" && code !== "lookup") || stack.length === 0 || whileLoading) return [];
  const calls = stack
    .slice(0, MAX_CALLS_SHOWN)
    .map((frame) => `    ${frame.file}:${frame.line}  ${sourceAt(frame, student)}`.trimEnd())
    .filter((call, at, all) => call !== all[at - 1]);
  return calls.length === 1 ? calls : ["The calls that led there, with the latest last:", ...calls.reverse()];
}

function sourceAt({ file, line }: Frame, student: Student): string {
  return (linesIn(file, student)[line - 1] ?? "").trim().slice(0, LONGEST_SOURCE_LINE);
}

function linesIn(file: string, student: Student): string[] {
  return student.sourceOf?.(file)?.split(/\r\n?|\n/) ?? [];
}
