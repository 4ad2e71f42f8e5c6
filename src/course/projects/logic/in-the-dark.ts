/**
 * Checks the Logic project's two questions on a player who walks through a dark maze and can only feel the walls beside
 * it. In `locating` the maze is known, and the student's clauses must say where the player can be. In `mapping` the
 * player's cells are known, and the clauses must say where the walls can be.
 *
 * A `Specification` lists the models that right clauses have, or that clauses with a known mistake have. A test case
 * `exposes` a mistake if the two lists differ. A question's `judge` checks one case, whose `steps` is the length of the
 * walk, and runs the student's function through `ask`.
 */
import { HEADINGS } from "../../../core/directions.ts";
import { Random } from "../../../core/random.ts";
import { lookupTable, verbatim } from "../calls.ts";
import { randomMazeCase, times } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import type { Judgment, MazeCase, Question } from "../question.ts";
import { at, type Cell, CellMaze, nameOfVariable, type PlayerMove, storyPicture } from "./cells.ts";
import { formatAsTyped } from "./clauses.ts";
import { exposes, judgeEncoding, type Specification } from "./encoding.ts";
import { drawUntil, subsetsOf } from "./random-cases.ts";

const SIDE_COUNT = HEADINGS.length;
/** The characters to place in a random maze besides its walls and the start. These questions need none. */
const NO_PIECES = "";

interface Walk {
  readonly maze: CellMaze;
  /** The cell on which the player stands at each time. There is one more of these than there are moves. */
  readonly cells: readonly Cell[];
  readonly moves: readonly PlayerMove[];
}

