/**
 * Builds and scores the routes that raid.ts searches for Capture's expert bot. A route is a path of a raider: a runner
 * that fetches dots from the rivals' half of the maze and banks them by coming home. The rivals that defend that half
 * are guards, and a chaser is a guard that is imagined to run straight at the raider. All costs and worths are counted
 * in dots.
 *
 * In a `Situation`, `me` is the runner that is to move, `mate` is its teammate, `seen` is the game's observation, and
 * `tables` has the maze's distances. `tables.stepsToHalf[team][tile]` is the distance from a tile to that team's half.
 */
import { DOT, NO_FOOD, PELLET } from "../../core/maze.ts";
import type { Tile } from "../../core/tiles.ts";
import { SCARED_MOVES } from "../../games/capture/tick.ts";
import { otherTeam, startsOf } from "../../maze/teams.ts";
import type { Situation } from "./situation.ts";
import { type Chaser, Threats } from "./threats.ts";
import type { VisitCounts } from "./visit-counts.ts";

const COST_OF_A_MOVE = 0.07;
/** The cost of a move for a runner that is needed at home. */
const COST_OF_A_LATE_MOVE = 0.4;
/** The cost of being caught, besides the dots that are dropped and the walk back to the center line. */
const COST_OF_A_CATCH = 1;
/** This is charged for each earlier visit to a tile. It makes a raider that is blocked at one crossing try another. */
const COST_OF_A_REPEAT = 0.03;
const WORTH_OF_A_PELLET = 1;
/**
 * A dot is worth this much more for each step that it lies from home, because one that is left behind takes another
 * walk to fetch.
 */
const WORTH_OF_DEPTH = 0.05;
/** A team that does not lead banks once it would lead by this many, as one more dot is not worth losing them all. */
const SAFE_LEAD_DOTS = 12;
/** The assumed chance of being caught, on a route that has not reached any dot when the search stops. */
const RISK_OF_A_RAID = 0.5;
/** Being caught for sure is worth no more than waiting this many moves. */
const LONG_WAIT_MOVES = 120;
/** A pellet scares the guards. It is wasted if they will still be scared this many moves after it is eaten. */
const SPARE_FRIGHT_MOVES = 5;

export interface RaidRoute {
  /** The same route without its last step. */
  readonly before: RaidRoute | null;
  /** The tile on which the route ends. */
  readonly tile: Tile;
  /** The route's length. */
  readonly moves: number;
  readonly eaten: readonly Tile[];
  /** The dots that the raider holds at the end. */
  readonly carrying: number;
  /** The guards are harmless up to this move, thanks to a pellet on the way. */
  readonly safeUntil: number;
  /** Where the chasers stand before they answer this route's last step. */
  readonly chasers: readonly Chaser[];
  /** The chance of a catch at its most dangerous point. */
  readonly risk: number;
  /** Costs and bonuses so far, which hold whatever becomes of the dots. */
  readonly extras: number;
  /** The dots that the raider can expect to keep, plus `extras`. */
  readonly worth: number;
}

export class RouteBuilder {
  /** The route of no moves. */
  readonly start: RaidRoute;
  readonly situation: Situation;
  private readonly threats: Threats;
  private readonly wantsDots: boolean;
  private readonly food: Uint8Array;
  private readonly stepsToDot: Int32Array;
  /** The cost of stepping on each tile. */
  private readonly stepCosts: Float64Array;
  /** More dots than this add nothing to a route's worth. */
  private readonly dotsNeeded: number;
  private readonly costOfMove: number;
  private readonly costOfCatch: number;

  /** `visits` counts where the raider has been lately. Without `wantsDots`, any way home will do. */
  constructor(situation: Situation, visits: VisitCounts, wantsDots: boolean) {
    const { tables, seen, team, me, mate } = situation;
    const dots = shareOfDots(situation);
    this.situation = situation;
    this.threats = new Threats(situation, visits.repeats);
    this.wantsDots = wantsDots;
    this.food = new Uint8Array(tables.neighbors.length);
    for (const tile of dots) this.food[tile] = DOT;
    for (const tile of tables.tilesInHalf(otherTeam(team), seen.pellets)) this.food[tile] = PELLET;
    this.stepsToDot = tables.stepsToNearest(dots);
    // `seen.score` is the team's lead, and a team wins once it has banked `seen.goal` dots.
    const fullLoad = seen.score > 0 ? Infinity : SAFE_LEAD_DOTS - seen.score;
    const dotsToWin = seen.goal - seen.banked[seen.team] - mate.carrying;
    this.dotsNeeded = Math.max(1, me.carrying, Math.min(fullLoad, dotsToWin));
    this.costOfMove = wantsDots ? COST_OF_A_MOVE : COST_OF_A_LATE_MOVE;
    const stepsFromStartToLine = tables.stepsToHalf[otherTeam(team)][startsOf(tables.maze)[me.seat]];
    this.costOfCatch = COST_OF_A_CATCH + COST_OF_A_MOVE * stepsFromStartToLine;
    this.stepCosts = new Float64Array(tables.neighbors.length).fill(this.costOfMove);
    for (const [tile, count] of visits.byTile) this.stepCosts[tile] += COST_OF_A_REPEAT * count;
    const { tile, carrying } = me;
    const { chasers } = this.threats;
    const worth = carrying;
    this.start = {
      before: null,
      tile,
      moves: 0,
      eaten: [],
      carrying,
      safeUntil: 0,
      chasers,
      risk: 0,
      extras: 0,
      worth,
    };
  }

