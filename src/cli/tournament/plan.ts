/**
 * Works out which games a tournament consists of, and the key under which each one's result is stored. An entrant is a
 * bot that takes part: a student's entry, or one of the teacher's own bots, the staff. A scenario is a maze with a
 * seed.
 */
import type { Game } from "../../core/game.ts";
import { seatsOf } from "../../core/seats.ts";
import { hashOfData } from "../disk-cache.ts";
import type { Entrant } from "./entrant.ts";
import type { TournamentRules } from "./rules.ts";
import { type Scenario, scenarioOf } from "./scenario.ts";

/** Gives the secrets that are hashed to make the games' seeds. */
export interface SeedSource {
  /** The secret that was made first. It stays the same when entries change. */
  readonly first: string | number;
  /** What to draw the seeds from for a game between these players. */
  secretFor(players: readonly Entrant[]): string | number;
}

/** Two entrants who meet or, in a game for one player, one entrant. */
export interface Pairing {
  readonly players: readonly Entrant[];
  /** A knockout has seeds of its own, so that it does not repeat the games that led to it. */
  readonly isKnockout?: boolean;
}

/** One game that is to be played. */
export interface ScheduledGame {
  readonly scenario: Scenario;
  /** The players in the order of their teams: red, and then blue if there are two. */
  readonly players: readonly Entrant[];
  /** A hash of all that the result depends on. */
  readonly key: string;
}

export class TournamentPlan {
  readonly rules: TournamentRules;
  readonly game: Game;
  /** Whether two bots play against each other. If not, each plays alone and their results are compared. */
  readonly isHeadToHead: boolean;
  /** Entries and staff, in order of name. */
  readonly entrants: readonly Entrant[];
  readonly gamesPerPairing: number;

  private readonly seeds: SeedSource;
  /** For each language, a hash of the interpreter, packages, limits and sandbox that its entries run with. */
  private readonly runtimes: ReadonlyMap<Entrant["language"], string>;
  private readonly tieBreakers: ReadonlyMap<Entrant, number>;
  private readonly scenariosBySecret = new Map<string, Scenario[]>();

  constructor(
    rules: TournamentRules,
    entrants: readonly Entrant[],
    seeds: SeedSource,
    runtimes: TournamentPlan["runtimes"],
  ) {
    const { teams } = seatsOf(rules.game);
    this.rules = rules;
    this.game = rules.game;
    this.isHeadToHead = teams > 1;
    this.entrants = entrants;
    this.gamesPerPairing = rules.matches.length * rules.seedsPerMaze * teams;
    this.seeds = seeds;
    this.runtimes = runtimes;
    // A number holds 13 hexadecimal digits exactly.
    const drawTieBreaker = ({ name }: Entrant): number =>
      Number.parseInt(hashOfData([seeds.first, "lot", name]).slice(0, 13), 16);
    this.tieBreakers = new Map(entrants.map((entrant) => [entrant, drawTieBreaker(entrant)]));
  }

  /** Everyone meets everyone else or, if there are staff, every entry meets each of the staff. */
  roundRobin(): Pairing[] {
    if (!this.isHeadToHead) return this.entrants.map((entrant) => ({ players: [entrant] }));
    const hasStaff = this.entrants.some(({ isStaff }) => isStaff);
    return this.entrants.flatMap((entrant, place) =>
      this.entrants
        .slice(place + 1)
        .filter((other) => !hasStaff || other.isStaff !== entrant.isStaff)
        .map((other) => ({ players: [entrant, other] })),
    );
  }

  /**
   * A random number by which to order entrants whose results are equal. Ordering by name would favor some, and reveal
   * who they are.
   */
  tieBreakerOf(entrant: Entrant): number {
    return this.tieBreakers.get(entrant) as number;
  }

  /** The scenarios that a pairing plays. Every maze comes once before any comes again. */
  scenariosOf({ players, isKnockout }: Pairing): readonly Scenario[] {
    // Lone players are compared by their scores, so they must all have the same seeds.
    const secret = this.seeds.secretFor(this.isHeadToHead ? players : this.entrants);
    const seedSecret = isKnockout ? `knockout ${secret}` : secret;
    let scenarios = this.scenariosBySecret.get(`${seedSecret}`);
    if (!scenarios) {
      // The rules have one `match`, which is a game's settings, for each maze.
      scenarios = Array.from({ length: this.rules.seedsPerMaze }, (_, index) =>
        this.rules.matches.map((match) => scenarioOf(this.game, match, [seedSecret, index])),
      ).flat();
      this.scenariosBySecret.set(`${seedSecret}`, scenarios);
    }
    return scenarios;
  }

  /** Two bots play each scenario twice, once from each side. */
  gamesOf(pairing: Pairing): ScheduledGame[] {
    const playerOrders = this.isHeadToHead ? [pairing.players, pairing.players.toReversed()] : [pairing.players];
    return this.scenariosOf(pairing).flatMap((scenario) =>
      playerOrders.map((players) => this.scheduledGameOf(scenario, players)),
    );
  }

  scheduledGameOf(scenario: Scenario, players: readonly Entrant[]): ScheduledGame {
    const sides = players.map(({ hash, language }) => [hash, this.runtimes.get(language)]);
    const key = hashOfData([scenario.key, scenario.botSeeds, sides]);
    return { scenario, players, key: key.slice(0, 32) };
  }
}
