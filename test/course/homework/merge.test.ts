import { expect, test } from "vitest";
import { markWork } from "../../../src/course/homework/marks.ts";
import { mergeBestAnswers } from "../../../src/course/homework/merge.ts";
import { questionFor, slotsOf } from "../../../src/course/homework/sheet.ts";
import { writeAnswer } from "../../../src/course/lessons/question.ts";

const assignment = { seed: 1, topics: ["bayes"], each: 1 };
const [slot] = slotsOf(assignment);

/** Work with these tries, of which "r" is right and "w" wrong. */
function workWith(tries) {
  const rightAnswer = (attempt) => writeAnswer(questionFor(assignment, "a1", slot, attempt).expected);
  const answers = [...tries].map((letter, attempt) => (letter === "r" ? rightAnswer(attempt) : "0"));
  return { assignment, name: "Ada", code: "a1", answers: { [slot.id]: answers } };
}

test("the best of both is right if either is, and right first time if either was", () => {
  const histories = ["", "r", "w", "rr", "rw", "wr", "ww", "wwr"];
  for (const here of histories) {
    for (const there of histories) {
      const [{ right, rightFirstTime }] = markWork(mergeBestAnswers(workWith(here), workWith(there)));
      expect([right === true, rightFirstTime], `"${here}" and "${there}"`).toEqual([
        here.endsWith("r") || there.endsWith("r"),
        here.startsWith("r") || there.startsWith("r"),
      ]);
    }
  }
});
