/**
 * The learning lesson's figures and toy (interactive figure): value iteration in a small maze where steps may slip. A
 * sweep updates the value of every tile once.
 */
import { pointOf } from "../../../core/tiles.ts";
import { ARROWS, SlipperyMaze } from "../../projects/learning/slippery.ts";
import { type Figure, onMaze } from "../content.ts";
import type { Toy } from "./toy.ts";

export const DISCOUNT = 0.9;
const ROWS = ["#######", "#     #", "# ### #", "#P   o#", "##XXX##", "#######"];
/** How each exit of a floor is shown. */
export const EXIT_SIGNS: Readonly<Record<string, string>> = { o: "★", ".": "●", X: "✕" };

export const floorWith = (noise: number): SlipperyMaze => new SlipperyMaze(ROWS, noise);

export function floorAfter(noise: number, sweeps: number, showsArrows = false): Figure {
  const floor = floorWith(noise);
  const values = floor.valuesAfter(sweeps, DISCOUNT);
  const labels = floor.tiles.map((tile, state) => {
    const own = showsArrows ? ARROWS[floor.bestWay(state, values, DISCOUNT)] : values[state].toFixed(1);
    return { ...pointOf(floor.maze, tile), text: EXIT_SIGNS[floor.signs[tile]] ?? own };
  });
  return onMaze(floor.maze, { labels, legend: "Arriving on ★ pays 10, and on ✕ costs 10. Either ends the game." });
}

export function valuesToy(noise: number, sweeps = 0, showsArrows = false): Toy {
  return {
    figure: floorAfter(noise, sweeps, showsArrows),
    status: `After ${sweeps} ${sweeps === 1 ? "sweep" : "sweeps"}, on a floor where ${100 * noise}% of steps slip.`,
    working: [],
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
