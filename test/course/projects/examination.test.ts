/** The checker itself, on small questions that are made for the purpose. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { AttemptRunner } from "../../../src/course/projects/attempt.ts";
import { lookupTable, seededRandom, storedArgument, verbatim } from "../../../src/course/projects/calls.ts";
import { checkProject } from "../../../src/course/projects/check.ts";
import { isUneditedScript } from "../../../src/course/projects/debug/script.ts";
import { isUnwritten } from "../../../src/course/projects/faults.ts";
import { readPictures, writePictures } from "../../../src/course/projects/pictures.ts";
import { causesAmong } from "../../../src/course/projects/question.ts";
import { Recording } from "../../../src/course/projects/recording.ts";
import { classroom } from "../../../src/games/classroom/index.ts";
import { buildMaze } from "../../../src/maze/build.ts";
import { openReplay, readReplay } from "../../../src/replay/format.ts";
import { readNotes } from "../../../src/replay/notes-file.ts";
import { expectReproduced, runScript } from "./scripts.ts";
import { studentHere } from "./students.ts";

const MISTAKES = {
  "You double it.": (number) => 2 * number,
  "You add 3.": (number) => number + 3,
  "You take the size of twice it.": (number) => Math.abs(2 * number),
};

function squaring(numbers) {
  return {
    id: "square",
    title: "Squares",
    points: 2,
    legend: "A number.",
    cases: () => numbers.map((number) => ({ number, seed: 0 })),
    show: ({ number }) => [`${number}`],
    simpler: ({ number }) => (number > 3 ? [{ number: number - 1, seed: 0 }] : []),
    async judge({ number }, ask) {
      const [got] = (await ask({ name: "square", calls: [[number]] })).values;
      const causes = causesAmong(MISTAKES, (mistake) => mistake(number) === got);
      if (got !== number ** 2) return { failure: { expected: `${number ** 2}`, got: `${got}`, causes } };
      return { ruledOut: () => causesAmong(MISTAKES, (mistake) => mistake(number) !== got) };
    },
  };
}

async function markOf(question, source, listeners) {
  const student = await studentHere("toy.mjs", source);
  return (await checkProject({ id: "toy", questions: [question] }, student, 1, listeners)).questions[0];
}

describe("a cause", () => {
  const squares = (numbers, formula) => markOf(squaring(numbers), `export const square = (n) => ${formula};`);

  test("is named if it alone explains every failure, even over a case on which others fit too", async () => {
    const { message } = await squares([7, -1], "2 * n");
    expect(message).toBe("You double it.\n    3\nA number.\nExpected: 9.\nGot: 6.");
  });

  test.each([
    ["it explains only some failures", [3, 4, 5], "n === 5 ? 0 : n + 3"],
    ["another fits as well", [3, 4, 5], "2 * n"],
    ["it would have failed a case that passed", [1, 5], "n === 1 ? 1 : n + 3"],
    ["it does not explain a simpler case", [5], "n === 5 ? 8 : 0"],
  ])("is not named if %s", async (_, numbers, formula) => {
    const { message, mistake } = await squares(numbers, formula);
    expect(mistake).toBeUndefined();
    expect(message).toMatch(/^Your answer is wrong in this case\./);
  });
});

describe("code that stops", () => {
  test("is shown the calls through its own files", async () => {
    const source =
      "function inner(n) {\n  throw new Error(String(n));\n}\nexport function square(n) {\n  return inner(n);\n}";
    const { message } = await markOf(squaring([4]), source);
    expect(message.split("\n").slice(0, 4)).toEqual([
      "toy.mjs:2: Error: 3.",
      "The calls that led there, with the latest last:",
      "    toy.mjs:5  return inner(n);",
      "    toy.mjs:2  throw new Error(String(n));",
    ]);
  });

  test("is told of a line that is left from the starter", async () => {
    const source = 'export function square(n) {\n  if (n > 1) return n * n;\n  throw new Error("Not written yet");\n}';
    const { message } = await markOf({ ...squaring([2, 1]), situation: () => "With 1" }, source);
    expect(message).toContain('With 1, your code reaches `throw new Error("Not written yet")` on line 3.');
  });

  test.each([
    ["def f(x):", true],
    [
      'def f(\n    x: "list[tuple[int, int]]",\n    y=(1, 2),\n) -> "dict[str, int] | None":\n    """Does (this): so.\n\n    More."""\n    # Hint',
      true,
    ],
    ["def f(x) -> Callable[[int], int]:  # why", true],
    ["def f(x):\n    y = 1", false],
    ['def f(x):\n    """Doc."""\n    for y in x:\n        print(y)', false],
    ["def f(x):\n    def g():\n        return 1", false],
  ])("in Python, %j counts as unwritten: %s", (above, expected) => {
    const stack = [{ file: "toy.py", line: above.split("\n").length + 1 }];
    const student = { sourceOf: () => `${above}\n    raise NotImplementedError\n`.replaceAll("\n", "\r\n") };
    expect(isUnwritten({ code: "threw", detail: "NotImplementedError", stack }, student)).toBe(expected);
  });
});

describe("a debug script", () => {
  test("prints what was expected and what came back, and shows whether it has been edited", async () => {
    const source = "export function square(side) {\n  return side + 3;\n}";
    const { debug } = await markOf(squaring([6]), source);
    expect(debug.path).toBe("debug/square.mjs");
    expect(debug.text).toContain("const side = 3;\nconst got = toy.square(side);");
    const { stdout } = runScript(debug, await studentHere("toy.mjs", source));
    expect(stdout).toBe("Expected: 9.\nThe check got: 6.\nYour code now returns: 6\n");
    expect(isUneditedScript(debug.text)).toBe(true);
    for (const edited of [debug.text.replace("= 3", "= 4"), `${debug.text}debugger;\n`, ""]) {
      expect(isUneditedScript(edited)).toBe(false);
    }
  });

  test("keeps a student's text as text", async () => {
    const source = 'export const square = () => "\\u2028process.exit(3)\\rprocess.exit(4)\\nprocess.exit(5)//";';
    const { debug } = await markOf(squaring([3]), source);
    expect(runScript(debug, await studentHere("toy.mjs", source)).status).toBe(0);
  });

  test("rebuilds an object's history, a graph with a cycle, and the same random numbers", async () => {
    const source = `
      export const twice = (number) => 2 * number;
      export class Walker {
        constructor(node, random) { Object.assign(this, { node, random, seen: [] }); }
        walk(move) { this.node = this.node.next(move); this.seen.push(this.node.label, this.random(), Math.random()); }
        report(data) { return [this.seen, twice(data.lists[0][0])]; }
      }`;
    const nodes = ["a", "b"].map((label, index) => ({
      label,
      next: lookupTable([["on", storedArgument("nodes", 1 - index)]], "moved"),
    }));
    const walk = { on: "walker", name: "walk", calls: [["on"]] };
    async function judge(_, ask) {
      await ask(
        { name: "Walker", keep: "walker", store: { nodes }, calls: [[storedArgument("nodes", 0), seededRandom(5)]] },
        walk,
      );
      await ask({ name: "twice", calls: [[1]] });
      const { values } = await ask(walk, walk, {
        on: "walker",
        name: "report",
        calls: [[verbatim({ lists: [[4]] })]],
      });
      const [seen, doubled] = values[2];
      expect([seen[0], seen[3], seen[6], doubled]).toEqual(["b", "a", "b", 8]);
      return { failure: { expected: "", got: "", calls: [2] } };
    }
    const student = await studentHere("toy.mjs", source);
    expectReproduced(await new AttemptRunner({ judge }, student).run({ seed: 1 }), student);
  });
});

test("partial credit keeps the best game, the worst, and the one that its message is about", async () => {
  const maze = buildMaze(["#######", "#P.. .#", "#######", "###G###", "#######"]);
  const routes = [["right"], ["right", "right", "right", "right"], ["right", "left"], ["right", "right"]];
  const question = {
    ...squaring([0, 1, 2, 3]),
    async judge({ number }, _, progress) {
      const game = new Recording(classroom, { maze, options: { ghosts: "random", ghostCount: 0 }, seed: 1 });
      for (const move of routes[number]) game.play(move, { values: { [move]: 7 } });
      progress(0.5);
      return { games: [game], tally: [Number(game.state.status === "won")] };
    },
    merit: ([wins]) => ({ share: wins / 4, message: "You stall.", about: { index: 3, title: "A stall" } }),
  };
  const steps = [];
  const { score, games } = await markOf(question, "", { onProgress: ({ done }) => steps.push(done) });
  expect(score).toBe(0.5);
  expect(steps).toEqual([0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4]);
  expect(games.map(({ title }) => title.split(",")[0])).toEqual([
    "A stall: unfinished",
    "Your best game: won",
    "Your worst game: unfinished",
  ]);
  const played = games.map(({ replay }) =>
    openReplay(classroom, readReplay(replay)).inputs.map(({ action }) => action),
  );
  expect(played).toEqual([routes[3], routes[1], routes[2]]);
  expect(readNotes(games[2].replay)).toEqual([
    [0, { values: { right: 7 } }],
    [1, { values: { left: 7 } }],
  ]);
});

test.each(["maze", "tree"])("a %s in a pictures file of version 1 opens whole", (kind) => {
  const text = readFileSync(`test/fixtures/pictures/version-1-${kind}.json`, "utf8");
  const { pictures } = JSON.parse(text);
  expect(readPictures(text)).toEqual(pictures);
  expect(readPictures(writePictures(pictures))).toEqual(pictures);
});
