/**
 * The web worker that solves puzzles of the game Outwit, finds hints for them and generates new ones. It answers each
 * message, which names a job and its arguments, with the job's result. `rows` are the lines of a maze as text.
 */

import type { Move } from "../../games/chase/moves.ts";
import { solve } from "../../games/outwit/solve.ts";
import { startState } from "../../games/outwit/state.ts";
import { buildMaze } from "../../maze/build.ts";
import { generatePuzzle, type Level } from "../../puzzles/generate.ts";
import { hintAfter } from "../../puzzles/hint.ts";

const JOBS = {
  solve: (rows: readonly string[]) => solve(startState(buildMaze(rows))),
  hint: (rows: readonly string[], played: readonly Move[]) => hintAfter(buildMaze(rows), played),
  generate: (seed: number, level: Level) => generatePuzzle(seed, level),
};
export type Jobs = typeof JOBS;

self.onmessage = ({ data }: MessageEvent<{ job: keyof Jobs; args: never[] }>) => {
  const run: (...args: never[]) => unknown = JOBS[data.job];
  postMessage(run(...data.args));
};
