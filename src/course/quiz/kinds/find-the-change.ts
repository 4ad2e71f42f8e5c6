/**
 * Makes the quiz question "We changed one line of your code. Which line, and what should it say?" It tries small random
 * changes to the student's function on one small input. A change is used only if it is fair: its effect can be followed
 * by hand, it makes the code wrong, and no edit of another line undoes it.
 *
 * A trial is one `run` of the unchanged function on that input, which is the `tinyCase`. Where several answers are
 * right, the case has a `flaw` method, which says why a run's outcome is wrong, or returns null.
 */
import type { Random } from "../../../core/random.ts";
import { shuffled } from "../../projects/grids.ts";
import { applyChange, changesOf, type LineChange } from "../code/changes.ts";
import { listingOf, listingsOf } from "../code/excerpt.ts";
import { type ParsedSource, parseSource } from "../code/syntax.ts";
import type { TracedRun } from "../executor.ts";
import { hasRoundNumbers } from "../notation.ts";
import type { QuizQuestion } from "../question.ts";
import {
  agreesWithFile,
  callText,
  commonFields,
  MAX_RUN_STEPS,
  outcomeText,
  perturbedRun,
  type QuizTrial,
} from "./trial.ts";

const MAX_CHANGES_TRIED = 24;
/** To prove a change fair takes many runs, so at most this many changes are put to that test on one input. */
const MAX_CHANGES_PROVED = 3;
const MAX_OUTCOME_CHARACTERS = 110;
/** In shorter code, the changed line would be too easy to guess. */
const MIN_CODE_LINES = 4;

/**
 * Returns null if no fair change is found. `shownLines` are the lines that other questions on the sheet show. A change
 * to one of them could be found just by comparing.
 */
export async function askToFindChange(
  trial: QuizTrial,
  random: Random,
  shownLines: ReadonlySet<string>,
): Promise<QuizQuestion | null> {
  // The excerpt is the function that the quiz shows and runs, and `excerpt.whole` is the file that it was cut from.
  const { executor, topic, tinyCase, excerpt, run } = trial;
  const originalOutcome = outcomeText(trial, run);
  const { lines } = listingOf(excerpt.file, excerpt.source);
  if (run.stepCount > MAX_RUN_STEPS || !isReadable(originalOutcome) || lines.length < MIN_CODE_LINES) return null;
  if (tinyCase.flaw?.(run)) return null;
  if (!(await isReproducible(trial, excerpt.source, excerpt.whole, run))) return null;

  const lineText = (line: number): string => lines.find(({ number }) => number === line)?.text.trim() ?? "";
  const changes = changesOf(excerpt.source).filter(({ line }) => !shownLines.has(lineText(line)));
  let provedCount = 0;
  for (const change of shuffled(changes, random).slice(0, MAX_CHANGES_TRIED)) {
    const source = withChange(excerpt.source, change);
    const changedRun = await executor.run(source, topic.name, tinyCase);
    const flaw = changedRun && flawOf(trial, changedRun);
    if (!changedRun || !flaw) continue;
    provedCount++;
    if (provedCount > MAX_CHANGES_PROVED) return null;

    const file = applyChange(excerpt.whole, change);
    if (!(await isReproducible(trial, source, file, changedRun))) continue;
    if (await canMendElsewhere(trial, source, change.line)) continue;
    if (!(await executor.failsChecker(trial.question, file))) continue;
    return {
      ...commonFields(trial),
      kind: "find-the-change",
      text:
        `We changed one line of this code. Now ${callText(trial)} ${outcomeText(trial, changedRun)}. Without the change it ${originalOutcome}. ` +
        "Which line did we change, and what should it say?",
      listings: listingsOf({ ...excerpt, source }),
      answer: `Line ${change.line}: ${lineText(change.line)}`,
      // The teacher's answer key shows this remark, and the `working`: the steps of the changed code's run.
      remark: `The changed code is wrong, because ${flaw}. Any wording of the line that does the same is right.`,
      working: changedRun.working,
      change: { source: file, line: change.line, value: changedRun.value },
    };
  }
  return null;
}

function withChange(source: ParsedSource, change: LineChange): ParsedSource {
  return parseSource(applyChange(source.text, change), source.language);
}

function isReadable(outcome: string): boolean {
  return hasRoundNumbers(outcome) && outcome.length <= MAX_OUTCOME_CHARACTERS;
}

/**
 * Says why the changed code is wrong. Returns null if it may be right, and also if its run makes a poor question,
 * because it is too long to follow or gives up early.
 */
function flawOf(trial: QuizTrial, changedRun: TracedRun): string | null {
  const { tinyCase, run } = trial;
  const outcome = outcomeText(trial, changedRun);
  if (outcome === outcomeText(trial, run) || !isReadable(outcome)) return null;
  if (changedRun.stepCount > MAX_RUN_STEPS || changedRun.stepCount < run.stepCount / 2) return null;
  return tinyCase.flaw ? tinyCase.flaw(changedRun) : "this case has only one right answer";
}

/** Whether the outcome stays the same with other random numbers and set orders, and when the whole file is run. */
async function isReproducible(trial: QuizTrial, source: ParsedSource, file: string, run: TracedRun): Promise<boolean> {
  const perturbed = await perturbedRun(trial, source);
  if (!perturbed || outcomeText(trial, perturbed) !== outcomeText(trial, run)) return false;
  return agreesWithFile(trial, file, run);
}

/** If a small edit of another line also brings back the original outcome, the question has two answers. */
async function canMendElsewhere(trial: QuizTrial, source: ParsedSource, changedLine: number): Promise<boolean> {
  const originalOutcome = outcomeText(trial, trial.run);
  for (const mend of changesOf(source).filter(({ line }) => line !== changedLine)) {
    const mended = await trial.executor.run(withChange(source, mend), trial.topic.name, trial.tinyCase);
    if (mended && outcomeText(trial, mended) === originalOutcome) return true;
  }
  return false;
}
