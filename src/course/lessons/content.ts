/**
 * The text and illustrations that lessons and homework are made of. They are plain data, so the same question can be
 * shown on screen, printed and marked.
 */
import type { Maze } from "../../core/maze.ts";
import type { Aim, Decision } from "../../core/recorder.ts";
import type { Actor } from "../../core/stage.ts";
import type { Point, Size } from "../../core/tiles.ts";
import type { ReadingAt } from "../../games/ghost-buster/evidence.ts";
import type { SinglePicture } from "../projects/pictures.ts";

/** A table among a question's text. The first cell of each row is that row's heading. */
export interface TextTable {
  readonly caption: string;
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** The index of the row that holds the answer. */
  readonly keyRow?: number;
  /** Whether the table stays collapsed until the student opens it. */
  readonly folded?: boolean;
}

/** A paragraph, a table, or a ghost's choice of direction, which the page explains as it does in the games. */
export type TextBlock = string | TextTable | Decision;

export interface FigureGhost extends Actor {
  readonly name: string;
  /** Picks the ghost's color and look. */
  readonly costume: number;
  /** The ghost's target, and how its rule found it. */
  readonly aim?: Aim;
  /** The ghost's choice of direction, with the score of each way that it weighed. */
  readonly decision?: Decision;
}

export interface TileLabel extends Readonly<Point> {
  readonly text: string;
}

/** A picture of a maze, or of an open grid if `maze` is missing, with whatever is shown on it. */
export interface BoardFigure extends Size {
  readonly maze?: Maze;
  readonly player?: Actor;
  readonly ghosts?: readonly FigureGhost[];
  /** The tiles of the first ghost's walk, in order. */
  readonly walkedTiles?: readonly Point[];
  /** The steps along which the first ghost is animated. */
  readonly route?: readonly Actor[];
  /** For each tile, the probability that a hidden ghost is there. */
  readonly chances?: ArrayLike<number>;
  /** The sensor readings to show, each with the place where it was taken. */
  readonly readings?: readonly ReadingAt[];
  readonly labels?: readonly TileLabel[];
  readonly legend: string;
}

/** A tree, a graph, a plot or a table. It has the same form as the pictures of the programming projects. */
export interface Diagram {
  readonly picture: SinglePicture;
  /** What it shows, for a screen reader. A table needs none. */
  readonly description?: string;
}

export type Illustration = BoardFigure | Diagram;

export function mazeFigure(maze: Maze, shown: Omit<BoardFigure, keyof Size | "maze">): BoardFigure {
  return { width: maze.width, height: maze.height, maze, ...shown };
}

/** Writes four significant digits. It rounds to twelve first, so that every JavaScript engine prints the same ones. */
export function decimal(value: number): string {
  const withoutRoundingError = Number(value.toPrecision(12));
  return String(Number(withoutRoundingError.toPrecision(4)));
}

/** A number as `decimal` writes it, with a true minus sign. */
export function signed(value: number): string {
  return decimal(value).replace(/^-/, "−");
}

/** Joins items as in "a, b and c". */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}
