/**
 * Numbers the cells of the Logic project's boards and mazes, and pictures what a student's clauses prove about each.
 *
 * A cell is a square inside the outer wall, numbered from 1 in reading order, as students see it. A tile is the game
 * engine's number for a square, which starts at 0 and counts the outer wall too. A sign is a character of a maze's
 * text.
 */
import type { Heading } from "../../../core/directions.ts";
import type { Point, Tile } from "../../../core/tiles.ts";
import { lookupTable } from "../calls.ts";
import { Grid, times } from "../grids.ts";
import type { MazeFrame, Picture, TileMark } from "../pictures.ts";
import { clausesIn, unlessTooHard } from "./encoding.ts";
import { Solver } from "./solver.ts";

export type Cell = number;
export type PlayerMove = Heading | "stop";

// The starter files that students get number the variables in the same way, with their own `MOVES`, `at` and `go`.
// Each time step has 100 variables: the cells come first, and the moves start at 91.
const VARIABLES_PER_TIME = 100;
const FIRST_MOVE_VARIABLE = 91;

export const MOVES: readonly PlayerMove[] = ["up", "down", "left", "right", "stop"];

/** The variable for "the player is on this cell at this time". */
export const at = (cell: Cell, time: number): number => VARIABLES_PER_TIME * time + cell;

/** The variable for "the player makes this move at this time". */
export const go = (move: PlayerMove, time: number): number =>
  VARIABLES_PER_TIME * time + FIRST_MOVE_VARIABLE + MOVES.indexOf(move);

/** The call of `at` or `go` that gives a variable. */
export function nameOfVariable(variable: number): string {
  const time = Math.floor(variable / VARIABLES_PER_TIME);
  const move = MOVES.find((each) => go(each, time) === variable);
  return move ? `go("${move}", ${time})` : `at(${variable - at(0, time)}, ${time})`;
}

/** A board of cells. Its width and height leave out the wall around it. */
export class Rectangle {
  readonly width: number;
  readonly height: number;
  readonly cells: Cell[];

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.cells = times(width * height, (index) => index + 1);
  }

  /** Where a cell is in the maze's rows, which include the wall around it. */
  pointOf(cell: Cell): Point {
    return { x: 1 + ((cell - 1) % this.width), y: 1 + Math.floor((cell - 1) / this.width) };
  }

  tileOf(cell: Cell): Tile {
    const { x, y } = this.pointOf(cell);
    return y * (this.width + 2) + x;
  }

  offset(from: Cell, to: Cell): [dx: number, dy: number] {
    const start = this.pointOf(from);
    const end = this.pointOf(to);
    return [end.x - start.x, end.y - start.y];
  }

  distance(from: Cell, to: Cell): number {
    const [dx, dy] = this.offset(from, to);
    return Math.abs(dx) + Math.abs(dy);
  }

  /** The rows of a maze with one sign on each cell. */
  rows(signOf: (cell: Cell) => string = () => " "): string[] {
    const edge = "#".repeat(this.width + 2);
    return [edge, ...this.lines(signOf).map((signs) => `#${signs.join("")}#`), edge];
  }

  /** For a message: the cells with their numbers, or with a sign in place of a number. */
  numbered(labelOf: (cell: Cell) => string = String): string[] {
    return this.lines(labelOf).map((labels) => labels.map((label) => label.padStart(3)).join(" "));
  }

  private lines(textOf: (cell: Cell) => string): string[][] {
    return times(this.height, (row) => this.cells.slice(row * this.width, (row + 1) * this.width).map(textOf));
  }
}

/** One of the projects' small mazes, by its cells. */
export class CellMaze extends Rectangle {
  readonly grid: Grid;
  /** The cells that are not walls. */
  readonly floor: Cell[];

  private readonly exitsByCell: Map<Cell, Map<PlayerMove, Cell>>;

