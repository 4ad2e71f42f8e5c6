/** Outwit puzzles that each need some part of the rules: a solver that leaves that part out gets them wrong. */
import { PELLET } from "../../../core/maze.ts";
import type { Random } from "../../../core/random.ts";
import { foodAt } from "../../../games/chase/eaten.ts";
import { type Move, playerMoves } from "../../../games/chase/moves.ts";
import { solve } from "../../../games/outwit/solve.ts";
import { cloneState, type OutwitState } from "../../../games/outwit/state.ts";
import { tick } from "../../../games/outwit/tick.ts";
import { drawWalls } from "../../../puzzles/generate.ts";
import { shuffled, withSign } from "../grids.ts";
import type { Case } from "../question.ts";
import { startOf } from "./puzzle.ts";

/** A student's solver, which is written in plain Python, has to get through several times as many. */
export const MAX_POSITIONS = 400;
const MAX_DRAWS = 1000;

/** A solver with a part of the rules left out. */
export interface Shortcut {
  readonly neverWaits?: boolean;
  /** What it takes to be a ghost's state. By default that is its tile and its heading. */
  readonly remembers?: "nothing" | "tile";
  /** Is added to the length of a fright. */
  readonly extraFright?: number;
  /** These signs are taken for bare floor. */
  readonly ignores?: RegExp;
}

function believedStart({ ignores }: Shortcut, rows: readonly string[]): OutwitState {
  return startOf(ignores ? rows.map((row) => row.replace(ignores, " ")) : rows);
}

function believedTurn({ extraFright = 0 }: Shortcut, state: OutwitState, move: Move): OutwitState {
  const after = cloneState(state);
  tick(after, move);
  const hasEatenPellet = after.player !== state.player && foodAt(state.maze, state.eaten, after.player) === PELLET;
  if (hasEatenPellet) after.scaredTurns += extraFright;
  return after;
}

/** Whether a solver with a shortcut would believe that a line of play wins. */
export function seemsToWin(shortcut: Shortcut, rows: readonly string[], line: readonly unknown[]): boolean {
  let state = believedStart(shortcut, rows);
  for (const move of line as Move[]) {
    if (move === "stop" && shortcut.neverWaits) return false;
    if (!playerMoves(state.maze.exits[state.player]).includes(move)) return false;
    state = believedTurn(shortcut, state, move);
  }
  return state.status === "won";
}

/** The line of play that a solver with a shortcut finds, or null if it finds none. */
export function lineWith(shortcut: Shortcut, rows: readonly string[]): Move[] | null {
  const { neverWaits, remembers } = shortcut;
  function keyOf({ player, heading, scaredTurns, eaten, ghosts }: OutwitState): string {
    if (remembers === "nothing") return `${player} ${eaten}`;
    const present = ghosts.map((ghost) => (ghost.isGone ? "" : `${ghost.tile}:${remembers ? "" : ghost.heading}`));
    return `${player} ${eaten} ${heading} ${scaredTurns} ${present}`;
  }

  const start = believedStart(shortcut, rows);
  const known = new Set([keyOf(start)]);
  const queue = [{ state: start, line: [] as Move[] }];
  for (const { state, line } of queue) {
    for (const move of playerMoves(state.maze.exits[state.player])) {
      if (move === "stop" && neverWaits) continue;
      const after = believedTurn(shortcut, state, move);
      if (after.status === "won") return [...line, move];
      if (after.status === "lost") continue;
      const key = keyOf(after);
      if (!known.has(key)) queue.push({ state: after, line: [...line, move] });
      known.add(key);
    }
  }
  return null;
}

function isMisled(shortcut: Shortcut, rows: readonly string[], par: number): boolean {
  return lineWith(shortcut, rows)?.length !== par;
}

/** The signs to place besides the player, and the shortcut that must fail. With no shortcut, there is no way to win. */
const KINDS: readonly { readonly signs: string; readonly defeats: Shortcut | null }[] = [
  { signs: "1.", defeats: { ignores: /[12]/g } },
  { signs: "2.", defeats: { ignores: /[12]/g } },
  { signs: "1..", defeats: { remembers: "nothing" } },
  { signs: "1..", defeats: { neverWaits: true } },
  { signs: "12.", defeats: null },
  { signs: "2..", defeats: { remembers: "nothing" } },
  { signs: "12.", defeats: { remembers: "tile" } },
  { signs: "12o.", defeats: { ignores: /o/g } },
  { signs: "12o..", defeats: { extraFright: 1 } },
  { signs: "12o..", defeats: { extraFright: -1 } },
  { signs: "12..", defeats: { neverWaits: true } },
  { signs: "12..", defeats: { remembers: "nothing" } },
];

function drawRows(signs: string, random: Random): string[] {
  // In a larger maze the ghosts are seldom near enough for the length of a fright to matter.
  const junctionsDown = signs.includes("o") ? 2 : 3;
  let rows = drawWalls(3, junctionsDown, random).map((row) => row.join(""));
  const floor = [...rows.join("").matchAll(/ /g)].map(({ index }) => index);
  const tiles = shuffled(floor, random);
  for (const [index, sign] of [...`P${signs}`].entries()) rows = withSign(rows, tiles[index], sign);
  return rows;
}

/** One puzzle of each kind. A kind that does not turn up in many draws is left out. */
export function drawPuzzles(random: Random): Case[] {
  return KINDS.flatMap(({ signs, defeats }) => {
    for (let draw = 0; draw < MAX_DRAWS; draw++) {
      const rows = drawRows(signs, random);
      const solution = solve(startOf(rows), MAX_POSITIONS);
      const isOfKind = defeats
        ? solution.solvable && isMisled(defeats, rows, solution.par)
        : solution.solvable === false;
      if (isOfKind) return [{ rows, steps: 0, seed: random.below(2 ** 31) }];
    }
    return [];
  });
}
