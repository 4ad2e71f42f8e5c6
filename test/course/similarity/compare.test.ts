import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PROJECTS } from "../../../src/course/projects/index.ts";
import { comparableOf, MAX_COMPARED_CHARACTERS } from "../../../src/course/similarity/comparable.ts";
import { findSimilar, similarJson } from "../../../src/course/similarity/compare.ts";
import { similarPages, similarSection } from "../../../src/course/similarity/pages.ts";
import { alignPair } from "../../../src/course/similarity/passages.ts";
import { shippedCodeOf } from "../../../src/course/similarity/shipped.ts";
import { solution } from "../projects/students.ts";
import { disguised, samplesIn } from "./samples.mjs";

const shippedOf = (project) => shippedCodeOf(project, async (path) => readFileSync(path, "utf8"));
const SHIPPED = await shippedOf("search");
const THIRTY = samplesIn("checking-search-python");

function codeOf(source, language = "python", helpers = {}) {
  const files = Object.entries({ main: source, ...helpers }).map(([path, text]) => [path, Buffer.from(text)]);
  return comparableOf({ language, main: "main", files: Object.fromEntries(files) });
}
const work = (student, ...rest) => ({ student, code: codeOf(...rest) });
const worksOf = (samples, language) => [...samples].map(([name, source]) => work(name, source, language));
const CLASS = worksOf(THIRTY, "python");
const namesIn = (pairs) => pairs.map(({ first, second }) => [first.student, second.student]);

describe("independent solutions", () => {
  test("none of 30 is flagged, in their class or in a class of two", () => {
    expect(CLASS).toHaveLength(30);
    expect(findSimilar(CLASS, SHIPPED)).toEqual([]);
    const inTwos = CLASS.flatMap((one, at) => CLASS.slice(0, at).flatMap((two) => findSimilar([one, two], SHIPPED)));
    expect(inTwos).toEqual([]);
  });

  test("nor are those that keep close to the textbook", async () => {
    expect(findSimilar(worksOf(samplesIn("tuning-games-python"), "python"), await shippedOf("games"))).toEqual([]);
    expect(findSimilar(worksOf(samplesIn("tuning-search-js"), "js"), SHIPPED)).toEqual([]);
  });

  test("nor are untouched starters, empty files, or one short function that two wrote alike", () => {
    const short = THIRTY.get("textbook").split("def breadth_first")[0];
    const sources = [readFileSync("projects/search/starter.py", "utf8"), "", short];
    const twice = [...sources, ...sources].map((source, at) => work(`${at}`, source));
    expect(findSimilar(twice, SHIPPED)).toEqual([]);
  });

  test("code that the teacher gave to everyone is discounted, though it is most of each file", () => {
    const given = ["java-habits", "own-heap", "parallel-arrays"].map((name) => THIRTY.get(name)).join("\n");
    const own = [...THIRTY].slice(20);
    const works = own.map(([name, source]) => work(name, given + source));
    expect(findSimilar(works.slice(0, 2), SHIPPED)).toHaveLength(1);
    expect(findSimilar(works, SHIPPED)).toEqual([]);
  });

  test("a long starter is discounted even in a class of two", () => {
    const starter = THIRTY.get("java-habits") + THIRTY.get("own-heap");
    const shipped = [{ ...SHIPPED[0], starter: codeOf(starter) }];
    const works = ["textbook", "globals"].map((name) => work(name, starter + THIRTY.get(name)));
    expect(findSimilar(works, shipped)).toEqual([]);
  });
});