/** The random walk of a test case. It starts on the maze's P, and prefers the cells that it has visited least. */
function walkOf({ rows, steps, seed }: MazeCase): Walk {
  // A seed gives several independent streams of numbers, and "homework" names the one that is used here.
  const random = Random.seeded(seed, "homework");
  const maze = new CellMaze(rows);
  const cells = [maze.cellWith("P")];
  const moves: PlayerMove[] = [];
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

/** The sides of a cell on which there is a wall. */
function wallsAt(maze: CellMaze, cell: Cell): PlayerMove[] {
  return HEADINGS.filter((side) => !maze.exits(cell).has(side));
}

const hasRoomToWalk = ({ rows }: MazeCase): boolean => rows.join("").includes(" ");

/** The student is asked about each beginning of the walk, for the picture. The whole walk is what is judged. */
function judgeWhole<Mistake>(answers: readonly unknown[], specification: Specification<Mistake>): Judgment {
  // `ruledOut` gives the known mistakes that the clauses do not have, and `calls` lists the call that failed.
  const { failure, ruledOut } = judgeEncoding(answers.at(-1), specification);
  return { failure: failure && { ...failure, calls: [answers.length - 1] }, ruledOut };
}

/** How wrong clauses for `locating` differ from the rules. */
interface PositionMistake {
  /** Whether a cell with these walls fits those that were felt. */
  fits?(walls: readonly PlayerMove[], felt: readonly PlayerMove[]): boolean;
  readonly ignoresMoves?: boolean;
  /** The walls that are felt after the last move are left out. */
  readonly ignoresLastFeeling?: boolean;
}

const isSubset = (some: readonly PlayerMove[], all: readonly PlayerMove[]): boolean =>
  some.every((side) => all.includes(side));
const areSame = (walls: readonly PlayerMove[], felt: readonly PlayerMove[]): boolean => String(walls) === String(felt);

/** Known mistakes, by the message that the student gets. */
const POSITION_MISTAKES: Readonly<Record<string, PositionMistake>> = {
  "Your clauses do not tie one time to the next. Each move says where you are after it.": { ignoresMoves: true },
  "Your clauses use the walls that you feel, but not the sides on which you feel none.": {
    fits: (walls, felt) => isSubset(felt, walls),
  },
  "Your clauses use the sides on which you feel no wall, but not the walls.": { fits: isSubset },
  "Your clauses use how many walls you feel, but not on which sides.": {
    fits: (walls, felt) => walls.length === felt.length,
  },
  "Your clauses leave out the walls that you feel after the last move.": { ignoresLastFeeling: true },
};

/**
 * What the clauses for `locating` must mean. A model is one possible walk, as a variable `at(cell, time)` for each
 * time.
 */
function positionSpecification({ maze, cells, moves }: Walk): Specification<PositionMistake> {
  // Exactly one variable of each group must be true. `ifNone` and `ifSeveral` are the messages for when it is not so.
  const groups = cells.map((_, time) => ({
    variables: maze.floor.map((cell) => at(cell, time)),
    name: `cell at time ${time}`,
    ifNone: "Your clauses allow you to be nowhere.",
    ifSeveral: "Your clauses allow you to be in two places at once.",
  }));
  return {
    variables: groups.flatMap(({ variables }) => variables),
    groups,
    mistakes: POSITION_MISTAKES,
    nameOf: nameOfVariable,
    models({ fits = areSame, ignoresMoves, ignoresLastFeeling } = {}) {
      let walks: Cell[][] = [[]];
      for (const [time, trueCell] of cells.entries()) {
        const isIgnored = ignoresLastFeeling && time === moves.length;
        const places = maze.floor.filter((cell) => isIgnored || fits(wallsAt(maze, cell), wallsAt(maze, trueCell)));
        const follows = (walk: Cell[], cell: Cell): boolean =>
          time === 0 || ignoresMoves || maze.exits(walk[time - 1]).get(moves[time - 1]) === cell;
        walks = walks.flatMap((walk) => places.filter((cell) => follows(walk, cell)).map((cell) => [...walk, cell]));
      }
      return walks.map((walk) => walk.map(at));
    },
    describe: (model) =>
      `the walk over the cells ${formatAsTyped(model.map((variable, time) => variable - at(0, time)))}`,
  };
}

function positionPicture({ maze, cells, moves }: Walk, answers: readonly unknown[]): Picture | null {
  const steps = cells.map((trueCell, time) => {
    const felt = wallsAt(maze, trueCell).join(", ") || "none";
    const caption = `${time > 0 ? `You step ${moves[time - 1]}` : "You wake"}, and feel walls: ${felt}.`;
    return { caption, answer: answers[time], variableOf: (cell: Cell) => at(cell, time) };
  });
  const rows = maze.rows((cell) => (maze.floor.includes(cell) ? " " : "#"));
  const legend = "By your clauses, you may be on ? and cannot be on ·.";
  // The picture shows what the clauses entail at each step. A cell that is certain is labeled with `knownAs`.
  return storyPicture({ rectangle: maze, cells: maze.floor, steps, rows, knownAs: "here", legend });
}

/** Whether the walk begins in doubt, and finds its place only with the last steps. */
function endsDoubt(testCase: MazeCase): boolean {
  const countAfter = (steps: number): number => positionSpecification(walkOf({ ...testCase, steps })).models().length;
  return countAfter(0) > 2 && countAfter(1) > 1 && countAfter(testCase.steps) === 1;
}

export const locating: Question = {
  id: "locating",
  title: "Where am I?",
  points: 4,
  part: 2,
  legend: "These are the numbers of the cells, and # is a wall.",
  cases(random) {
    const draw = (width: number, height: number, steps: number) => () =>
      randomMazeCase(random, width, height, NO_PIECES, steps);
    const isInDoubt = (testCase: MazeCase): boolean => positionSpecification(walkOf(testCase)).models().length > 1;
    return [
      ...times(4, (index) => drawUntil(draw(5, 2, Math.floor(index / 2)), isInDoubt)),
      ...Object.values(POSITION_MISTAKES).map((mistake) =>
        drawUntil(draw(4, 3, 1), (testCase) => exposes(positionSpecification(walkOf(testCase)), mistake)),
      ),
      ...times(2, () => drawUntil(draw(5, 3, 2), isInDoubt)),
      ...times(2, draw(4, 3, 4)),
      drawUntil(draw(6, 3, 3), endsDoubt),
    ];
  },
  show(testCase) {
    const { maze, cells, moves } = walkOf(testCase);
    return [
      `walls ${formatAsTyped(cells.map((cell) => wallsAt(maze, cell)))}`,
      `moves ${formatAsTyped(moves)}`,
      ...maze.show(),
    ];
  },
  isValidCase: hasRoomToWalk,
  async judge(testCase, ask) {
    const walk = walkOf(testCase);
    const { maze, cells, moves } = walk;
    const walls = cells.map((cell) => wallsAt(maze, cell));
    // `verbatim` hands the lists to the student's code as plain JSON data.
    const calls = cells.map((_, time) => [maze.asArgument(), verbatim(walls.slice(0, time + 1)), moves.slice(0, time)]);
    const { values } = await ask({ name: "positionClauses", calls });
    return { ...judgeWhole(values, positionSpecification(walk)), picture: () => positionPicture(walk, values) };
  },
};

/** How wrong clauses for `mapping` differ from the rules. */
interface MapMistake {
  /** Whether so many walls beside a cell fit the number that was felt. */
  fits?(walls: number, felt: number): boolean;
  readonly ignoresEdge?: boolean;
  readonly standsInWalls?: boolean;
  readonly usesLastVisitOnly?: boolean;
}

const areEqual = (walls: number, felt: number): boolean => walls === felt;

/** Known mistakes, by the message that the student gets. */
const MAP_MISTAKES: Readonly<Record<string, MapMistake>> = {
  "Your clauses look for all the walls inside the room. Its edge is among those that you feel.": { ignoresEdge: true },
  "Your clauses never say that a cell on which you stood is floor.": { standsInWalls: true },
  "Your clauses allow more walls than you felt.": { fits: (walls, felt) => walls >= felt },
  "Your clauses allow fewer walls than you felt.": { fits: (walls, felt) => walls <= felt },
  "Your clauses use only the last visit.": { usesLastVisitOnly: true },
};

function neighborsOf(maze: CellMaze, cell: Cell): Cell[] {
  return maze.cells.filter((other) => maze.distance(cell, other) === 1);
}

function visitsOf({ maze, cells }: Walk): { cell: Cell; walls: number }[] {
  return cells.map((cell) => ({ cell, walls: wallsAt(maze, cell).length }));
}

/** What the clauses for `mapping` must mean. Variable n says that cell n is a wall, so a model is one possible map. */
function mapSpecification(walk: Walk): Specification<MapMistake> {
  const { maze } = walk;
  return {
    variables: maze.cells,
    mistakes: MAP_MISTAKES,
    models({ fits = areEqual, ignoresEdge, standsInWalls, usesLastVisitOnly } = {}) {
      const visits = visitsOf(walk).slice(usesLastVisitOnly ? -1 : 0);
      const mayBeWalls = maze.cells.filter((cell) => standsInWalls || visits.every((visit) => visit.cell !== cell));
      let maps = subsetsOf(mayBeWalls);
      for (const { cell, walls } of visits) {
        const around = neighborsOf(maze, cell);
        const edges = ignoresEdge ? 0 : SIDE_COUNT - around.length;
        maps = maps.filter((map) => fits(edges + around.filter((other) => map.includes(other)).length, walls));
      }
      return maps;
    },
    describe: (model) => (model.length > 0 ? `walls on just the cells ${formatAsTyped(model)}` : "floor on every cell"),
  };
}

/**
 * Whether clauses that forget the outer wall would have models here, but wrong ones. In most cases they have none, as
 * with many other mistakes, so it takes such a case to name this one.
 */
function fitsWithoutEdge(testCase: MazeCase): boolean {
  const specification = mapSpecification(walkOf(testCase));
  const mistake = { ignoresEdge: true };
  return exposes(specification, mistake) && specification.models(mistake).length > 0;
}

function mapPicture(walk: Walk, answers: readonly unknown[]): Picture | null {
  const { maze } = walk;
  const steps = visitsOf(walk).map(({ cell, walls }, time) => ({
    caption: `On cell ${cell} you feel ${walls} ${walls === 1 ? "wall" : "walls"}.`,
    answer: answers[time],
    variableOf: (other: Cell) => other,
    rows: maze.rows((other) => (other === cell ? "P" : " ")),
  }));
  const legend = "P is where you stand. By your clauses, · is floor and ? may be either.";
  return storyPicture({ rectangle: maze, cells: maze.cells, steps, rows: maze.rows(), knownAs: "wall", legend });
}

export const mapping: Question = {
  id: "mapping",
  title: "Mapping the dark",
  points: 4,
  part: 2,
  legend: "These are the numbers of the cells.",
  cases(random) {
    const draw = (width: number, height: number, steps: number) => () =>
      randomMazeCase(random, width, height, NO_PIECES, steps);
    return [
      ...times(3, (steps) => randomMazeCase(random, 3, 2, NO_PIECES, steps)),
      ...Object.values(MAP_MISTAKES).map((mistake) =>
        drawUntil(draw(3, 3, 2), (testCase) => exposes(mapSpecification(walkOf(testCase)), mistake)),
      ),
      drawUntil(draw(3, 3, 0), fitsWithoutEdge),
      ...times(5, (index) => randomMazeCase(random, 4, 3, NO_PIECES, 4 + index)),
    ];
  },
  show(testCase) {
    const walk = walkOf(testCase);
    const visits = visitsOf(walk).map(({ cell, walls }) => `${walls} at cell ${cell}`);
    return [`walls felt: ${visits.join(", ")}`, ...walk.maze.numbered()];
  },
  isValidCase: hasRoomToWalk,
  async judge(testCase, ask) {
    const walk = walkOf(testCase);
    const { maze } = walk;
    const room = {
      cells: maze.cells,
      neighbors: lookupTable(maze.cells.map((cell) => [cell, neighborsOf(maze, cell)])),
    };
    const visits = visitsOf(walk);
    const calls = visits.map((_, time) => [room, visits.slice(0, time + 1)]);
    const { values } = await ask({ name: "mapClauses", calls });
    return { ...judgeWhole(values, mapSpecification(walk)), picture: () => mapPicture(walk, values) };
  },
};
