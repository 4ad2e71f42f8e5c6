/**
 * Makes random homework questions on A* and admissible heuristics, each in a small room with walls. A maker returns
 * null to reject its numbers. Links that were handed out depend on the order of the random draws; see draw.ts.
 *
 * A question has the facts that are `given`, a `figure`, and the sentence to `ask`. Once the student has answered, the
 * `explanation` is shown, and `solved` replaces the figure.
 */
import type { Random } from "../../core/random.ts";
import { pointOf, type Tile } from "../../core/tiles.ts";
import { type BoardFigure, listed, mazeFigure } from "../lessons/content.ts";
import { times } from "../projects/grids.ts";
import { MUD_COST } from "../projects/search/mud.ts";
import { RouteProblem } from "../projects/search/route.ts";
import { type QuestionMaker, randomSample } from "./draw.ts";

const COLUMNS = 5;
const ROWS = 4;
/** The signs to scatter in a room, one character for each tile: five walls, and four tiles of mud. */
const WALLS = "#####";
const MUD = "~~~~";

const HEURISTIC_RULE =
  "A* gives each tile f = g + h. Here g is the fewest moves from you to the tile. The heuristic h is the Manhattan distance, |dx| + |dy|, from the tile to the goal.";

/**
 * A search problem with the start (P), the goal (a dot) and `signs` on random tiles. It is null if walls cut the floor
 * in two. Its `estimate` is the heuristic h, and its `signs` have the character on each tile.
 */
function randomRoom(random: Random, signs: string): RouteProblem | null {
  const placed = `P.${signs}`;
  const places = randomSample(
    random,
    times(COLUMNS * ROWS, (index) => index),
    placed.length,
  );
  const inner = times(ROWS, (y) => times(COLUMNS, (x) => placed[places.indexOf(y * COLUMNS + x)] ?? " ").join(""));
  const edge = "#".repeat(COLUMNS + 2);
  // `steps` and `seed` matter only when students' code is tested on the problem.
  const room = new RouteProblem({ rows: [edge, ...inner.map((row) => `#${row}#`), edge], steps: 1, seed: 0 });
  return room.isConnected ? room : null;
}

function describeRoom(room: RouteProblem): string {
  const isInside = ({ x, y }: { x: number; y: number }): boolean => x > 0 && x <= COLUMNS && y > 0 && y <= ROWS;
  const walls = [...room.maze.zones.keys()].filter(
    (tile) => room.signs[tile] === "#" && isInside(pointOf(room.maze, tile)),
  );
  return [
    `A room runs from (1, 1) to (${COLUMNS}, ${ROWS}), with walls on ${listed(walls.map((tile) => room.nameOf(tile)))}.`,
    `You are on ${room.nameOf(room.start)}, and the goal is on ${room.nameOf(room.goals[0])}.`,
    "You move up, down, left or right.",
  ].join(" ");
}

function roomFigure(room: RouteProblem, textOf: (tile: Tile) => string | undefined, legend: string): BoardFigure {
  const labels = room.tiles.flatMap((tile) => {
    const text = textOf(tile);
    return text === undefined ? [] : { ...pointOf(room.maze, tile), text };
  });
  return mazeFigure(room.maze, { labels, legend });
}

/** The room as the question shows it, with an X on the tile that is asked about, if there is one. */
function askedFigure(room: RouteProblem, asked?: Tile): BoardFigure {
  const signs: Readonly<Record<string, string>> = { P: "You", ".": "★", "~": "~" };
  const legend = ["★ is the goal.", room.signs.includes("~") && "~ is mud.", asked && "X is the tile asked about."];
  return roomFigure(room, (tile) => (tile === asked ? "X" : signs[room.signs[tile]]), legend.filter(Boolean).join(" "));
}

const fOfOneTile: QuestionMaker = (random) => {
  const room = randomRoom(random, WALLS);
  if (!room) return null;
  const tile = random.pick(room.tiles);
  const moves = room.distancesFrom(room.start);
  const g = moves[tile];
  const h = room.estimate(tile);
  // A wall must stand between the tile and the goal, so that a student who counts real moves for h is found out.
  if (g < 2 || room.distancesFrom(room.goals[0])[tile] === h) return null;
  return {
    given: [describeRoom(room), HEURISTIC_RULE],
    figure: askedFigure(room, tile),
    ask: `What is the f of ${room.nameOf(tile)}?`,
    expected: { kind: "whole", value: g + h },
    explanation: [
      `It takes ${g} moves to get there. Its distance to the goal, straight through the walls, is ${h}.`,
      `So f = ${g} + ${h} = ${g + h}.`,
    ],
    solved: roomFigure(room, (each) => `${moves[each]}+${room.estimate(each)}`, "Each tile shows g + h."),
  };
};

const tilesExpanded: QuestionMaker = (random) => {
  const room = randomRoom(random, WALLS);
  if (!room) return null;
  const moves = room.distancesFrom(room.start);
  const length = moves[room.goals[0]];
  const fOf = (tile: Tile): number => moves[tile] + room.estimate(tile);
  const expanded = room.tiles.filter((tile) => fOf(tile) < length);
  if (expanded.length < 3) return null;
  return {
    given: [
      describeRoom(room),
      HEURISTIC_RULE,
      "However it breaks ties, A* must expand every tile whose f is less than the length of the shortest path.",
    ],
    figure: askedFigure(room),
    ask: "How many such tiles are there, with your own?",
    expected: { kind: "whole", value: expanded.length },
    explanation: [
      `The shortest path has ${length} moves.`,
      `The tiles whose f is less than ${length} are ${listed(expanded.map((tile) => room.nameOf(tile)))}.`,
    ],
    solved: roomFigure(room, (tile) => `${fOf(tile)}`, "Each tile shows its f."),
  };
};

const highestAdmissible: QuestionMaker = (random) => {
  const room = randomRoom(random, WALLS.slice(2) + MUD);
  if (!room) return null;
  const costs = room.leastCostsFrom(room.start);
  const cost = costs.get(room.goals[0]) as number;
  // The mud must raise the cost, or the answer would only be a count of moves.
  if (cost === room.distancesFrom(room.start)[room.goals[0]]) return null;
  const mud = listed(room.tilesWith("~").map((tile) => room.nameOf(tile)));
  return {
    given: [
      describeRoom(room),
      `There is mud on ${mud}. A move out of mud costs ${MUD_COST}, and any other move costs 1.`,
      "A heuristic is admissible if it is never more than the least cost of getting to the goal.",
    ],
    figure: askedFigure(room),
    ask: "What is the highest value that an admissible heuristic may give your tile?",
    expected: { kind: "whole", value: cost },
    explanation: [
      `Uniform-cost search always expands the tile that is cheapest to reach, and reaches the goal at a cost of ${cost}.`,
      `A heuristic may say exactly that, and no more. The Manhattan distance says ${room.estimate(room.start)}, so it is admissible here.`,
    ],
    solved: roomFigure(room, (tile) => `${costs.get(tile)}`, "Each tile shows the least cost of getting there."),
  };
};

export const SEARCH_QUESTIONS: readonly QuestionMaker[] = [fOfOneTile, tilesExpanded, highestAdmissible];
