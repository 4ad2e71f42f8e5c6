/** Helps the tests of the game Arcade to start a game and to measure speeds. */
import { arcade } from "../../../src/games/arcade/index.ts";
import { dots, type Keys, Play } from "../chase/play.ts";

export const start = (setup: { rows?: string[]; seed?: number; level?: number; keys?: Keys } = {}) =>
  new Play(arcade, setup);

/** A walled-off row of dots, too many for any level to end or for Blinky to sprint. */
export const SPARE_DOTS = dots(130);

/** The tiles that the player, or a ghost, covers in the next so many ticks. */
export function tilesCovered(play: ReturnType<typeof start>, ticks: number, ghost?: number) {
  const { width, height } = play.state.maze;
  const place = () => (ghost === undefined ? play.now.player : play.now.ghosts[ghost]);
  const apart = (a: number, b: number, span: number) => Math.min(Math.abs(a - b), span - Math.abs(a - b));
  let tiles = 0;
  for (let tick = 0; tick < ticks; tick++) {
    const from = place();
    play.step();
    tiles += apart(from.x, place().x, width) + apart(from.y, place().y, height);
  }
  return tiles;
}
