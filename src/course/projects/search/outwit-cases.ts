/**
 * Makes the test cases for the Search project's question on Outwit, the turn-based puzzle in which the player must eat
 * every dot and avoid the ghosts. Each puzzle is chosen so that a solver that has one part of the rules wrong fails on
 * it.
 *
 * In a puzzle's rows, P is the player, 1 and 2 are ghosts, a full stop is a dot, and o is a pellet, which scares the
 * ghosts for some turns. Par is the fewest turns that win.
 */
import { PELLET } from "../../../core/maze.ts";
import type { Random } from "../../../core/random.ts";
import { foodAt } from "../../../games/chase/eaten.ts";
import { type Move, playerMoves } from "../../../games/chase/moves.ts";
import { solve } from "../../../games/outwit/solve.ts";
import { cloneState, type OutwitState } from "../../../games/outwit/state.ts";
import { tick } from "../../../games/outwit/tick.ts";
import { drawWalls } from "../../../puzzles/generate.ts";
import { shuffled, withCharacter } from "../grids.ts";
import type { MazeCase } from "../question.ts";
import { puzzleStartState } from "./puzzle.ts";

/**
 * Our solver must settle a puzzle within this many positions. A student's, in plain Python, may need several times as
 * many.
 */
export const MAX_PUZZLE_POSITIONS = 400;
const MAX_TRIES_PER_PUZZLE = 1000;

/** A solver that has one part of the rules wrong. */
export interface FaultySolver {
  readonly neverWaits?: boolean;
  /** What it remembers of a ghost, to tell positions apart. A right solver remembers the tile and the heading. */
  readonly remembers?: "nothing" | "tile";
  /** How many turns too long it believes that the ghosts stay scared. A negative number means too few. */
  readonly extraScaredTurns?: number;
  /** It takes these characters of the rows for bare floor. */
  readonly ignores?: RegExp;
}

function believedStart({ ignores }: FaultySolver, rows: readonly string[]): OutwitState {
  return puzzleStartState(ignores ? rows.map((row) => row.replace(ignores, " ")) : rows);
}

function believedTurn({ extraScaredTurns = 0 }: FaultySolver, state: OutwitState, move: Move): OutwitState {
  const after = cloneState(state);
  tick(after, move);
  const hasEatenPellet = after.player !== state.player && foodAt(state.maze, state.eaten, after.player) === PELLET;
  if (hasEatenPellet) after.scaredTurns += extraScaredTurns;
  return after;
}

/** Whether a faulty solver would believe that some moves win. */
export function seemsToWin(solver: FaultySolver, rows: readonly string[], moves: readonly unknown[]): boolean {
  let state = believedStart(solver, rows);
  for (const move of moves as Move[]) {
    if (move === "stop" && solver.neverWaits) return false;
    if (!playerMoves(state.maze.exits[state.player]).includes(move)) return false;
    state = believedTurn(solver, state, move);
  }
  return state.status === "won";
}

/** The moves that a faulty solver finds by breadth-first search, or null if it finds no way to win. */
export function movesFoundBy(solver: FaultySolver, rows: readonly string[]): Move[] | null {
  const { neverWaits, remembers } = solver;
  function keyOf({ player, heading, scaredTurns, eaten, ghosts }: OutwitState): string {
    if (remembers === "nothing") return `${player} ${eaten}`;
    const ghostKeys = ghosts.map((ghost) => {
      if (ghost.isGone) return "";
      return remembers === "tile" ? `${ghost.tile}` : `${ghost.tile}:${ghost.heading}`;
    });
    return `${player} ${eaten} ${heading} ${scaredTurns} ${ghostKeys}`;
  }

  const start = believedStart(solver, rows);
  const known = new Set([keyOf(start)]);
  const queue = [{ state: start, moves: [] as Move[] }];
  for (const { state, moves } of queue) {
    for (const move of playerMoves(state.maze.exits[state.player])) {
      if (move === "stop" && neverWaits) continue;
      const after = believedTurn(solver, state, move);
      if (after.status === "won") return [...moves, move];
      if (after.status === "lost") continue;
      const key = keyOf(after);
      if (!known.has(key)) queue.push({ state: after, moves: [...moves, move] });
      known.add(key);
    }
  }
  return null;
}

function isMisled(solver: FaultySolver, rows: readonly string[], par: number): boolean {
  return movesFoundBy(solver, rows)?.length !== par;
}

/** The pieces to place besides the player, and the solver that must fail. Null asks for a puzzle with no way to win. */
const PUZZLE_KINDS: readonly { readonly pieces: string; readonly defeats: FaultySolver | null }[] = [
  { pieces: "1.", defeats: { ignores: /[12]/g } },
  { pieces: "2.", defeats: { ignores: /[12]/g } },
  { pieces: "1..", defeats: { remembers: "nothing" } },
  { pieces: "1..", defeats: { neverWaits: true } },
  { pieces: "12.", defeats: null },
  { pieces: "2..", defeats: { remembers: "nothing" } },
  { pieces: "12.", defeats: { remembers: "tile" } },
  { pieces: "12o.", defeats: { ignores: /o/g } },
  { pieces: "12o..", defeats: { extraScaredTurns: 1 } },
  { pieces: "12o..", defeats: { extraScaredTurns: -1 } },
  { pieces: "12..", defeats: { neverWaits: true } },
  { pieces: "12..", defeats: { remembers: "nothing" } },
];

/** A random maze, with the character of the player and of each piece on a random tile. */
function randomRows(pieces: string, random: Random): string[] {
  const junctionsAcross = 3;
  // In a larger maze the ghosts are seldom near enough for it to matter how long they stay scared.
  const junctionsDown = pieces.includes("o") ? 2 : 3;
  let rows = drawWalls(junctionsAcross, junctionsDown, random).map((row) => row.join(""));
  const floor = [...rows.join("").matchAll(/ /g)].map(({ index }) => index);
  const tiles = shuffled(floor, random);
  for (const [index, piece] of [...`P${pieces}`].entries()) rows = withCharacter(rows, tiles[index], piece);
  return rows;
}

/** One puzzle of each kind. A kind that does not turn up in many random tries is left out. */
export function randomPuzzles(random: Random): MazeCase[] {
  return PUZZLE_KINDS.flatMap(({ pieces, defeats }) => {
    for (let tries = 0; tries < MAX_TRIES_PER_PUZZLE; tries++) {
      const rows = randomRows(pieces, random);
      const solution = solve(puzzleStartState(rows), MAX_PUZZLE_POSITIONS);
      const isOfKind = defeats
        ? solution.solvable && isMisled(defeats, rows, solution.par)
        : solution.solvable === false;
      // Every case on a maze has `steps` and a `seed`, but a puzzle depends on its rows alone.
      if (isOfKind) return [{ rows, steps: 0, seed: random.below(2 ** 31) }];
    }
    return [];
  });
}
