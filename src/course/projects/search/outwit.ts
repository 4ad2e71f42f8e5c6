/** The student models Outwit and searches their model. Their moves are then played in the real game. */
import { pointOf } from "../../../core/tiles.ts";
import type { Move } from "../../../games/chase/moves.ts";
import { outwit } from "../../../games/outwit/index.ts";
import { solve } from "../../../games/outwit/solve.ts";
import { buildMaze } from "../../../maze/build.ts";
import { rowsWith } from "../board.ts";
import { Grid } from "../grids.ts";
import type { Frame } from "../pictures.ts";
import { causesAmong, type Failure, type Question, shown } from "../question.ts";
import { Recording } from "../recording.ts";
import { drawPuzzles, lineWith, MAX_POSITIONS, type Shortcut, seemsToWin } from "./outwit-cases.ts";
import { puzzleForStudent, startOf } from "./puzzle.ts";

const LONGEST_LINE_PLAYED = 100;

function playOut(rows: readonly string[], line: readonly unknown[]) {
  const game = new Recording(outwit, { maze: buildMaze(rows), options: {}, seed: 0 });
  const { maze } = game.state;
  const signs = rows.join("");
  const planned = new Grid(rows).walk(line.filter((move) => move !== "stop")) ?? [];
  const frames: Frame[] = [];
  function addFrame(caption: string): void {
    const { ghosts, scaredTurns } = game.state;
    const present = maze.ghosts.flatMap((home, index) =>
      ghosts[index].isGone ? [] : [{ tile: ghosts[index].tile, sign: signs[home] }],
    );
    const fright = scaredTurns > 0 ? ` The ghosts are scared for ${scaredTurns} more.` : "";
    const board = { title: "", marks: [], rows: rowsWith(game.state, present) };
    frames.push({ caption: caption + fright, boards: [board] });
  }

  addFrame("The start.");
  let stepsTaken = 0;
  for (const move of line.slice(0, LONGEST_LINE_PLAYED) as Move[]) {
    if (game.state.status !== "playing" || !outwit.legalActions(game.state).includes(move)) break;
    const points = planned.slice(stepsTaken).map((tile) => pointOf(maze, tile));
    game.play(move, { paint: { paths: [{ points }] } });
    if (move !== "stop") stepsTaken++;
    const ending = { playing: "", won: " You win.", lost: " You are caught." }[game.state.status];
    addFrame(`Turn ${game.state.tick}: ${move}.${ending}`);
  }
  return { game, frames };
}

/** What is wrong with a line of play, if anything. A par of null says that there is no way to win. */
function faultOf(rows: readonly string[], line: unknown, par: number | null): Failure | null {
  const expected = par === null ? "no moves (None, or null), as there is no way to win" : `a win in ${par} turns`;
  if (line === null || line === undefined) {
    const symptom = "You find no way to win, and there is one.";
    return par === null ? null : { expected, got: "no moves (None, or null)", symptom };
  }
  const got = shown(line);
  if (!Array.isArray(line)) return { expected, got };
  const { status, tick } = playOut(rows, line).game.state;
  if (status === "lost") return { expected, got, symptom: `In the real game you are caught on turn ${tick}.` };
  if (status === "playing" && tick < Math.min(line.length, LONGEST_LINE_PLAYED)) {
    return { expected, got, symptom: `On turn ${tick + 1}, ${shown(line[tick])} is not a move that you can make.` };
  }
  if (status === "playing") return { expected, got, symptom: "Your moves end while a dot is left." };
  if (line.length === par) return null;
  return { expected, got: `${got}, which is ${line.length} turns`, symptom: "You win, but not at par." };
}

/** The shortcuts that can be recognized whatever the order in which a solver tries its moves. */
const SHORTCUTS: Readonly<Record<string, Shortcut>> = {
  'You never wait. "stop" is a move too, and sometimes the best.': { neverWaits: true },
  "You plan as if there were no ghosts.": { ignores: /[12]/g },
  "You plan as if pellets did nothing.": { ignores: /o/g },
  "Your ghosts stop being scared a turn too early. They make six scared moves.": { extraFright: -1 },
  "Your ghosts stay scared for a turn too long. They make six scared moves.": { extraFright: 1 },
};

function couldGive(shortcut: Shortcut, rows: readonly string[], line: unknown): boolean {
  const own = lineWith(shortcut, rows);
  if (own === null) return line === null || line === undefined;
  return Array.isArray(line) && line.length === own.length && seemsToWin(shortcut, rows, line);
}

export const outwitAtPar: Question = {
  id: "outwit",
  title: "Outwit at par",
  points: 5,
  part: 2,
  legend: "P is the player, who starts facing left. 1 is Blinky, 2 is Pinky and o is a pellet.",
  cases: drawPuzzles,
  situation: ({ rows }) => (solve(startOf(rows)).solvable ? undefined : "With no way to win"),
  isSound: ({ rows }) => rows.join("").includes(".") && solve(startOf(rows), MAX_POSITIONS).solvable !== null,
  async judge({ rows }, ask) {
    const { values } = await ask({ name: "solvePuzzle", calls: [[puzzleForStudent(rows)]] });
    const [line] = values;
    const solution = solve(startOf(rows));
    const fault = faultOf(rows, line, solution.solvable ? solution.par : null);
    const fits = (shortcut: Shortcut): boolean => couldGive(shortcut, rows, line);
    const { game, frames } = playOut(rows, Array.isArray(line) ? line : []);
    const example = solution.solvable ? `, such as ${solution.moves.join(", ")}` : "";
    const legend = "Your moves, played by the real rules.";
    return {
      failure: fault && { ...fault, expected: fault.expected + example, causes: causesAmong(SHORTCUTS, fits) },
      ruledOut: () => causesAmong(SHORTCUTS, (shortcut) => !fits(shortcut)),
      picture: () => ({ kind: "maze", rows: [...rows], frames, legend }),
      games: game.state.tick > 0 ? [game] : [],
    };
  },
};
