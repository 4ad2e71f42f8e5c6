import { expect, test } from "vitest";
import { handoutIn, handoutOfPart, partTwoToAdd, starterOfPart } from "../../../src/course/projects/handouts.ts";

test("each part's handout has the introduction and its own questions", () => {
  const [introduction, first, second] = ["# Toy\n\nAbout.\n\n", "## 1. One\n\nText.\n", "## Part 2\n\n## 2. Two\n"];
  const handout = `${introduction}${first}\n${second}`;
  expect(handoutOfPart(handout, 1)).toBe(introduction + first);
  expect(handoutOfPart(handout, 2)).toBe(introduction + second);
  expect(handoutOfPart(handout, "all")).toBe(handout);
});

test("a handout shows the student's own language, and leaves drawings alone", () => {
  const [python, js, drawing] = ["```python\nis_goal()\n```", "```js\nisGoal();\n```", "```text\n`a_b` None\n```"];
  const handout = `Call \`is_goal(None)\`.\n\n${python}\n\n${js}\n\n${drawing}\n`;
  expect(handoutIn("python", handout)).toBe(`Call \`is_goal(None)\`.\n\n${python}\n\n${drawing}\n`);
  expect(handoutIn("js", handout)).toBe(`Call \`isGoal(null)\`.\n\n${js}\n\n${drawing}\n`);
});

test("part 2 is added to a student's code once, and never over a function of their own", () => {
  const second = "# ---------- Part 2 ----------\n\n\ndef two():\n    pass\n";
  const starter = `def one():\n    pass\n\n\n${second}`;
  expect(starterOfPart(starter, 1)).toBe("def one():\n    pass\n");
  expect(partTwoToAdd("def one():\n    return 1", starter)).toBe(`\n\n\n${second}`);
  expect(partTwoToAdd("x = 1\r\n", starter)).toBe(`\n\n${second}`.replaceAll("\n", "\r\n"));
  expect(partTwoToAdd(starter, starter)).toBe("");
  expect(partTwoToAdd("def two():\n    return 2\n", starter)).toBe("");
});
