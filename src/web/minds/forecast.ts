import type { Game, GameState } from "../../core/game.ts";
import type { Recorder } from "../../core/recorder.ts";
import type { Stage } from "../../core/stage.ts";
import type { Point } from "../../core/tiles.ts";

const HORIZON_TICKS = { "real-time": 150, "turn-based": 8 };
const SAMPLE_EVERY_TICKS = { "real-time": 2, "turn-based": 1 };

/**
 * Each ghost's path if the player carries on, found by playing a copy of the game. A path ends where its ghost next
 * leaves a choice to chance: what the dice will say is not for the player to know.
 */
export function forecast<State extends GameState>(game: Game<State>, state: State): Point[][] {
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
    if (tick % SAMPLE_EVERY_TICKS[game.pace] !== 0) continue;
    stage.scene(future).ghosts.forEach(({ x, y }, ghost) => {
      if (!ended.has(ghost)) paths[ghost].push({ x, y });
    });
  }
  return paths;
}
