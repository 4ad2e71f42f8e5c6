import { expect, test } from "vitest";
import { applyChange, changesOf } from "../../../src/course/quiz/code/changes.ts";
import { Excerpts, listingsOf } from "../../../src/course/quiz/code/excerpt.ts";
import { parseSource } from "../../../src/course/quiz/code/syntax.ts";
import { CaseExecutor } from "../../../src/course/quiz/executor.ts";
import { codeOf } from "../../support/guests.ts";
import { studentHere } from "../projects/students.ts";

function shown(files, name) {
  const listings = listingsOf(new Excerpts(codeOf(files)).of(name));
  return listings.map(({ file, lines }) => [file, ...lines.map(({ number }) => number)]);
}

test("a Python excerpt has the helpers that are used, from other files too, and no comments or type hints' classes", () => {
  const lines = [
    "import util",
    "import os",
    "class Problem: pass",
    "START = 0",
    "def features(): pass",
    "def helper(features):",
    "    return [key for key in sorted(features, key=len)] + [START]",
    "def key(): pass",
    "def solve(problem: Problem):",
    '    """Words."""',
    "",
    "    # More words.",
    "    return util.Stack(helper(problem))",
    'if __name__ == "__main__":',
    "    START = 1",
  ];
  const util = "class Queue: pass\nclass Stack:\n    pass\n";
  expect(shown({ "a.py": `\uFEFF${lines.join("\r\n")}`, "util.py": util }, "solve")).toEqual([
    ["a.py", 1, 4, 6, 7, 9, 13],
    ["util.py", 2, 3],
  ]);
});

test("a JavaScript excerpt follows imports and shorthand fields, and knows a parameter from a helper", () => {
  const lines = [
    'import { Heap as Queue } from "./lib/heap.mjs";',
    "const at = 1;",
    "const cost = 2;",
    "/** Words. */",
    "export const solve = (at) => new Queue({ at, cost });",
  ];
  const heap = "const parent = 1;\nexport class Heap { size = parent; }\nexport const other = 2;\n";
  expect(shown({ "a.mjs": lines.join("\n"), "lib/heap.mjs": heap }, "solve")).toEqual([
    ["a.mjs", 1, 3, 5],
    ["lib/heap.mjs", 1, 2],
  ]);
  expect(new Excerpts(codeOf({ "a.mjs": "" })).of("solve")).toBeNull();
});

test("changes are small slips on one line", () => {
  const source = parseSource("def f(a, b):\n    a += max(a, b.pop(0))\n    return g(a, b) < -a\n", "python");
  const lines = changesOf(source).map((change) => applyChange(source.text, change).split("\n")[change.line - 1].trim());
  expect(lines).toEqual([
    "a = max(a, b.pop(0))",
    "a -= max(a, b.pop(0))",
    "a += a",
    "a += b.pop(0)",
    "a += min(a, b.pop(0))",
    "a += max(a, b.pop())",
    "a += max(a, b.pop(1))",
    "return g(b, a) < -a",
    "return g(a, b) > -a",
    "return g(a, b) <= -a",
    "return g(a, b) < a",
  ]);
});

async function run(text) {
  return new CaseExecutor(await studentHere("a.mjs", ""), 1).run(parseSource(text, "js"), "f", { args: [3] });
}

test("a run notes what each statement changes, however the code is laid out", async () => {
  const { value, working } = await run(
    "function f(n) {\n  const seen = new Set()\n  while (n > 1)\n    if (n % 2) n--; else seen.add(n--)\n  return[...seen]\n}",
  );
  expect(value).toEqual([2]);
  expect(working.map(({ line, text }) => `${line}: ${text}`)).toEqual([
    "2: seen = {}",
    "4: n = 2",
    "4: seen = {2}",
    "5: returns [2]",
  ]);
});

test.each(["while (n > 0) {}", "for (;;) n++;", "do { continue; } while (true);", "return f(n);"])(
  "%s is stopped by the bound on steps, with no watchdog",
  async (body) => {
    expect(await run(`function f(n) { ${body} }`)).toBeNull();
  },
);
