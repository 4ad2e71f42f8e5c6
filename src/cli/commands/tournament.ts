/**
 * Declares `ghostlight tournament`, a contest between the bots that students have handed in, which are called entries.
 * The work is done in ../tournament/.
 */
import { Command, InvalidArgumentError, Option } from "commander";
import { CATALOG } from "../../catalog.ts";
import { ENTRY_MEGABYTES } from "../batch/match.ts";
import { collect, wholeNumber } from "../flags.ts";
import { addGameFlags } from "../game-flags.ts";
import { addHostingFlags } from "../guests/hosting-flags.ts";
import type { Shard } from "../tournament/flags.ts";

export function register(program: Command): void {
  const command = program
    .command("tournament")
    .description("let a class's bots play each other, and write a site of the results")
    .argument("<entries...>", "bot files, folders that hold bot.py or bot.mjs, or a folder or zip of those")
    .requiredOption("--game <game>", `one of ${Object.keys(CATALOG).join(", ")}`)
    .requiredOption("--out <folder>", "where the site goes; run again to carry on")
    .option("--private <folder>", "where names, logs and results go (default: the --out folder with -private added)")
    .option("--real-names", "show students' names on the site, in place of team names")
    .option("--maze <file|name>", "a maze to play on; repeat it for more", collect)
    .option(
      "--games <number>",
      "games on each maze, for each pairing (default: 2) or each lone player (default: 10)",
      wholeNumber(1, 100_000),
    )
    .option("--staff <name|file>", "entries play only this bot, which is not ranked; repeat it for more", collect)
    .addOption(
      new Option("--swiss <rounds>", "play so many Swiss rounds in place of a round robin")
        .argParser(wholeNumber(1, 1000))
        .conflicts("staff"),
    )
    .option("--final <entries>", "end with a knockout among so many of the best", wholeNumber(2))
    .option("--jobs <number>", "how many games to play at once", wholeNumber(1, 256), 1)
    .option("--shard <i/n>", "play only share i of n, counting from 1", parseShard)
    .option("--memory <megabytes>", "the most that an entry may use", wholeNumber(128, 2 ** 20), ENTRY_MEGABYTES)
    .option("--max-ticks <number>", "cut a game short here, as a draw", wholeNumber(1))
    .option("--seed <secret>", "draw the games' seeds from this number (default: from the entries)", wholeNumber(0))
    .option("--retry", "also play again the games that were forfeited")
    .option("--json", "print the standings as JSON");
  addHostingFlags(command);
  // The flags of `ghostlight run` that set up a game apply here too, except for those that are declared above.
  for (const option of addGameFlags(new Command()).options) {
    if (!command.options.some(({ long }) => long === option.long)) command.addOption(option);
  }
  command.action(async (paths, flags) => (await import("../tournament/tournament.ts")).tournament(paths, flags));
}

/** A shard is one share of the games, for a tournament that is split between several runs. */
function parseShard(text: string): Shard {
  const [, number, of] = /^(\d+)\/(\d+)$/.exec(text.trim())?.map(Number) ?? [];
  if (number >= 1 && number <= of) return { number, of };
  throw new InvalidArgumentError("It must be I/N, with I from 1 to N, such as 2/3.");
}
