/**
 * Gathers the topics of `project quiz`, which questions students on their own code. A topic names one function of a
 * project, and draws cases for it that are small enough to work by hand.
 */
import { InputError } from "../../../core/errors.ts";
import { findProject } from "../../projects/index.ts";
import type { Project } from "../../projects/question.ts";
import type { QuizTopic } from "../topic.ts";
import { GAMES_TOPICS } from "./games.ts";
import { LEARNING_TOPICS } from "./learning.ts";
import { LOGIC_TOPICS } from "./logic.ts";
import { NEURAL_TOPICS } from "./neural.ts";
import { SEARCH_TOPICS } from "./search.ts";
import { TRACKING_TOPICS } from "./tracking.ts";

const TOPICS = [
  ...SEARCH_TOPICS,
  ...GAMES_TOPICS,
  ...LEARNING_TOPICS,
  ...TRACKING_TOPICS,
  ...LOGIC_TOPICS,
  ...NEURAL_TOPICS,
];

/** The topics of a project's questions. `project` may hold only the questions that a teacher has assigned. */
export function topicsOf({ questions }: Project): QuizTopic[] {
  return TOPICS.filter(({ question }) => questions.some(({ id }) => id === question));
}

/** Throws an InputError if none of the project's chosen questions has a topic. */
export function checkHasTopics(project: Project): void {
  if (topicsOf(project).length > 0) return;
  const ids = new Set(topicsOf(findProject(project.id)).map(({ question }) => question));
  const problem = "None of these questions has a case that is small enough to work by hand.";
  throw new InputError("no-question", `${problem} A quiz on ${project.id} can ask about ${[...ids].join(", ")}.`);
}
