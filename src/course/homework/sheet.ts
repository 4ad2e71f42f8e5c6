/** A student's questions are a function of the assignment and their code, so nothing has to be stored or sent. */
import { Random } from "../../core/random.ts";
import { hashText } from "../../replay/hash.ts";
import type { Question } from "../lessons/question.ts";
import type { Topic } from "../lessons/topics.ts";
import type { Assignment } from "./assignment.ts";
import { PEN_WALKS, TARGETS, TURNS } from "./chase-questions.ts";
import type { Draw } from "./draw.ts";
import { GAME_TREES } from "./game-questions.ts";
import { SEARCH } from "./search-questions.ts";
import { ONE_SENSOR, TWO_SENSORS } from "./sensor-questions.ts";
import { TRACKING } from "./tracking-questions.ts";
import { VALUES } from "./value-questions.ts";

const KINDS: Readonly<Record<Topic, readonly Draw[]>> = {
  turns: TURNS,
  targets: TARGETS,
  pen: PEN_WALKS,
  bayes: ONE_SENSOR,
  sensors: TWO_SENSORS,
  tracking: TRACKING,
  search: SEARCH,
  games: GAME_TREES,
  learning: VALUES,
};

/** A place on the sheet. */
export interface Slot {
  /** Names it in an answer file: "bayes-2". */
  readonly id: string;
  readonly topic: Topic;
  readonly draw: Draw;
}

export function slotsOf({ topics, each }: Assignment): Slot[] {
  return topics.flatMap((topic) =>
    KINDS[topic].slice(0, each).map((draw, index) => ({ id: `${topic}-${index + 1}`, topic, draw })),
  );
}

/** A code is the same code however it is capitalized or spaced, on whatever keyboard. */
export function canonicalCode(code: string): string {
  return code
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\u200B-\u200F\u202A-\u202E]/g, "");
}

/** Attempts count from 0, and each has new numbers. */
export function questionFor({ seed }: Assignment, code: string, slot: Slot, attempt = 0): Question {
  const hash = hashText(`${seed} ${slot.id} ${attempt} ${canonicalCode(code)}`);
  const random = Random.seeded(Number.parseInt(hash, 16), "homework");
  for (;;) {
    const question = slot.draw(random);
    if (question) return question;
  }
}
