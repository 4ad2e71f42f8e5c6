import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { hashText } from "../../../src/replay/hash.ts";
import { visit } from "./visit.ts";

const IN_JS = { project: "search", language: "js" };

test("code that a released build stored opens whole, and stays whole when a helper is added", async () => {
  const { items } = JSON.parse(readFileSync("test/fixtures/stored-v2.json", "utf8"));
  const released = JSON.parse(items["project-work"]);
  expect(released.version).toBe(1);
  const before = await visit();
  before.importItems({ "project-work": items["project-work"] });
  (await visit()).writeHelper({ ...IN_JS, path: "heap.mjs", text: "// mine" });

  const after = await visit();
  expect(after.storedWorkOn("search")).toEqual({
    ...released.data.search,
    helpers: { js: { "heap.mjs": "// mine" } },
    scripts: {},
  });
});

test("a helper that is deleted comes back, and the one that took its name is not lost", async () => {
  const app = await visit();
  app.writeHelper({ ...IN_JS, path: "heap.mjs", text: "// first" });
  const deleted = app.deleteHelper(IN_JS, "heap.mjs");
  app.writeHelper({ ...IN_JS, path: "other.mjs", text: "// second" });
  app.renameHelper(IN_JS, "other.mjs", "heap.mjs");
  app.restore(deleted);
  expect(app.storedWorkOn("search").helpers.js).toEqual({ "heap.mjs": "// first" });
  expect(app.recentlyDeleted.value.map(({ data }) => data.text)).toEqual(["// second"]);
});

test("two tabs that each write a helper keep both", async () => {
  const first = await visit();
  const second = await visit();
  first.writeHelper({ ...IN_JS, path: "a.mjs", text: "a" });
  second.writeHelper({ ...IN_JS, path: "b.mjs", text: "b" });
  expect((await visit()).storedWorkOn("search").helpers.js).toEqual({ "a.mjs": "a", "b.mjs": "b" });
});

test("a debug script goes to Recently deleted only if it was edited", async () => {
  const app = await visit();
  const script = { path: "debug/a-star.mjs", text: "run()", originalHash: hashText("run()") };
  app.replaceScript(IN_JS, script);
  app.replaceScript(IN_JS, { ...script, text: "run(1)" });
  expect(app.deletedTitles()).toEqual([]);
  app.restore(app.replaceScript(IN_JS, null));
  expect(app.storedWorkOn("search").scripts.js.text).toBe("run(1)");
});
