/** Breadth-first search over the real rules. */
import { type Move, playerMoves } from "../chase/moves.ts";
import { personalitiesOf } from "./ghosts.ts";
import { cloneState, type OutwitState } from "./state.ts";
import { tick } from "./tick.ts";

export const MAX_POSITIONS = 250_000;
/** The most numbers that all the positions together may hold, so that a large maze gets fewer positions. */
const MAX_STORED_NUMBERS = 5_000_000;

const PINKY = 1;
const INKY = 2;

export type Solution =
  | {
      readonly solvable: true;
      readonly par: number;
      readonly moves: Move[];
      readonly lines: number;
      readonly positions: number;
    }
  /** `solvable` is null if the search reached its limit. */
  | { readonly solvable: false | null; readonly positions: number };

interface Node {
  readonly before: Node | null;
  readonly move: Move;
  readonly turn: number;
  /** How many shortest lines of play lead here. */
  lines: number;
}

export function solve(start: OutwitState, limit: number = MAX_POSITIONS): Solution {
  const most = Math.min(limit, MAX_STORED_NUMBERS / (start.eaten.length + 2 * start.ghosts.length));
  // Only Pinky and Inky care which way the player faces.
  const facingCounts = personalitiesOf(start.maze).some((personality) => personality === PINKY || personality === INKY);
  const root: Node = { before: null, move: "stop", turn: 0, lines: 1 };
  const known = new Map([[keyOf(start, facingCounts), root]]);
  let layer: [OutwitState, Node][] = start.status === "playing" && start.dotsLeft > 0 ? [[start, root]] : [];

  for (let turn = 1; layer.length > 0; turn++) {
    const next: typeof layer = [];
    let win: Node | undefined;
    for (const [state, before] of layer) {
      for (const move of playerMoves(state.maze.exits[state.player])) {
        const after = cloneState(state);
        tick(after, move);
        if (after.status === "lost") continue;
        const key = after.status === "won" ? "" : keyOf(after, facingCounts);
        let node = known.get(key);
        if (!node) {
          node = { before, move, turn, lines: 0 };
          known.set(key, node);
          if (key === "") win = node;
          else next.push([after, node]);
        }
        if (node.turn === turn) node.lines += before.lines;
      }
      if (known.size > most) return { solvable: null, positions: known.size };
    }
    if (win) return { solvable: true, par: turn, moves: movesTo(win), lines: win.lines, positions: known.size };
    layer = next;
  }
  return { solvable: false, positions: known.size };
}

function movesTo(last: Node): Move[] {
  const moves: Move[] = [];
  for (let node = last; node.before; node = node.before) moves.push(node.move);
  return moves.reverse();
}

function keyOf({ player, heading, scaredTurns, ghosts, eaten }: OutwitState, facingCounts: boolean): string {
  const numbers = [player, 4 * scaredTurns + (facingCounts ? heading : 0), ...eaten];
  for (const ghost of ghosts) numbers.push(ghost.isGone ? 0 : ghost.tile, ghost.isGone ? 5 : (ghost.heading ?? 4));
  return String.fromCharCode(...numbers);
}
