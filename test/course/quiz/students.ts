import { findProject, withPart, withQuestions } from "../../../src/course/projects/index.ts";
import { makeQuiz } from "../../../src/course/quiz/make-quiz.ts";
import { codeOf } from "../../support/guests.ts";
import { studentHere } from "../projects/students.ts";

/**
 * A quiz on JavaScript that we trust, on the questions that are named or else on part 1. It is made in this process,
 * where nothing stops a changed file that loops for ever on the checker's cases, so it suits only a few fixed seeds.
 */
export async function quizHere(id, source, seed, questions = []) {
  const project = findProject(id);
  const chosen = questions.length > 0 ? withQuestions(project, questions, new Map()) : withPart(project, 1);
  const file = `${id}.mjs`;
  return makeQuiz(chosen, codeOf({ [file]: source }), await studentHere(file, source), seed);
}
