/** Capture teams whose every game can be worked out from the rules, and a way to hold a tournament of them. */
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { ghostlight } from "./cli.ts";

/** Each team has a lane of its own to raid, so nobody is ever caught. */
export const LANES = ["############", "#1    .....#", "#3########4#", "#.....    2#", "############", ""].join("\n");

/** Banks so many dots, up to 2, by tick 32. `mischief` runs before each move. */
export const raider = (dots, mischief = "") => `export default () => {
  let moves = 0;
  return { act(seen, model) {
    ${mischief}
    if (seen.seat > 1 || ++moves > 4 + 2 * ${dots}) return "stop";
    return (moves <= 4 + ${dots}) === (seen.seat === 0) ? "right" : "left";
  } };
};`;

export const pythonRaider = (dots, mischief = "") => `import os, random, sys
class Bot:
    moves = 0
    def act(self, seen, model):
        ${mischief}
        self.moves += seen.seat < 2
        if seen.seat > 1 or self.moves > 4 + 2 * ${dots}: return "stop"
        return "right" if (self.moves <= 4 + ${dots}) == (seen.seat == 0) else "left"
def create_bot(context): return Bot()
`;

/** A new folder with the lanes and these files, which are given by path. */
export function classroom(files) {
  const root = mkdtempSync(join(tmpdir(), "ghostlight-"));
  const at = (path) => join(root, path);
  const write = (path, content) => {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), content);
  };
  for (const [path, content] of Object.entries({ "lanes.lay": LANES, ...files })) write(path, content);
  const command = (out = "out", entries = "class") => [
    ...["tournament", at(entries), "--out", at(out)],
    ...["--game", "capture", "--maze", at("lanes.lay"), "--length", "40"],
  ];
  const read = (path) => readFileSync(at(path), "utf8");
  /** Of every file in a folder, however deep. */
  const textsIn = (folder) => globSync("**", { cwd: at(folder), dot: true }).map((path) => read(join(folder, path)));
  return { at, write, command, read, textsIn };
}

/** The JSON of a run that must succeed, with what it said besides. */
export function hold(...words) {
  const { status, stdout, stderr } = ghostlight(...words, "--json");
  if (status !== 0) throw new Error(`Status ${status}: ${stderr}`);
  return { ...JSON.parse(stdout), stderr };
}

/** By name: wins, draws, losses and errors. */
export const records = (rows) =>
  Object.fromEntries(rows.map(({ name, wins, draws, losses, errors }) => [name, [wins, draws, losses, errors]]));

/** How a game ends for one team. Each banks `dots`, unless it fails at the tick `fails`, which is -1 for loading. */
export function endingOf(own, other) {
  const [mine, theirs] = [own.fails ?? Infinity, other.fails ?? Infinity];
  if (mine < Infinity && mine <= theirs) return "forfeit";
  if (theirs < mine || own.dots > other.dots) return "won";
  return own.dots === other.dots ? "drawn" : "lost";
}

/** The `records` of a round robin of such teams, by name, with two games to a pairing. */
export function expectedRecords(teams) {
  const recordOf = (name) => {
    const endings = Object.keys(teams).flatMap((other) => (other === name ? [] : endingOf(teams[name], teams[other])));
    const count = (...kinds) => 2 * endings.filter((ending) => kinds.includes(ending)).length;
    return [count("won"), count("drawn"), count("lost", "forfeit"), count("forfeit")];
  };
  return Object.fromEntries(Object.keys(teams).map((name) => [name, recordOf(name)]));
}
