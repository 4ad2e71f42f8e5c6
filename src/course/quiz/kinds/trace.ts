/** "What is in this variable after this line?" */
import { isRound, ordinal } from "../notation.ts";
import type { QuizQuestion } from "../question.ts";
import type { Note, Run } from "../runner.ts";
import { agreesWithFile, callText, commonFields, LONGEST_ANSWER, shakenRun, type Trial } from "./trial.ts";

/** To stop at one moment takes more care than to follow a run to its end, so that moment must come early. */
const MAX_STEPS_BEFORE = 40;
/** What a function's first statements compute is mostly its arguments in another shape. */
const FEWEST_STEPS_BEFORE = 5;
const LATEST_TIME = 4;
/** Values that anyone would guess. */
const PLAIN_VALUE = /^(-?[01]|-?inf(inity)?|none|null|true|false|[[({](0(, )?)*[\])}]|"")$/i;

interface Moment {
  readonly note: Note;
  /** Which of its site's notes this is, from 1. */
  readonly time: number;
  readonly count: number;
}

/** `asked` are the questions that the sheet has already. */
export async function askToTrace(trial: Trial, asked: readonly QuizQuestion[]): Promise<QuizQuestion | null> {
  const { run, excerpt } = trial;
  const isRepeat = ({ note, time }: Moment): boolean =>
    asked.some(({ watched }) => watched?.line === note.site.line && watched.time === time);
  const moments = momentsOf(run).filter((moment) => isWorthAsking(moment, trial) && !isRepeat(moment));
  if (moments.length === 0) return null;
  const shaken = await shakenRun(trial);
  const shakenKeys = new Set(shaken && momentsOf(shaken).map(keyOf));
  const steady = moments.filter((moment) => shakenKeys.has(keyOf(moment)));
  const [best] = steady.sort((a, b) => meritOf(b) - meritOf(a));
  if (!best || !(await agreesWithFile(trial, excerpt.whole, run))) return null;

  const { note, time, count } = best;
  const { line } = note.site;
  const variable = note.site.variable as string;
  const when = count === 1 ? "has run" : `has finished for the ${ordinal(time)} time`;
  return {
    ...commonFields(trial),
    kind: "trace",
    text: `We call ${callText(trial)}. What is the value of \`${variable}\` just after line ${line} ${when}?`,
    answer: note.text,
    remark: note.text.includes("{") ? "What is inside { } may be in any order." : "",
    working: run.working.slice(0, note.workingLength),
    watched: { variable, line, time },
  };
}

function momentsOf({ notes }: Run): Moment[] {
  return notes.map((note) => {
    const ofSite = notes.filter(({ site }) => site === note.site);
    return { note, time: ofSite.indexOf(note) + 1, count: ofSite.length };
  });
}

function keyOf({ note, time }: Moment): string {
  return JSON.stringify([note.site, note.text, time]);
}

function isWorthAsking({ note, time }: Moment, { run, tiny, excerpt }: Trial): boolean {
  const { site, text, stepCount } = note;
  if (site.variable === null || !site.isWholeLine || time > LATEST_TIME || stepCount > MAX_STEPS_BEFORE) return false;
  if (time <= 2 && stepCount < FEWEST_STEPS_BEFORE) return false;
  if (text === "" || text.length > LONGEST_ANSWER || !isRound(text) || PLAIN_VALUE.test(text)) return false;
  // An answer that can be copied from the page, or that the variable has held before, needs no tracing.
  const page = [tiny.argsText, ...tiny.facts].join("\n");
  const isOnPage = page.includes(text.length > 4 ? text : `\`${text}\``);
  const isInLine = excerpt.source.text.split("\n")[site.line - 1].includes(text);
  const earlier = run.notes.slice(0, run.notes.indexOf(note));
  const isOld = earlier.some((other) => other.site.variable === site.variable && other.text === text);
  return !isOnPage && !isInLine && !isOld;
}

/** A value of a few parts is hard to guess, and a later moment takes more of the run to reach. */
function meritOf({ note, time }: Moment): number {
  const parts = note.text.split(",").length;
  const lateness = Math.min(note.stepCount, MAX_STEPS_BEFORE / 2) / 5;
  return 1.5 * Math.min(parts, 3) + Math.min(time, 3) + lateness;
}
