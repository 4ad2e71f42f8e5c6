/**
 * Works out which puzzle of Outwit the page's address asks for, and which puzzle comes next. An address may name a
 * puzzle of the campaign (the fixed series), the date of a daily puzzle, or a level of difficulty for a generated one.
 * `Rules` are those parameters of the address.
 */

import { InputError } from "../../../core/errors.ts";
import type { Maze } from "../../../core/maze.ts";
import type { Move } from "../../../games/chase/moves.ts";
import { outwit } from "../../../games/outwit/index.ts";
import type { OutwitState } from "../../../games/outwit/state.ts";
import { buildMaze } from "../../../maze/build.ts";
import { CAMPAIGN, findPuzzle, type Puzzle } from "../../../puzzles/campaign.ts";
import { LEVELS } from "../../../puzzles/generate.ts";
import { runSolverJob } from "../../puzzles/solver.ts";
import type { Params } from "../../router.ts";
import type { GamePlan } from "../../session/open.ts";
import type { Rules } from "../../session/rules.ts";
import { puzzleWins } from "../../storage/items/puzzles.ts";

/** Tells the shared code that opens games how to set up Outwit. */
export const PLAN: GamePlan<OutwitState, Move, object> = {
  game: outwit,
  // Puzzles earn stars, so no list of best scores is kept.
  hasOwnScores: true,
  // Trying and undoing is the game, so only a win finishes it.
  undoesFreely: true,
  async maze(params, seed) {
    const name = params.get("puzzle");
    const date = params.get("daily");
    const levelName = params.get("level");
    if (date) return { ...(await runSolverJob("generate", [seed, "normal"])), title: date };
    const level = LEVELS.find((each) => each === levelName);
    if (level) return runSolverJob("generate", [seed, level]);
    if (levelName) throw new InputError("bad-link", `The levels are ${LEVELS.join(", ")}.`);
    const puzzle = name ? findPuzzle(name) : firstUnsolvedPuzzle();
    if (!puzzle) throw new InputError("bad-link", `There is no puzzle called "${name?.slice(0, 40)}".`);
    return buildMaze(puzzle.rows, puzzle.title);
  },
  /** The parameters to add to the address, so that it opens this same puzzle again. */
  exactRules(rules, { maze, seed }) {
    if (rules.maze || rules.daily || rules.puzzle) return {};
    return rules.level ? { seed } : { puzzle: maze && campaignPuzzleOn(maze)?.name };
  },
};

/** A player who has won the whole campaign starts again at its first puzzle. */
function firstUnsolvedPuzzle(): Puzzle {
  const wins = puzzleWins.latest();
  return CAMPAIGN.find(({ name }) => !(name in wins)) ?? CAMPAIGN[0];
}

/** The puzzle of the campaign that has this maze, if there is one. */
export function campaignPuzzleOn({ rows }: Maze): Puzzle | undefined {
  return CAMPAIGN.find((puzzle) => `${puzzle.rows}` === `${rows}`);
}

/** The address's parameters for the next puzzle of the campaign or a new one of the same level, or null for neither. */
export function puzzleAfter(maze: Maze, { level }: Rules): Params | null {
  const puzzle = campaignPuzzleOn(maze);
  const next = puzzle && CAMPAIGN.at(CAMPAIGN.indexOf(puzzle) + 1);
  if (next) return { puzzle: next.name };
  // `new` asks for a new game in place of a saved one.
  return level ? { level, new: 1 } : null;
}
