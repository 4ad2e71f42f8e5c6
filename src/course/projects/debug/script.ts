/**
 * Writes a failing case as a script that stands alone: it builds the case, calls the student's function, and prints
 * what was expected and what came back. It needs only Python or Node, so any debugger works on it.
 *
 * A `Dialect` is the syntax of the script's language. A `CallStep` is one call of the student's code, and an exchange
 * is a batch of calls that the checker sent together, under one random seed. A step `isShown` if the script prints its
 * result, while the others only lead up to those. An `Attempt` is the checker's record of one case, and a logged table
 * is a function that the student is given and whose calls are recorded.
 */
import { hashText } from "../../../replay/hash.ts";
import type { Attempt } from "../attempt.ts";
import { nameIn, type Student } from "../calls.ts";
import { DEBUG_FOLDER } from "../folder.ts";
import type { Dialect, Helper } from "./dialect.ts";
import { JAVASCRIPT_DIALECT } from "./javascript.ts";
import { around, type Code, group, layOut } from "./layout.ts";
import { PYTHON_DIALECT } from "./python.ts";
import { type CallStep, stepsToRepeat } from "./steps.ts";
import { ValueWriter } from "./values.ts";

/** No editor would be of use on a longer script. */
const MAX_SCRIPT_CHARACTERS = 4_000_000;
/** A script's last line holds a hash of the rest, which shows whether the student has edited it. */
const SIGNATURE = "Written by ghostlight project check:";

/** A pair of brackets, with up to two levels inside it. */
const BRACKETS = /[[{](?:[^[\]{}]|[[{](?:[^[\]{}]|[[{][^[\]{}]*[\]}])*[\]}])*[\]}]/g;

export interface DebugScript {
  /** From the folder that holds the student's main file. */
  readonly path: string;
  readonly text: string;
}

/**
 * `id` is the question's, and `message` is what the student was told of this attempt. Returns null if there is no call
 * to repeat, or if the script would be too long.
 */
export function debugScriptOf(id: string, attempt: Attempt, message: string, student: Student): DebugScript | null {
  const dialect = student.language === "python" ? PYTHON_DIALECT : JAVASCRIPT_DIALECT;
  const sources = (student.files ?? [student.file]).map((file) => student.sourceOf?.(file) ?? "");
  const usesRandom = sources.some((source) => dialect.usesRandom.test(source));
  const steps = stepsToRepeat(attempt.exchanges, attempt.failure?.calls, usesRandom);
  if (steps.length === 0) return null;

  const file = student.savedAs ?? student.file;
  const stem = file.replace(/\.\w+$/, "");
  // The script imports the student's file under this name.
  const moduleName = /^[a-z]\w*$/i.test(stem) ? stem : "yours";
  const values = new ValueWriter(dialect, student.language, moduleName);
  const calls = new CallWriter(dialect, values, student, steps, usesRandom).write();
  const helpers = (Object.keys(dialect.helpers) as Helper[]).filter((name) => values.helpersUsed.has(name));
  const mayYield = sources.some((source) => /\byield\b/.test(source));
  const { failure } = attempt;
  const comparison = failure ? [`Expected: ${failure.expected}.`, `The check got: ${failure.got}.`] : [];
  const printing = [
    ...(mayYield && dialect.runGenerator ? [dialect.runGenerator] : []),
    ...comparison.map(dialect.printText),
    dialect.printResult,
    ...(values.helpersUsed.has("loggedTable") ? [dialect.printLog] : []),
  ];
  const gap = student.language === "python" ? "\n\n\n" : "\n\n";
  const body = [
    ...helpers.map((name) => dialect.helpers[name]),
    // These declare the data that the calls refer to by name.
    ...values.storedData.map((code) => layOut(code, dialect.indent)),
    `${calls}\n\n${printing.join("\n")}`,
  ].join(gap);

  const path = `${DEBUG_FOLDER}/${id}.${dialect.extension}`;
  const header = commented(`${instructions(path, dialect)}\n\n${message}`, dialect);
  const text = `${header}\n\n${dialect.imports(file, values.module, body)}${gap}${body}\n\n`;
  if (text.length > MAX_SCRIPT_CHARACTERS) return null;
  return { path, text: `${text}${dialect.comment} ${SIGNATURE} ${hashText(text)}\n` };
}

