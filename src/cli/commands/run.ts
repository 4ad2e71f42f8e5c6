/** Declares `ghostlight run`, which has bots play many games and sums them up. The work is done in ../batch/run.ts. */
import { type Command, Option } from "commander";
import { collect, wholeNumber } from "../flags.ts";
import { addGameFlags } from "../game-flags.ts";
import { packageOption } from "../guests/hosting-flags.ts";

const MAX_JOBS = 256;

export function register(program: Command): void {
  const command = program
    .command("run")
    .description("let a bot play a batch of games, and sum them up")
    .option(
      "--bot <name|file>",
      "random (the default), greedy, expert, or a .py, .js, .mjs or .ts file; repeat to compare",
      collect,
    )
    .option("--bot-command <command>", "a program that plays over JSON lines; repeat to compare", collect)
    .option("--opponent <name|file>", "in a game of two teams, the other one: like --bot (default: greedy)")
    .addOption(new Option("--opponent-command <command>", "the other team, as a program").conflicts("opponent"))
    .addOption(
      new Option("--confined", "play bot files in the sandbox, as a tournament will").conflicts([
        "botCommand",
        "opponentCommand",
      ]),
    )
    .addOption(packageOption())
    .option("--games <number>", "how many games; game k has seed + k", wholeNumber(1), 1)
    .option("--train <number>", "first play so many games that are left out of the results", wholeNumber(0), 0)
    .option("--jobs <number>", "how many games to play at once", wholeNumber(1, MAX_JOBS), 1)
    .option(
      "--max-ticks <number>",
      "cut a game short here (default: 108000, or 10000 turns, or a longer --length)",
      wholeNumber(0),
    )
    .option("--save-replay <file>", "save the first game as a replay")
    .option("--json", "print the summary and every game as JSON")
    .addOption(new Option("--csv", "print a row for every game").conflicts("json"));
  addGameFlags(command).action(async (game, flags) => {
    // The thread that will play the games starts first, so that it loads while the rest of the command does.
    const { warmUpThread } = await import("../batch/thread-referee.ts");
    warmUpThread();
    const { run } = await import("../batch/run.ts");
    await run(game, flags);
  });
}
