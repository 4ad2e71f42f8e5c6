import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { leadsSomewhere, linksIn } from "./support/doc-links.ts";

const scratch = mkdtempSync(join(tmpdir(), "ghostlight-install-"));
const source = join(scratch, "source");

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

// A repository of the files as they stand, with nothing built, so that only the package's own scripts can build it.
beforeAll(() => {
  const files = run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter(existsSync)) cpSync(file, join(source, file));
  run(source, "git", "init", "--quiet");
  run(source, "git", "add", ".");
  run(
    source,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "--no-gpg-sign",
    "-m",
    "Copy",
  );
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function packed() {
  symlinkSync(resolve("node_modules"), join(source, "node_modules"), "junction");
  run(source, "npm", "pack", "--pack-destination", scratch);
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith(".tgz")),
  );
}

describe.each([
  ["npm pack", packed],
  ["a git URL", () => `git+${pathToFileURL(source)}`],
])("installed from %s", (name, address) => {
  const project = join(scratch, `from ${name}`);
  const bin = join(project, "node_modules/.bin/ghostlight");

  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
    run(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", address());
  }, 900_000);

  test("it serves the app", async () => {
    const server = spawn(bin, ["serve", "--port", "0"], { cwd: project });
    try {
      const [home] = /http:\S+/.exec(String(await once(server.stdout, "data")));
      const page = await (await fetch(home)).text();
      expect(page).toMatch(/<title>Ghostlight/);
      const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], home));
      expect([script.status, script.headers.get("content-type")]).toEqual([200, expect.stringContaining("javascript")]);
    } finally {
      server.kill();
    }
  });

  test("every link in its docs leads to a file and a heading that it has", () => {
    const root = join(project, "node_modules/ghostlight");
    const pages = ["README.md", ...readdirSync(join(root, "docs"), { recursive: true }).map((name) => `docs/${name}`)];
    const links = pages.filter((page) => page.endsWith(".md")).flatMap((page) => linksIn(join(root, page)));
    expect(links.length).toBeGreaterThan(50);
    expect(links.filter((link) => !leadsSomewhere(link))).toEqual([]);
  });

  test("it plays, with a built-in bot and with a TypeScript one", () => {
    expect(run(project, bin, "run", "dot-muncher")).toContain("Dot Muncher: 1 game");
    const example = "node_modules/ghostlight/examples/best-guess.ts";
    expect(JSON.parse(run(project, bin, "run", "ghost-buster", "--bot", example, "--json")).botErrors).toBe(0);
  });

  test("it holds a tournament, whose site carries the app", () => {
    const example = "node_modules/ghostlight/examples/nearest-dot.mjs";
    const flags = ["--game", "classroom", "--games", "1", "--out", "contest", "--json"];
    expect(JSON.parse(run(project, bin, "tournament", example, ...flags)).standings).toMatchObject([{ errors: 0 }]);
    expect(existsSync(join(project, "contest/app/index.html"))).toBe(true);
  });

  test("the library imports in Node, and in a bundle for the browser", async () => {
    const entry = join(project, "explain.js");
    cpSync("examples/explain.mjs", entry);
    const outDir = join(scratch, `bundle from ${name}`);
    await build({
      root: project,
      configFile: false,
      logLevel: "error",
      build: { outDir, lib: { entry, formats: ["iife"], name: "app", fileName: () => "app.cjs" } },
    });
    for (const script of [entry, join(outDir, "app.cjs")])
      expect(run(project, process.execPath, script)).toContain("left 36, right 40");
  });

  test("the library's types know each game", () => {
    cpSync("examples/best-guess.ts", join(project, "right.ts"));
    writeFileSync(
      join(project, "wrong.ts"),
      'import { createGame } from "ghostlight";\ncreateGame("arcade").step("stop");',
    );
    writeFileSync(
      join(project, "maze.ts"),
      `import type { BotFor } from "ghostlight";
      export const bot: BotFor<"classroom"> = ({ maze }) => ({ act: ({ legal }) => legal[maze.width % legal.length] });`,
    );
    const flags = ["--noEmit", "--strict", "--module", "nodenext", "right.ts", "wrong.ts", "maze.ts"];
    const { stdout } = spawnSync(resolve("node_modules/.bin/tsc"), flags, { cwd: project, encoding: "utf8" });
    expect(stdout.trim().split("\n")).toEqual([expect.stringMatching(/^wrong\.ts\(2,.*"stop"/)]);
  });
});