/** Whether a text is a debug script just as it was written, so that nothing is lost by replacing it. */
export function isUneditedScript(text: string): boolean {
  const lastLine = text.lastIndexOf("\n", text.length - 2) + 1;
  const signature = text.slice(lastLine).replace(/^(#|\/\/) /, "");
  return signature === `${SIGNATURE} ${hashText(text.slice(0, lastLine))}\n`;
}

function instructions(path: string, { runner, pause }: Dialect): string {
  return `A case on which your code went wrong. Run it with: ${runner} ${path}
Edit it as you like. To step through your code, put \`${pause}\` in it or use your editor's debugger.
If your code is right here but wrong in the check, it may remember something from an earlier call.`;
}

/** The message holds the student's own values, and none of them may end the comment. */
function commented(text: string, { comment }: Dialect): string {
  const lines = text.split("\n").map((line) => line.replace(/[\p{Cc}\p{Cs}\u2028\u2029]/gu, " "));
  return lines.map((line) => `${comment} ${line}`.trimEnd()).join("\n");
}

/** Writes the statements that make the calls, and that leave what is shown in the variable `got`. */
class CallWriter {
  private readonly dialect: Dialect;
  private readonly values: ValueWriter;
  private readonly student: Student;
  private readonly steps: readonly CallStep[];
  private readonly usesRandom: boolean;
  /** Whether the script shows only one call. Then `got` is that call's result, and otherwise a list of results. */
  private readonly showsOneCall: boolean;
  private readonly statements: string[] = [];
  /** The variable that holds each object that the student's code has returned, by the name that it is kept under. */
  private readonly keptVariables = new Map<string, string>();
  /** The script's variables for the arguments that several calls share, which follow each call's own. */
  private commonVariables: string[] = [];

  constructor(
    dialect: Dialect,
    values: ValueWriter,
    student: Student,
    steps: readonly CallStep[],
    usesRandom: boolean,
  ) {
    this.dialect = dialect;
    this.values = values;
    this.student = student;
    this.steps = steps;
    this.usesRandom = usesRandom;
    this.showsOneCall = steps.filter(({ isShown }) => isShown).length === 1;
  }

  write(): string {
    if (!this.showsOneCall) this.add(this.dialect.declare("got", "[]"));
    for (const [index, step] of this.steps.entries()) {
      const before: CallStep | undefined = this.steps[index - 1];
      if (step.exchange !== before?.exchange) this.beginExchange(step);
      if (step.common !== before?.common) {
        this.commonVariables = step.common.map((data, at) => this.declareArgument(data, step, step.args.length + at));
      }
      this.addCall(step);
    }
    return withLoops(this.statements, this.dialect).join("\n");
  }

  private beginExchange({ exchange }: CallStep): void {
    const { dialect, values } = this;
    if (values.helpersUsed.has("loggedTable")) this.add(dialect.clearLog);
    if (!this.usesRandom) return;
    this.add(`${values.helper("seedRandom")}(${dialect.randomArguments(exchange.randomSeed)})${dialect.end}`);
  }

  private addCall(step: CallStep): void {
    const { dialect, values } = this;
    // `keep` names a result that later calls use, and `on` names the kept object whose method is called.
    // `explore` is a limit on states: the result is a search problem, and the script lists its states.
    const { name, on, keep, explore, hasHeuristic } = step.request;
    // The call that went wrong reads best with its arguments named. In a long list of calls they stay in line.
    const isNamed = step.isShown && this.showsOneCall;
    const args = step.args.map((data, at) =>
      isNamed ? this.declareArgument(data, step, at) : values.argument(data, step),
    );
    const callee =
      on === undefined ? values.callee(name) : `${this.keptVariables.get(on)}.${nameIn(this.student.language, name)}`;
    // `group` makes a bracketed list that may be broken over lines, and `around` puts text before and after some code.
    let result = group(`${callee}(`, [...args, ...this.commonVariables], ")");

    if (keep !== undefined) {
      const variable = values.freshName(keep);
      this.add(dialect.declare(variable, result));
      this.keptVariables.set(keep, variable);
      if (!step.isShown) return;
      result = variable;
    } else if (explore !== undefined) {
      const settings = hasHeuristic ? [explore, true] : [explore];
      const written = settings.map((setting) => values.argument(setting, step));
      result = group(`${values.helper("explore")}(`, [result, ...written], ")");
    }

    if (!step.isShown) this.add(around("", result, dialect.end));
    else if (this.showsOneCall) this.add(dialect.declare("got", result));
    else this.add(around(`got.${dialect.append}(`, result, `)${dialect.end}`));
  }

  /** Returns the variable, which is named after the student's own parameter. */
  private declareArgument(data: unknown, step: CallStep, position: number): string {
    const parameter = parametersOf(step.request.name, this.student)[position];
    const variable = this.values.freshName(parameter ?? "argument");
    this.add(this.dialect.declare(variable, this.values.argument(data, step)));
    return variable;
  }

  private add(statement: Code): void {
    this.statements.push(layOut(statement, this.dialect.indent));
  }
}

/** The names of a function's parameters in the student's main file, as far as they are plain names. */
function parametersOf(name: string, student: Student): (string | undefined)[] {
  const head = new RegExp(`(?:def|function) ${nameIn(student.language, name)}\\(([^)]*)\\)`);
  const [, list = ""] = head.exec(student.sourceOf?.(student.file) ?? "") ?? [];
  // Type hints and patterns can hold commas of their own.
  const parameters = list
    .replace(/(#|\/\/).*/g, "")
    .replace(BRACKETS, "?")
    .split(",");
  const names = parameters.map((parameter) => /^\s*([A-Za-z]\w*)/.exec(parameter)?.[1]);
  return names[0] === "self" ? names.slice(1) : names;
}

/** Turns each run of the same statement into a loop. */
function withLoops(statements: readonly string[], dialect: Dialect): string[] {
  const runs: { statement: string; count: number }[] = [];
  for (const statement of statements) {
    const last = runs.at(-1);
    if (last?.statement === statement) last.count++;
    else runs.push({ statement, count: 1 });
  }
  return runs.map(({ statement, count }) => (count === 1 ? statement : dialect.repeat(count, statement)));
}
