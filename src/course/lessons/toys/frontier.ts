/**
 * The search lesson's toy (its interactive figure), which steps depth-first, breadth-first and A* search through a
 * small maze. The lesson's questions use the same maze and searches.
 */
import { pointOf, type Tile } from "../../../core/tiles.ts";
import { RouteProblem } from "../../projects/search/route.ts";
import { type BoardFigure, mazeFigure, type TextTable } from "../content.ts";
import type { Toy } from "./toy.ts";

/**
 * The maze to search. P is the start, and the dot is the goal. `estimate` is its heuristic. The type of a maze problem
 * asks for `steps` and `seed`, which have no effect here.
 */
export const SEARCH_PROBLEM: RouteProblem = new RouteProblem({
  rows: ["#########", "#       #", "# ### # #", "#  P#  .#", "# # # # #", "#       #", "#########"],
  steps: 1,
  seed: 0,
});

/** Each search takes the tile with the lowest priority from its frontier. A tie goes to the newest. */
const PRIORITIES = {
  "Depth first": () => 0,
  "Breadth first": (moves: number) => moves,
  "A*": (moves: number, tile: Tile) => moves + SEARCH_PROBLEM.estimate(tile),
};
export type SearchName = keyof typeof PRIORITIES;

interface TileVisit {
  readonly tile: Tile;
  readonly moves: number;
}

/** The tiles that a search takes from its frontier, each with its moves from the start. The last is the goal. */
export function tileVisitsOf(method: SearchName): TileVisit[] {
  const frontier = [{ tile: SEARCH_PROBLEM.maze.player, moves: 0 }];
  const visits: typeof frontier = [];
  while (!SEARCH_PROBLEM.goals.includes(visits.at(-1)?.tile as Tile)) {
    const priorities = frontier.map(({ tile, moves }) => PRIORITIES[method](moves, tile));
    const [visit] = frontier.splice(priorities.lastIndexOf(Math.min(...priorities)), 1);
    if (visits.some(({ tile }) => tile === visit.tile)) continue;
    visits.push(visit);
    frontier.push(...SEARCH_PROBLEM.stepsFrom(visit.tile).map(([, tile]) => ({ tile, moves: visit.moves + 1 })));
  }
  return visits;
}

/** The tiles that a search has found and not yet taken, each with the fewest moves that have led to it. */
function frontierAfter(seen: readonly TileVisit[]): TileVisit[] {
  const fewestMoves = new Map<Tile, number>();
  for (const { tile, moves } of seen) {
    for (const next of SEARCH_PROBLEM.tilesAround(tile)) {
      fewestMoves.set(next, Math.min(moves + 1, fewestMoves.get(next) ?? Number.POSITIVE_INFINITY));
    }
  }
  for (const { tile } of seen) fewestMoves.delete(tile);
  return [...fewestMoves].map(([tile, moves]) => ({ tile, moves }));
}

/** The maze after a search has taken `count` tiles from its frontier. */
export function searchFigureAfter(method: SearchName, count: number): BoardFigure {
  const { maze } = SEARCH_PROBLEM;
  const [goal] = SEARCH_PROBLEM.goals;
  const seen = tileVisitsOf(method).slice(0, count);
  const isGuided = method === "A*";
  // A later entry for a tile replaces an earlier one.
  const texts = new Map<Tile, string>(frontierAfter(seen).map(({ tile }) => [tile, "?"]));
  texts.set(goal, "★");
  for (const { tile, moves } of seen)
    texts.set(tile, isGuided ? `${moves}+${SEARCH_PROBLEM.estimate(tile)}` : `${moves}`);
  texts.delete(maze.player);
  const shown = isGuided ? "g + h" : "the moves that led to it";
  return mazeFigure(maze, {
    player: { ...pointOf(maze, maze.player), heading: "right" },
    labels: [...texts].map(([tile, text]) => ({ ...pointOf(maze, tile), text })),
    legend: count === 0 ? "★ is the goal." : `An explored tile shows ${shown}. ? is the frontier.`,
  });
}

function frontierTable(seen: readonly TileVisit[]): TextTable {
  const fOf = ({ tile, moves }: TileVisit): number => PRIORITIES["A*"](moves, tile);
  const rows = frontierAfter(seen)
    .sort((a, b) => fOf(a) - fOf(b))
    .map((visit) => [
      SEARCH_PROBLEM.nameOf(visit.tile),
      `${visit.moves}`,
      `${SEARCH_PROBLEM.estimate(visit.tile)}`,
      `${fOf(visit)}`,
    ]);
  return { caption: "The frontier. A* takes a tile with the least f", head: ["Tile", "g", "h", "f = g + h"], rows };
}

/** The toy after `count` tiles have been taken. Each button's `press` returns the toy as it is to be shown next. */
export function frontierToy(method: SearchName, count = 1): Toy {
  const visits = tileVisitsOf(method);
  const isDone = count >= visits.length;
  return {
    figure: searchFigureAfter(method, count),
    status: isDone
      ? `${method} finds a path of ${visits[visits.length - 1].moves} moves, after taking ${visits.length} tiles.`
      : `${method} has taken ${count} ${count === 1 ? "tile" : "tiles"} from its frontier.`,
    explanation: method === "A*" && !isDone ? [frontierTable(visits.slice(0, count))] : [],
    buttons: [
      [
        { label: "Take the next tile", press: () => frontierToy(method, isDone ? 1 : count + 1) },
        { label: "Finish", press: () => frontierToy(method, visits.length) },
      ],
      (Object.keys(PRIORITIES) as SearchName[]).map((label) => ({
        label,
        pressed: label === method,
        press: () => frontierToy(label),
      })),
    ],
  };
}
