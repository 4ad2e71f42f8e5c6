/**
 * Writes the message for a student whose code gave no answer in a programming project. Such a fault is an exception, a
 * missing function, or a limit of time or memory that was passed. The starter is the file that students begin from:
 * each of its functions throws until the student has written it. A `Student` is the student's loaded code, and a
 * fault's `stack` has the innermost call first.
 */
import { describeMissingModule, ENDLESS_RECURSION, type Fault, type StackFrame } from "../../guests/fault.ts";
import type { CallRequest } from "../../guests/services/calls.ts";
import { LIMITS, nameIn, type Student } from "./calls.ts";
import type { AnyQuestion, TestCase } from "./question.ts";

const MAX_DETAIL_CHARACTERS = 300;
const MAX_SOURCE_LINE_CHARACTERS = 100;
/** Every JavaScript engine reports at least this many calls, so a message is the same in all of them. */
const MAX_CALLS_SHOWN = 6;
const ENDLESS_LOOP_MESSAGE = "Your code asks the same things without end. Look for a loop that never finishes.";

/** What the starters' functions throw. */
const NOT_WRITTEN = /^(NotImplementedError\b|Error: Not written yet$)/;
/** The line on which a function, or a method in JavaScript, begins. */
const FUNCTION_HEAD = /^(?:export )?(?:def|function) (\w+)|^(?!(?:if|for|while|switch|catch)\b)(\w+)\(.*\) \{/;
const COMMENTS_AND_DOCSTRINGS = /"""[\s\S]*?"""|'''[\s\S]*?'''|\/\*[\s\S]*?\*\/|(#|\/\/).*/g;
/** A function's head with nothing after it. */
const EMPTY_BODY = /^[^(]*\((?:[^()]|\([^()]*\))*\)[^\n:{]*[:{]\s*$/;

/** What was being checked when a fault happened. */
interface FaultContext {
  readonly student: Student;
  readonly question: AnyQuestion;
  /** The test case. */
  readonly example: TestCase;
  /** The calls that the code was asked to make. */
  readonly requests: readonly CallRequest[];
}

/**
 * Whether another test case might not have this fault. The other faults are slow to repeat, or the same in every case.
 */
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

export function describeFault(fault: Fault, context: FaultContext): string {
  const { student, question, example, requests } = context;
  const { stack = [], whileLoading } = fault;
  if (isUnwritten(fault, student)) {
    const enclosingName = functionAround(fault, student)?.name;
    const isOrdinaryFunction =
      enclosingName !== undefined && enclosingName !== "__init__" && enclosingName !== "constructor";
    const name = isOrdinaryFunction ? enclosingName : nameIn(student.language, requests[0].name);
    return `${name} is not written yet. The handout says how to start on it.`;
  }

  const place = stack.length > 0 ? `${stack[0].file}:${stack[0].line}` : student.file;
  if (isStartersError(fault)) {
    // A question may say what is special about a case, as in "With no way to a goal".
    const situation = question.situation?.(example) ?? "In this case";
    const statement = sourceAt(stack[0], student).replace(/;$/, "");
    return `${place}: ${situation}, your code reaches \`${statement}\` on line ${stack[0].line}. That line is left from the starter.`;
  }
  const headline = `${place}: ${whileLoading ? "The file cannot be loaded. " : ""}${whatHappened(fault, context)}`;
  return [headline, ...tracebackOf(fault, student)].join("\n");
}

function whatHappened({ code, detail = "", whileLoading }: Fault, context: FaultContext): string {
  const { student, question } = context;
  const trimmedDetail = detail.slice(0, MAX_DETAIL_CHARACTERS).replace(/[.\s]+$/, "");
  const seconds = whileLoading ? LIMITS.loadSeconds : (question.seconds ?? LIMITS.seconds);
  // A question's `timeout` is its own advice for code that is too slow.
  const advice = (!whileLoading && question.timeout) || "Look for an endless loop.";
  const messages: Record<Fault["code"], string> = {
    threw: `${trimmedDetail}.`,
    // The code lacks something that is needed, or gave something of the wrong shape.
    misshapen: `${trimmedDetail}.`,
    recursion: `${trimmedDetail}: endless recursion. ${ENDLESS_RECURSION}`,
    "no-module": describeMissingModule(trimmedDetail),
    missing: describeMissing(trimmedDetail, context),
    lookup: describeLookup(trimmedDetail.replace(/^[a-z]\w+/, (name) => nameIn(student.language, name))),
    // The code called the functions that we gave it too often. A question may have its own words for that.
    endless: question.endless ?? ENDLESS_LOOP_MESSAGE,
    timeout: `Your code was still running after ${seconds} seconds. ${advice}`,
    memory: `Your code used more than ${LIMITS.megabytes} MB of memory.`,
    flood: `Your code printed more than ${LIMITS.printedCharacters.toLocaleString("en-US")} characters in one case.`,
    exited: `Your code ended its process: it ${trimmedDetail}.`,
    protocol: "Your code broke its link to the checker.",
  };
  return messages[code];
}

function describeMissing(name: string, { student, question, requests }: FaultContext): string {
  const spelledName = nameIn(student.language, name);
  // A request with `on` calls a method of an object that the code returned earlier.
  const isMethod = requests.some((request) => request.name === name && request.on !== undefined);
  if (isMethod) return `Your object has no method called ${spelledName}.`;
  const prefix = student.language === "js" ? "exported " : "";
  const kind = /^[A-Z]/.test(name) ? "class" : "function";
  const advice = question.part === 2 ? " Starting part 2 adds its functions to your file." : "";
  return `There is no ${prefix}${kind} called ${spelledName}.${advice}`;
}

/** The code called a function that we gave it, with arguments for which that function has no result. */
function describeLookup(call: string): string {
  if (!call.startsWith("successor(")) return `${call} makes no sense here: check what you pass to it.`;
  return `${call} is not a legal move, or it goes past the last round. A round ends when every agent has moved.`;
}

/** The calls in the student's own files. A fault of time or memory strikes at no certain line, so it gets none. */
function tracebackOf({ code, stack = [], whileLoading }: Fault, student: Student): string[] {
  // The message for a file that cannot be loaded is also a note in the teacher's table of marks, where it must fit on
  // one line.
  if ((code !== "threw" && code !== "lookup") || stack.length === 0 || whileLoading) return [];
  const calls = stack
    .slice(0, MAX_CALLS_SHOWN)
    .map((frame) => `    ${frame.file}:${frame.line}  ${sourceAt(frame, student)}`.trimEnd())
    .filter((call, at, all) => call !== all[at - 1]);
  return calls.length === 1 ? calls : ["The calls that led there, with the latest last:", ...calls.reverse()];
}

function sourceAt({ file, line }: StackFrame, student: Student): string {
  return (linesIn(file, student)[line - 1] ?? "").trim().slice(0, MAX_SOURCE_LINE_CHARACTERS);
}

function linesIn(file: string, student: Student): string[] {
  return student.sourceOf?.(file)?.split(/\r\n?|\n/) ?? [];
}
