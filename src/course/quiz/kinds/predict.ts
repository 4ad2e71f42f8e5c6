/**
 * Makes the quiz question "What does your code do on this input?" from one run of a student's function. The question is
 * fair only if the run is short, and its answer is brief, has round numbers and does not depend on chance.
 */
import { hasRoundNumbers, tidyNumbers } from "../notation.ts";
import type { QuizQuestion } from "../question.ts";
import {
  agreesWithFile,
  callText,
  commonFields,
  MAX_ANSWER_CHARACTERS,
  MAX_RUN_STEPS,
  perturbedRun,
  type QuizTrial,
} from "./trial.ts";

/**
 * A trial is a student's function with a small input (`tinyCase`) and its `run` on that input. The case's `prediction`
 * has the question's text, and reads the right answer from a run. Returns null if the run gives no fair question.
 */
export async function askToPredict(trial: QuizTrial): Promise<QuizQuestion | null> {
  const { tinyCase, run, excerpt } = trial;
  const { prediction } = tinyCase;
  const exactAnswer = prediction?.answer(run);
  if (!prediction || !exactAnswer || run.stepCount > MAX_RUN_STEPS) return null;
  const answer = tidyNumbers(exactAnswer);
  if (!hasRoundNumbers(answer) || answer.length > MAX_ANSWER_CHARACTERS) return null;

  // The answer must stay the same with other random numbers and another order of sets.
  const perturbed = await perturbedRun(trial);
  if (!perturbed || tidyNumbers(prediction.answer(perturbed) ?? "") !== answer) return null;
  // The run was of an excerpt, which is the function cut out of its file. The whole file must do the same.
  if (!(await agreesWithFile(trial, excerpt.whole, run))) return null;
  return { ...commonFields(trial), kind: "predict", text: `We call ${callText(trial)}. ${prediction.text}`, answer };
}