  /** Where the chasers stand when the raider takes its next step, whichever step that is. */
  chasersAfter({ chasers, tile, moves, safeUntil }: RaidRoute): readonly Chaser[] {
    if (moves < safeUntil) return [];
    return moves === 0 ? chasers : this.threats.chase(chasers, tile, moves);
  }

  extend(before: RaidRoute, tile: Tile, chasers: readonly Chaser[]): RaidRoute {
    const moves = before.moves + 1;
    const meal = this.food[tile] === NO_FOOD || before.eaten.includes(tile) ? NO_FOOD : this.food[tile];
    const eaten = meal === NO_FOOD ? before.eaten : [...before.eaten, tile];
    const carrying = before.carrying + Number(meal === DOT);
    const safeUntil = meal === PELLET ? moves + SCARED_MOVES - 1 : before.safeUntil;
    const risk = Math.max(before.risk, moves <= safeUntil ? 0 : this.threats.dangerAt(tile, moves, chasers));
    const extras = before.extras - this.stepCosts[tile] + (meal === NO_FOOD ? 0 : this.bonusFor(tile, before));
    const worth = this.expectedDots(carrying, risk) + extras;
    return { before, tile, moves, eaten, carrying, safeUntil, chasers, risk, extras, worth };
  }

  /** A route is over when it ends in a catch, or at home with its job done. */
  isOver({ tile, carrying, risk }: RaidRoute): boolean {
    const { tables, team } = this.situation;
    return risk === 1 || (tables.teamByTile[tile] === team && (carrying > 0 || !this.wantsDots));
  }

  /** The worth of a route that is not over is a guess. It is on the low side, so that waiting never pays. */
  finalWorth(route: RaidRoute): number {
    const { tables, team, movesLeft } = this.situation;
    const { tile, moves, carrying, safeUntil } = route;
    // Of routes that all end in a catch, the longest gives the guard most time to slip.
    if (route.risk === 1) return -this.costOfCatch - this.costOfMove * (LONG_WAIT_MOVES - moves);
    if (this.isOver(route)) return route.worth;
    const isHomeward = carrying > 0 || !this.wantsDots;
    const stepsLeft = tables.stepsToHalf[team][tile] + (isHomeward ? 0 : 2 * this.stepsToDot[tile]);
    const riskOnTheWayHome = moves + stepsLeft <= safeUntil ? 0 : this.threats.riskOfLeaving(tile, moves);
    const risk = Math.max(route.risk, isHomeward ? riskOnTheWayHome : RISK_OF_A_RAID);
    const dotsHomeInTime = moves + stepsLeft <= movesLeft ? carrying : 0;
    return this.expectedDots(dotsHomeInTime, risk) + route.extras - this.costOfMove * stepsLeft;
  }

  private bonusFor(tile: Tile, { moves, safeUntil, carrying }: RaidRoute): number {
    const { tables, team, rivals } = this.situation;
    if (this.food[tile] === DOT)
      return carrying < this.dotsNeeded ? WORTH_OF_DEPTH * tables.stepsToHalf[team][tile] : 0;
    const isWasted = safeUntil > 0 || rivals.every((rival) => rival.scaredMoves > moves + SPARE_FRIGHT_MOVES);
    return isWasted ? -WORTH_OF_A_PELLET : WORTH_OF_A_PELLET;
  }

  private expectedDots(dots: number, risk: number): number {
    return (1 - risk) * Math.min(dots, this.dotsNeeded) - risk * this.costOfCatch;
  }
}

/** Two raiders leave each other the dots that the other is nearer to. */
function shareOfDots({ tables, seen, team, me, mate }: Situation): Tile[] {
  const dots = tables.tilesInHalf(otherTeam(team), seen.dots);
  const mySteps = tables.stepsTo(me.tile);
  const mateSteps = tables.stepsTo(mate.tile);
  const share = dots.filter((dot) => mySteps[dot] <= mateSteps[dot]);
  return mate.raider && share.length > 0 ? share : dots;
}
