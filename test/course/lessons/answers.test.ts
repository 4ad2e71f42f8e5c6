import fc from "fast-check";
import { expect, test } from "vitest";
import { judge } from "../../../src/course/lessons/question.ts";

const quarter = { kind: "chance", value: 0.25 };

test.each([
  "0.25",
  ".25",
  "0,25",
  ",25",
  "25%",
  "25 %",
  "25,0%",
  "1/4",
  " 2 / 8 ",
  "0.1/0.4",
  "¼",
  "０．２５",
  "٠٫٢٥",
  "۲۵٪",
  "+0.250",
])("%j is a quarter", (answer) => expect(judge(quarter, answer)).toBe("right"));

test.each(["0.26", "0.24", "0.25%", "3/4", "0", "1"])("%j is not", (answer) => {
  expect(judge(quarter, answer)).toBe("wrong");
});

test.each(["", " ", "25", "-0.25", "1/0", "0/0", "a quarter", "0.2.5", "0.25 or 0.5", "1/4/1", "0x0", "1½", "."])(
  "%j is asked for again rather than marked",
  (answer) => expect(judge(quarter, answer)).toBe("unclear"),
);

test("two places count, whether rounded or cut, and one does not", () => {
  const verdicts = ["0.67", "0.66", "67%", "2/3", "0.7", "0.65"].map((answer) =>
    judge({ kind: "chance", value: 2 / 3 }, answer),
  );
  expect(verdicts).toEqual(["right", "right", "right", "right", "wrong", "wrong"]);
});

test("bits may be over 1 and have their unit", () => {
  for (const answer of ["1.5", "1,5 bits", "3/2", "1 1/2", "1½"]) {
    expect(judge({ kind: "bits", value: 1.5 }, answer), answer).toBe("right");
  }
});

test("a whole number must be exact", () => {
  const verdicts = ["17", "17.0", "17 steps", "18", "17.004"].map((answer) =>
    judge({ kind: "whole", value: 17 }, answer),
  );
  expect(verdicts).toEqual(["right", "right", "right", "wrong", "unclear"]);
});

test("a tile is its column, then its row", () => {
  const tile = { kind: "tile", value: { x: 4, y: 10 } };
  for (const answer of ["4, 10", "(4,10)", "4 10", "[4; 10]", "x=4, y=10", "（４，１０）"]) {
    expect(judge(tile, answer), answer).toBe("right");
  }
  expect(["10, 4", "−4, 10", "410", "4, 10, 2"].map((answer) => judge(tile, answer))).toEqual([
    "wrong",
    "wrong",
    "unclear",
    "unclear",
  ]);
});

test("a choice is one of its options, in any letter case", () => {
  const way = { kind: "choice", options: ["up", "left"], value: "up" };
  expect([" Up", "left", "down"].map((answer) => judge(way, answer))).toEqual(["right", "wrong", "unclear"]);
});

test("any fraction counts as its value", () => {
  fc.assert(
    fc.property(fc.nat(999), fc.integer({ min: 1, max: 999 }), (a, b) => {
      expect(judge({ kind: "chance", value: a / (a + b) }, `${a}/${a + b}`)).toBe("right");
    }),
  );
});

test("a number may be negative or over 1, and counts to two places", () => {
  const verdicts = ["-1.234", "−1,23", "-1.24", "1.23", "-1.2", "about 1"].map((answer) =>
    judge({ kind: "number", value: -1.234 }, answer),
  );
  expect(verdicts).toEqual(["right", "right", "right", "wrong", "wrong", "unclear"]);
});
