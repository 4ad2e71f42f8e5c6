/**
 * Each kind of quiz question starts from a trial: one run of a student's function on one small input. This file defines
 * a trial, and has the helpers that the kinds share. A trial runs an excerpt of the student's file, which is the
 * function with just the code that it needs.
 */
import { nameIn } from "../../projects/calls.ts";
import type { AnyQuestion } from "../../projects/question.ts";
import { type Excerpt, listingsOf } from "../code/excerpt.ts";
import type { CaseExecutor, TracedRun } from "../executor.ts";
import { literalText, tidyNumbers } from "../notation.ts";
import type { QuizQuestion } from "../question.ts";
import type { CallOutcome, QuizTopic, TinyCase } from "../topic.ts";

/** How many statements a student who knows the code can follow in two minutes. Most of them repeat a pattern. */
export const MAX_RUN_STEPS = 70;
/** A longer answer would take too long to write down. */
export const MAX_ANSWER_CHARACTERS = 48;

/** A question of the project that the student has passed, and the code that answers it. */
export interface QuizSubject {
  /** How to quiz on that question: the `name` of the student's function, and a way to make inputs for it. */
  readonly topic: QuizTopic;
  readonly question: AnyQuestion;
  readonly excerpt: Excerpt;
}

export interface QuizTrial extends QuizSubject {
  /** Runs the student's code in a separate process or worker. */
  readonly executor: CaseExecutor;
  /** The input: its arguments, and the sentences (`facts`) and the picture that describe it to the student. */
  readonly tinyCase: TinyCase;
  /** The run of the excerpt, as the student wrote it, on that input. */
  readonly run: TracedRun;
}

/** The call as the quiz sheet writes it, between backticks. */
export function callText({ topic, excerpt, tinyCase }: QuizTrial): string {
  return `\`${nameIn(excerpt.source.language, topic.name)}(${tinyCase.argsText})\``;
}

/** Completes the sentence "The code …". */
export function outcomeText({ tinyCase, excerpt }: QuizTrial, outcome: CallOutcome): string {
  return tidyNumbers(
    tinyCase.describe?.(outcome) ?? `returns \`${literalText(outcome.value, excerpt.source.language)}\``,
  );
}

/** Whether a whole file returns the same value, and makes the same calls, as its excerpt did in `run`. */
export async function agreesWithFile(trial: QuizTrial, file: string, run: TracedRun): Promise<boolean> {
  const whole = await trial.executor.runFile(file, trial.topic.name, trial.tinyCase);
  return whole !== null && JSON.stringify([whole.value, whole.calls]) === JSON.stringify([run.value, run.calls]);
}

/** Runs the trial again with other random numbers and another order of sets. A fair answer depends on neither. */
export function perturbedRun(
  { executor, excerpt, topic, tinyCase }: QuizTrial,
  source = excerpt.source,
): Promise<TracedRun | null> {
  const isPerturbed = true;
  return executor.run(source, topic.name, tinyCase, isPerturbed);
}

/**
 * The fields that every kind fills in the same way. `listings` is the code that is shown. The teacher's answer key
 * prints `working`, the steps that lead to the answer, and any `remark`.
 */
export function commonFields(trial: QuizTrial): Omit<QuizQuestion, "kind" | "text" | "answer"> {
  const { topic, question, excerpt, tinyCase, run } = trial;
  return {
    question: question.id,
    title: question.title,
    facts: tinyCase.facts,
    picture: tinyCase.picture ?? null,
    listings: listingsOf(excerpt),
    remark: "",
    working: run.working,
    call: { name: topic.name, args: tinyCase.args },
  };
}
