import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { chosenAssignment } from "../../../src/cli/projects/choices.ts";
import { PROJECTS } from "../../../src/course/projects/index.ts";

test("a question may be named by its number in the handout", async () => {
  const { questions } = await chosenAssignment("search", { question: ["7", "A-Star"], points: ["7=9"] });
  expect(questions).toMatchObject([{ id: "a-star" }, { id: "corners", points: 9 }]);
  await expect(chosenAssignment("search", { question: ["12"] })).rejects.toThrow('search has no question "12"');
});

test.each(PROJECTS)("the handout of $id numbers its questions as the checker orders them", ({ id, questions }) => {
  const headings = readFileSync(`projects/${id}/handout.md`, "utf8").match(/(?<=^#+ )\d+\. .*/gm);
  expect(headings).toEqual(questions.map(({ title }, index) => `${index + 1}. ${title}`));
});
