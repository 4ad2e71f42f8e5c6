import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { OutputFolder } from "../../../dist/lib/cli/files.js";
import { openFolders } from "../../../dist/lib/cli/tournament/folder.js";
import { TournamentReport } from "../../../dist/lib/cli/tournament/report.js";
import { writeSite } from "../../../dist/lib/cli/tournament/site/write.js";
import { BIN, ghostlight } from "../../support/cli.ts";
import { classroom, expectedRecords, hold, raider, records } from "../../support/entries.ts";
import { paperTournament } from "../../support/paper-tournament.ts";

/** Entries that are refused unread start no process, which keeps a test of the bookkeeping quick. */
const refused = (...names) => Object.fromEntries(names.map((name) => [`class/${name}.zip`, "not a zip"]));

/** The seeds of the games that this entry played, or of all games. */
function seedsIn(csv, name = "") {
  const rows = csv.split("\n").filter((row) => row.startsWith(name));
  return [...new Set(rows.join().match(/(?<=')\d{10,}/g))];
}

test("a second run plays only what is missing or changed, and keeps the standings that it replaces", () => {
  const { at, read, write, command } = classroom({ "class/ada.mjs": raider(0), ...refused("bob", "cy") });
  const played = (...flags) => hold(...command(), ...flags).gamesPlayed;
  expect([played(), played()]).toEqual([6, 0]);
  expect(existsSync(at("out-private/earlier"))).toBe(false);
  const [firstResult] = readdirSync(at("out-private/results"));
  const published = seedsIn(read("out/games.csv"));

  write("class/ada.mjs", raider(1));
  expect(played()).toBe(4);
  const seedsOfChanged = seedsIn(read("out-private/games.csv"), "ada");
  expect([published.length, seedsOfChanged.length]).toEqual([1, 1]);
  expect(seedsOfChanged).not.toEqual(published);
  write("class/ada.mjs", raider(0));
  write(`out-private/results/${firstResult}`, '{"version":1,"val');
  expect(played()).toBe(1);

  const marked = `${read("out-private/standings.csv")}the teacher's notes`;
  write("out-private/standings.csv", marked);
  renameSync(at("class/cy.zip"), at("class/di.zip"));
  const { gamesPlayed, stderr } = hold(...command());
  expect(gamesPlayed).toBe(4);
  expect(readFileSync(/kept as (.*)\.$/m.exec(stderr)[1], "utf8")).toBe(marked);
  expect(readdirSync(at("out/entrants"))).toHaveLength(3);

  rmSync(at("class/di.zip"));
  const changes = [["--games", "4"], ["--length", "44"], ["--memory", "999"], [], ["--retry"]];
  expect(changes.map((flags) => played(...flags))).toEqual([2, 2, 2, 0, 2]);
});

test("lone players all move to new seeds when one of them is new", () => {
  const { at, read, write } = classroom(refused("ada", "bob"));
  const command = ["tournament", at("class"), "--out", at("out"), "--game", "ghost-buster", "--games", "2"];
  hold(...command);
  const published = seedsIn(read("out/games.csv"));
  write("class/cy.zip", "late");
  expect(hold(...command).gamesPlayed).toBe(6);
  const seeds = seedsIn(read("out/games.csv"));
  expect(seeds).toHaveLength(2);
  expect(new Set([...seeds, ...published]).size).toBe(4);
});

test("shards share out each round, and the last one writes the site", () => {
  const { at, command } = classroom(refused("ada", "bob", "cy", "di"));
  const shard = (number) => hold(...command(), "--swiss", "2", "--final", "2", "--shard", `${number}/2`);
  expect(shard(2)).toMatchObject({ gamesPlayed: 2, gamesMissing: 8, stderr: expect.stringContaining("Round 1") });
  // This one finishes the first round, so it can go on to its share of the second.
  expect(shard(1)).toMatchObject({ gamesPlayed: 4, gamesMissing: 4 });
  expect(shard(2)).toMatchObject({ gamesPlayed: 3, gamesMissing: 1, final: { champion: null } });
  expect(existsSync(at("out/index.html"))).toBe(false);
  expect(shard(1)).toMatchObject({ gamesPlayed: 1, gamesMissing: 0, final: { champion: expect.any(String) } });
  expect(readdirSync(at("out"))).toEqual(expect.arrayContaining(["index.html", "round-1.html", "round-2.html"]));
  expect(ghostlight(...command(), "--shard", "0/2").status).toBe(2);
});

test.skipIf(process.platform === "win32")("a disk that fills up stops the run, and no game is stored", () => {
  const wordy = raider(1, 'console.log("x".repeat(100));');
  const { at, command } = classroom({ "class/ada.mjs": wordy });
  const words = [process.execPath, BIN, ...command(), "--staff", "random"];
  const { status, stderr } = spawnSync("sh", ["-c", 'ulimit -f 2; exec "$@"', "sh", ...words], { encoding: "utf8" });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^Cannot write .*results.*: file too large\.\n$/)]);
  expect(readdirSync(at("out-private/results"))).toEqual([]);
  expect(existsSync(at("out/index.html"))).toBe(false);
});

test("a large cross table is split into pages, which go when the class shrinks", async () => {
  const { at, read } = classroom({});
  const pages = () => readdirSync(at("out")).filter((name) => name.startsWith("cross-table"));
  const write = async (count) => {
    const { plan, results, hold } = await paperTournament(count);
    const teams = new Map(plan.entrants.map((entrant) => [entrant, entrant.name]));
    await writeSite(new OutputFolder(at("out")), new TournamentReport(plan, await hold(), results, teams));
  };
  await write(64);
  expect(pages()).toHaveLength(2);
  expect(pages().flatMap((page) => read(`out/${page}`).match(/#v\d+/g))).toHaveLength(64 * 63);
  await write(2);
  expect(pages()).toEqual([]);
});

const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, "utf8")).files;

test("a folder of the first version still counts", () => {
  const { gamesPlayed, standings } = hold(...classroom(fixture("tournament-1")).command());
  expect(gamesPlayed).toBe(0);
  expect(records(standings)).toEqual(expectedRecords({ ada: { dots: 2 }, bob: { dots: 1 }, cy: { fails: 8 } }));
});

test("a site of the first version loses its names to the private folder, and its seeds to no new entry", () => {
  const files = fixture("tournament-1-with-site");
  const { at, read, write, command, textsIn } = classroom(files);
  expect(hold(...command()).gamesPlayed).toBe(0);
  const { secret } = JSON.parse(files["out/ghostlight-tournament.json"]);
  expect(textsIn("out").join()).not.toMatch(new RegExp(`lovelace|babbage|Carl|Hello\\.|${secret}`));
  const stored = Object.keys(files).filter((path) => /^out\/(?!ghostlight)/.test(path));
  expect(textsIn("out-private")).toEqual(expect.arrayContaining(stored.map((path) => files[path])));
  expect(existsSync(at("out/results"))).toBe(false);

  write("class/late.zip", "not a zip");
  expect(hold(...command()).gamesPlayed).toBe(6);
  expect(seedsIn(read("out-private/games.csv"), "late")).not.toEqual(seedsIn(files["out/games.csv"]));
});

test.each([
  ["out/index.html", "mine", /holds other files, such as index\.html/],
  ["out-private/diary.txt", "mine", /holds other files, such as diary\.txt/],
  ["out/ghostlight-tournament.json", '{"version":3}', /newer Ghostlight/],
  ["out/ghostlight-tournament.json", "", /is damaged/],
  ["out/ghostlight-tournament.json", '{"version":2,"isPrivate":true}', /private files/],
])("a folder with %s of %j is left alone", async (file, text, why) => {
  const { at, read, textsIn } = classroom({ [file]: text });
  await expect(openFolders(at("out"))).rejects.toThrow(why);
  expect([textsIn("").length, read(file)]).toEqual([2, text]);
});

test("the private folder cannot be inside the site", async () => {
  const { at } = classroom({});
  await expect(openFolders(at("out"), at("out/private"))).rejects.toThrow("inside the other");
});
