/** Which games a pairing plays, and what each depends on. */
import type { Game } from "../../core/game.ts";
import { seatsOf } from "../../core/seats.ts";
import { keyOf } from "../disk-cache.ts";
import type { Entrant } from "./entrant.ts";
import type { Rules } from "./rules.ts";
import { type Scenario, scenarioOf } from "./scenario.ts";

/** Where the games' seeds come from. */
export interface SeedSource {
  /** The oldest secret, which stays the same when entries change. */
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
  /** The players, by team. */
  readonly players: readonly Entrant[];
  /** A hash of all that the result depends on. */
  readonly key: string;
}

export class Plan {
  readonly rules: Rules;
  readonly game: Game;
  readonly isHeadToHead: boolean;
  /** Entries and staff, in order of name. */
  readonly entrants: readonly Entrant[];
  readonly gamesPerPairing: number;

  private readonly seeds: SeedSource;
  private readonly runtimes: ReadonlyMap<Entrant["language"], string>;
  private readonly lots: ReadonlyMap<Entrant, number>;
  private readonly scenariosByOrigin = new Map<string, Scenario[]>();

  /** For each language, `runtimes` stands for the interpreter, packages, limits and confinement of its entries. */
  constructor(rules: Rules, entrants: readonly Entrant[], seeds: SeedSource, runtimes: Plan["runtimes"]) {
    const { teams } = seatsOf(rules.game);
    this.rules = rules;
    this.game = rules.game;
    this.isHeadToHead = teams > 1;
    this.entrants = entrants;
    this.gamesPerPairing = rules.matches.length * rules.seedsPerMaze * teams;
    this.seeds = seeds;
    this.runtimes = runtimes;
    const drawLot = ({ name }: Entrant): number => Number.parseInt(keyOf([seeds.first, "lot", name]).slice(0, 13), 16);
    this.lots = new Map(entrants.map((entrant) => [entrant, drawLot(entrant)]));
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
  lotOf(entrant: Entrant): number {
    return this.lots.get(entrant) as number;
  }

  /** The scenarios that a pairing plays. Every maze comes once before any comes again. */
  scenariosOf({ players, isKnockout }: Pairing): readonly Scenario[] {
    // Lone players are compared by their scores, so they must all have the same seeds.
    const secret = this.seeds.secretFor(this.isHeadToHead ? players : this.entrants);
    const origin = isKnockout ? `knockout ${secret}` : secret;
    let scenarios = this.scenariosByOrigin.get(`${origin}`);
    if (!scenarios) {
      scenarios = Array.from({ length: this.rules.seedsPerMaze }, (_, index) =>
        this.rules.matches.map((match) => scenarioOf(this.game, match, [origin, index])),
      ).flat();
      this.scenariosByOrigin.set(`${origin}`, scenarios);
    }
    return scenarios;
  }

  gamesOf(pairing: Pairing): ScheduledGame[] {
    const lineUps = this.isHeadToHead ? [pairing.players, pairing.players.toReversed()] : [pairing.players];
    return this.scenariosOf(pairing).flatMap((scenario) =>
      lineUps.map((players) => this.scheduledGameOf(scenario, players)),
    );
  }

  scheduledGameOf(scenario: Scenario, players: readonly Entrant[]): ScheduledGame {
    const sides = players.map(({ hash, language }) => [hash, this.runtimes.get(language)]);
    const key = keyOf([scenario.key, scenario.botSeeds, sides]);
    return { scenario, players, key: key.slice(0, 32) };
  }
}
