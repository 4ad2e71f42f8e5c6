/** What the three kinds of question start from: a student's function, run on one tiny case. */
import { nameIn } from "../../projects/calls.ts";
import type { AnyQuestion } from "../../projects/question.ts";
import { type Excerpt, listingsOf } from "../code/excerpt.ts";
import { literal, tidied } from "../notation.ts";
import type { QuizQuestion } from "../question.ts";
import type { Run, Runner } from "../runner.ts";
import type { Outcome, TinyCase, Topic } from "../topic.ts";

/** The statements that a student who knows the code can follow in two minutes. Most are tests or repeat a pattern. */
export const MAX_STEPS = 70;
/** The characters of an answer that can be written down in that time. */
export const LONGEST_ANSWER = 48;

/** A question of the project that has passed, and the code that answers it. */
export interface Subject {
  readonly topic: Topic;
  readonly question: AnyQuestion;
  readonly excerpt: Excerpt;
}

export interface Trial extends Subject {
  readonly runner: Runner;
  readonly tiny: TinyCase;
  /** The run of the student's own excerpt. */
  readonly run: Run;
}

/** The call as the sheet writes it. */
export function callText({ topic, excerpt, tiny }: Trial): string {
  return `\`${nameIn(excerpt.source.language, topic.name)}(${tiny.argsText})\``;
}

/** Completes "The code …". */
export function outcomeText({ tiny, excerpt }: Trial, outcome: Outcome): string {
  return tidied(tiny.describe?.(outcome) ?? `returns \`${literal(outcome.value, excerpt.source.language)}\``);
}

/** Whether a whole file does on this case just what its excerpt did. */
export async function agreesWithFile(trial: Trial, file: string, run: Run): Promise<boolean> {
  const whole = await trial.runner.runFile(file, trial.topic.name, trial.tiny);
  return whole !== null && JSON.stringify([whole.value, whole.calls]) === JSON.stringify([run.value, run.calls]);
}

export function shakenRun({ runner, excerpt, topic, tiny }: Trial, source = excerpt.source): Promise<Run | null> {
  return runner.run(source, topic.name, tiny, true);
}

/** The fields that every kind fills in the same way. */
export function commonFields(trial: Trial): Omit<QuizQuestion, "kind" | "text" | "answer"> {
  const { topic, question, excerpt, tiny, run } = trial;
  return {
    question: question.id,
    title: question.title,
    facts: tiny.facts,
    picture: tiny.picture ?? null,
    listings: listingsOf(excerpt),
    remark: "",
    working: run.working,
    call: { name: topic.name, args: tiny.args },
  };
}
