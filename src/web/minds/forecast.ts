import type { Game, GameState } from "../../core/game.ts";
import type { Recorder } from "../../core/recorder.ts";
import type { Stage } from "../../core/stage.ts";
import type { Point } from "../../core/tiles.ts";

const HORIZON_TICKS = { "real-time": 150, "turn-based": 8 };
const TICKS_IN_A_PART = 26;
const SAMPLE_EVERY_TICKS = { "real-time": 3, "turn-based": 1 };

/**
 * Each ghost's path if the player carries on, found by playing a copy of the game. A path ends where its ghost next
 * leaves a choice to chance: what the dice will say is not for the player to know.
 */
export function forecast<State extends GameState>(game: Game<State>, state: State): Point[][] {
  const work = forecastInParts(game, state);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** The same work, stopping now and then so that it can be spread over several frames. */
function* forecastInParts<State extends GameState>(game: Game<State>, state: State): Generator<void, Point[][]> {
  const stage = game.stage as Stage<State>;
  const future = game.clone(state);
  const paths = stage.scene(future).ghosts.map(({ x, y }): Point[] => [{ x, y }]);
  const ended = new Set<number>();
  let over = false;
  const recorder: Recorder = {
    event({ type, ghost }) {
      if (type === "life-lost" || type === "level-cleared") over = true;
      if (type === "ghost-caught" && ghost !== undefined) ended.add(ghost);
    },
    decision({ ghost, candidates }) {
      if (candidates.some(({ probability }) => probability !== null && probability < 1)) ended.add(ghost);
    },
  };
  for (let tick = 1; tick <= HORIZON_TICKS[game.pace] && future.status === "playing"; tick++) {
    game.step(future, null, recorder);
    if (over) break;
    if (tick % TICKS_IN_A_PART === 0) yield;
    if (tick % SAMPLE_EVERY_TICKS[game.pace] !== 0) continue;
    stage.scene(future).ghosts.forEach(({ x, y }, ghost) => {
      if (!ended.has(ghost)) paths[ghost].push({ x, y });
    });
  }
  return paths;
}

/** Keeps a forecast up to date in play, at a sixth of the cost a frame, by finishing one every few frames. */
export class RollingForecast<State extends GameState> {
  private readonly game: Game<State>;
  private latest: { readonly tick: number; readonly paths: Point[][] } | null = null;
  private pending: { readonly tick: number; readonly work: Generator<void, Point[][]> } | null = null;

  constructor(game: Game<State>) {
    this.game = game;
  }

  /** The paths from this state on. Unless `exact`, they may have been worked out a few ticks before. */
  pathsFrom(state: State, exact: boolean): Point[][] {
    if (exact || !this.latest) {
      this.pending = null;
      this.latest = { tick: state.tick, paths: forecast(this.game, state) };
    } else {
      this.pending ??= { tick: state.tick, work: forecastInParts(this.game, state) };
      const { done, value } = this.pending.work.next();
      if (done) [this.latest, this.pending] = [{ tick: this.pending.tick, paths: value }, null];
    }
    const passed = Math.floor((state.tick - this.latest.tick) / SAMPLE_EVERY_TICKS[this.game.pace]);
    return this.latest.paths.map((path) => path.slice(Math.min(passed, path.length - 1)));
  }
}
