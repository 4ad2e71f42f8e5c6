/** `ghostlight tournament`: reads the entries, plays the games that have no result yet, and writes the site. */
import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { seatsOf } from "../../core/seats.ts";
import { keyOf } from "../disk-cache.ts";
import { hostingKey } from "../guests/launchers.ts";
import { plain, printJson } from "../output.ts";
import { gameCount, print } from "../print.ts";
import type { Entrant } from "./entrant.ts";
import { readEntries } from "./entries.ts";
import type { TournamentFlags } from "./flags.ts";
import { type Folders, openFolders } from "./folder.ts";
import { Plan, type SeedSource } from "./plan.ts";
import { writePrivateFiles } from "./private-files.ts";
import { TournamentReport } from "./report.ts";
import { holdRounds, type Outcome } from "./rounds.ts";
import { type Rules, rulesFrom } from "./rules.ts";
import { Schedule } from "./schedule.ts";
import { enroll, firstVersionRoster, fixedSeeds, type Roster, seedsFrom } from "./seeds.ts";
import { writeSite } from "./site/write.ts";
import { teamNames } from "./team-names.ts";

export async function tournament(paths: readonly string[], flags: TournamentFlags): Promise<void> {
  const rules = await rulesFrom(flags);
  const entries = await readEntries(paths, flags.staff ?? []);
  const { entrants } = entries;
  if (seatsOf(rules.game).teams > 1 && entrants.length < 2) {
    const message = `${entrants[0].name} is the only entry, so it has nobody to play. Add entries, or --staff greedy.`;
    throw new InputError("no-files", plain(`${message} (A folder that holds a bot.py or bot.mjs is one entry.)`));
  }
  const runtimes = new Map<Entrant["language"], string>();
  for (const { language } of entrants) {
    if (language && !runtimes.has(language))
      runtimes.set(language, keyOf([await hostingKey(flags, language), flags.memory]));
  }

  const folders = await openFolders(flags.out, flags.private);
  const rosters = await enroll(folders.rosters, entrants);
  const plan = new Plan(rules, entrants, seedsOf(rules, entrants, rosters, folders, flags.seed), runtimes);
  const schedule = new Schedule(plan, folders, flags);
  const outcome = await holdRounds(plan, folders.games, (round) => schedule.play(round)).finally(() =>
    schedule.close(),
  );

  const teams = teamNames(entrants, rosters[0].secret, flags.realNames ?? false);
  const report = new TournamentReport(plan, outcome, folders.games, teams);
  // Only a run that has every result writes the site, or an early shard could write over the finished one.
  if (outcome.missing === 0) {
    await writePrivateFiles(folders.private, report, entries);
    await writeSite(folders.site, report);
  }
  const { gamesPlayed } = schedule;
  if (flags.json) printJson({ ...report.json("teacher"), leftOut: entries.leftOut, gamesPlayed });
  else await print(report.text());
  console.error(plain(`Played ${gameCount(gamesPlayed)} in this run. ${whatIsNext(outcome, folders)}`));
  if (outcome.missing === 0 && outcome.rounds.length < (rules.swissRounds ?? 0)) {
    console.error(`Warning: the Swiss rounds ended after ${outcome.rounds.length}, as no new pairings were found.`);
  }
}

function seedsOf(
  rules: Rules,
  entrants: readonly Entrant[],
  rosters: readonly Roster[],
  { firstVersionSecret, games }: Folders,
  seed: number | undefined,
): SeedSource {
  if (seed !== undefined) {
    const isChanged = entrants.some(({ hash }) => !rosters[0].hashes.includes(hash));
    if (isChanged)
      console.error("Warning: with --seed, new and changed entries play seeds that the site may have shown.");
    return fixedSeeds(seed);
  }
  if (firstVersionSecret === undefined) return seedsFrom(rosters);
  const firstVersionPlan = new Plan(rules, entrants, fixedSeeds(firstVersionSecret), new Map());
  return seedsFrom([firstVersionRoster(firstVersionSecret, firstVersionPlan, games), ...rosters]);
}

function whatIsNext({ missing, unfinished }: Outcome, folders: Folders): string {
  if (missing === 0) {
    const site = join(folders.site.path, "index.html");
    return `The site is ${site}. Names and logs are in ${folders.private.path}, which is not for publishing.`;
  }
  const waiting = `With ${gameCount(missing)} still to play, the site is left to the run that finishes them.`;
  if (!unfinished?.title) return waiting;
  return `${waiting} Other shards have games to play in "${unfinished.title}". When they are done, run every shard again.`;
}
