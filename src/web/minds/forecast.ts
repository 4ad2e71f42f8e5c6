/**
 * Predicts the paths that Minds, the inspector of the ghosts' thinking, draws ahead of the ghosts. In live play the
 * work is spread over several frames.
 */

import type { Game, GameState } from "../../core/game.ts";
import type { Recorder } from "../../core/recorder.ts";
import type { Stage } from "../../core/stage.ts";
import type { Point } from "../../core/tiles.ts";
import { extendPath, type Waypoint } from "./path.ts";

/** How many ticks (steps of the game) ahead the paths reach, by the game's pace. */
const HORIZON_TICKS = { "real-time": 150, "turn-based": 8 };
const SAMPLE_EVERY_TICKS = { "real-time": 3, "turn-based": 1 };
const TICKS_PER_WORK_STEP = 10;

/** A part of a ghost's path, up to its next random choice or its capture. The next leg begins where this one ends. */
interface Leg {
  readonly path: Waypoint[];
  /** The tick on which the leg ends, or Infinity if no end has been found yet. */
  endsAt: number;
}

/**
 * Each ghost's path if the player presses nothing, found by playing a copy of the game. A path ends at its ghost's next
 * random choice, as the player must not learn the outcome early.
 */
export function forecast<State extends GameState>(game: Game<State>, state: State): Waypoint[][] {
  return new RollingForecast(game).pathsFrom(state);
}

/** A copy of a game that is played on with no input. It stays true for as long as the player presses nothing. */
class Future<State extends GameState> {
  /** Whether the copy has reached the end of a life or a level, past which it is not played. */
  isOver = false;

  private readonly game: Game<State>;
  private readonly state: State;
  private readonly firstTick: number;
  /** For each ghost, the legs of its path that have not been passed yet. */
  private readonly legs: Leg[][];
  /** The tick being played. */
  private tick: number;

  private readonly recorder: Recorder = {
    event: ({ type, ghost }) => {
      if (type === "life-lost" || type === "level-cleared") this.isOver = true;
      if (type === "ghost-caught" && ghost !== undefined) this.endLeg(ghost);
    },
    decision: ({ ghost, candidates }) => {
      if (candidates.some(({ probability }) => probability !== null && probability < 1)) this.endLeg(ghost);
    },
  };

  constructor(game: Game<State>, state: State) {
    this.game = game;
    this.state = game.clone(state);
    this.firstTick = state.tick;
    this.tick = state.tick;
    this.legs = this.ghosts().map(() => [{ path: [], endsAt: Infinity }]);
    this.sample();
  }

  playTo(lastTick: number): void {
    const { game, state } = this;
    while (this.tick < lastTick && !this.isOver && state.status === "playing") {
      this.tick++;
      game.step(state, null, this.recorder);
      if (!this.isOver && (this.tick - this.firstTick) % SAMPLE_EVERY_TICKS[game.pace] === 0) this.sample();
    }
  }

  /** Each ghost's path from the tick `now` on. Earlier waypoints are dropped for good, so `now` must never go back. */
  pathsFrom(now: number): Waypoint[][] {
    return this.legs.map((legs) => {
      while (legs[0].endsAt <= now) legs.shift();
      const { path } = legs[0];
      while (path.length > 0 && path[0].tick < now) path.shift();
      return path;
    });
  }

  private ghosts(): readonly Point[] {
    return (this.game.stage as Stage<State>).scene(this.state).ghosts;
  }

  /** Adds each ghost's present position to its path. */
  private sample(): void {
    this.ghosts().forEach((ghost, index) => {
      extendPath((this.legs[index].at(-1) as Leg).path, ghost, this.tick);
    });
  }

  private endLeg(ghost: number): void {
    const legs = this.legs[ghost];
    const leg = legs.at(-1) as Leg;
    leg.endsAt = this.tick;
    // The next leg starts where this one ends, so that a tunnel between the two is recognized.
    legs.push({ path: leg.path.slice(-1), endsAt: Infinity });
  }
}

/**
 * Keeps a forecast up to date in play. While nothing is pressed, a tick of play costs one more tick of forecast. After
 * a press a new one is worked out in parts, and the old one shows until it is done.
 */
export class RollingForecast<State extends GameState> {
  private readonly game: Game<State>;
  private shown: Future<State> | null = null;
  /** The forecast that is being worked out, and its `reach`: how many ticks ahead it has been played so far. */
  private pending: { readonly future: Future<State>; reach: number } | null = null;
  private wasSteered = false;

  constructor(game: Game<State>) {
    this.game = game;
  }

  /** Notes that the player has acted, so that the forecast may now be wrong. */
  noteInput(): void {
    this.wasSteered = true;
  }

  /**
   * Notes that the ghosts have dropped their plans. A forecast that did not foresee it must not show for even a frame.
   */
  noteUpset(): void {
    if (this.wasSteered || this.pending || this.shown?.isOver) this.discard();
  }

  discard(): void {
    this.shown = null;
    this.pending = null;
    this.wasSteered = false;
  }

  /** Works out one more part of a new forecast, if one is called for, and says whether any is left to do. */
  workOn(state: State): boolean {
    if (this.wasSteered && !this.pending) {
      this.pending = { future: new Future(this.game, state), reach: 0 };
      this.wasSteered = false;
    }
    if (!this.pending) return false;
    this.pending.reach += TICKS_PER_WORK_STEP;
    this.pending.future.playTo(state.tick + this.pending.reach);
    if (this.pending.reach < HORIZON_TICKS[this.game.pace]) return true;
    this.shown = this.pending.future;
    this.pending = null;
    return this.wasSteered;
  }

  pathsFrom(state: State): Waypoint[][] {
    this.shown ??= new Future(this.game, state);
    this.shown.playTo(state.tick + HORIZON_TICKS[this.game.pace]);
    return this.shown.pathsFrom(state.tick);
  }
}
