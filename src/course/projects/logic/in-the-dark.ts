/** A walk in the dark: where you are in a maze that you know, and the map of one that you do not. */
import { HEADINGS } from "../../../core/directions.ts";
import { Random } from "../../../core/random.ts";
import { table, verbatim } from "../calls.ts";
import { drawCase, times } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import type { Case, Judgment, Question } from "../question.ts";
import { at, type Cell, CellMaze, type Move, nameOfVariable, storyPicture } from "./cells.ts";
import { written } from "./clauses.ts";
import { drawUntil, subsetsOf } from "./drawing.ts";
import { exposes, judgeEncoding, type Specification } from "./encoding.ts";

const SIDES = HEADINGS.length;

interface Walk {
  readonly maze: CellMaze;
  readonly cells: readonly Cell[];
  readonly moves: readonly Move[];
}

/** The walk starts on P, and prefers the cells that it has visited least. */
function walkOf({ rows, steps, seed }: Case): Walk {
  const random = Random.seeded(seed, "homework");
  const maze = new CellMaze(rows);
  const cells = [maze.cellWith("P")];
  const moves: Move[] = [];
  const visitsTo = (cell: Cell): number => cells.filter((other) => other === cell).length;
  for (let time = 0; time < steps; time++) {
    const exits = [...maze.exits(cells[time])].filter(([move]) => move !== "stop");
    const fewest = Math.min(...exits.map(([, next]) => visitsTo(next)));
    const [move, next] = random.pick(exits.filter(([, cell]) => visitsTo(cell) === fewest));
    moves.push(move);
    cells.push(next);
  }
  return { maze, cells, moves };
}

function wallsAt(maze: CellMaze, cell: Cell): Move[] {
  return HEADINGS.filter((side) => !maze.exits(cell).has(side));
}

const hasRoomToWalk = ({ rows }: Case): boolean => rows.join("").includes(" ");

/** The student is asked about each beginning of the walk, for the picture. The whole walk is what is judged. */
function judgeWhole<Slip>(answers: readonly unknown[], specification: Specification<Slip>): Judgment {
  const { failure, ruledOut } = judgeEncoding(answers.at(-1), specification);
  return { failure: failure && { ...failure, calls: [answers.length - 1] }, ruledOut };
}

interface PositionSlip {
  /** Whether a cell with these walls fits those that were felt. */
  fits?(walls: readonly Move[], felt: readonly Move[]): boolean;
  readonly ignoresMoves?: boolean;
  readonly ignoresLastFeeling?: boolean;
}

const isWithin = (some: readonly Move[], all: readonly Move[]): boolean => some.every((side) => all.includes(side));
const areSame = (walls: readonly Move[], felt: readonly Move[]): boolean => String(walls) === String(felt);

const POSITION_SLIPS: Readonly<Record<string, PositionSlip>> = {
  "Your clauses do not tie one time to the next. Each move says where you are after it.": { ignoresMoves: true },
  "Your clauses use the walls that you feel, but not the sides on which you feel none.": {
    fits: (walls, felt) => isWithin(felt, walls),
  },
  "Your clauses use the sides on which you feel no wall, but not the walls.": { fits: isWithin },
  "Your clauses use how many walls you feel, but not on which sides.": {
    fits: (walls, felt) => walls.length === felt.length,
  },
  "Your clauses leave out the walls that you feel after the last move.": { ignoresLastFeeling: true },
};

