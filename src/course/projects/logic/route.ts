/**
 * Checks the Logic project's question on planning as satisfiability. The student writes clauses whose models are the
 * routes that reach a goal in a given number of moves without meeting a ghost. The ghost's walk, its patrol, is that of
 * the random ghost in the turn-based game Classroom. It depends only on the seed, so a route can be played as a real
 * game.
 *
 * A route is a list of the variables `go(move, time)`. Students number squares as cells, and the game engine as tiles.
 * In a maze's text, P is the start, a full stop is the goal, and G is the ghost.
 */
import type { Setup } from "../../../core/game.ts";
import type { Random } from "../../../core/random.ts";
import { chooseDirection, waysOpen } from "../../../games/classroom/ghosts.ts";
import { classroom } from "../../../games/classroom/index.ts";
import type { ClassroomOptions } from "../../../games/classroom/state.ts";
import { moveGhost } from "../../../games/classroom/tick.ts";
import { randomMazeCase, times } from "../grids.ts";
import type { MazeFrame, Picture, TileMark } from "../pictures.ts";
import type { MazeCase, Question } from "../question.ts";
import { type PlayedGame, Recording } from "../recording.ts";
import { at, type Cell, CellMaze, go, MOVES, nameOfVariable, type PlayerMove } from "./cells.ts";
import { formatAsTyped } from "./clauses.ts";
import { exposes, judgeEncoding, type Model, type Specification } from "./encoding.ts";
import { drawUntil } from "./random-cases.ts";

/** How wrong clauses differ from the rules. */
interface Mistake {
  /** The ghost's cells that the player may enter: where it is before its move, or after. */
  readonly mayEnter?: readonly ("before" | "after")[];
  /** Where a move into a wall leads. */
  readonly intoWall?: "same cell" | "anywhere";
  readonly startsAnywhere?: boolean;
  readonly endsAnywhere?: boolean;
  readonly neverWaits?: boolean;
}

/** Known mistakes, by the message that the student gets. */
const MISTAKES: Readonly<Record<string, Mistake>> = {
  "Your clauses take no notice of the ghost.": { mayEnter: ["before", "after"] },
  "Your clauses let you step onto the ghost. You move first, while it is still on its old cell.": {
    mayEnter: ["before"],
  },
  "Your clauses let the ghost step onto you. After your move it makes its own.": { mayEnter: ["after"] },
  "Your clauses say nothing of a move into a wall, so it can take you anywhere. Ban it.": { intoWall: "anywhere" },
  "Your clauses treat a move into a wall as a wait. It is not allowed.": { intoWall: "same cell" },
  "Your clauses let you start on any cell.": { startsAnywhere: true },
  "Your clauses let the moves end anywhere. Do they demand the goal, and forbid you to be in two places at once?": {
    endsAnywhere: true,
  },
  'Your clauses never let you wait. "stop" is a move too.': { neverWaits: true },
};

/** One test case: a maze, the player's start and goal, and the ghost's walk. */
class RouteProblem {
  readonly maze: CellMaze;
  readonly start: Cell;
  readonly goal: Cell;
  /** The number of moves in a route. */
  readonly steps: number;
  /** The ghost's cell at each time. */
  readonly ghost: Cell[];

  private readonly setup: Setup<ClassroomOptions>;

  constructor({ rows, steps, seed }: MazeCase) {
    this.maze = new CellMaze(rows);
    this.start = this.maze.cellWith("P");
    this.goal = this.maze.cellWith(".");
    this.steps = steps;
    this.setup = { maze: this.maze.grid.maze, options: { ghosts: "random", ghostCount: 1 }, seed };
    const state = classroom.start(this.setup);
    const ghostIndex = 0;
    const ghost = state.ghosts[ghostIndex];
    this.ghost = times(steps + 1, (time) => {
      if (time > 0) moveGhost(state, ghostIndex, chooseDirection(state, ghostIndex, waysOpen(state, ghost)));
      return this.maze.cellOf(ghost.tile);
    });
  }

