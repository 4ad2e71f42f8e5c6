/**
 * `ghostlight bench`: measures how fast each game runs, and prints the figures. Rates are also given against the
 * yardstick, a fixed piece of work (yardstick.ts), so that they can be compared between machines. A tick is one step of
 * a game, and a job is a thread that plays games.
 */

import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { findGame, GAMES } from "../../catalog.ts";
import { filterWorkload } from "../../games/hunt/workload.ts";
import type { BotSource } from "../batch/match.ts";
import { type ChosenGame, chooseGame } from "../choose-game.ts";
import { DEFAULT_MOVE_SECONDS } from "../game-flags.ts";
import { printJson } from "../output.ts";
import { formatNumber, print } from "../print.ts";
import { expertMilliseconds, RANDOM_BOT, tickRate, twoJobSpeedUp } from "./measures.ts";
import { bestRate } from "./rates.ts";
import { yardstickRate } from "./yardstick.ts";

const BOT_PATH = fileURLToPath(new URL("random-file-bot.js", import.meta.url));
/** A random bot that is loaded from a file, as a user's bot would be. */
const FILE_BOT: BotSource = { kind: "file", name: BOT_PATH, code: { language: "js", main: BOT_PATH } };
/** Threads take a moment to start and to warm up, so their gain shows only in a longer run. */
const JOBS_TIME_FACTOR = 5;
/**
 * The expert, which is each game's strongest built-in bot, is timed for longer. A mean over opening moves alone, with
 * the JIT compiler still at work, would be too high.
 */
const EXPERT_TIME_FACTOR = 2;

interface BenchFlags {
  readonly maze?: string;
  readonly seconds: number;
  readonly json?: boolean;
}

interface Measurement {
  readonly game: string;
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  /** For a rate: how much is done in the time of 1,000 yardstick steps. */
  readonly perThousandSteps?: number;
}

export async function bench(gameIds: readonly string[], { maze, seconds, json }: BenchFlags): Promise<void> {
  const games = gameIds.length > 0 ? gameIds.map(findGame) : GAMES.filter((game) => !maze || game.ownMaze);
  const chosenGames: ChosenGame[] = [];
  for (const { id } of games) chosenGames.push(await chooseGame(id, { maze, moveTime: DEFAULT_MOVE_SECONDS }));
  const machine = { node: process.version, cpu: cpus()[0]?.model ?? process.arch, cores: availableParallelism() };
  const yardstick = yardstickRate(seconds);
  if (!json) {
    await print(`Node ${machine.node} on ${machine.cpu}, ${machine.cores} cores\n`);
    await print(`Yardstick: ${formatNumber(yardstick)} steps/s\n\n`);
  }
  const figures: Measurement[] = [];
  for await (const measurement of measure(chosenGames, seconds, yardstick)) {
    figures.push(measurement);
    if (!json) await print(describe(measurement));
    else if (process.stderr.isTTY) process.stderr.write(describe(measurement));
  }
  if (json) printJson({ ...machine, yardstickStepsPerSecond: yardstick, figures });
}

async function* measure(
  chosenGames: readonly ChosenGame[],
  seconds: number,
  yardstick: number,
): AsyncGenerator<Measurement> {
  for (const chosen of chosenGames) {
    const game = chosen.game.id;
    const rate = (name: string, value: number, unit: string): Measurement => {
      return { game, name, value, unit, perThousandSteps: (1000 * value) / yardstick };
    };
    yield rate("random bot", await tickRate(chosen, RANDOM_BOT, seconds), "ticks/s");
    yield rate("file bot", await tickRate(chosen, FILE_BOT, seconds), "ticks/s");
    yield { game, name: "expert", value: expertMilliseconds(chosen, EXPERT_TIME_FACTOR * seconds), unit: "ms/move" };
    // The game Hunt tracks its hidden ghosts with a Bayes filter, whose updates are timed too.
    if (game === "hunt" && chosen.setup.maze) {
      yield rate("exact filter", bestRate(seconds, filterWorkload(chosen.setup.maze)), "updates/s");
    }
  }
  const last = chosenGames[chosenGames.length - 1];
  const value = await twoJobSpeedUp(last, JOBS_TIME_FACTOR * seconds);
  yield { game: last.game.id, name: "two jobs", value, unit: "x one job" };
}

function describe({ game, name, value, unit, perThousandSteps }: Measurement): string {
  const scaled = perThousandSteps === undefined ? "" : `${rounded(perThousandSteps).padStart(7)} per 1,000 steps`;
  const line = `${game.padEnd(14)}${name.padEnd(14)}${rounded(value).padStart(11)} ${unit.padEnd(10)}${scaled}`;
  return `${line.trimEnd()}\n`;
}

function rounded(value: number): string {
  return value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
}
