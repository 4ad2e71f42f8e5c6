/** A raider's routes: what happens on each step, and what it is all worth, counted in dots. */
import { DOT, NO_FOOD, PELLET } from "../../core/maze.ts";
import type { Tile } from "../../core/tiles.ts";
import { SCARED_MOVES } from "../../games/capture/tick.ts";
import { otherTeam, startsOf } from "../../maze/teams.ts";
import type { Situation } from "./situation.ts";
import { type Chaser, Threats } from "./threats.ts";
import type { Tracks } from "./tracks.ts";

const COST_OF_A_MOVE = 0.07;
/** The cost of a move for a runner that is needed at home. */
const COST_OF_A_LATE_MOVE = 0.4;
/** The cost of being caught, besides the dots that are spilled and the walk back to the line. */
const COST_OF_A_CATCH = 1;
/** This is charged for each earlier visit to a tile. It makes a raider that is held at one gate try another. */
const COST_OF_A_REPEAT = 0.03;
const WORTH_OF_A_PELLET = 1;
/**
 * A dot is worth this much more for each step that it lies from home, because one that is left behind takes another
 * walk to fetch.
 */
const WORTH_OF_DEPTH = 0.05;
/** A team that does not lead banks once it would lead by this many, as one more dot is not worth losing them all. */
const SAFE_LEAD = 12;
/** The risk that is put on a raid which lies wholly beyond the search. */
const RISK_OF_A_RAID = 0.5;
/** Being caught for sure is worth no more than waiting this many moves. */
const LONG_WAIT = 120;

export interface Route {
  readonly before: Route | null;
  readonly tile: Tile;
  readonly moves: number;
  readonly eaten: readonly Tile[];
  readonly carrying: number;
  /** The guards are harmless up to this move, thanks to a pellet on the way. */
  readonly safeUntil: number;
  /** Where the chasers stand before they answer this route's last step. */
  readonly chasers: readonly Chaser[];
  /** The chance of a catch at its most dangerous point. */
  readonly risk: number;
  /** Costs and bonuses so far, which hold whatever becomes of the dots. */
  readonly extras: number;
  readonly worth: number;
}

export class Routes {
  /** The route of no moves. */
  readonly start: Route;
  readonly situation: Situation;
  private readonly threats: Threats;
  private readonly wantsDots: boolean;
  private readonly food: Uint8Array;
  private readonly toDots: Int32Array;
  /** The cost of stepping on each tile. */
  private readonly tolls: Float64Array;
  private readonly dotsNeeded: number;
  private readonly costOfMove: number;
  private readonly costOfCatch: number;

  /** Without `wantsDots`, any way home will do. */
  constructor(situation: Situation, tracks: Tracks, wantsDots: boolean) {
    const { ground, seen, team, me, mate } = situation;
    const dots = shareOfDots(situation);
    this.situation = situation;
    this.threats = new Threats(situation, tracks.repeats);
    this.wantsDots = wantsDots;
    this.food = new Uint8Array(ground.next.length);
    for (const tile of dots) this.food[tile] = DOT;
    for (const tile of ground.onSide(otherTeam(team), seen.pellets)) this.food[tile] = PELLET;
    this.toDots = ground.stepsFrom(dots);
    const fullLoad = seen.score > 0 ? Infinity : SAFE_LEAD - seen.score;
    this.dotsNeeded = Math.max(1, me.carrying, Math.min(fullLoad, seen.goal - seen.banked[seen.team] - mate.carrying));
    this.costOfMove = wantsDots ? COST_OF_A_MOVE : COST_OF_A_LATE_MOVE;
    this.costOfCatch =
      COST_OF_A_CATCH + COST_OF_A_MOVE * ground.toHome[otherTeam(team)][startsOf(ground.maze)[me.seat]];
    this.tolls = new Float64Array(ground.next.length).fill(this.costOfMove);
    for (const [tile, visits] of tracks.visits) this.tolls[tile] += COST_OF_A_REPEAT * visits;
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

  /** Where the chasers stand when the raider takes its next step. It is the same for every step, so it is asked once. */
  chasersAfter({ chasers, tile, moves, safeUntil }: Route): readonly Chaser[] {
    if (moves < safeUntil) return [];
    return moves === 0 ? chasers : this.threats.chase(chasers, tile, moves);
  }

  extend(before: Route, tile: Tile, chasers: readonly Chaser[]): Route {
    const moves = before.moves + 1;
    const meal = this.food[tile] === NO_FOOD || before.eaten.includes(tile) ? NO_FOOD : this.food[tile];
    const eaten = meal === NO_FOOD ? before.eaten : [...before.eaten, tile];
    const carrying = before.carrying + Number(meal === DOT);
    const safeUntil = meal === PELLET ? moves + SCARED_MOVES - 1 : before.safeUntil;
    const risk = Math.max(before.risk, moves <= safeUntil ? 0 : this.threats.dangerAt(tile, moves, chasers));
    const extras = before.extras - this.tolls[tile] + (meal === NO_FOOD ? 0 : this.bonusFor(tile, before));
    const worth = this.expectedDots(carrying, risk) + extras;
    return { before, tile, moves, eaten, carrying, safeUntil, chasers, risk, extras, worth };
  }

  /** A route is over when it ends in a catch, or at home with its job done. */
  isOver({ tile, carrying, risk }: Route): boolean {
    const { ground, team } = this.situation;
    return risk === 1 || (ground.side[tile] === team && (carrying > 0 || !this.wantsDots));
  }

  /** The worth of a route that is not over is a guess. It is on the low side, so that waiting never pays. */
  finalWorth(route: Route): number {
    const { ground, team, movesLeft } = this.situation;
    const { tile, moves, carrying, safeUntil } = route;
    // Of routes that all end in a catch, the longest gives the guard most time to slip.
    if (route.risk === 1) return -this.costOfCatch - this.costOfMove * (LONG_WAIT - moves);
    if (this.isOver(route)) return route.worth;
    const isHomeward = carrying > 0 || !this.wantsDots;
    const rest = ground.toHome[team][tile] + (isHomeward ? 0 : 2 * this.toDots[tile]);
    const onTheWayHome = moves + rest <= safeUntil ? 0 : this.threats.riskOfLeaving(tile, moves);
    const risk = Math.max(route.risk, isHomeward ? onTheWayHome : RISK_OF_A_RAID);
    return this.expectedDots(moves + rest <= movesLeft ? carrying : 0, risk) + route.extras - this.costOfMove * rest;
  }

  private bonusFor(tile: Tile, { moves, safeUntil, carrying }: Route): number {
    const { ground, team, rivals } = this.situation;
    if (this.food[tile] === DOT) return carrying < this.dotsNeeded ? WORTH_OF_DEPTH * ground.toHome[team][tile] : 0;
    const isWasted = safeUntil > 0 || rivals.every((rival) => rival.scaredMoves > moves + 5);
    return isWasted ? -WORTH_OF_A_PELLET : WORTH_OF_A_PELLET;
  }

  private expectedDots(dots: number, risk: number): number {
    return (1 - risk) * Math.min(dots, this.dotsNeeded) - risk * this.costOfCatch;
  }
}

/** Two raiders leave each other the dots that the other is nearer to. */
function shareOfDots({ ground, seen, team, me, mate }: Situation): Tile[] {
  const dots = ground.onSide(otherTeam(team), seen.dots);
  const mine = ground.stepsTo(me.tile);
  const mates = ground.stepsTo(mate.tile);
  const share = dots.filter((dot) => mine[dot] <= mates[dot]);
  return mate.raider && share.length > 0 ? share : dots;
}
