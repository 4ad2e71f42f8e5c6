/** Eating every dot: the student's own state space for it, and their heuristic. */
import type { Tile } from "../../../core/tiles.ts";
import { drawCase, Grid, times } from "../grids.ts";
import { type Failure, type Question, shown } from "../question.ts";

const LEGEND = "P is the start, and every dot must be eaten. Tiles are (column, row).";

interface State {
  readonly tile: Tile;
  readonly dots: readonly Tile[];
  /** The fewest moves to here. */
  readonly moves: number;
  readonly next: State[];
}

class DotsMaze extends Grid {
  readonly dots: Tile[] = this.tilesWith(".");
  private readonly distances = new Map(this.tiles.map((tile) => [tile, this.distancesFrom(tile)]));

  distance(from: Tile, to: Tile): number {
    return (this.distances.get(from) as Int32Array)[to];
  }

  fewestMoves(tile: Tile, dots: readonly Tile[]): number {
    const ways = dots.map((dot) => this.distance(tile, dot) + this.fewestMoves(dot, without(dots, dot)));
    return dots.length === 0 ? 0 : Math.min(...ways);
  }

  /** All that can be reached, nearest first. */
  states(): State[] {
    const states = new Map<string, State>();
    function stateAt(tile: Tile, dots: readonly Tile[], moves: number): State {
      const key = `${tile} ${dots}`;
      if (!states.has(key)) states.set(key, { tile, dots, moves, next: [] });
      return states.get(key) as State;
    }
    stateAt(this.maze.player, this.dots, 0);
    for (const { tile, dots, moves, next } of states.values()) {
      if (dots.length > 0)
        for (const [, to] of this.stepsFrom(tile)) next.push(stateAt(to, without(dots, to), moves + 1));
    }
    return [...states.values()];
  }

  forStudent(): object {
    return { start: this.maze.player, dots: this.dots, ...this.tables() };
  }
}

function without(dots: readonly Tile[], tile: Tile): Tile[] {
  return dots.filter((dot) => dot !== tile);
}

export const allDots: Question = {
  id: "all-dots",
  title: "A state space of your own",
  points: 4,
  legend: LEGEND,
  cases: (random) => times(16, (index) => drawCase(random, 4 + (index >> 3), 4, ".".repeat(1 + (index >> 2)))),
  isSound: () => true,
  async judge({ rows }, ask) {
    const maze = new DotsMaze(rows);
    const most = maze.tiles.length * 2 ** maze.dots.length;
    const { values } = await ask({ name: "allDotsProblem", calls: [[maze.forStudent()]], explore: most });
    const { moves, states } = Object(values[0]);
    const fewest = maze.fewestMoves(maze.maze.player, maze.dots);
    const path = maze.walk(moves);
    const left = maze.dots.filter((dot) => !path?.includes(dot));
    if (path && left.length === 0 && moves.length === fewest) return {};
    const expected = `that breadth-first search eats every dot in ${fewest} moves`;
    if (states > most) {
      const mistake = "Your states hold too much, such as a path or an order. The tile and the dots left are enough.";
      return { failure: { expected: `${most} states at most`, got: "more", causes: [mistake] } };
    }
    if (!path) {
      const mistake = "A state must say which dots are left, and successors must leave the state before as it was.";
      return {
        failure: { expected, got: moves ? `${shown(moves)}, which cannot be walked` : "no path", causes: [mistake] },
      };
    }
    const mistake = left.length > 0 ? "Your goal is reached while a dot is left." : "A dot is eaten on arriving at it.";
    return { failure: { expected, got: shown(moves), causes: [mistake] } };
  },
};

type Heuristic = (maze: DotsMaze, state: State) => number;

const farthestDot: Heuristic = (maze, { tile, dots }) => Math.max(0, ...dots.map((dot) => maze.distance(tile, dot)));