function positionsOf({ maze, cells, moves }: Walk): Specification<PositionSlip> {
  const choices = cells.map((_, time) => ({
    variables: maze.floor.map((cell) => at(cell, time)),
    name: `cell at time ${time}`,
    ifNone: "Your clauses allow you to be nowhere.",
    ifSeveral: "Your clauses allow you to be in two places at once.",
  }));
  return {
    variables: choices.flatMap(({ variables }) => variables),
    choices,
    slips: POSITION_SLIPS,
    nameOf: nameOfVariable,
    models({ fits = areSame, ignoresMoves, ignoresLastFeeling } = {}) {
      let walks: Cell[][] = [[]];
      for (const [time, real] of cells.entries()) {
        const isIgnored = ignoresLastFeeling && time === moves.length;
        const places = maze.floor.filter((cell) => isIgnored || fits(wallsAt(maze, cell), wallsAt(maze, real)));
        const follows = (walk: Cell[], cell: Cell): boolean =>
          time === 0 || ignoresMoves || maze.exits(walk[time - 1]).get(moves[time - 1]) === cell;
        walks = walks.flatMap((walk) => places.filter((cell) => follows(walk, cell)).map((cell) => [...walk, cell]));
      }
      return walks.map((walk) => walk.map(at));
    },
    describe: (model) => `the walk over the cells ${written(model.map((variable, time) => variable - at(0, time)))}`,
  };
}

function positionPicture({ maze, cells, moves }: Walk, answers: readonly unknown[]): Picture | null {
  const moments = cells.map((real, time) => {
    const felt = wallsAt(maze, real).join(", ") || "none";
    const caption = `${time > 0 ? `You step ${moves[time - 1]}` : "You wake"}, and feel walls: ${felt}.`;
    return { caption, answer: answers[time], variableOf: (cell: Cell) => at(cell, time) };
  });
  const rows = maze.rows((cell) => (maze.floor.includes(cell) ? " " : "#"));
  const legend = "By your clauses, you may be on ? and cannot be on ·.";
  return storyPicture({ rectangle: maze, cells: maze.floor, moments, rows, knownAs: "here", legend });
}

/** Whether the walk begins in doubt, and finds its place only with the last steps. */
function endsDoubt(example: Case): boolean {
  const countAfter = (steps: number): number => positionsOf(walkOf({ ...example, steps })).models().length;
  return countAfter(0) > 2 && countAfter(1) > 1 && countAfter(example.steps) === 1;
}

export const locating: Question = {
  id: "locating",
  title: "Where am I?",
  points: 4,
  part: 2,
  legend: "These are the numbers of the cells, and # is a wall.",
  cases(random) {
    const draw = (width: number, height: number, steps: number) => () => drawCase(random, width, height, "", steps);
    const isInDoubt = (example: Case): boolean => positionsOf(walkOf(example)).models().length > 1;
    return [
      ...times(4, (index) => drawUntil(draw(5, 2, index >> 1), isInDoubt)),
      ...Object.values(POSITION_SLIPS).map((slip) =>
        drawUntil(draw(4, 3, 1), (example) => exposes(positionsOf(walkOf(example)), slip)),
      ),
      ...times(2, () => drawUntil(draw(5, 3, 2), isInDoubt)),
      ...times(2, draw(4, 3, 4)),
      drawUntil(draw(6, 3, 3), endsDoubt),
    ];
  },
  show(example) {
    const { maze, cells, moves } = walkOf(example);
    return [`walls ${written(cells.map((cell) => wallsAt(maze, cell)))}`, `moves ${written(moves)}`, ...maze.show()];
  },
  isSound: hasRoomToWalk,
  async judge(example, ask) {
    const walk = walkOf(example);
    const { maze, cells, moves } = walk;
    const walls = cells.map((cell) => wallsAt(maze, cell));
    const calls = cells.map((_, time) => [maze.asArgument(), verbatim(walls.slice(0, time + 1)), moves.slice(0, time)]);
    const { values } = await ask({ name: "positionClauses", calls });
    return { ...judgeWhole(values, positionsOf(walk)), picture: () => positionPicture(walk, values) };
  },
};

interface MapSlip {
  /** Whether so many walls beside a cell fit the number that was felt. */
  fits?(walls: number, felt: number): boolean;
  readonly ignoresEdge?: boolean;
  readonly standsInWalls?: boolean;
  readonly forgets?: boolean;
}

const areEqual = (walls: number, felt: number): boolean => walls === felt;

const MAP_SLIPS: Readonly<Record<string, MapSlip>> = {
  "Your clauses look for all the walls inside the room. Its edge is among those that you feel.": { ignoresEdge: true },
  "Your clauses never say that a cell on which you stood is floor.": { standsInWalls: true },
  "Your clauses allow more walls than you felt.": { fits: (walls, felt) => walls >= felt },
  "Your clauses allow fewer walls than you felt.": { fits: (walls, felt) => walls <= felt },
  "Your clauses use only the last visit.": { forgets: true },
};

