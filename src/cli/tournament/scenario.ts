/**
 * Derives the seeds of a tournament's games by hashing, so that a run can be repeated but a bot cannot predict the
 * game's random numbers. A pairing is two bots that play each other.
 */
import type { Game } from "../../core/game.ts";
import type { Match } from "../batch/match.ts";
import { hashOfData } from "../disk-cache.ts";

/** One maze and one seed. A pairing plays each scenario once from each side. */
export interface Scenario {
  /** The game's settings: its maze, its options and its limits. */
  readonly match: Match;
  /** The maze's title, or nothing in a game that has no maze. */
  readonly maze: string;
  readonly seed: number;
  /** The seeds of the bots' own random numbers, by team. They reveal nothing about `seed`. */
  readonly botSeeds: readonly number[];
  /** A hash of the rules, the limits and the seed. */
  readonly key: string;
}

/**
 * `origin` is a secret with a counter. The seeds follow from it and the maze, and it cannot be worked out from them.
 */
export function scenarioOf(game: Game, match: Match, origin: readonly unknown[]): Scenario {
  const rows = match.maze?.rows;
  // 13 hexadecimal digits are 52 bits: too many to try out, even for a bot that can test a guess against its sensors.
  const seedFor = (use: string | number): number => Number.parseInt(hashOfData([origin, rows, use]).slice(0, 13), 16);
  const seed = seedFor("game");
  const botSeeds = [seedFor(0), seedFor(1)];
  const { options, maxTicks, moveSeconds, hidesBeliefs } = match;
  const key = hashOfData([game.id, game.rulesVersion, rows, options, maxTicks, moveSeconds, hidesBeliefs, seed]);
  return { match, maze: match.maze?.title ?? "", seed, botSeeds, key };
}
