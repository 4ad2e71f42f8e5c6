/**
 * `ghostlight puzzle`, which solves, lists and generates puzzles for the turn-based game Outwit. A puzzle's par is the
 * fewest turns that win it, and the campaign is the series of puzzles that comes with the game.
 */
import { type Command, Option } from "commander";
import { InputError } from "../../core/errors.ts";
import { outwit } from "../../games/outwit/index.ts";
import { solve } from "../../games/outwit/solve.ts";
import { startState } from "../../games/outwit/state.ts";
import { writeMaze } from "../../maze/write.ts";
import { CAMPAIGN } from "../../puzzles/campaign.ts";
import { generatePuzzle, LEVELS } from "../../puzzles/generate.ts";
import { wholeNumber } from "../flags.ts";
import { loadMaze } from "../load-maze.ts";
import { EXIT_NO, printJson } from "../output.ts";
import { formatNumber, formatTable, print } from "../print.ts";

export function register(program: Command): void {
  const puzzle = program.command("puzzle").description("solve, list and make Outwit's puzzles");
  puzzle
    .command("solve <file|name>")
    .description("find par, and a line that makes it")
    .option("--json", "print JSON")
    .action(solveFile);
  puzzle.command("list").description("list the campaign in order").option("--json", "print JSON").action(list);
  puzzle
    .command("generate")
    .description("print a new puzzle as a maze file")
    .option("--seed <number>", "the same seed gives the same puzzle", wholeNumber(0), 1)
    .addOption(new Option("--level <name>", "how hard").choices(LEVELS).default("normal"))
    .action(({ seed, level }) => print(writeMaze(generatePuzzle(seed, level))));
}

async function solveFile(fileOrName: string, { json }: { json?: boolean }): Promise<void> {
  const solution = solve(startState(await loadMaze(fileOrName, outwit)));
  // `solvable` is null if the search gave up.
  if (solution.solvable === null) {
    const count = formatNumber(solution.positions);
    throw new InputError(
      "too-large",
      `This puzzle is too large to solve: the search stopped at its limit, after ${count} positions. It can still be played.`,
    );
  }
  if (!solution.solvable) process.exitCode = EXIT_NO;
  if (json) printJson(solution);
  else if (solution.solvable) console.log(`Par is ${solution.par}: ${solution.moves.join(" ")}`);
  else console.log("There is no way to win.");
}

async function list({ json }: { json?: boolean }): Promise<void> {
  if (json) printJson(CAMPAIGN);
  else await print(formatTable([["Puzzle", "Par"], ...CAMPAIGN.map(({ name, par }) => [name, `${par}`])]));
}
