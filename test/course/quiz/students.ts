import { findProject, withPart, withQuestions } from "../../../src/course/projects/index.ts";
import { makeQuiz } from "../../../src/course/quiz/make-quiz.ts";
import { codeOf } from "../../support/guests.ts";
import { studentHere } from "../projects/students.ts";

/** A quiz on JavaScript that we trust, made in this process. It asks about the questions that are named, or part 1. */
export async function quizHere(id, source, seed, questions = []) {
  const project = findProject(id);
  const chosen = questions.length > 0 ? withQuestions(project, questions, new Map()) : withPart(project, 1);
  const file = `${id}.mjs`;
  return makeQuiz(chosen, codeOf({ [file]: source }), await studentHere(file, source), seed);
}
