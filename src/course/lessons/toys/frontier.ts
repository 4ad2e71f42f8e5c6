import { pointOf, type Tile, tileAt } from "../../../core/tiles.ts";
import { Route } from "../../projects/search/route.ts";
import { type Figure, onMaze } from "../content.ts";
import type { Toy } from "./toy.ts";

export const HALL: Route = new Route({
  rows: ["#########", "#       #", "# ### # #", "#  P#  .#", "# # # # #", "#       #", "#########"],
  steps: 1,
  seed: 0,
});

/** Each takes the state of least priority; of equals, the newest. */
const PRIORITIES = {
  "Depth first": () => 0,
  "Breadth first": (moves: number) => moves,
  "A*": (moves: number, tile: Tile) => moves + HALL.estimate(tile),
};
export type Method = keyof typeof PRIORITIES;

/** The tiles that a search takes from its frontier, each with its moves from the start. The last is the goal. */
export function visitsOf(method: Method): { tile: Tile; moves: number }[] {
  const frontier = [{ tile: HALL.maze.player, moves: 0 }];
  const visits: typeof frontier = [];
  while (!HALL.goals.includes(visits.at(-1)?.tile as Tile)) {
    const priorities = frontier.map(({ tile, moves }) => PRIORITIES[method](moves, tile));
    const [visit] = frontier.splice(priorities.lastIndexOf(Math.min(...priorities)), 1);
    if (visits.some(({ tile }) => tile === visit.tile)) continue;
    visits.push(visit);
    frontier.push(...HALL.stepsFrom(visit.tile).map(([, tile]) => ({ tile, moves: visit.moves + 1 })));
  }
  return visits;
}

export function hallAfter(method: Method, count: number): Figure {
  const { maze } = HALL;
  const seen = visitsOf(method).slice(0, count);
  const explored = seen.map(({ tile }) => tile);
  const frontier = new Set(explored.flatMap((tile) => HALL.stepsFrom(tile).map(([, next]) => next)));
  const labels = [
    ...seen.map(({ tile, moves }) => ({ ...pointOf(maze, tile), text: `${moves}` })),
    ...[...frontier].filter((tile) => !explored.includes(tile)).map((tile) => ({ ...pointOf(maze, tile), text: "?" })),
  ].filter(({ x, y }) => tileAt(maze, x, y) !== maze.player);
  const goal = explored.includes(HALL.goals[0]) ? [] : [{ ...pointOf(maze, HALL.goals[0]), text: "★" }];
  return onMaze(maze, {
    player: { ...pointOf(maze, maze.player), heading: "right" },
    labels: [...goal, ...labels.filter(({ x, y }) => !goal.some((at) => at.x === x && at.y === y))],
    legend: count === 0 ? "★ is the goal." : "An explored tile shows the moves that led to it. ? is the frontier.",
  });
}

export function frontierToy(method: Method, count = 1): Toy {
  const visits = visitsOf(method);
  const isDone = count >= visits.length;
  return {
    figure: hallAfter(method, count),
    status: isDone
      ? `${method} finds a path of ${visits[visits.length - 1].moves} moves, after taking ${visits.length} tiles.`
      : `${method} has taken ${count} ${count === 1 ? "tile" : "tiles"} from its frontier.`,
    working: [],
    buttons: [
      [
        { label: "Take the next tile", press: () => frontierToy(method, isDone ? 1 : count + 1) },
        { label: "Finish", press: () => frontierToy(method, visits.length) },
      ],
      (Object.keys(PRIORITIES) as Method[]).map((label) => ({
        label,
        pressed: label === method,
        press: () => frontierToy(label),
      })),
    ],
  };
}
