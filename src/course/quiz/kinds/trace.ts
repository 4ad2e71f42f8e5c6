/**
 * Makes the quiz question "What is in this variable just after this line?" from one run of a student's function. The
 * run has logged each value that a statement gave to a variable. Of those moments, this file picks one that comes early
 * enough to reach by hand, and whose value cannot be guessed or copied from the page.
 *
 * A `trial` holds the `run`, its small input (`tinyCase`), and the `excerpt` of the student's file that was run. A
 * logged value has its `text`, the `site` (line and variable) that set it, and the `stepCount` of statements until
 * then.
 */

import type { LoggedValue, TracedRun } from "../executor.ts";
import { hasRoundNumbers, ordinal } from "../notation.ts";
import type { QuizQuestion } from "../question.ts";
import {
  agreesWithFile,
  callText,
  commonFields,
  MAX_ANSWER_CHARACTERS,
  perturbedRun,
  type QuizTrial,
} from "./trial.ts";

/** The most statements that may run before the moment. To stop at one moment takes more care than to reach the end. */
const MAX_STEPS_BEFORE = 40;
/** A function's first statements mostly put its arguments into another shape, which is too easy to ask about. */
const MIN_STEPS_BEFORE = 5;
/** A question follows a line through at most this many repetitions. */
const MAX_REPETITIONS = 4;
/** Matches values that anyone would guess, such as 0, None, true and an empty list. */
const OBVIOUS_VALUE = /^(-?[01]|-?inf(inity)?|none|null|true|false|[[({](0(, )?)*[\])}]|"")$/i;

/** One time that one statement set one variable. */
interface Moment {
  readonly logged: LoggedValue;
  /** Which time this is that the statement has run, counted from 1. */
  readonly time: number;
  /** How many times the statement runs in all. */
  readonly totalTimes: number;
}

/** Returns null if the run gives no fair question. `asked` are the questions that the sheet has already. */
export async function askToTrace(trial: QuizTrial, asked: readonly QuizQuestion[]): Promise<QuizQuestion | null> {
  const { run, excerpt } = trial;
  const isRepeat = ({ logged, time }: Moment): boolean =>
    asked.some(({ watched }) => watched?.line === logged.site.line && watched.time === time);
  const moments = momentsOf(run).filter((moment) => isWorthAsking(moment, trial) && !isRepeat(moment));
  if (moments.length === 0) return null;
  // The value must stay the same with other random numbers and another order of sets.
  const perturbed = await perturbedRun(trial);
  const perturbedKeys = new Set(perturbed && momentsOf(perturbed).map(keyOf));
  const reproducible = moments.filter((moment) => perturbedKeys.has(keyOf(moment)));
  const [best] = reproducible.sort((a, b) => meritOf(b) - meritOf(a));
  // The student's whole file must give the same result as the excerpt did.
  if (!best || !(await agreesWithFile(trial, excerpt.whole, run))) return null;

  const { logged, time, totalTimes } = best;
  const { line } = logged.site;
  const variable = logged.site.variable as string;
  const when = totalTimes === 1 ? "has run" : `has finished for the ${ordinal(time)} time`;
  return {
    ...commonFields(trial),
    kind: "trace",
    text: `We call ${callText(trial)}. What is the value of \`${variable}\` just after line ${line} ${when}?`,
    answer: logged.text,
    remark: logged.text.includes("{") ? "What is inside { } may be in any order." : "",
    // The working is the run's calls and values in order. The answer key prints them up to the moment.
    working: run.working.slice(0, logged.workingLength),
    watched: { variable, line, time },
  };
}

function momentsOf({ loggedValues }: TracedRun): Moment[] {
  return loggedValues.map((logged) => {
    const ofSite = loggedValues.filter(({ site }) => site === logged.site);
    return { logged, time: ofSite.indexOf(logged) + 1, totalTimes: ofSite.length };
  });
}

function keyOf({ logged, time }: Moment): string {
  return JSON.stringify([logged.site, logged.text, time]);
}

function isWorthAsking({ logged, time }: Moment, { run, tinyCase, excerpt }: QuizTrial): boolean {
  const { site, text, stepCount } = logged;
  // A question names a line, so the statement must fill exactly one.
  if (site.variable === null || !site.isWholeLine) return false;
  if (time > MAX_REPETITIONS || stepCount > MAX_STEPS_BEFORE) return false;
  if (time <= 2 && stepCount < MIN_STEPS_BEFORE) return false;
  if (text === "" || text.length > MAX_ANSWER_CHARACTERS) return false;
  if (!hasRoundNumbers(text) || OBVIOUS_VALUE.test(text)) return false;
  // An answer that can be copied from the page, or that the variable has held before, needs no tracing.
  const page = [tinyCase.argsText, ...tinyCase.facts].join("\n");
  // A short value may be part of any text by chance, so it counts only where it stands alone as code.
  const isOnPage = page.includes(text.length > 4 ? text : `\`${text}\``);
  const isInLine = excerpt.source.text.split("\n")[site.line - 1].includes(text);
  const earlier = run.loggedValues.slice(0, run.loggedValues.indexOf(logged));
  const wasHeldBefore = earlier.some((other) => other.site.variable === site.variable && other.text === text);
  return !isOnPage && !isInLine && !wasHeldBefore;
}

/**
 * A higher merit makes a better question. A value with a few parts is hard to guess, and a later moment takes more of
 * the run to reach.
 */
function meritOf({ logged, time }: Moment): number {
  const parts = logged.text.split(",").length;
  const lateness = Math.min(logged.stepCount, MAX_STEPS_BEFORE / 2) / 5;
  return 1.5 * Math.min(parts, 3) + Math.min(time, 3) + lateness;
}
