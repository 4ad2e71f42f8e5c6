/** Declares `ghostlight bench`, which measures the engine's speed. The work is done in ../bench/bench.ts. */
import type { Command } from "commander";
import { parseSeconds } from "../game-flags.ts";

export function register(program: Command): void {
  program
    .command("bench")
    .description("measure the engine's speed on this machine")
    .argument("[game...]", "measure only these games")
    .option("--maze <file|name>", "play on this maze in place of each game's own")
    .option("--seconds <number>", "time to spend on each figure", parseSeconds, 2)
    .option("--json", "print the figures as JSON")
    .action(async (games, flags) => (await import("../bench/bench.ts")).bench(games, flags));
}
