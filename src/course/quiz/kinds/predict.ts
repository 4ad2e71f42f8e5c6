/** "What does your code do on this case?" */
import { isRound, tidied } from "../notation.ts";
import type { QuizQuestion } from "../question.ts";
import { agreesWithFile, callText, commonFields, LONGEST_ANSWER, MAX_STEPS, shakenRun, type Trial } from "./trial.ts";

export async function askToPredict(trial: Trial): Promise<QuizQuestion | null> {
  const { tiny, run, excerpt } = trial;
  const { prediction } = tiny;
  const exact = prediction?.answer(run);
  if (!prediction || !exact || run.stepCount > MAX_STEPS) return null;
  const answer = tidied(exact);
  if (!isRound(answer) || answer.length > LONGEST_ANSWER) return null;

  const shaken = await shakenRun(trial);
  if (!shaken || tidied(prediction.answer(shaken) ?? "") !== answer) return null;
  if (!(await agreesWithFile(trial, excerpt.whole, run))) return null;
  return { ...commonFields(trial), kind: "predict", text: `We call ${callText(trial)}. ${prediction.text}`, answer };
}
