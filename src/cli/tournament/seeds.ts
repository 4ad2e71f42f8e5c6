/**
 * Chooses the secrets that a tournament's seeds are drawn from, so that no student's bot (an entry) plays a seed that
 * it could have been told. The entrants are the entries and any bots of the teacher's, and a game's players are the
 * entrants in it. Each entrant's `hash` is that of its code.
 *
 * The published site of results shows its seeds, and a bot that knows the seed can take the noise out of its sensors.
 * So seeds come from a hash of the code of all the entries in a run, a *roster*. None of those entries can have been
 * written after the seeds were known. A run with a new or changed entry adds a roster, and a game takes its seeds from
 * the roster in which the newest of its players first appeared. The other games keep their seeds and their results.
 */
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { hashOfData } from "../disk-cache.ts";
import { failedTo, readTextFile, replaceInternalFile } from "../files.ts";
import { terminalSafe } from "../output.ts";
import type { Entrant } from "./entrant.ts";
import type { SeedSource, TournamentPlan } from "./plan.ts";
import type { ResultStore } from "./results.ts";

const VERSION = 1;
const ROSTER_FILE = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(VERSION), number: v.number(), secret: v.string(), hashes: v.array(v.string()) }),
);

export interface SeedRoster {
  /** What the seeds are drawn from. */
  readonly secret: string;
  /** The hashes of the entrants' code. */
  readonly hashes: readonly string[];
}

/** Returns the source of each game's secret. `rosters` are oldest first, and every player is in one of them. */
export function seedsFrom(rosters: readonly SeedRoster[]): SeedSource {
  const firstRosterOf = new Map<string, number>();
  for (const [index, { hashes }] of rosters.entries()) {
    for (const hash of hashes) if (!firstRosterOf.has(hash)) firstRosterOf.set(hash, index);
  }
  return {
    first: rosters[0].secret,
    secretFor(players) {
      const newest = Math.max(...players.map(({ hash }) => firstRosterOf.get(hash) as number));
      return rosters[newest].secret;
    },
  };
}

/** One secret for everyone, as with `--seed`. */
export function fixedSeeds(secret: string | number): SeedSource {
  return { first: secret, secretFor: () => secret };
}

/**
 * Version 1 of the tournament's folder kept no roster. This rebuilds that roster from the entrants for which version 1
 * stored a result.
 */
export function firstVersionRoster(secret: string, firstVersionPlan: TournamentPlan, results: ResultStore): SeedRoster {
  const hashes = new Set<string>();
  for (const pairing of firstVersionPlan.roundRobin()) {
    const hasResult = firstVersionPlan.gamesOf(pairing).some((game) => results.readFirstVersion(game));
    if (hasResult) for (const { hash } of pairing.players) hashes.add(hash);
  }
  return { secret, hashes: [...hashes] };
}

/** Returns the rosters in `folder`, oldest first, after adding one if any of the entrants is in none. */
export async function enroll(folder: string, entrants: readonly Entrant[]): Promise<SeedRoster[]> {
  const rosters = await readRosters(folder);
  const known = new Set(rosters.flatMap(({ hashes }) => hashes));
  const hashes = entrants.map(({ hash }) => hash);
  if (hashes.every((hash) => known.has(hash))) return rosters;

  // No entry knows all the others' code. Parallel runs have the same entrants, and write the same file.
  const roster = { version: VERSION, number: rosters.length, secret: hashOfData(hashes), hashes };
  await replaceInternalFile(join(folder, `${roster.secret.slice(0, 16)}.json`), JSON.stringify(roster));
  return [...rosters, roster];
}

async function readRosters(folder: string): Promise<SeedRoster[]> {
  const names = await readdir(folder).catch(failedTo("read", folder));
  const rosters = [];
  for (const name of names.filter((each) => /^[0-9a-f]{16}\.json$/.test(each)).sort()) {
    const path = join(folder, name);
    const roster = v.safeParse(ROSTER_FILE, await readTextFile(path));
    if (!roster.success) {
      throw new InputError(
        "bad-folder",
        terminalSafe(`${path} is damaged. Restore it, or delete it to draw new seeds.`),
      );
    }
    rosters.push(roster.output);
  }
  return rosters.sort((a, b) => a.number - b.number);
}
