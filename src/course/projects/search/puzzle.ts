/** An Outwit puzzle as the student is given it. */
import { NAMES, personalitiesOf } from "../../../games/outwit/ghosts.ts";
import { type OutwitState, startState } from "../../../games/outwit/state.ts";
import { buildMaze } from "../../../maze/build.ts";
import { Grid } from "../grids.ts";
import { neighborsTable, placeTable } from "./mud.ts";

export function startOf(rows: readonly string[]): OutwitState {
  return startState(buildMaze(rows));
}

export function puzzleForStudent(rows: readonly string[]): object {
  const grid = new Grid(rows);
  const maze = buildMaze(rows);
  const personalities = personalitiesOf(maze);
  return {
    start: maze.player,
    ghosts: maze.ghosts.map((tile, index) => [NAMES[personalities[index]], tile]),
    dots: grid.tilesWith("."),
    pellets: grid.tilesWith("o"),
    neighbors: neighborsTable(grid),
    place: placeTable(grid),
  };
}