  /**
   * Whether the ghost stays off the goal during the last move. In Classroom, eating the last dot wins even under a
   * ghost. Cases avoid that exception, so that students need not know it.
   */
  get isGoalSafe(): boolean {
    return !this.ghost.slice(-2).includes(this.goal);
  }

  /** What the student's clauses must mean. */
  get specification(): Specification<Mistake> {
    // Exactly one variable of each group must be true. `ifNone` and `ifSeveral` are the messages for clauses that allow
    // otherwise.
    const groups = times(this.steps, (time) => ({
      variables: MOVES.map((move) => go(move, time)),
      name: `move at time ${time}`,
      ifNone: "Your clauses allow a turn with no move.",
      ifSeveral: "Your clauses allow two moves at once.",
    }));
    return {
      variables: groups.flatMap(({ variables }) => variables),
      groups,
      mistakes: MISTAKES,
      models: (mistake) => this.routes(mistake),
      describe: (model) => `the moves ${movesIn(model).join(", ")}`,
      // The values of the helper variables `at(cell, time)`, which say where the player is. They serve to point at a
      // wrong clause.
      helpersIn: (model) =>
        this.walk(model).flatMap((player, time) =>
          this.maze.floor.map((cell) => (cell === player ? at(cell, time) : -at(cell, time))),
        ),
      nameOf: nameOfVariable,
    };
  }

  /** Every safe route to the goal, by the rules or with a mistake. */
  routes(mistake: Mistake = {}): Model[] {
    const moves = MOVES.filter((move) => !mistake.neverWaits || move !== "stop");
    const onwardFrom = (cells: readonly Cell[], route: Model): Model[] => {
      const time = route.length;
      if (cells.length === 0) return [];
      if (time === this.steps) return mistake.endsAnywhere || cells.includes(this.goal) ? [route] : [];
      return moves.flatMap((move) => onwardFrom(this.after(cells, move, time, mistake), [...route, go(move, time)]));
    };
    return onwardFrom(mistake.startsAnywhere ? this.maze.floor : [this.start], []);
  }

  /** The cells that a route leads through, as far as its first move into a wall. */
  walk(route: Model): Cell[] {
    const cells = [this.start];
    for (const [time, move] of movesIn(route).entries()) {
      const next = this.maze.exits(cells[time]).get(move);
      if (next === undefined) break;
      cells.push(next);
    }
    return cells;
  }

  /** Plays a route as a game of Classroom, with the rest of the route painted on the board at each move. */
  play(route: Model): PlayedGame {
    const game = new Recording(classroom, this.setup);
    const cells = this.walk(route);
    const legalMoves = movesIn(route).slice(0, cells.length - 1);
    for (const [time, move] of legalMoves.entries()) {
      const tiles = cells.slice(time + 1).map((cell) => ({ ...this.maze.pointOf(cell), value: 1 }));
      if (game.state.status === "playing") game.play(move, { paint: { tiles } });
    }
    return game;
  }

  /** Where a move can safely lead from some cells. Only a mistake makes that more than one cell. */
  private after(cells: readonly Cell[], move: PlayerMove, time: number, { mayEnter = [], intoWall }: Mistake): Cell[] {
    const afterHittingWall = (cell: Cell): Cell[] => {
      if (intoWall === "anywhere") return this.maze.floor;
      return intoWall === "same cell" ? [cell] : [];
    };
    const reached = new Set(cells.flatMap((cell) => this.maze.exits(cell).get(move) ?? afterHittingWall(cell)));
    if (!mayEnter.includes("before")) reached.delete(this.ghost[time]);
    if (!mayEnter.includes("after")) reached.delete(this.ghost[time + 1]);
    return [...reached];
  }
}

function movesIn(route: Model): PlayerMove[] {
  return route.flatMap((variable, time) => MOVES.filter((move) => go(move, time) === variable));
}

