import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { GAMES } from "../src/catalog.ts";

/** Lowest first. Layers that share a rank may not import each other. */
const RANKS = {
  core: 0,
  maze: 1,
  inference: 2,
  games: 3,
  replay: 4,
  puzzles: 5,
  links: 5,
  bots: 5,
  coach: 6,
  "catalog.ts": 7,
  library: 8,
  "index.ts": 9,
  bridge: 10,
  guests: 11,
  course: 12,
  cli: 13,
  web: 13,
};

const files = readdirSync("src", { recursive: true })
  .map((path) => String(path).replaceAll("\\", "/"))
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => {
    const text = readFileSync(`src/${path}`, "utf8");
    const imports = [...text.matchAll(/(?:^import |^(?:import|export|\}) [^\n]*?from |\bimport\()"([^"]+)"/gm)].map(
      ([, name]) => name,
    );
    return { path, text, imports, layer: path.split("/")[0] };
  });
const engine = files.filter(({ layer }) => RANKS[layer] < RANKS.cli);

test("every file is in a layer", () => {
  expect(new Set(files.map(({ layer }) => layer))).toEqual(new Set(Object.keys(RANKS)));
});

test("imports point down the layers only", () => {
  const upward = files.flatMap(({ path, imports, layer }) =>
    imports
      .filter((name) => name.startsWith(".") && !name.endsWith("?raw"))
      .map((name) => posix.join(posix.dirname(path), name).split("/")[0])
      .filter((other) => other !== layer && !(RANKS[other] < RANKS[layer]))
      .map((other) => `${path} imports ${other}`),
  );
  expect(upward).toEqual([]);
});

test("the engine depends only on packages that run anywhere", () => {
  const packages = engine.flatMap(({ imports }) => imports.filter((name) => !name.startsWith(".")));
  expect(
    packages.filter(
      (name) =>
        !/^(valibot|acorn|acorn-walk|sucrase|pathe|buffer\/index\.js|pyodide|papaparse|@lezer\/.+|@noble\/hashes\/.+|@zip\.js\/.+|fflate|@exodus\/bytes\/.+)$/.test(
          name,
        ),
    ),
  ).toEqual([]);
});

test("the engine has no clock and no unseeded chance", () => {
  // A confined guest reads the clock for its watchdog, and draws from a Math.random that it has seeded itself.
  const impure = engine
    .filter(({ path }) => !path.startsWith("guests/confined/"))
    .filter(({ text }) => /Math\.random\(|Date\.now\(|new Date\(\)|performance\.now\(/.test(text));
  expect(impure.map(({ path }) => path)).toEqual([]);
});

test("shared code never asks which game it serves", () => {
  const namesAGame = new RegExp(
    `"(${GAMES.map(({ id }) => id).join("|")})"|/(${GAMES.map(({ id }) => id).join("|")})/`,
  );
  const shared = files.filter(({ path }) =>
    /^(core|inference|replay|(games|coach)\/chase|web\/(board|input|minds|play|review|session))\//.test(path),
  );
  expect(shared.length).toBeGreaterThan(0);
  expect(shared.filter(({ text }) => namesAGame.test(text)).map(({ path }) => path)).toEqual([]);
});

test("no file imports itself by way of others, even for a type or lazily", () => {
  const targets = new Map(
    files.map(({ path, text }) => [
      path,
      [...text.matchAll(/(?: from |\bimport\()"(\.[^"]+)"/g)].map(([, name]) => posix.join(posix.dirname(path), name)),
    ]),
  );
  const circles = [];
  const cleared = new Set();
  function visit(path, trail) {
    if (trail.includes(path)) circles.push(trail.slice(trail.indexOf(path)).join(" → "));
    else if (!cleared.has(path)) for (const next of targets.get(path) ?? []) visit(next, [...trail, path]);
    cleared.add(path);
  }
  for (const path of targets.keys()) visit(path, []);
  expect(circles).toEqual([]);
});