  constructor(rows: readonly string[]) {
    super(rows[0].length - 2, rows.length - 2);
    this.grid = new Grid(rows);
    this.floor = this.grid.tiles.map((tile) => this.cellOf(tile));
    this.exitsByCell = new Map(this.floor.map((cell) => [cell, this.findExits(cell)]));
  }

  cellOf(tile: Tile): Cell {
    return Math.floor(tile / (this.width + 2) - 1) * this.width + (tile % (this.width + 2));
  }

  signAt(cell: Cell): string {
    return this.grid.signs[this.tileOf(cell)];
  }

  cellWith(sign: string): Cell {
    return this.cellOf(this.grid.signs.indexOf(sign));
  }

  /** The legal moves from a cell, each with the cell that it leads to. */
  exits(cell: Cell): ReadonlyMap<PlayerMove, Cell> {
    return this.exitsByCell.get(cell) ?? new Map();
  }

  /** The maze as a student is given it. */
  asArgument(): object {
    return { cells: this.floor, exits: lookupTable(this.floor.map((cell) => [cell, [...this.exits(cell)]])) };
  }

  /** For a message: the floor's cells with their numbers, and # for each wall. */
  show(): string[] {
    return this.numbered((cell) => (this.signAt(cell) === "#" ? "#" : String(cell)));
  }

  private findExits(cell: Cell): Map<PlayerMove, Cell> {
    const steps = this.grid.stepsFrom(this.tileOf(cell));
    const exits = new Map<PlayerMove, Cell>(steps.map(([move, tile]) => [move, this.cellOf(tile)]));
    exits.set("stop", cell);
    return exits;
  }
}

export type CellStatus = "known" | "possible" | "ruled out";

/** Whether the solver's clauses make a variable true in every model, in some, or in none. */
export function statusOf(solver: Solver, variable: number): CellStatus {
  if (!solver.solve([variable])) return "ruled out";
  return solver.solve([-variable]) ? "possible" : "known";
}

/** One step of a `Story`, which is defined below. */
export interface StoryStep {
  readonly caption: string;
  /** What the student's code returned for the story up to this step, which should be a list of clauses. */
  readonly answer: unknown;
  /** The variable that says whether the hidden thing is on a cell. */
  variableOf(cell: Cell): number;
  /** The signs to draw, such as where the player stands. */
  readonly rows?: string[];
}

/** A search for something hidden (a ghost, a wall or the player), in which each step brings new evidence. */
export interface Story {
  readonly rectangle: Rectangle;
  /** The cells where the hidden thing could be. */
  readonly cells: readonly Cell[];
  readonly steps: readonly StoryStep[];
  readonly rows: readonly string[];
  /** What is written on a cell where the hidden thing is known to be. */
  readonly knownAs: string;
  readonly legend: string;
}

/** What the student's own clauses entail about each cell, step by step. */
export function storyPicture({ rectangle, cells, steps, rows, knownAs, legend }: Story): Picture | null {
  // A tint is a named color ("lamp" is amber and "cool" is violet), and its strength runs from 0 to 1.
  const looks: Record<CellStatus, Omit<TileMark, "tile">> = {
    known: { tint: "lamp", strength: 1, text: knownAs },
    possible: { tint: "cool", strength: 0.6, text: "?" },
    "ruled out": { tint: "good", strength: 0.15, text: "·" },
  };
  function frameOf(step: StoryStep): MazeFrame[] {
    const clauses = clausesIn(step.answer);
    if (!clauses) return [];
    const solver = new Solver(clauses);
    const caption = solver.solve() ? step.caption : `${step.caption} Your clauses have no model.`;
    const marks = cells.map((cell) => ({
      tile: rectangle.tileOf(cell),
      ...looks[statusOf(solver, step.variableOf(cell))],
    }));
    return [{ caption, boards: [{ title: "", marks, rows: step.rows }] }];
  }
  const frames = unlessTooHard(() => steps.flatMap(frameOf)) ?? [];
  return frames.length > 0 ? { kind: "maze", rows: [...rows], frames, legend } : null;
}
