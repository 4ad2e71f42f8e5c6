import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { loadReplay } from "../../../src/index.ts";
import { replayFromParam } from "../../../src/links/replay.ts";
import { readReplay } from "../../../src/replay/format.ts";
import { ghostlight, scratchFile } from "../../support/cli.ts";

describe("ghostlight replay", () => {
  const file = scratchFile("game.json", "");
  const run = ghostlight("run", "dot-muncher", "--bot", "random", "--seed", "7", "--save-replay", file, "--json");
  const text = readFileSync(file, "utf8");

  it("confirms what run saved", () => {
    const { ended, score, ticks } = JSON.parse(run.stdout).results[0];
    const { status, stdout } = ghostlight("replay", file, "--json");
    expect([status, JSON.parse(stdout)]).toMatchObject([0, { ok: true, seed: 7, status: ended, score, ticks }]);
  });

  it("makes a link that holds the same replay, as the library does", () => {
    const link = ghostlight("replay", file, "--link").stdout.trim();
    const [, param] = /^http:\/\/localhost:4680\/#\/play\/dot-muncher\?replay=(.+)$/.exec(link);
    expect(replayFromParam(param)).toEqual(readReplay(text));
    const hosted = JSON.parse(
      ghostlight("replay", file, "--json", "--link", "https://example.edu/ai/#/lessons").stdout,
    );
    expect(hosted.link).toBe(`https://example.edu/ai/#/play/dot-muncher?replay=${param}`);
    expect(loadReplay(text).link()).toBe(link);
    expect(ghostlight("replay", file, "--link", "example.edu")).toMatchObject({ status: 2, stdout: "" });
  });

  it("opens a file that PowerShell saved as UTF-16", () => {
    expect(ghostlight("replay", scratchFile("wide.json", Buffer.from(`\uFEFF${text}`, "utf16le"))).status).toBe(0);
  });

  it("confirms the example in the manual", () => {
    const [, example] = /```json[^\n]*\n(.*?)```/s.exec(readFileSync("docs/replays.md", "utf8")) ?? [];
    expect(ghostlight("replay", scratchFile("example.json", example)).stdout).toMatch(/confirmed. Dot Muncher, seed 7/);
  });

  it("denies an edited score with status 1", () => {
    const edited = scratchFile("edited.json", text.replace(/"score": /, '"score": 9'));
    const { status, stdout, stderr } = ghostlight("replay", edited, "--json");
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { ok: false, problem: { code: "edited" } }]);
    expect(stderr).toContain(`${edited}: This replay has been edited`);
  });

  it.each([
    ["cut off", text.slice(0, 200)],
    ["newer version", text.replace('"version": 1', '"version": 2')],
    ["4 MB", text.padEnd(5_000_000)],
  ])("says %s with status 2", (cause, content) => {
    const { status, stdout, stderr } = ghostlight("replay", scratchFile("bad.json", content));
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(new RegExp(`^\\S*bad.json.*${cause}.*\\n$`));
  });
});
