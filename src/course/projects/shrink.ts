/**
 * Proposes simpler versions of a test case that a student's code failed in a programming project, so that the feedback
 * can show a small example of the fault.
 */
import { Grid, withCharacter } from "./grids.ts";
import { type AnyQuestion, isMazeCase, type MazeCase, type TestCase } from "./question.ts";

/**
 * The simpler cases that the question accepts as valid (`isValidCase`). A question can propose its own, in `simpler`.
 */
export function* simplerCases(question: AnyQuestion, example: TestCase): Generator<TestCase> {
  const isShrunkAsMaze = question.isValidCase !== undefined && isMazeCase(example);
  const candidates = question.simpler?.(example) ?? (isShrunkAsMaze ? simplerMazeCases(example) : []);
  for (const candidate of candidates) {
    if (question.isValidCase?.(candidate) ?? true) yield candidate;
  }
}

/**
 * Maze cases that are each a little simpler than `example`, with the biggest cuts first: one step (a round or a turn)
 * fewer, a row or a column fewer, or one tile made into a wall (#) or bare floor.
 */
function* simplerMazeCases(example: MazeCase): Generator<MazeCase> {
  const { rows, steps } = example;
  if (steps > 0) yield { ...example, steps: steps - 1 };

  const mazes: string[][] = [];
  for (let y = 1; y < rows.length - 1; y++) mazes.push(rows.filter((_, at) => at !== y));
  for (let x = 1; x < rows[0].length - 1; x++) mazes.push(rows.map((row) => row.slice(0, x) + row.slice(x + 1)));
  for (const [tile, character] of [...rows.join("")].entries()) {
    if (character !== "#") mazes.push(withCharacter(rows, tile, "#"));
    if (character !== "#" && character !== " ") mazes.push(withCharacter(rows, tile, " "));
  }
  for (const maze of mazes) {
    // A maze needs the player's start (P), and all of its floor must be reachable from there.
    if (maze.join("").includes("P") && new Grid(maze).isConnected) yield { ...example, rows: maze };
  }
}
