/**
 * Makes and pictures the test cases of the Tracking project's questions on filters. Each is a scene: a few turns of the
 * game Hunt, in which the player stands still and gets noisy readings of one hidden ghost. The ghost's personality (its
 * way of moving) is known, so the scene is a hidden Markov model. A belief is the chance of each of its states.
 */
import { LEFT } from "../../../core/directions.ts";
import { Random } from "../../../core/random.ts";
import { PERSONALITIES } from "../../../games/hunt/motion.ts";
import type { HuntOptions } from "../../../games/hunt/options.ts";
import { Grid, randomMazeCase, times } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import type { MazeCase } from "../question.ts";
import { type Belief, chanceMarks, type FilterTurn, normalized } from "./beliefs.ts";
import { GhostModel } from "./ghost-model.ts";

/** The only sensor gives a color for the ghost's distance, and is sometimes wrong. */
const OPTIONS: HuntOptions = { noise: "noisy", sensors: ["color"], difficulty: "normal" };
/** The size of a random maze in tiles, without its outer wall. */
const MAZE_WIDTH = 5;
const MAZE_HEIGHT = 3;
/** The characters to place in the maze besides the player's, such as dots. Here there are none. */
const OTHER_CHARACTERS = "";

export const HUNT_LEGEND = "P is the player. A state is a tile and a heading; tiles are (column, row).";

export interface FilterScene {
  /** The maze, as text. */
  readonly rows: readonly string[];
  /** The ghost's states, moves and sensor on this maze. `model.tiles` has the tile of each state. */
  readonly model: GhostModel;
  readonly prior: Belief;
  /** For each turn, the ghost's transition model (`moves`) and the likelihood of the reading in each state. */
  readonly turns: readonly FilterTurn[];
}

/** Cases on random mazes. Their numbers of turns, which a case calls `steps`, grow evenly to `maxTurns`. */
export function huntCases(random: Random, { count, maxTurns }: { count: number; maxTurns: number }): MazeCase[] {
  return times(count, (index) => {
    const turns = Math.ceil(((index + 1) * maxTurns) / count);
    return randomMazeCase(random, MAZE_WIDTH, MAZE_HEIGHT, OTHER_CHARACTERS, turns);
  });
}

/** A case needs a turn, and a second tile for the ghost to move to. */
export function hasRoomToMove({ rows, steps }: MazeCase): boolean {
  return steps > 0 && rows.join("").includes(" ");
}

/** Samples a random prior. It is very uneven, as that shows more mistakes, and rules out no state. */
export function drawPrior(model: GhostModel, random: Random): Belief {
  return normalized(model.tiles.map(() => random.below(4) ** 3 + 0.1));
}

export function filterSceneOf({ rows, steps, seed }: MazeCase): FilterScene {
  // "homework" names the seed's stream of random numbers that the course's questions draw from.
  const random = Random.seeded(seed, "homework");
  const model = new GhostModel(new Grid(rows), OPTIONS);
  const personality = PERSONALITIES.indexOf(random.pick(["chaser", "ambusher", "wanderer"] as const));
  const moves = model.moves(personality, { tile: model.grid.maze.player, heading: LEFT });
  const prior = drawPrior(model, random);
  const turns = model.drawReadings(prior, moves, steps, random).map((likelihoods) => ({ moves, likelihoods }));
  return { rows, model, prior, turns };
}

export function describeState({ model }: FilterScene, state: number): string {
  return `state ${state}, on ${model.grid.nameOf(model.tiles[state])}`;
}

/** The prior, and then the student's belief beside the exact one after each turn. */
export function beliefPicture(
  scene: FilterScene,
  title: string,
  studentBeliefs: readonly Belief[],
  exact: readonly Belief[],
): Picture {
  const { model, prior, rows } = scene;
  const boardOf = (boardTitle: string, belief: Belief) => ({
    title: boardTitle,
    marks: chanceMarks(model.grid.tiles, model.byTile(belief)),
  });
  const start = { caption: "At the start.", boards: [boardOf("The prior", prior)] };
  const frames = exact.map((belief, turn) => ({
    caption: `After turn ${turn + 1}.`,
    boards: [boardOf(title, studentBeliefs[turn]), boardOf("The exact belief", belief)],
  }));
  const legend = "The chance that the ghost is on each tile, in percent.";
  return { kind: "maze", rows: [...rows], legend, frames: [start, ...frames] };
}