describe("copies", () => {
  test.each([...THIRTY.keys()])("%s is found with its names changed and its functions reordered", (name) => {
    const pairs = findSimilar([...CLASS, work("copy", disguised(THIRTY.get(name)))], SHIPPED);
    expect(namesIn(pairs)).toEqual([[name, "copy"]]);
    expect(pairs[0].share).toBeGreaterThan(0.95);
  });

  test.each([
    [
      "python",
      "def f(a, b):\n    x, y = a.pop(), 'one'\n    if x in b: return [x, y]\n    return f(a, b + [1000])",
      `import os\r\ndef g(p: list, q: list[int]) -> None:\r\n\t"""Mine."""\r\n\t(u, v) = (p.take(), "two")  # so\r\n\tprint(u)\r\n\tif (u in q):\r\n\t\treturn [\r\n\t\t\tu,\r\n\t\t\tv,\r\n\t\t]\r\n\treturn g(p, q + [1_000])`,
    ],
    [
      "js",
      "export const f = (a, b) => { for (const x of a) if (x === b.c) return a.map((y) => y + 1); return 'no'; };",
      `let g = (p, q) => {\n  /* Mine. */\n  for (let u of p) {\n    console.log(u)\n    if (u == q.d) {\n      return p.map(w => w + 1.0)\n    }\n  }\n  return "none"\n}\nexport { g }`,
    ],
  ])("in %s, layout, comments, hints, printing and punctuation change nothing", (language, plain, dressedUp) => {
    const { hashes } = codeOf(plain, language);
    expect(hashes.length).toBeGreaterThan(10);
    expect(codeOf(dressedUp, language).hashes).toEqual(hashes);
  });

  test("code of the same shape that uses its names differently does not match", () => {
    const one = codeOf("a = a + b * b - a + b * a").hashes;
    expect(codeOf("x = x + y * y - x + y * x").hashes).toEqual(one);
    expect(codeOf("a = c + b * d - a + e * f").hashes.filter((hash) => one.includes(hash))).toHaveLength(0);
  });

  test("a copy is found when it is padded or moved into a helper, but not when it lies unused beside the work", () => {
    const original = work("original", THIRTY.get("came-from"));
    const copy = disguised(THIRTY.get("came-from"));
    const foundIn = (...code) => findSimilar([original, work("copy", ...code)], SHIPPED).length;
    expect(foundIn(copy + THIRTY.get("beginner") + THIRTY.get("globals"))).toBe(1);
    expect(foundIn("from a import *", "python", { "a.py": "from lib.b import *", "lib/b.py": copy })).toBe(1);
    expect(foundIn(THIRTY.get("globals"), "python", { "old.py": copy })).toBe(0);
  });

  test("every one of 20 who hand in the same file is named, in few pairs", () => {
    const ring = Array.from({ length: 20 }, (_, at) =>
      work(`ring ${at}`, disguised(THIRTY.get("generators"), `r${at}`)),
    );
    const pairs = findSimilar([...CLASS, ...ring], SHIPPED);
    expect(new Set(namesIn(pairs).flat())).toEqual(new Set(["generators", ...ring.map(({ student }) => student)]));
    expect(pairs.length).toBeLessThanOrEqual(3 * 21);
  });

  test.each(PROJECTS)("the shipped solutions of $id are recognized", async ({ id }) => {
    const works = [work("py", disguised(solution(`${id}.py`))), work("js", disguised(solution(`${id}.mjs`)), "js")];
    const { similar, similarToSolution } = similarJson(findSimilar(works, await shippedOf(id)));
    expect(similar).toEqual([]);
    expect(similarToSolution.map(({ student }) => student).sort()).toEqual(["js", "py"]);
    for (const { share } of similarToSolution) expect(share).toBeGreaterThan(0.9);
  });

  test("so is a second solution, and one part of a solution above a student's own code", () => {
    const [partOne] = solution("search.py").split(/^# -+ Part 2/m);
    const own = [...THIRTY.values()].slice(0, 4).join("\n");
    const works = [work("second", disguised(solution("search-second.py"))), work("half", partOne + own)];
    const { similarToSolution } = similarJson(findSimilar(works, SHIPPED));
    expect(similarToSolution.map(({ student }) => student).sort()).toEqual(["half", "second"]);
    for (const { share } of similarToSolution) expect(share).toBeGreaterThan(0.9);
  });

  test("a shipped solution is recognized even if the whole class has it", () => {
    const works = [...THIRTY].map(([name, source]) => work(name, solution("search.py") + source));
    expect(similarJson(findSimilar(works, SHIPPED)).similarToSolution).toHaveLength(30);
  });
});

describe("side by side", () => {
  const original = THIRTY.get("came-from");
  const [reconstruct, ...others] = original.split(/^(?=def |class )/m).slice(1);
  const copy = `def own(x):\n    return sorted(x)[len(x) // 2] if x else "</pre><script>"\n${others.reverse().join("")}${reconstruct}`;
  const pairs = findSimilar([work("<b>Zoë", original), work("a/b?#", copy)], SHIPPED);

  test("each function stands beside its copy, and only shared lines are marked", () => {
    const { matches, wholeFiles } = alignPair(pairs[0]);
    expect(matches.length).toBeGreaterThanOrEqual(6);
    for (const [left, right] of matches) expect(right.lines[0].text).toBe(left.lines[0].text);
    const { lines } = wholeFiles[1][0];
    expect(lines.slice(0, 4).map(({ isShared }) => isShared)).toEqual([false, false, true, true]);
  });

  test("the list leads to the page, and students' text stays text", () => {
    const [[path, page]] = similarPages(pairs);
    const section = similarSection(pairs).text;
    expect(decodeURIComponent(/href="(.*?)"/.exec(section)[1])).toBe(path);
    expect(path).toMatch(/^similar\/[\p{L}\d-]+\.html$/u);
    expect(page + section).not.toMatch(/<script|<b>Zoë/);
    expect(page).toContain("&#60;script&#62;");
  });
});

test("any file can be compared and shown, however broken or long", () => {
  const everything = { share: 0, sharedWeight: 1 };
  const cut = fc.tuple(fc.nat(2000), fc.nat(2000), fc.string({ unit: "binary" }), fc.constantFrom("python", "js"));
  fc.assert(
    fc.property(cut, ([from, to, junk, language]) => {
      const source = solution("search.py").slice(0, from) + junk + solution("search.mjs").slice(to) + junk;
      const pairs = findSimilar([work("a", source, language), work("b", source, language)], SHIPPED, everything);
      for (const [, page] of similarPages(pairs)) expect(page).toContain("The whole files");
    }),
    { numRuns: 10 },
  );
  for (const language of ["python", "js"]) {
    expect(codeOf(`x = ${"[".repeat(60_000)}`, language).files[0].text).toHaveLength(MAX_COMPARED_CHARACTERS);
  }
});
