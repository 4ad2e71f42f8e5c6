/** What lessons and homework are made of. It is plain data, so one question serves the screen, paper and the grader. */
import type { Maze } from "../../core/maze.ts";
import type { Aim, Decision } from "../../core/recorder.ts";
import type { Actor } from "../../core/stage.ts";
import type { Point, Size } from "../../core/tiles.ts";
import type { ReadingAt } from "../../games/ghost-buster/evidence.ts";
import type { SinglePicture } from "../projects/pictures.ts";

/** The first cell of each row is its heading. */
export interface Table {
  readonly caption: string;
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** The index of the row that holds the answer. */
  readonly keyRow?: number;
  /** Set on one that is only for those who want every step. */
  readonly folded?: boolean;
}

/** A paragraph, a table, or a ghost's choice for the page to spell out as it does in the games. */
export type Block = string | Table | Decision;

export interface FigureGhost extends Actor {
  readonly name: string;
  readonly costume: number;
  readonly aim?: Aim;
  readonly decision?: Decision;
}

export interface Label extends Readonly<Point> {
  readonly text: string;
}

/** A maze, or with none an open grid, and whatever is to be shown on it. */
export interface Figure extends Size {
  readonly maze?: Maze;
  readonly player?: Actor;
  readonly ghosts?: readonly FigureGhost[];
  /** The tiles of the first ghost's walk, in order. */
  readonly trail?: readonly Point[];
  /** The steps that the first ghost acts out, from where it stands. */
  readonly route?: readonly Actor[];
  /** By tile. */
  readonly chances?: ArrayLike<number>;
  readonly readings?: readonly ReadingAt[];
  readonly labels?: readonly Label[];
  readonly legend: string;
}

/** A tree, a graph, a plot or a table, in the form that the projects' pictures have. */
export interface Diagram {
  readonly picture: SinglePicture;
  /** What it shows, for a screen reader. A table needs none. */
  readonly description?: string;
}

export type Illustration = Figure | Diagram;

export function onMaze(maze: Maze, shown: Omit<Figure, keyof Size | "maze">): Figure {
  return { width: maze.width, height: maze.height, maze, ...shown };
}

/** Four significant digits. Rounding error goes first, so that every JavaScript engine prints the same ones. */
export function decimal(value: number): string {
  return String(Number(Number(value.toPrecision(12)).toPrecision(4)));
}

/** A number as `decimal` writes it, with a true minus sign. */
export function signed(value: number): string {
  return decimal(value).replace(/^-/, "−");
}

/** "a, b and c" */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}
