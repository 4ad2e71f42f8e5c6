/**
 * Turns the rows of text of an Outwit puzzle into the game's state, and into the data that a student's code is given in
 * the Search programming project. Outwit is the turn-based puzzle in which the player must eat every dot (.) and avoid
 * the ghosts. A pellet (o) scares them.
 */
import { GHOST_NAMES, personalitiesOf } from "../../../games/outwit/ghosts.ts";
import { type OutwitState, startState } from "../../../games/outwit/state.ts";
import { buildMaze } from "../../../maze/build.ts";
import { Grid } from "../grids.ts";
import { neighborsTable, placeTable } from "./mud.ts";

export function puzzleStartState(rows: readonly string[]): OutwitState {
  return startState(buildMaze(rows));
}

export function puzzleForStudent(rows: readonly string[]): object {
  const grid = new Grid(rows);
  const maze = buildMaze(rows);
  // A ghost's personality is the rule by which it chases. The student knows it by the ghost's name.
  const personalities = personalitiesOf(maze);
  return {
    start: maze.player,
    ghosts: maze.ghosts.map((tile, index) => [GHOST_NAMES[personalities[index]], tile]),
    dots: grid.tilesWith("."),
    pellets: grid.tilesWith("o"),
    // These two become functions of a tile: one lists the moves from it, and one gives its column and row.
    neighbors: neighborsTable(grid),
    place: placeTable(grid),
  };
}
