/** Some turns of Hunt against one ghost, whose personality is known, as a hidden Markov model. */
import { LEFT } from "../../../core/directions.ts";
import { Random } from "../../../core/random.ts";
import { PERSONALITIES } from "../../../games/hunt/motion.ts";
import type { HuntOptions } from "../../../games/hunt/options.ts";
import { drawCase, Grid, times } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import type { Case } from "../question.ts";
import { type Belief, chanceMarks, scaled, type Turn } from "./beliefs.ts";
import { GhostModel } from "./ghost-model.ts";

const OPTIONS: HuntOptions = { noise: "noisy", sensors: ["color"], difficulty: "normal" };

export const HUNT_LEGEND = "P is the player. A state is a tile and a heading; tiles are (column, row).";

export interface HuntScene {
  readonly rows: readonly string[];
  readonly model: GhostModel;
  readonly prior: Belief;
  readonly turns: readonly Turn[];
}

/** So many cases, whose turns grow evenly to `mostTurns`. */
export function huntCases(random: Random, count: number, mostTurns: number): Case[] {
  return times(count, (index) => drawCase(random, 5, 3, "", Math.ceil(((index + 1) * mostTurns) / count)));
}

/** A case needs a turn, and a second tile for the ghost to move to. */
export function hasRoomToMove({ rows, steps }: Case): boolean {
  return steps > 0 && rows.join("").includes(" ");
}

/** An uneven prior shows more mistakes than an even one. */
export function drawPrior(model: GhostModel, random: Random): Belief {
  return scaled(model.tiles.map(() => random.below(4) ** 3 + 0.1));
}

export function huntSceneOf({ rows, steps, seed }: Case): HuntScene {
  const random = Random.seeded(seed, "homework");
  const model = new GhostModel(new Grid(rows), OPTIONS);
  const personality = PERSONALITIES.indexOf(random.pick(["chaser", "ambusher", "wanderer"] as const));
  const moves = model.moves(personality, { tile: model.grid.maze.player, heading: LEFT });
  const prior = drawPrior(model, random);
  const turns = model.drawReadings(prior, moves, steps, random).map((likelihoods) => ({ moves, likelihoods }));
  return { rows, model, prior, turns };
}

export function describeState({ model }: HuntScene, state: number): string {
  return `state ${state}, on ${model.grid.nameOf(model.tiles[state])}`;
}

/** The prior, and then the student's belief beside the exact one after each turn. */
export function beliefPicture(
  scene: HuntScene,
  title: string,
  own: readonly Belief[],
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
    boards: [boardOf(title, own[turn]), boardOf("The exact belief", belief)],
  }));
  const legend = "The chance that the ghost is on each tile, in percent.";
  return { kind: "maze", rows: [...rows], legend, frames: [start, ...frames] };
}
