/** "We changed one line. Which, and what should it say?" */
import type { Random } from "../../../core/random.ts";
import { shuffled } from "../../projects/grids.ts";
import { applyChange, type Change, changesOf } from "../code/changes.ts";
import { listingOf, listingsOf } from "../code/excerpt.ts";
import { parse, type Source } from "../code/syntax.ts";
import { isRound } from "../notation.ts";
import type { QuizQuestion } from "../question.ts";
import type { Run } from "../runner.ts";
import { agreesWithFile, callText, commonFields, MAX_STEPS, outcomeText, shakenRun, type Trial } from "./trial.ts";

const MAX_CHANGES_TRIED = 24;
/** To prove a change fair takes many runs, so only so many on one case get that far. */
const MAX_CHANGES_PROVED = 3;
const LONGEST_OUTCOME = 110;
/** Among fewer lines than this there is nothing to find. */
const FEWEST_LINES = 4;

/** `shownLines` are on the sheet already. A change to one of them could be found by comparing. */
export async function askToFindChange(
  trial: Trial,
  random: Random,
  shownLines: ReadonlySet<string>,
): Promise<QuizQuestion | null> {
  const { runner, topic, tiny, excerpt, run } = trial;
  const own = outcomeText(trial, run);
  const { lines } = listingOf(excerpt.file, excerpt.source);
  if (run.stepCount > MAX_STEPS || !isReadable(own) || lines.length < FEWEST_LINES || tiny.flaw?.(run)) return null;
  if (!(await isSteady(trial, excerpt.source, excerpt.whole, run))) return null;

  const lineText = (line: number): string => lines.find(({ number }) => number === line)?.text.trim() ?? "";
  const changes = changesOf(excerpt.source).filter(({ line }) => !shownLines.has(lineText(line)));
  let provedCount = 0;
  for (const change of shuffled(changes, random).slice(0, MAX_CHANGES_TRIED)) {
    const source = changed(excerpt.source, change);
    const changedRun = await runner.run(source, topic.name, tiny);
    const flaw = changedRun && flawOf(trial, changedRun);
    if (!changedRun || !flaw) continue;
    if (++provedCount > MAX_CHANGES_PROVED) return null;

    const file = applyChange(excerpt.whole, change);
    if (!(await isSteady(trial, source, file, changedRun))) continue;
    if (await canMendElsewhere(trial, source, change.line)) continue;
    if (!(await runner.failsChecker(trial.question, file))) continue;
    return {
      ...commonFields(trial),
      kind: "find-the-change",
      text:
        `We changed one line of this code. Now ${callText(trial)} ${outcomeText(trial, changedRun)}. Without the change it ${own}. ` +
        "Which line did we change, and what should it say?",
      listings: listingsOf({ ...excerpt, source }),
      answer: `Line ${change.line}: ${lineText(change.line)}`,
      remark: `The changed code is wrong, because ${flaw}. Any wording of the line that does the same is right.`,
      working: changedRun.working,
      change: { source: file, line: change.line, value: changedRun.value },
    };
  }
  return null;
}

function changed(source: Source, change: Change): Source {
  return parse(applyChange(source.text, change), source.language);
}

function isReadable(outcome: string): boolean {
  return isRound(outcome) && outcome.length <= LONGEST_OUTCOME;
}

/** Null also if the run makes a poor question: it is too long to follow, or it gives up at once. */
function flawOf(trial: Trial, changedRun: Run): string | null {
  const { tiny, run } = trial;
  const outcome = outcomeText(trial, changedRun);
  if (outcome === outcomeText(trial, run) || !isReadable(outcome)) return null;
  if (changedRun.stepCount > MAX_STEPS || changedRun.stepCount < run.stepCount / 2) return null;
  return tiny.flaw ? tiny.flaw(changedRun) : "this case has only one right answer";
}

async function isSteady(trial: Trial, source: Source, file: string, run: Run): Promise<boolean> {
  const shaken = await shakenRun(trial, source);
  if (!shaken || outcomeText(trial, shaken) !== outcomeText(trial, run)) return false;
  return agreesWithFile(trial, file, run);
}

/** If a small edit of another line also brings back the old outcome, the question has two answers. */
async function canMendElsewhere(trial: Trial, source: Source, changedLine: number): Promise<boolean> {
  const own = outcomeText(trial, trial.run);
  for (const mend of changesOf(source).filter(({ line }) => line !== changedLine)) {
    const mended = await trial.runner.run(changed(source, mend), trial.topic.name, trial.tiny);
    if (mended && outcomeText(trial, mended) === own) return true;
  }
  return false;
}
