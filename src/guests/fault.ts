/**
 * Defines the one shape in which a failure of other people's code is reported, in either language and wherever it runs.
 * A guest is a process or worker that runs other people's code, and its host is the program that started it.
 */
import * as v from "valibot";

export const FAULT_CODES = [
  /** The code threw, or cannot be parsed. The detail is the error's name and message. */
  "threw",
  /** The code calls itself without end. */
  "recursion",
  /** The code imports something that the sandbox does not have. The detail is the module's name. */
  "no-module",
  /** The code lacks what the host asks for, or gave something of the wrong shape. The detail is a sentence. */
  "misshapen",
  /** The code passed its limit of time, memory or printing. */
  "timeout",
  "memory",
  "flood",
  /** The code ended its process. The detail says how, as in "exited with status 3". */
  "exited",
  /** The guest wrote something that is not an answer. The detail says what. */
  "protocol",
  /** A student's code lacks the function that a programming project tests. The detail is its name. */
  "missing",
  /** A student's code called a function that it was given, with arguments for which that has no result. */
  "lookup",
  /** A student's code called the functions that it was given so often that it is taken to loop for ever. */
  "endless",
] as const;

const MAX_TEXT_CHARACTERS = 1000;
const TEXT = v.pipe(
  v.string(),
  v.transform((text) => text.slice(0, MAX_TEXT_CHARACTERS)),
);
const LINE = v.pipe(v.number(), v.integer());

/** A guest can forge its faults, so each is checked against this. */
export const FAULT = v.object({
  code: v.picklist(FAULT_CODES),
  detail: v.optional(TEXT),
  /** The calls in the user's own files that led to the fault, innermost first. */
  stack: v.optional(v.array(v.object({ file: TEXT, line: LINE }))),
  /** For JavaScript that ran too long, the lines of the loops that it was in, outermost first. */
  loops: v.optional(v.array(LINE)),
  whileLoading: v.optional(v.boolean()),
  /**
   * The machine may be to blame: the time was measured by the clock, or the process was ended from outside. Such a
   * fault counts only if it happens again when the code runs alone.
   */
  isUncertain: v.optional(v.boolean()),
});

export type Fault = v.InferOutput<typeof FAULT>;
export type StackFrame = NonNullable<Fault["stack"]>[number];

/** Inside a guest, this is thrown through the user's code to stop it. In the host, a request fails with it. */
export class GuestFault extends Error {
  override readonly name: string = "GuestFault";
  readonly fault: Fault;
  /** The start of what the code printed while it was being asked, if printing is being kept. */
  readonly printed: string;

  constructor(fault: Fault, printed = "") {
    super(fault.detail ?? fault.code);
    this.fault = fault;
    this.printed = printed;
  }
}

export const ENDLESS_RECURSION =
  "A function calls itself without end, or too deeply. Check that every call comes nearer to a case that returns.";

export function describeMissingModule(name: string): string {
  return (
    `The code cannot import ${name}, which is neither one of its own files nor in the sandbox. ` +
    "On the command line, --package adds a Python wheel, and --unconfined uses the libraries that are installed."
  );
}
