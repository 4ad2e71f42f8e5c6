/**
 * Gives a hint for a puzzle of the game Outwit, by solving it from the player's position. Blinky, Pinky, Inky and Clyde
 * are the four ghosts, each of which chases by its own rule, its personality.
 */

import { DOT, type Maze } from "../core/maze.ts";
import { type Point, pointOf } from "../core/tiles.ts";
import type { Move } from "../games/chase/moves.ts";
import { GHOST_NAMES, personalitiesOf } from "../games/outwit/ghosts.ts";
import { solve } from "../games/outwit/solve.ts";
import { cloneState, type OutwitState, startState } from "../games/outwit/state.ts";
import { tick } from "../games/outwit/tick.ts";
import { distancesFrom } from "../maze/paths.ts";

export interface Hint {
  /** The advice, in words. */
  readonly idea: string;
  /** The tile that the advice is about. The app draws a ring around it. */
  readonly spot?: Point;
  /** The first move of a shortest solution. */
  readonly move?: Move;
  /** If the puzzle can no longer be won: the last turn after which it could. */
  readonly backTo?: number;
}

/** The trick that beats each ghost, by personality. */
const TRICKS = [
  "Blinky cannot turn back, so lead him round a block",
  "Pinky aims ahead of you, so face where you want her to go",
  "Inky aims across you from Blinky, so steer him by where Blinky is",
  "Clyde turns for his corner when he is near, so let him come close",
];

export function hintAfter(maze: Maze, played: readonly Move[]): Hint {
  const states = statesAlong(startState(maze), played);
  const solution = solve(states[played.length]);
  // `solvable` is null if the solver gave up.
  if (solution.solvable === null) return { idea: "This puzzle is too large for hints." };
  if (solution.solvable) return { ...ideaIn(states[played.length], solution.moves), move: solution.moves[0] };
  // Whatever comes before a position that can be won can be won too, so halve the range.
  let lastWinnable = -1;
  let firstLost = played.length;
  while (firstLost - lastWinnable > 1) {
    const middle = (lastWinnable + firstLost) >> 1;
    if (solve(states[middle]).solvable === false) firstLost = middle;
    else lastWinnable = middle;
  }
  return lastWinnable < 0
    ? { idea: "There is no way to win this puzzle." }
    : { idea: "It can no longer be won from here.", backTo: lastWinnable };
}

function statesAlong(start: OutwitState, moves: readonly Move[]): OutwitState[] {
  const states = [start];
  for (const move of moves) {
    states.push(cloneState(states[states.length - 1]));
    tick(states[states.length - 1], move);
  }
  return states;
}

/** Describes what a shortest solution does up to the next thing that it eats. */
function ideaIn(start: OutwitState, moves: readonly Move[]): Pick<Hint, "idea" | "spot"> {
  const { maze } = start;
  const states = statesAlong(start, moves);
  // `eaten` records which food has gone, so this is the number of turns until the next bite.
  const turns = states.findIndex(({ eaten }) => `${eaten}` !== `${start.eaten}`);
  const goal = states[turns].player;
  const spot = pointOf(maze, goal);
  const next = `The ringed ${maze.food[goal] === DOT ? "dot" : "pellet"} is next`;
  const mayEnterAnyTile = (): boolean => true;
  const distances = distancesFrom(maze, [goal], mayEnterAnyTile);
  if (turns === distances[start.player]) return { spot, idea: `${next}, and you can take a shortest way to it.` };
  if (moves.slice(0, turns).includes("stop")) return { spot, idea: `${next}, but you must wait at the right moment.` };
  const ghostDistances = start.ghosts.map(({ tile, isGone }) =>
    isGone || distances[tile] < 0 ? Number.POSITIVE_INFINITY : distances[tile],
  );
  const nearestGhost = ghostDistances.indexOf(Math.min(...ghostDistances));
  const personality = personalitiesOf(maze)[nearestGhost] ?? GHOST_NAMES.indexOf("blinky");
  return { spot, idea: `${next}, but not directly. ${TRICKS[personality]}.` };
}
