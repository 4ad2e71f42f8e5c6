/**
 * Makes one student's sheet of homework questions. They depend only on the assignment and on the `code` that
 * identifies the student, such as a student number, so no question has to be stored or sent.
 */
import { Random } from "../../core/random.ts";
import { hashText } from "../../replay/hash.ts";
import type { WorkedQuestion } from "../lessons/question.ts";
import type { HomeworkTopic } from "../lessons/topics.ts";
import type { HomeworkAssignment } from "./assignment.ts";
import { PEN_QUESTIONS, TARGET_QUESTIONS, TURN_QUESTIONS } from "./chase-questions.ts";
import type { QuestionMaker } from "./draw.ts";
import { GAME_TREE_QUESTIONS } from "./game-questions.ts";
import { SEARCH_QUESTIONS } from "./search-questions.ts";
import { ONE_SENSOR_QUESTIONS, TWO_SENSOR_QUESTIONS } from "./sensor-questions.ts";
import { TRACKING_QUESTIONS } from "./tracking-questions.ts";
import { VALUE_QUESTIONS } from "./value-questions.ts";

const MAKERS_BY_TOPIC: Readonly<Record<HomeworkTopic, readonly QuestionMaker[]>> = {
  turns: TURN_QUESTIONS,
  targets: TARGET_QUESTIONS,
  pen: PEN_QUESTIONS,
  bayes: ONE_SENSOR_QUESTIONS,
  sensors: TWO_SENSOR_QUESTIONS,
  tracking: TRACKING_QUESTIONS,
  search: SEARCH_QUESTIONS,
  games: GAME_TREE_QUESTIONS,
  learning: VALUE_QUESTIONS,
};

/** One question's place on the sheet. Every student has the same slots, with different numbers in them. */
export interface QuestionSlot {
  /** The slot's name in an answer file, such as "bayes-2". */
  readonly id: string;
  readonly topic: HomeworkTopic;
  readonly makeQuestion: QuestionMaker;
}

export function slotsOf({ topics, each: questionsPerTopic }: HomeworkAssignment): QuestionSlot[] {
  return topics.flatMap((topic) =>
    MAKERS_BY_TOPIC[topic]
      .slice(0, questionsPerTopic)
      .map((makeQuestion, index) => ({ id: `${topic}-${index + 1}`, topic, makeQuestion })),
  );
}

/**
 * The form in which codes are compared. It ignores letter case, spaces, invisible direction marks and full-width forms.
 */
export function canonicalCode(code: string): string {
  return code
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\u200B-\u200F\u202A-\u202E]/g, "");
}

/**
 * The question in one slot of a student's sheet, with its solution. Attempts count from 0, and each has new numbers.
 */
export function questionFor(
  { seed }: HomeworkAssignment,
  code: string,
  slot: QuestionSlot,
  attempt = 0,
): WorkedQuestion {
  const hash = hashText(`${seed} ${slot.id} ${attempt} ${canonicalCode(code)}`);
  const random = Random.seeded(Number.parseInt(hash, 16), "homework");
  // A maker returns null when its numbers would make a poor question.
  for (;;) {
    const question = slot.makeQuestion(random);
    if (question) return question;
  }
}
