/**
 * A question of the Search programming project, in which the student writes a solver for Outwit. In that turn-based
 * puzzle, the player must eat every dot and avoid the ghosts, and a pellet scares the ghosts for some turns. The
 * solver's moves are played in the real game, and must win at par, which is the fewest turns possible.
 */
import { pointOf } from "../../../core/tiles.ts";
import type { Move } from "../../../games/chase/moves.ts";
import { outwit } from "../../../games/outwit/index.ts";
import { solve } from "../../../games/outwit/solve.ts";
import { buildMaze } from "../../../maze/build.ts";
import { boardRows } from "../board.ts";
import { Grid } from "../grids.ts";
import type { MazeFrame } from "../pictures.ts";
import { causesAmong, formatValue, type Question, type WrongAnswer } from "../question.ts";
import { Recording } from "../recording.ts";
import { type FaultySolver, MAX_PUZZLE_POSITIONS, movesFoundBy, randomPuzzles, seemsToWin } from "./outwit-cases.ts";
import { puzzleForStudent, puzzleStartState } from "./puzzle.ts";

const MAX_MOVES_PLAYED = 100;

/**
 * Plays the moves until the game ends or a move is illegal. It returns the recorded game, and a picture frame for each
 * turn.
 */
function playOut(rows: readonly string[], moves: readonly unknown[]) {
  const game = new Recording(outwit, { maze: buildMaze(rows), options: {}, seed: 0 });
  const { maze } = game.state;
  const characters = rows.join("");
  const plannedTiles = new Grid(rows).walk(moves.filter((move) => move !== "stop")) ?? [];
  const frames: MazeFrame[] = [];
  function addFrame(caption: string): void {
    const { ghosts, scaredTurns } = game.state;
    const present = maze.ghosts.flatMap((startTile, index) =>
      ghosts[index].isGone ? [] : [{ tile: ghosts[index].tile, character: characters[startTile] }],
    );
    const scaredNote = scaredTurns > 0 ? ` The ghosts are scared for ${scaredTurns} more.` : "";
    const board = { title: "", marks: [], rows: boardRows(game.state, present) };
    frames.push({ caption: caption + scaredNote, boards: [board] });
  }

  addFrame("The start.");
  let stepsTaken = 0;
  for (const move of moves.slice(0, MAX_MOVES_PLAYED) as Move[]) {
    if (game.state.status !== "playing" || !outwit.legalActions(game.state).includes(move)) break;
    const points = plannedTiles.slice(stepsTaken).map((tile) => pointOf(maze, tile));
    // `paint` draws the rest of the planned route on the board when the game is watched.
    game.play(move, { paint: { paths: [{ points }] } });
    if (move !== "stop") stepsTaken++;
    const ending = { playing: "", won: " You win.", lost: " You are caught." }[game.state.status];
    addFrame(`Turn ${game.state.tick}: ${move}.${ending}`);
  }
  return { game, frames };
}

/** Says what is wrong with the student's moves, or returns null. A par of null means that there is no way to win. */
function checkMoves(rows: readonly string[], moves: unknown, par: number | null): WrongAnswer | null {
  const expected = par === null ? "no moves (None, or null), as there is no way to win" : `a win in ${par} turns`;
  if (moves === null || moves === undefined) {
    const symptom = "You find no way to win, and there is one.";
    return par === null ? null : { expected, got: "no moves (None, or null)", symptom };
  }
  const got = formatValue(moves);
  if (!Array.isArray(moves)) return { expected, got };
  const { status, tick } = playOut(rows, moves).game.state;
  if (status === "lost") return { expected, got, symptom: `In the real game you are caught on turn ${tick}.` };
  if (status === "playing" && tick < Math.min(moves.length, MAX_MOVES_PLAYED)) {
    return {
      expected,
      got,
      symptom: `On turn ${tick + 1}, ${formatValue(moves[tick])} is not a move that you can make.`,
    };
  }
  if (status === "playing") return { expected, got, symptom: "Your moves end while a dot is left." };
  if (moves.length === par) return null;
  return { expected, got: `${got}, which is ${moves.length} turns`, symptom: "You win, but not at par." };
}

/**
 * Known mistakes, each under the sentence that tells the student of it. These are the ones that can be recognized
 * whatever the order in which a solver tries its moves. In a puzzle's rows, 1 and 2 are ghosts and o is a pellet.
 */
const MISTAKES: Readonly<Record<string, FaultySolver>> = {
  'You never wait. "stop" is a move too, and sometimes the best.': { neverWaits: true },
  "You plan as if there were no ghosts.": { ignores: /[12]/g },
  "You plan as if pellets did nothing.": { ignores: /o/g },
  "Your ghosts stop being scared a turn too early. They make six scared moves.": { extraScaredTurns: -1 },
  "Your ghosts stay scared for a turn too long. They make six scared moves.": { extraScaredTurns: 1 },
};

/** Whether a faulty solver could have returned these moves. */
function couldGive(solver: FaultySolver, rows: readonly string[], moves: unknown): boolean {
  const solverMoves = movesFoundBy(solver, rows);
  if (solverMoves === null) return moves === null || moves === undefined;
  return Array.isArray(moves) && moves.length === solverMoves.length && seemsToWin(solver, rows, moves);
}

/**
 * The question is in the second of the project's two parts. `legend` tells the student how to read a case, `situation`
 * names what is special about one, and `judge` calls the student's code through `ask`.
 */
export const outwitAtPar: Question = {
  id: "outwit",
  title: "Outwit at par",
  points: 5,
  part: 2,
  legend: "P is the player, who starts facing left. 1 is Blinky, 2 is Pinky and o is a pellet.",
  cases: randomPuzzles,
  situation: ({ rows }) => (solve(puzzleStartState(rows)).solvable ? undefined : "With no way to win"),
  // The checker shrinks a failing puzzle. The smaller one must keep a dot, and be within our solver's limit.
  isValidCase: ({ rows }) =>
    rows.join("").includes(".") && solve(puzzleStartState(rows), MAX_PUZZLE_POSITIONS).solvable !== null,
  async judge({ rows }, ask) {
    const { values } = await ask({ name: "solvePuzzle", calls: [[puzzleForStudent(rows)]] });
    const [moves] = values;
    const solution = solve(puzzleStartState(rows));
    const failure = checkMoves(rows, moves, solution.solvable ? solution.par : null);
    const fits = (solver: FaultySolver): boolean => couldGive(solver, rows, moves);
    const { game, frames } = playOut(rows, Array.isArray(moves) ? moves : []);
    const suchAs = solution.solvable ? `, such as ${solution.moves.join(", ")}` : "";
    const legend = "Your moves, played by the real rules.";
    return {
      failure: failure && { ...failure, expected: failure.expected + suchAs, causes: causesAmong(MISTAKES, fits) },
      // The mistakes that would have given other moves, and which the code therefore does not have.
      ruledOut: () => causesAmong(MISTAKES, (solver) => !fits(solver)),
      picture: () => ({ kind: "maze", rows: [...rows], frames, legend }),
      games: game.state.tick > 0 ? [game] : [],
    };
  },
};