const hardestPair: Heuristic = (maze, { tile, dots }) =>
  Math.max(
    0,
    ...dots.flatMap((a) =>
      dots.map((b) => maze.distance(a, b) + Math.min(maze.distance(tile, a), maze.distance(tile, b))),
    ),
  );

const spanningTree: Heuristic = (maze, { tile, dots }) => {
  let length = dots.length === 0 ? 0 : Math.min(...dots.map((dot) => maze.distance(tile, dot)));
  for (let [joined, left] = [dots.slice(0, 1), dots.slice(1)]; left.length > 0; ) {
    const gaps = left.map((dot) => Math.min(...joined.map((other) => maze.distance(dot, other))));
    length += Math.min(...gaps);
    joined.push(...left.splice(gaps.indexOf(Math.min(...gaps)), 1));
  }
  return length;
};

function inconsistency(maze: DotsMaze, states: readonly State[], values: ReadonlyMap<State, unknown>): Failure | null {
  const name = ({ tile, dots }: State): string =>
    `on ${maze.nameOf(tile)} with ${dots.map((dot) => maze.nameOf(dot)).join(" and ") || "no dot"} left`;
  const odd = states.find((state) => !(typeof values.get(state) === "number" && (values.get(state) as number) >= 0));
  if (odd) return { expected: `a number from 0 up ${name(odd)}`, got: shown(values.get(odd)) };
  const of = (state: State): number => values.get(state) as number;
  const drop = (state: State): State | undefined => state.next.find((next) => of(state) > of(next) + 1 + 1e-9);
  const steep = states.find((state) => (state.dots.length === 0 ? of(state) > 0 : drop(state)));
  // A heuristic that is consistent, and 0 at the goals, is admissible.
  if (!steep) return null;
  const high = states.find((state) => of(state) > maze.fewestMoves(state.tile, state.dots) + 1e-9);
  if (high) {
    return {
      expected: `at most ${maze.fewestMoves(high.tile, high.dots)} ${name(high)}`,
      got: shown(of(high)),
      symptom: "Your heuristic is not admissible: it can be more than the moves that are really needed.",
    };
  }
  const next = drop(steep) as State;
  return {
    expected: "a fall of 1 at most in one move",
    got: `${shown(of(steep))} ${name(steep)}, then ${shown(of(next))} ${name(next)}`,
    symptom: "Your heuristic is admissible here but not consistent: it falls by more than a move costs.",
  };
}

export const dotsHeuristic: Question = {
  id: "dots-heuristic",
  title: "A heuristic for eating every dot",
  points: 6,
  legend: LEGEND,
  cases: (random) => times(12, (index) => drawCase(random, 4 + (index >> 2), 5, ".".repeat(index < 4 ? 3 : 6))),
  isSound: () => true,
  async judge({ rows }, ask) {
    const maze = new DotsMaze(rows);
    const states = maze.states();
    const calls = states.map(({ tile, dots }) => [tile, dots]);
    const { values } = await ask({ name: "dotsHeuristic", calls, common: [maze.forStudent()] });
    const own = new Map(states.map((state, at) => [state, values[at]]));
    const fewest = maze.fewestMoves(maze.maze.player, maze.dots);
    // These are the nodes that A* must expand, however it breaks ties.
    const expansions = (heuristic: Heuristic): number =>
      states.filter((state) => state.moves < fewest && state.moves + heuristic(maze, state) < fewest - 1e-9).length;
    const heuristics: Heuristic[] = [
      (_, state) => own.get(state) as number,
      () => 0,
      farthestDot,
      hardestPair,
      spanningTree,
    ];
    return { failure: inconsistency(maze, states, own), tally: heuristics.map(expansions) };
  },
  merit([own, none, farthest, ...best]) {
    const bounds = [none - 1, farthest, Math.max(...best)];
    const message = `It is consistent, and A* must expand ${own} nodes with it. A third of the marks is for ${bounds[0]} or fewer, two thirds for ${bounds[1]}, and all for ${bounds[2]}.`;
    return { share: bounds.filter((bound) => own <= bound).length / bounds.length, message };
  },
};