function neighborsOf(maze: CellMaze, cell: Cell): Cell[] {
  return maze.cells.filter((other) => maze.distance(cell, other) === 1);
}

function visitsOf({ maze, cells }: Walk): { cell: Cell; walls: number }[] {
  return cells.map((cell) => ({ cell, walls: wallsAt(maze, cell).length }));
}

function mapsOf(walk: Walk): Specification<MapSlip> {
  const { maze } = walk;
  return {
    variables: maze.cells,
    slips: MAP_SLIPS,
    models({ fits = areEqual, ignoresEdge, standsInWalls, forgets } = {}) {
      const visits = visitsOf(walk).slice(forgets ? -1 : 0);
      let maps = subsetsOf(maze.cells.filter((cell) => standsInWalls || visits.every((visit) => visit.cell !== cell)));
      for (const { cell, walls } of visits) {
        const around = neighborsOf(maze, cell);
        const edges = ignoresEdge ? 0 : SIDES - around.length;
        maps = maps.filter((map) => fits(edges + around.filter((other) => map.includes(other)).length, walls));
      }
      return maps;
    },
    describe: (model) => (model.length > 0 ? `walls on just the cells ${written(model)}` : "floor on every cell"),
  };
}

/**
 * Clauses that forget the edge mostly have no model, and so do clauses with many another fault. A case in which they
 * have the wrong models tells the two apart.
 */
function fitsWithoutEdge(example: Case): boolean {
  const specification = mapsOf(walkOf(example));
  const slip = { ignoresEdge: true };
  return exposes(specification, slip) && specification.models(slip).length > 0;
}

function mapPicture(walk: Walk, answers: readonly unknown[]): Picture | null {
  const { maze } = walk;
  const moments = visitsOf(walk).map(({ cell, walls }, time) => ({
    caption: `On cell ${cell} you feel ${walls} ${walls === 1 ? "wall" : "walls"}.`,
    answer: answers[time],
    variableOf: (other: Cell) => other,
    rows: maze.rows((other) => (other === cell ? "P" : " ")),
  }));
  const legend = "P is where you stand. By your clauses, · is floor and ? may be either.";
  return storyPicture({ rectangle: maze, cells: maze.cells, moments, rows: maze.rows(), knownAs: "wall", legend });
}

export const mapping: Question = {
  id: "mapping",
  title: "Mapping the dark",
  points: 4,
  part: 2,
  legend: "These are the numbers of the cells.",
  cases(random) {
    const draw = (width: number, height: number, steps: number) => () => drawCase(random, width, height, "", steps);
    return [
      ...times(3, (steps) => drawCase(random, 3, 2, "", steps)),
      ...Object.values(MAP_SLIPS).map((slip) =>
        drawUntil(draw(3, 3, 2), (example) => exposes(mapsOf(walkOf(example)), slip)),
      ),
      drawUntil(draw(3, 3, 0), fitsWithoutEdge),
      ...times(5, (index) => drawCase(random, 4, 3, "", 4 + index)),
    ];
  },
  show(example) {
    const walk = walkOf(example);
    const visits = visitsOf(walk).map(({ cell, walls }) => `${walls} at cell ${cell}`);
    return [`walls felt: ${visits.join(", ")}`, ...walk.maze.numbered()];
  },
  isSound: hasRoomToWalk,
  async judge(example, ask) {
    const walk = walkOf(example);
    const { maze } = walk;
    const room = { cells: maze.cells, neighbors: table(maze.cells.map((cell) => [cell, neighborsOf(maze, cell)])) };
    const visits = visitsOf(walk);
    const calls = visits.map((_, time) => [room, visits.slice(0, time + 1)]);
    const { values } = await ask({ name: "mapClauses", calls });
    return { ...judgeWhole(values, mapsOf(walk)), picture: () => mapPicture(walk, values) };
  },
};
