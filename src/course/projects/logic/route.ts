/**
 * Planning as satisfiability. The patrol is the walk of Classroom's random ghost, which depends on the seed and not on
 * the player. So a model of the student's clauses can be played as a real game.
 */
import type { Setup } from "../../../core/game.ts";
import type { Random } from "../../../core/random.ts";
import { chooseDirection, waysOpen } from "../../../games/classroom/ghosts.ts";
import { classroom } from "../../../games/classroom/index.ts";
import type { ClassroomOptions } from "../../../games/classroom/state.ts";
import { moveGhost } from "../../../games/classroom/tick.ts";
import { drawCase, times } from "../grids.ts";
import type { Frame, Mark, Picture } from "../pictures.ts";
import type { Case, Question } from "../question.ts";
import { type PlayedGame, Recording } from "../recording.ts";
import { at, type Cell, CellMaze, go, MOVES, type Move, nameOfVariable } from "./cells.ts";
import { written } from "./clauses.ts";
import { drawUntil } from "./drawing.ts";
import { exposes, judgeEncoding, type Model, type Specification } from "./encoding.ts";

interface Slip {
  /** The ghost's cells that the player may enter: where it is before its move, or after. */
  readonly mayEnter?: readonly ("before" | "after")[];
  /** Where a move into a wall leads. */
  readonly intoWall?: "same cell" | "anywhere";
  readonly startsAnywhere?: boolean;
  readonly endsAnywhere?: boolean;
  readonly neverWaits?: boolean;
}

