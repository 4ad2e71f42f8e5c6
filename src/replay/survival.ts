/**
 * Searches, depth first and on the real engine, for any line (sequence of moves) that keeps the player alive until a
 * given tick. The reviews of a game use it to show how a death could have been avoided, or a better way to some food.
 */
import { directionOf, HEADINGS, opposite, readHeading } from "../core/directions.ts";
import type { Game, GameState } from "../core/game.ts";
import type { EventType, Recorder } from "../core/recorder.ts";
import type { Input } from "./timeline.ts";

/**
 * One unit of work is moving one ghost for one tick. Reading this many numbers of a state's fingerprint (the list that
 * identifies it) costs about as much.
 */
const NUMBERS_PER_WORK_UNIT = 4;

/** The inputs of a line that survives, "doomed" if there is none, or "gave-up" if the allowance ran out. */
export type SurvivalOutcome<Action> = Input<Action>[] | "doomed" | "gave-up";

/** What a line must do besides staying alive. */
export interface LineDemands<State, Action> {
  /** A line fails when an event of this type happens. */
  readonly shuns?: EventType;
  /** How often a line may turn back or stop after its first move. */
  readonly maxTurnsBack?: number;
  /** The moves to try in a state, in order. It is given the legal ones, the steadiest first. */
  choose?(state: State, moves: readonly Action[]): readonly Action[];
}

/** How steady a move is, given the one before. Lower is steadier, and easier for a person to follow. */
const STRAIGHT_ON = 0;
const TURN = 1;
const BACK_OR_STOP = 2;

export class SurvivalSearch<State extends GameState, Action> {
  /** The work that may still be done. Work is counted, never timed, so that every device finds the same answer. */
  allowance = 0;
  /** The ghosts that ended any of the lines tried. */
  readonly catchers = new Set<number>();

  private readonly game: Game<State, Action>;
  /** The tick (step of the game) that the player must live to. */
  private readonly until: number;
  private readonly workPerTick: number;
  private readonly demands: LineDemands<State, Action>;
  /**
   * The keys of the states from which no line survives. The goal is a fixed tick, so a state that is doomed in one
   * search is doomed in the next.
   */
  private readonly doomed = new Set<string>();
  private hasFailed = false;
  private readonly watcher: Recorder = {
    event: ({ type, ghost }) => {
      if (type === "life-lost" || type === this.demands.shuns) this.hasFailed = true;
      if (type === "life-lost" && ghost !== undefined) this.catchers.add(ghost);
    },
  };

  constructor(game: Game<State, Action>, until: number, ghostCount: number, demands: LineDemands<State, Action> = {}) {
    this.demands = demands;
    this.game = game;
    this.until = until;
    this.workPerTick = ghostCount + 1;
  }

  /** Tries each move now, and after that every move whenever the game asks for one. */
  tryMoves(state: State, actions: readonly Action[]): SurvivalOutcome<Action> {
    return this.tryEach(state, actions, null, this.demands.maxTurnsBack ?? Infinity);
  }

  /** Returns a key that is equal for states that have the same future, given the same moves. */
  identify(state: State): string {
    const numbers = this.game.fingerprint(state);
    this.allowance -= numbers.length / NUMBERS_PER_WORK_UNIT;
    // This is most of the search's time, so the numbers are mixed as they are, never turned into text.
    let hash = 0;
    for (let at = 0; at < numbers.length; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ numbers[at], 0x2c1b3c6d);
    return `${state.tick} ${hash} ${state.random.clone().below(2 ** 30)}`;
  }

  private tryEach(
    state: State,
    actions: readonly Action[],
    previous: Action | null,
    turnsBackLeft: number,
  ): SurvivalOutcome<Action> {
    for (const action of actions) {
      if (this.allowance <= 0) return "gave-up";
      const isTurnBack = previous !== null && steadinessOf(action, previous) === BACK_OR_STOP;
      if (isTurnBack && turnsBackLeft === 0) continue;
      const rest = this.tryAction(this.game.clone(state), action, turnsBackLeft - Number(isTurnBack));
      if (rest === "gave-up") return rest;
      if (rest !== "doomed") return [{ tick: state.tick, action }, ...rest];
    }
    return "doomed";
  }

  private tryAction(state: State, action: Action, turnsBackLeft: number): SurvivalOutcome<Action> {
    const { game } = this;
    let pressed: Action | null = action;
    do {
      this.hasFailed = false;
      this.allowance -= this.workPerTick;
      game.step(state, pressed, this.watcher);
      pressed = null;
      if (this.hasFailed || state.status === "lost") return "doomed";
      if (state.status === "won" || state.tick >= this.until) return [];
    } while (!game.awaitsAction(state));

    const identity = `${this.identify(state)} ${turnsBackLeft}`;
    if (this.doomed.has(identity)) return "doomed";
    const moves = steadiestFirst(game.legalActions(state), action);
    const outcome = this.tryEach(state, this.demands.choose?.(state, moves) ?? moves, action, turnsBackLeft);
    if (outcome === "doomed") this.doomed.add(identity);
    return outcome;
  }
}

/** Straight on, then turns, then back or stopping: the escape that is found is one that a person could follow. */
function steadiestFirst<Action>(actions: readonly Action[], previous: Action): Action[] {
  return actions.toSorted((a, b) => steadinessOf(a, previous) - steadinessOf(b, previous));
}

function steadinessOf(action: unknown, previous: unknown): number {
  const way = readHeading(action);
  const heading = readHeading(previous);
  if (way === null || (heading && way === HEADINGS[opposite(directionOf(heading))])) return BACK_OR_STOP;
  return way === heading ? STRAIGHT_ON : TURN;
}
