import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PROJECTS } from "../../src/course/projects/index.ts";
import { readPictures, writePictures } from "../../src/course/projects/pictures.ts";
import { checkHere, checkMistake, MISTAKES, solution } from "./students.ts";

test.each(PROJECTS)("$id: a solution gets all 20, with pictures, and the starter a friendly 0", async ({ id }) => {
  const { score, questions } = await checkHere(id, solution(`${id}.mjs`), 1);
  expect(score).toBe(20);
  const pictures = questions.flatMap(({ title, picture }) => (picture ? { title, picture } : []));
  expect(pictures.length).toBeGreaterThan(1);
  expect(readPictures(writePictures(pictures))).toEqual(pictures);

  const starter = await checkHere(id, readFileSync(`projects/${id}/starter.mjs`, "utf8"), 1);
  expect(starter.score).toBe(0);
  for (const { message } of starter.questions) expect(message).toMatch(/^\w+ is not written yet/);
});

test.each(MISTAKES)("%s, %s: %s as %s loses marks", async (...mistake) => {
  const { passed, message } = await checkMistake(mistake, 1);
  expect(passed).toBe(false);
  expect(message).toMatch(mistake[4] ?? "Expected");
});

test("a failure is shrunk to little more than it needs", async () => {
  const { message } = await checkMistake(MISTAKES[3], 1);
  const maze = message.split("\n").filter((line) => line.startsWith("    #"));
  // A path is the same backwards unless it turns, which takes three tiles.
  expect(maze.map((line) => line.trim().replaceAll("#", "")).join("").length).toBeLessThanOrEqual(5);
});
