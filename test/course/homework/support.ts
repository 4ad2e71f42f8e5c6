import { writeAnswerFile } from "../../../src/course/homework/answer-file.ts";
import { questionFor, slotsOf } from "../../../src/course/homework/sheet.ts";
import { TOPICS } from "../../../src/course/lessons/topics.ts";
import { solve } from "./solver.ts";

export const EVERYTHING = { seed: 42, topics: TOPICS, each: 3 };

export function wordsOf({ given, ask }) {
  return [...given.filter((block) => typeof block === "string"), ask].join(" ");
}

export function rightAnswer(assignment, code, slot, attempt = 0) {
  return String(solve(wordsOf(questionFor(assignment, code, slot, attempt))));
}

/** The file of a student who got the first so many questions right, and left the rest. */
export function answerFile(assignment, name, code, right) {
  const slots = slotsOf(assignment).slice(0, right);
  const answers = Object.fromEntries(slots.map((slot) => [slot.id, [rightAnswer(assignment, code, slot)]]));
  return writeAnswerFile({ assignment, name, code, answers });
}

/** What a question hands the student, however it is worded: its numbers, directions and colors, and its answer. */
export function factsOf(question) {
  const facts = wordsOf(question).match(
    /\d+(\.\d+)?|(?<=moved |facing )\w+|(?<=says )\w+(, [a-z-]+)?|(?<=is on )[A-D]\b/g,
  );
  const { value } = question.expected;
  return `${facts.join(" ")} => ${typeof value === "number" ? Number(value.toFixed(9)) : JSON.stringify(value)}`;
}
