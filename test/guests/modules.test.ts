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
