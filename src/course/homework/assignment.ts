/**
 * A homework as a teacher sets it, and the id that stands for it in links and answer files. An id has the form
 * VERSION-SEED-TOPICS-EACH-CHECKSUM, as in 1-4821-turns.bayes-2-9c1f.
 */
import { InputError } from "../../core/errors.ts";
import { hashText } from "../../replay/hash.ts";
import { FIRST_TOPICS, type HomeworkTopic, TOPICS } from "../lessons/topics.ts";

/**
 * Version 1 can name only the FIRST_TOPICS, and version 2 all TOPICS. An id has the lowest version that can name its
 * topics, so each homework has one id.
 */
const VERSION = 2;
export const MAX_SEED = 999_999_999;
/** The most questions on one topic. Each topic has this many kinds of question. */
export const MAX_QUESTIONS_PER_TOPIC = 3;

export interface HomeworkAssignment {
  /** The seed of the random numbers in the questions. */
  readonly seed: number;
  /** At least one, in the order of TOPICS. */
  readonly topics: readonly HomeworkTopic[];
  /** How many questions there are on each topic. */
  readonly each: number;
}

/** Returns the homework's id. */
export function writeAssignment({ seed, topics, each }: HomeworkAssignment): string {
  const version = topics.every((topic) => FIRST_TOPICS.some((first) => first === topic)) ? 1 : VERSION;
  const body = `${version}-${seed}-${topics.join(".")}-${each}`;
  return `${body}-${hashText(body).slice(0, 4)}`;
}

/** A damaged id would give a student the wrong questions unnoticed, so anything but an exact one is refused. */
export function readAssignment(text: string): HomeworkAssignment {
  // Mail wraps long lines, and a link at the end of a sentence picks up its punctuation.
  const id = text
    .replace(/\s/g, "")
    .replace(/[.,;:!?)\]>"']{1,4}$/, "")
    .toLowerCase();
  const [version, seed, names = "", each] = id.split("-");
  if (/^\d{1,4}$/.test(version) && Number(version) > VERSION) {
    throw new InputError("newer-version", "This homework was set with a newer version of Ghostlight.");
  }
  const topics = TOPICS.filter((topic) => names.split(".").includes(topic));
  const assignment = { seed: Number(seed), topics, each: Number(each) };
  const inRange =
    /^\d{1,9}$/.test(seed) && topics.length > 0 && /^[1-9]$/.test(each) && assignment.each <= MAX_QUESTIONS_PER_TOPIC;
  if (inRange && writeAssignment(assignment) === id) return assignment;
  throw new InputError("bad-homework", "The homework’s id is cut off or has been changed.");
}
