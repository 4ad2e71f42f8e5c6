/**
 * `ghostlight tournament`: reads the bots, plays the games that have no result yet, and writes a web site of the
 * results. The entrants are the students' bots (the entries) and any of the teacher's own (the staff). Several runs may
 * divide the games between them, and each one's share is called a shard.
 */
import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { seatsOf } from "../../core/seats.ts";
import { hashOfData } from "../disk-cache.ts";
import { hostingKey } from "../guests/hosting-key.ts";
import { printJson, terminalSafe } from "../output.ts";
import { gameCount, print } from "../print.ts";
import type { Entrant } from "./entrant.ts";
import { readEntries } from "./entries.ts";
import type { TournamentFlags } from "./flags.ts";
import { openFolders, type TournamentFolders } from "./folder.ts";
import { type SeedSource, TournamentPlan } from "./plan.ts";
import { writePrivateFiles } from "./private-files.ts";
import { TournamentReport } from "./report.ts";
import { holdRounds, type TournamentOutcome } from "./rounds.ts";
import { readTournamentRules, type TournamentRules } from "./rules.ts";
import { Scheduler } from "./scheduler.ts";
import { enroll, firstVersionRoster, fixedSeeds, type SeedRoster, seedsFrom } from "./seeds.ts";
import { writeSite } from "./site/write.ts";
import { teamNames } from "./team-names.ts";

export async function tournament(paths: readonly string[], flags: TournamentFlags): Promise<void> {
  const rules = await readTournamentRules(flags);
  const entries = await readEntries(paths, flags.staff ?? []);
  const { entrants } = entries;
  if (seatsOf(rules.game).teams > 1 && entrants.length < 2) {
    const message = `${entrants[0].name} is the only entry, so it has nobody to play. Add entries, or --staff greedy.`;
    throw new InputError(
      "no-files",
      terminalSafe(`${message} (A folder that holds a bot.py or bot.mjs is one entry.)`),
    );
  }
  // A stored result counts only for the interpreter, sandbox and limits that it was played with, so those are hashed.
  const runtimes = new Map<Entrant["language"], string>();
  for (const { language } of entrants) {
    if (!language || runtimes.has(language)) continue;
    runtimes.set(language, hashOfData([await hostingKey(flags, language), flags.memory]));
  }

  const folders = await openFolders(flags.out, flags.private);
  // A roster lists the entrants of one run, with the secret that their games' seeds are drawn from.
  const rosters = await enroll(folders.rosters, entrants);
  const seeds = chooseSeedSource(rules, entrants, rosters, folders, flags.seed);
  const plan = new TournamentPlan(rules, entrants, seeds, runtimes);
  const scheduler = new Scheduler(plan, folders, flags);
  const outcome = await holdRounds(plan, folders.games, (round) => scheduler.play(round)).finally(() =>
    scheduler.close(),
  );

  const teamNameByEntrant = teamNames(entrants, rosters[0].secret, flags.realNames ?? false);
  const report = new TournamentReport(plan, outcome, folders.games, teamNameByEntrant);
  // Only a run that has every result writes the site, or an early shard could write over the finished one.
  if (outcome.missing === 0) {
    await writePrivateFiles(folders.private, report, entries);
    await writeSite(folders.site, report);
  }
  const { gamesPlayed } = scheduler;
  // The report for the "teacher" has the students' real names, where the public one has team names.
  if (flags.json) printJson({ ...report.json("teacher"), leftOut: entries.leftOut, gamesPlayed });
  else await print(report.text());
  console.error(terminalSafe(`Played ${gameCount(gamesPlayed)} in this run. ${whatIsNext(outcome, folders)}`));
  if (outcome.missing === 0 && outcome.rounds.length < (rules.swissRounds ?? 0)) {
    console.error(`Warning: the Swiss rounds ended after ${outcome.rounds.length}, as no new pairings were found.`);
  }
}

function chooseSeedSource(
  rules: TournamentRules,
  entrants: readonly Entrant[],
  rosters: readonly SeedRoster[],
  { firstVersionSecret, games }: TournamentFolders,
  seed: number | undefined,
): SeedSource {
  if (seed !== undefined) {
    const isChanged = entrants.some(({ hash }) => !rosters[0].hashes.includes(hash));
    if (isChanged) {
      console.error("Warning: with --seed, new and changed entries play seeds that the site may have shown.");
    }
    return fixedSeeds(seed);
  }
  if (firstVersionSecret === undefined) return seedsFrom(rosters);
  // A tournament that was begun in version 1 of the folder's format keeps the seeds that it had then.
  const noRuntimes = new Map();
  const firstVersionPlan = new TournamentPlan(rules, entrants, fixedSeeds(firstVersionSecret), noRuntimes);
  return seedsFrom([firstVersionRoster(firstVersionSecret, firstVersionPlan, games), ...rosters]);
}

function whatIsNext({ missing, unfinished }: TournamentOutcome, folders: TournamentFolders): string {
  if (missing === 0) {
    const site = join(folders.site.path, "index.html");
    return `The site is ${site}. Names and logs are in ${folders.private.path}, which is not for publishing.`;
  }
  const waiting = `With ${gameCount(missing)} still to play, the site is left to the run that finishes them.`;
  if (!unfinished?.title) return waiting;
  return `${waiting} Other shards have games to play in "${unfinished.title}". When they are done, run every shard again.`;
}