/** The first route is played, and the others show where else the player could be. */
function pictureOf(problem: RouteProblem, routes: readonly Model[]): Picture {
  const { maze, goal, ghost } = problem;
  const walks = routes.map((route) => problem.walk(route));
  const [walk = [problem.start]] = walks;
  const moves = movesIn(routes[0] ?? []);
  const frames = walk.map((player, time): MazeFrame => {
    const signs = new Map([
      [goal, "."],
      [player, "P"],
      [ghost[time], "G"],
    ]);
    const rows = maze.rows((cell) => signs.get(cell) ?? (maze.floor.includes(cell) ? " " : "#"));
    const places = [...new Set(walks.map((cells) => cells[time]))];
    // The tints are named colors, and "lamp" is the highlight.
    const tint = places.length === 1 ? "lamp" : "cool";
    const marks = places.map((cell): TileMark => ({ tile: maze.tileOf(cell), tint, strength: 0.7 }));
    const path = walk.slice(0, time + 1).map((cell) => maze.tileOf(cell));
    const isBlocked = time === walk.length - 1 && time < moves.length;
    const warning = isBlocked ? ", into a wall" : "";
    const next = time < moves.length ? ` The next move is ${moves[time]}${warning}.` : "";
    return { caption: `Time ${time}.${next}`, boards: [{ title: "", marks, rows, path }] };
  });
  const legend = "P follows one model of your clauses. The colored cells are where its models put you at this time.";
  return { kind: "maze", rows: [...maze.grid.maze.rows], frames, legend };
}

/** Random cases, from easy to hard. A case `exposes` a mistake if the mistake would change its set of routes. */
function drawCases(random: Random): MazeCase[] {
  function draw(width: number, steps: number, isSuitable: (problem: RouteProblem) => boolean): MazeCase {
    return drawUntil(
      // The room is 3 tiles high, and holds the goal and the ghost.
      () => randomMazeCase(random, width, 3, ".G", steps),
      (testCase) => {
        const problem = new RouteProblem(testCase);
        return problem.isGoalSafe && isSuitable(problem);
      },
    );
  }
  const hasRoute = (problem: RouteProblem): boolean => problem.routes().length > 0;
  const distanceOf = ({ maze, start, goal }: RouteProblem): number =>
    maze.grid.distancesFrom(maze.tileOf(start))[maze.tileOf(goal)];
  /** Whether there are two moves to spare at most, and the ghost is in the way. */
  const isTight = (problem: RouteProblem): boolean =>
    distanceOf(problem) >= problem.steps - 2 && exposes(problem.specification, { mayEnter: ["before", "after"] });
  return [
    draw(2, 1, hasRoute),
    draw(3, 2, hasRoute),
    ...Object.values(MISTAKES).map((mistake) => draw(3, 3, (problem) => exposes(problem.specification, mistake))),
    draw(3, 3, (problem) => distanceOf(problem) === 4),
    draw(3, 4, (problem) => isTight(problem) && !hasRoute(problem)),
    ...times(3, (index) => draw(4, index === 0 ? 5 : 6, (problem) => isTight(problem) && hasRoute(problem))),
  ];
}

export const patrolRoute: Question = {
  id: "route",
  title: "A route past the patrol",
  points: 5,
  part: 2,
  legend: "These are the numbers of the cells, and # is a wall.",
  cases: drawCases,
  show(testCase) {
    const { maze, start, goal, ghost } = new RouteProblem(testCase);
    return [`start ${start}, goal ${goal}, patrol ${formatAsTyped(ghost)}`, ...maze.show()];
  },
  isValidCase(testCase) {
    const signs = testCase.rows.join("");
    return testCase.steps > 0 && signs.includes(".") && signs.includes("G") && new RouteProblem(testCase).isGoalSafe;
  },
  async judge(testCase, ask) {
    const problem = new RouteProblem(testCase);
    const { maze, start, goal, ghost } = problem;
    const { values } = await ask({ name: "routeClauses", calls: [[maze.asArgument(), start, goal, ghost]] });
    // `wrongModel` is a route that the student's clauses allow and the rules do not. `ruledOut` gives the known
    // mistakes that the clauses do not have.
    const { failure, ruledOut, wrongModel } = judgeEncoding(values[0], problem.specification);
    if (failure && !wrongModel) return { failure };
    const routes = wrongModel ? [wrongModel] : problem.routes();
    const games = routes.slice(0, 1).map((each) => problem.play(each));
    return { failure, ruledOut, games, picture: () => pictureOf(problem, routes) };
  },
};
