import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { GuestFault } from "../../src/guests/fault.ts";
import { loaderHere } from "../support/guests.ts";

const load = (files, more) => loaderHere(files, more).import(Object.keys(files)[0]);
const faultOf = (files) => load(files).catch((error) => error.fault);

test("a file imports modules, TypeScript, JSON and CommonJS, with or without their endings", async () => {
  const { total } = await load({
    "main.mjs": `import one from "./lib/one.js";
      import { two } from "./lib/two";
      import table from "./table.json" with { type: "json" };
      import eight from "./eight.cjs";
      import * as all from "./lib";
      export const total = one + two + table.four + eight + all.sixteen + (await import("./later.mjs")).default;`,
    "lib/one.ts": "enum Size { One = 1 }\nexport default Size.One as number;",
    "lib/two.mjs": "export const two = await Promise.resolve(2);",
    "lib/index.js": 'export * from "./sixteen.mjs";',
    "lib/sixteen.mjs": "export const sixteen = 16;",
    "table.json": '{ "four": 4 }',
    "eight.cjs": 'module.exports = 2 * require("./table.json").four;',
    "later.mjs": "#!/usr/bin/env node\nexport default 32;",
  });
  expect(total).toBe(63);
});

test("files may import each other, and may have names of their own that CommonJS has too", async () => {
  const { answer } = await load({
    "even.mjs": `import { isOdd } from "./odd.mjs";
      const require = "own", __dirname = import.meta.dirname;
      export function isEven(n) { return n === 0 || isOdd(n - 1); }
      export const answer = [isEven(10), require, __dirname];`,
    "odd.mjs": 'import { isEven } from "./even.mjs";\nexport const isOdd = (n) => n !== 0 && isEven(n - 1);',
  });
  expect(answer).toEqual([true, "own", "/code"]);
});

test.each([
  "export const a = 1, b = 2;\nexport let c = 3, d;",
  "export const { a, list: [, b = 2, ...c] = [], ...rest } = { a: 1, z: () => { const hidden = 1; } };",
  "const one = 1\nexport {\n  one,\n  one as default,\n  one as 'in quotes'\n}\n[1].map(String)",
  "export default (1, 2)\nexport let count = 0\nfunction add() { count++; }\nadd()",
  "export default function () {}\n[0].map(String)",
  "export const early = typeof named;\nexport default async function* named() {}",
  "export /* the answer */ default // to all\n42",
  "export const a = 1;\nif (typeof module !== 'undefined') module.exports = {};\nif (typeof exports !== 'undefined') exports.a = 2;",
  "export default class {}\nexport class Queue {}",
  "const exports = 1, module = 2;\nexport const own = [exports, module, typeof this];",
  "export const late = await Promise.resolve(1), later = late + 1;",
])("the exports are those that Node itself finds in %j", async (source) => {
  const describe = "Object.entries(all).sort().map(([name, value]) => [name, typeof value, JSON.stringify(value)])";
  const url = `data:text/javascript,${encodeURIComponent(source)}`;
  const program = `const all = await import(${JSON.stringify(url)}); console.log(JSON.stringify(${describe}));`;
  const fromNode = execFileSync(process.execPath, ["--input-type=module", "-e", program], { encoding: "utf8" });
  const { found } = await load({
    "main.mjs": `import * as all from "./a.mjs"; export const found = JSON.stringify(${describe});`,
    "a.mjs": source,
  });
  expect(found).toBe(fromNode.trim());
});

test("an import stays up to date, can be exported again, and can call a function of a file that is loading", async () => {
  const exported = await load({
    "main.mjs": `import { count, add } from "./counter.mjs";
      export { count };
      export { add as increase } from "./counter.mjs";
      export function start() { return 5; }
      add();`,
    "counter.mjs":
      'import { start } from "./main.mjs";\nexport let count = start();\nexport const add = () => count++;',
  });
  exported.increase();
  expect(exported.count).toBe(7);
});

test("imports are moved to the top, and a file can import its neighbours through the index that lists it", async () => {
  const { found } = await load({
    "main.mjs": `export const found = [new Heap().size, LIMIT, shapes.SIDES, plain, Object.keys(all).sort()];
      import {
        Heap, // The one that we need.
        LIMIT,
      } from "./index.mjs";
      import * as all from "./index.mjs"; import { shapes, plain } from "./index.mjs"`,
    "index.mjs": `export * from "./base.mjs";
      export { default as plain } from "./plain.cjs";
      export * as shapes from "./base.mjs";
      export * from "./heap.mjs";
      export const SIDES = 5;`,
    "base.mjs": "export class Base { size = 2; }\nexport const SIDES = 4;\nexport default 0;",
    "heap.mjs": `import { Base, plain } from "./index.mjs";
      export class Heap extends Base {}
      export const LIMIT = 2 * plain;`,
    "plain.cjs": "module.exports = 3;",
  });
  expect(found).toEqual([2, 6, 4, 3, ["Base", "Heap", "LIMIT", "SIDES", "plain", "shapes"]]);
});

test("rewriting the exports moves no line", async () => {
  const loader = loaderHere({ "a.mjs": "const a = 1;\nexport {\n  a,\n};\nexport\ndefault\n  null.oops;" });
  const error = await loader.import("a.mjs").catch((thrown) => thrown);
  expect(loader.framesOf(error)).toEqual([{ file: "a.mjs", line: 7 }]);
});

test("a file that throws while it loads runs once", async () => {
  globalThis.timesLoaded = 0;
  await expect(load({ "a.mjs": "globalThis.timesLoaded++; throw new Error('no');" })).rejects.toThrow("no");
  expect(globalThis.timesLoaded).toBe(1);
});

test("a syntax error and a missing module are named with their file and line", async () => {
  expect(await faultOf({ "a.mjs": 'import "./b.ts";', "b.ts": "\nconst a: = 1;" })).toMatchObject({
    detail: expect.stringMatching(/^SyntaxError/),
    stack: [{ file: "b.ts", line: 2 }],
  });
  expect(await faultOf({ "a.mjs": '\nimport _ from "lodash";' })).toEqual({
    code: "no-module",
    detail: "lodash",
    stack: [{ file: "a.mjs", line: 2 }],
  });
});

test("a guard runs on each round of every kind of loop, and changes nothing else", async () => {
  let rounds = 0;
  const source = `let n = 0;
    for (let i = 0; i < 2; i++) n++;
    for (const _ of [1, 2]) for (const _ in { a: 1 }) n++;
    outer: while (n < 6) { n++; continue outer; }
    do n++; while (n < 8)
    if (n) for (; n < 9; n++); else n = 0;
    export default [n, "for (;;) x"];`;
  const exported = await load({ "a.mjs": source }, { createLoopGuard: () => () => rounds++ });
  expect([exported.default, rounds]).toEqual([[9, "for (;;) x"], 2 + 4 + 2 + 2 + 1]);
});

test("the loops that were running are listed outermost first", async () => {
  const source = "function inner() {\n  for (;;) {}\n}\nfor (const _ of []) {}\nwhile (true) {\n  inner();\n}";
  let rounds = 0;
  const createLoopGuard = () => () => {
    if (++rounds === 5) throw new GuestFault({ code: "timeout" });
  };
  const loader = loaderHere({ "a.mjs": source }, { createLoopGuard });
  const error = await loader.import("a.mjs").catch((thrown) => thrown);
  expect(loader.loopsAround(loader.framesOf(error))).toEqual([5, 2]);
});