const SLIPS: Readonly<Record<string, Slip>> = {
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

class Patrol {
  readonly maze: CellMaze;
  readonly start: Cell;
  readonly goal: Cell;
  readonly steps: number;
  /** The ghost's cell at each time. */
  readonly ghost: Cell[];

  private readonly setup: Setup<ClassroomOptions>;

  constructor({ rows, steps, seed }: Case) {
    this.maze = new CellMaze(rows);
    this.start = this.maze.cellWith("P");
    this.goal = this.maze.cellWith(".");
    this.steps = steps;
    this.setup = { maze: this.maze.grid.maze, options: { ghosts: "random", ghostCount: 1 }, seed };
    const state = classroom.start(this.setup);
    const [ghost] = state.ghosts;
    this.ghost = times(steps + 1, (time) => {
      if (time > 0) moveGhost(state, 0, chooseDirection(state, 0, waysOpen(state, ghost)));
      return this.maze.cellOf(ghost.tile);
    });
  }

  /** In Classroom the last dot wins even under a ghost. Cases keep clear of that, so that the handout need not tell of it. */
  get isGoalSafe(): boolean {
    return !this.ghost.slice(-2).includes(this.goal);
  }

  get specification(): Specification<Slip> {
    const choices = times(this.steps, (time) => ({
      variables: MOVES.map((move) => go(move, time)),
      name: `move at time ${time}`,
      ifNone: "Your clauses allow a turn with no move.",
      ifSeveral: "Your clauses allow two moves at once.",
    }));
    return {
      variables: choices.flatMap(({ variables }) => variables),
      choices,
      slips: SLIPS,
      models: (slip) => this.routes(slip),
      describe: (model) => `the moves ${movesIn(model).join(", ")}`,
      helpersIn: (model) =>
        this.walk(model).flatMap((player, time) =>
          this.maze.floor.map((cell) => (cell === player ? at(cell, time) : -at(cell, time))),
        ),
      nameOf: nameOfVariable,
    };
  }

  routes(slip: Slip = {}): Model[] {
    const moves = MOVES.filter((move) => !slip.neverWaits || move !== "stop");
    const onwardFrom = (cells: readonly Cell[], route: Model): Model[] => {
      const time = route.length;
      if (cells.length === 0) return [];
      if (time === this.steps) return slip.endsAnywhere || cells.includes(this.goal) ? [route] : [];
      return moves.flatMap((move) => onwardFrom(this.after(cells, move, time, slip), [...route, go(move, time)]));
    };
    return onwardFrom(slip.startsAnywhere ? this.maze.floor : [this.start], []);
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

  play(route: Model): PlayedGame {
    const game = new Recording(classroom, this.setup);
    const cells = this.walk(route);
    for (const [time, move] of movesIn(route)
      .slice(0, cells.length - 1)
      .entries()) {
      const tiles = cells.slice(time + 1).map((cell) => ({ ...this.maze.pointOf(cell), value: 1 }));
      if (game.state.status === "playing") game.play(move, { paint: { tiles } });
    }
    return game;
  }

  /** Where a move can safely lead from some cells. Only a slip makes that more than one cell. */
  private after(cells: readonly Cell[], move: Move, time: number, { mayEnter = [], intoWall }: Slip): Cell[] {
    const blocked = (cell: Cell): Cell[] => (intoWall === "anywhere" ? this.maze.floor : intoWall ? [cell] : []);
    const reached = new Set(cells.flatMap((cell) => this.maze.exits(cell).get(move) ?? blocked(cell)));
    if (!mayEnter.includes("before")) reached.delete(this.ghost[time]);
    if (!mayEnter.includes("after")) reached.delete(this.ghost[time + 1]);
    return [...reached];
  }
}

function movesIn(route: Model): Move[] {
  return route.flatMap((variable, time) => MOVES.filter((move) => go(move, time) === variable));
}

/** The first route is played, and the others show where else the player could be. */
function pictureOf(patrol: Patrol, routes: readonly Model[]): Picture {
  const { maze, goal, ghost } = patrol;
  const walks = routes.map((route) => patrol.walk(route));
  const [walk = [patrol.start]] = walks;
  const moves = movesIn(routes[0] ?? []);
  const frames = walk.map((player, time): Frame => {
    const signs = new Map([
      [goal, "."],
      [player, "P"],
      [ghost[time], "G"],
    ]);
    const rows = maze.rows((cell) => signs.get(cell) ?? (maze.floor.includes(cell) ? " " : "#"));
    const places = [...new Set(walks.map((cells) => cells[time]))];
    const tint = places.length === 1 ? "lamp" : "cool";
    const marks = places.map((cell): Mark => ({ tile: maze.tileOf(cell), tint, strength: 0.7 }));
    const path = walk.slice(0, time + 1).map((cell) => maze.tileOf(cell));
    const isBlocked = time === walk.length - 1 && time < moves.length;
    const next = time < moves.length ? ` The next move is ${moves[time]}${isBlocked ? ", into a wall" : ""}.` : "";
    return { caption: `Time ${time}.${next}`, boards: [{ title: "", marks, rows, path }] };
  });
  const legend = "P follows one model of your clauses. The colored cells are where its models put you at this time.";
  return { kind: "maze", rows: [...maze.grid.maze.rows], frames, legend };
}

function drawCases(random: Random): Case[] {
  function draw(width: number, steps: number, isSuitable: (patrol: Patrol) => boolean): Case {
    return drawUntil(
      () => drawCase(random, width, 3, ".G", steps),
      (example) => {
        const patrol = new Patrol(example);
        return patrol.isGoalSafe && isSuitable(patrol);
      },
    );
  }
  const hasRoute = (patrol: Patrol): boolean => patrol.routes().length > 0;
  const distanceOf = ({ maze, start, goal }: Patrol): number =>
    maze.grid.distancesFrom(maze.tileOf(start))[maze.tileOf(goal)];
  /** The goal is too far for much dawdling, and yet the ghost is in the way. */
  const isTight = (patrol: Patrol): boolean =>
    distanceOf(patrol) >= patrol.steps - 2 && exposes(patrol.specification, { mayEnter: ["before", "after"] });
  return [
    draw(2, 1, hasRoute),
    draw(3, 2, hasRoute),
    ...Object.values(SLIPS).map((slip) => draw(3, 3, (patrol) => exposes(patrol.specification, slip))),
    draw(3, 3, (patrol) => distanceOf(patrol) === 4),
    draw(3, 4, (patrol) => isTight(patrol) && !hasRoute(patrol)),
    ...times(3, (index) => draw(4, index === 0 ? 5 : 6, (patrol) => isTight(patrol) && hasRoute(patrol))),
  ];
}

export const route: Question = {
  id: "route",
  title: "A route past the patrol",
  points: 5,
  part: 2,
  legend: "These are the numbers of the cells, and # is a wall.",
  cases: drawCases,
  show(example) {
    const { maze, start, goal, ghost } = new Patrol(example);
    return [`start ${start}, goal ${goal}, patrol ${written(ghost)}`, ...maze.show()];
  },
  isSound(example) {
    const signs = example.rows.join("");
    return example.steps > 0 && signs.includes(".") && signs.includes("G") && new Patrol(example).isGoalSafe;
  },
  async judge(example, ask) {
    const patrol = new Patrol(example);
    const { maze, start, goal, ghost } = patrol;
    const { values } = await ask({ name: "routeClauses", calls: [[maze.asArgument(), start, goal, ghost]] });
    const { failure, ruledOut, wrongModel } = judgeEncoding(values[0], patrol.specification);
    if (failure && !wrongModel) return { failure };
    const routes = wrongModel ? [wrongModel] : patrol.routes();
    const games = routes.slice(0, 1).map((each) => patrol.play(each));
    return { failure, ruledOut, games, picture: () => pictureOf(patrol, routes) };
  },
};
