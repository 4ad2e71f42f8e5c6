/**
 * Solves a puzzle of the game Outwit, in which the player eats every dot in as few turns as possible. It runs a
 * breadth-first search over the game's real rules.
 */
import { type Move, playerMoves } from "../chase/moves.ts";
import { personalitiesOf } from "./ghosts.ts";
import { cloneState, type OutwitState } from "./state.ts";
import { tick } from "./tick.ts";

export const MAX_POSITIONS = 250_000;
/** The most numbers that all the positions together may hold, so that a large maze gets fewer positions. */
const MAX_STORED_NUMBERS = 5_000_000;

/** These are two of the ghosts' personalities, as `personalitiesOf` numbers them. */
const PINKY = 1;
const INKY = 2;

/** All winning positions share one key, so that the ways to win are counted together. */
const WIN_KEY = "";

export type Solution =
  | {
      readonly solvable: true;
      /** The fewest turns that win. */
      readonly par: number;
      readonly moves: Move[];
      /** How many different sequences of moves win in that many turns. */
      readonly lines: number;
      /** How many positions the search has seen. */
      readonly positions: number;
    }
  /** `solvable` is null if the search reached its limit. */
  | { readonly solvable: false | null; readonly positions: number };

interface SearchNode {
  readonly before: SearchNode | null;
  readonly move: Move;
  readonly turn: number;
  /** How many shortest sequences of moves lead here. */
  lines: number;
}

export function solve(start: OutwitState, limit: number = MAX_POSITIONS): Solution {
  const maxPositions = Math.min(limit, MAX_STORED_NUMBERS / (start.eaten.length + 2 * start.ghosts.length));
  // Only Pinky and Inky care which way the player faces.
  const headingMatters = personalitiesOf(start.maze).some(
    (personality) => personality === PINKY || personality === INKY,
  );
  const root: SearchNode = { before: null, move: "stop", turn: 0, lines: 1 };
  const known = new Map([[keyOf(start, headingMatters), root]]);
  const isPlayable = start.status === "playing" && start.dotsLeft > 0;
  let layer: [state: OutwitState, node: SearchNode][] = isPlayable ? [[start, root]] : [];

  for (let turn = 1; layer.length > 0; turn++) {
    const next: typeof layer = [];
    let win: SearchNode | undefined;
    for (const [state, before] of layer) {
      for (const move of playerMoves(state.maze.exits[state.player])) {
        const after = cloneState(state);
        tick(after, move);
        if (after.status === "lost") continue;
        const key = after.status === "won" ? WIN_KEY : keyOf(after, headingMatters);
        let node = known.get(key);
        if (!node) {
          node = { before, move, turn, lines: 0 };
          known.set(key, node);
          if (key === WIN_KEY) win = node;
          else next.push([after, node]);
        }
        if (node.turn === turn) node.lines += before.lines;
      }
      if (known.size > maxPositions) return { solvable: null, positions: known.size };
    }
    if (win) return { solvable: true, par: turn, moves: movesTo(win), lines: win.lines, positions: known.size };
    layer = next;
  }
  return { solvable: false, positions: known.size };
}

function movesTo(last: SearchNode): Move[] {
  const moves: Move[] = [];
  for (let node = last; node.before; node = node.before) moves.push(node.move);
  return moves.reverse();
}

/**
 * Packs a position into a string. `eaten` is the set of eaten dots, as words of 16 bits, and `scaredTurns` is how long
 * the ghosts still flee. Headings are 0 to 3, so a ghost with none yet gets 4, and a caught one gets 5.
 */
function keyOf({ player, heading, scaredTurns, ghosts, eaten }: OutwitState, headingMatters: boolean): string {
  const numbers = [player, 4 * scaredTurns + (headingMatters ? heading : 0), ...eaten];
  for (const ghost of ghosts) numbers.push(ghost.isGone ? 0 : ghost.tile, ghost.isGone ? 5 : (ghost.heading ?? 4));
  return String.fromCharCode(...numbers);
}
