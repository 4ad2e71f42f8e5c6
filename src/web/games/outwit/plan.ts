/** Which puzzle an address asks for, and which comes next. */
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

export const PLAN: GamePlan<OutwitState, Move, object> = {
  game: outwit,
  hasOwnScores: true,
  undoesFreely: true,
  async maze(params, seed) {
    const name = params.get("puzzle");
    const date = params.get("daily");
    const asked = params.get("level");
    if (date) return { ...(await runSolverJob("generate", [seed, "normal"])), title: date };
    const level = LEVELS.find((each) => each === asked);
    if (level) return runSolverJob("generate", [seed, level]);
    if (asked) throw new InputError("bad-link", `The levels are ${LEVELS.join(", ")}.`);
    const puzzle = name
      ? findPuzzle(name)
      : (CAMPAIGN.find((each) => !(each.name in puzzleWins.latest())) ?? CAMPAIGN[0]);
    if (!puzzle) throw new InputError("bad-link", `There is no puzzle called "${name?.slice(0, 40)}".`);
    return buildMaze(puzzle.rows, puzzle.title);
  },
  exactRules(rules, { maze, seed }) {
    if (rules.maze || rules.daily || rules.puzzle) return {};
    return rules.level ? { seed } : { puzzle: maze && campaignPuzzleOn(maze)?.name };
  },
};

export function campaignPuzzleOn({ rows }: Maze): Puzzle | undefined {
  return CAMPAIGN.find((puzzle) => `${puzzle.rows}` === `${rows}`);
}

export function puzzleAfter(maze: Maze, { level }: Rules): Params | null {
  const puzzle = campaignPuzzleOn(maze);
  const next = puzzle && CAMPAIGN.at(CAMPAIGN.indexOf(puzzle) + 1);
  if (next) return { puzzle: next.name };
  return level ? { level, new: 1 } : null;
}
