/** Declares `ghostlight trace`, which prints a game tick by tick as JSON. The work is done in ../trace/. */
import { type Command, Option } from "commander";
import { wholeNumber } from "../flags.ts";
import { addGameFlags } from "../game-flags.ts";

export function register(program: Command): void {
  const command = program
    .command("trace")
    .description("print one game as JSON, a line for each tick")
    .requiredOption("--ticks <number>", "stop after this tick", wholeNumber(0))
    .option("--inputs <list>", 'actions, each after the tick that it follows: "0:left,120:up"')
    .option("--bot <name|file>", "random, greedy, expert, or a .py, .js, .mjs or .ts file")
    .addOption(new Option("--bot-command <command>", "a program that plays over JSON lines").conflicts("bot"));
  addGameFlags(command).action(async (game, flags) => (await import("../trace/trace.ts")).trace(game, flags));
}
