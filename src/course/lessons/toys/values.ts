/**
 * The learning lesson's figures and toy (interactive figure): value iteration in a small maze where steps may slip. A
 * sweep updates the value of every tile once.
 */
import { pointOf } from "../../../core/tiles.ts";
import { ARROWS, SlipperyMaze } from "../../projects/learning/slippery.ts";
import { type BoardFigure, mazeFigure } from "../content.ts";
import type { Toy } from "./toy.ts";

export const LESSON_DISCOUNT = 0.9;
/** P is the start. The exits, which end the game, are o (the star) and X (a pit). */
const ROWS = ["#######", "#     #", "# ### #", "#P   o#", "##XXX##", "#######"];
/** The symbol that a figure shows for each kind of exit, by the exit's character in the maze's rows. */
export const EXIT_SIGNS: Readonly<Record<string, string>> = { o: "★", ".": "●", X: "✕" };

/** `noise` is the chance that a step slips to one side. */
export const slipperyMazeWith = (noise: number): SlipperyMaze => new SlipperyMaze(ROWS, noise);

/** Shows each tile's value after some sweeps, or with `showsArrows` its best move. */
export function valuesFigureAfter(noise: number, sweeps: number, showsArrows = false): BoardFigure {
  const floor = slipperyMazeWith(noise);
  const values = floor.valuesAfter(sweeps, LESSON_DISCOUNT);
  const labels = floor.tiles.map((tile, state) => {
    const valueOrArrow = showsArrows
      ? ARROWS[floor.bestDirection(state, values, LESSON_DISCOUNT)]
      : values[state].toFixed(1);
    return { ...pointOf(floor.maze, tile), text: EXIT_SIGNS[floor.signs[tile]] ?? valueOrArrow };
  });
  return mazeFigure(floor.maze, { labels, legend: "Arriving on ★ pays 10, and on ✕ costs 10. Either ends the game." });
}

export function valuesToy(noise: number, sweeps = 0, showsArrows = false): Toy {
  return {
    figure: valuesFigureAfter(noise, sweeps, showsArrows),
    status: `After ${sweeps} ${sweeps === 1 ? "sweep" : "sweeps"}, on a floor where ${100 * noise}% of steps slip.`,
    explanation: [],
    buttons: [
      [
        { label: "Sweep", press: () => valuesToy(noise, sweeps + 1, showsArrows) },
        { label: "20 sweeps", press: () => valuesToy(noise, sweeps + 20, showsArrows) },
        { label: "Arrows", pressed: showsArrows, press: () => valuesToy(noise, sweeps, !showsArrows) },
      ],
      [0, 0.2, 0.4].map((each) => ({
        label: `${100 * each}% slip`,
        pressed: each === noise,
        press: () => valuesToy(each, sweeps, showsArrows),
      })),
    ],
  };
}
