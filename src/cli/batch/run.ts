/**
 * `ghostlight run`: plays a batch of games, and reports the results and the bots' failures. A batch has one game for
 * each seed and bot, and a match is the game and settings that those share.
 */

import { countedScore } from "../../bots/play.ts";
import { InputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { MAX_REPLAY_INPUTS } from "../../core/limits.ts";
import { seatsOf } from "../../core/seats.ts";
import { chooseGame } from "../choose-game.ts";
import type { GameFlags } from "../game-flags.ts";
import type { Hosting } from "../guests/hosting-flags.ts";
import { onInterrupt } from "../interrupt.ts";
import { EXIT_NO, terminalSafe } from "../output.ts";
import { formatNumber, gameCount } from "../print.ts";
import { csvReport, jsonReport, type RunReport, textReport } from "../reports/formats.ts";
import { ProgressBar } from "../reports/progress.ts";
import { BotTally } from "../reports/tally.ts";
import { Batch, type ResultChunk } from "./batch.ts";
import { type BotFailure, describeFailure } from "./failure.ts";
import { type BotSource, opponentIn } from "./match.ts";
import type { BatchResult } from "./results.ts";
import type { ReplaySaver } from "./save-replay.ts";
import { botCommand, botNamed } from "./sources.ts";

const MAX_FAILURES_SHOWN = 10;

interface RunFlags extends GameFlags {
  readonly bot?: readonly string[];
  /** Command lines of programs that play as bots. `bot` has built-in bots' names, or files. */
  readonly botCommand?: readonly string[];
  readonly opponent?: string;
  readonly opponentCommand?: string;
  /** Whether bots' files run in the sandbox. */
  readonly confined?: boolean;
  /** Python wheels to load in the sandbox. */
  readonly package?: readonly string[];
  readonly games: number;
  /** How many games the user's bots play first, which are left out of the results. */
  readonly train: number;
  readonly jobs: number;
  readonly maxTicks?: number;
  readonly saveReplay?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export async function run(gameId: string, flags: RunFlags): Promise<void> {
  const chosen = await chooseGame(gameId, flags, flags.maxTicks);
  const { game, setup } = chosen;
  const match = { ...chosen.match, opponent: await opponentOf(game, flags) };
  const opponent = seatsOf(game).teams > 1 ? opponentIn(match).name : undefined;
  const seeds = { first: setup.seed, count: flags.games };
  if (seeds.count - 1 > Number.MAX_SAFE_INTEGER - seeds.first) {
    throw new InputError("bad-seed", `The last game's seed would pass the limit of ${Number.MAX_SAFE_INTEGER}.`);
  }
  const bots = await botsIn(flags);
  const names = bots.map(({ name }) => name);
  // `countedScore` takes the cost of losing from a game that ends in a bot's error.
  const tallies = names.map((name) => new BotTally(name, (result) => countedScore(game, setup.options, result)));
  const report = chooseReport();
  const saver = await openReplaySaver();
  let progress = new ProgressBar(flags.train * bots.filter(({ kind }) => kind !== "built-in").length);
  const botsNotLoaded = new Set<number>();
  let failures = 0;

  function chooseReport(): RunReport {
    if (flags.json) return jsonReport(game, opponent);
    if (flags.csv) return csvReport(names);
    return textReport(game, seeds, opponent);
  }

  async function openReplaySaver(): Promise<ReplaySaver | null> {
    if (flags.saveReplay === undefined) return null;
    const { replaySaver } = await import("./save-replay.ts");
    return replaySaver(chosen, flags.saveReplay, filesRead(flags, [...bots, opponentIn(match)]));
  }

  function printFailure(bot: number, seed: number, failure: BotFailure): void {
    progress.clear();
    if (failure.code === "cannot-load") {
      if (!botsNotLoaded.has(bot)) console.error(`${failure.message} It forfeits its games.`);
      botsNotLoaded.add(bot);
      return;
    }
    failures++;
    if (failures > MAX_FAILURES_SHOWN) return;
    // A failure that names the bot's file already says whose it is.
    const whose = bots.length > 1 && !failure.file ? `${terminalSafe(names[bot])}: ` : "";
    console.error(whose + describeFailure(seed, failure));
  }

  function printOpponentFailure({ seed, opponentError }: BatchResult): void {
    if (!opponentError) return;
    failures++;
    if (failures > MAX_FAILURES_SHOWN) return;
    progress.clear();
    console.error(`The opponent forfeits. ${describeFailure(seed, opponentError)}`);
  }

  function tallyChunk(chunk: ResultChunk): void {
    for (const [bot, results] of chunk.entries()) {
      for (let index = 0; index < results.count; index++) {
        const result = results.read(index);
        // Each later bot is compared with the first bot's result on the same seed.
        tallies[bot].add(result, bot > 0 ? chunk[0].read(index) : undefined);
        if (result.error) printFailure(bot, result.seed, result.error);
        printOpponentFailure(result);
      }
    }
    progress.done += chunk[0].count;
  }

  // A game reports no more inputs (moves) than a replay can hold.
  const batch = new Batch({ ...match, maxReportedInputs: MAX_REPLAY_INPUTS }, bots, seeds, flags.jobs);
  onInterrupt(() => batch.stop());
  await batch
    .train(flags.train, (bot, results) => {
      progress.done += results.count;
      for (let index = 0; index < results.count; index++) {
        const { seed, error } = results.read(index);
        if (!error) continue;
        const suffix = error.code === "cannot-load" ? "" : " (in training)";
        printFailure(bot, seed, { ...error, message: error.message + suffix });
      }
    })
    .finally(() => progress.end());
  progress = new ProgressBar(seeds.count);
  await batch
    .play({
      onInput: saver?.onInput,
      async onChunk(chunk) {
        const [results] = chunk;
        tallyChunk(chunk);
        if (results.firstSeed === seeds.first && results.count > 0) await saver?.save(results.read(0));
        if (flags.csv && process.stdout.isTTY) progress.clear();
        await report.add?.(chunk);
      },
    })
    .finally(() => progress.end());

  if (failures > MAX_FAILURES_SHOWN) {
    console.error(`A bot failed in ${gameCount(failures)} in all; --json or --csv lists every one.`);
  }
  if (progress.done < seeds.count)
    console.error(`Stopped after ${formatNumber(progress.done)} of ${gameCount(seeds.count)}.`);
  const hasOpponent = opponent !== undefined;
  await report.end(tallies.map((tally) => tally.summary(hasOpponent)));
  // EXIT_NO is the status of a command that ran, and found a fault.
  if (failures + botsNotLoaded.size > 0) process.exitCode ??= EXIT_NO;
}

function confinementIn({ confined, package: wheels }: RunFlags): Hosting | undefined {
  if (wheels && !confined) throw new InputError("bad-flag", "--package is for the sandbox, so it needs --confined.");
  return confined ? { package: wheels } : undefined;
}

/** The bots to compare. The flag's name is passed on for error messages. */
async function botsIn(flags: RunFlags): Promise<BotSource[]> {
  const { bot = [], botCommand: commands = [] } = flags;
  const names = bot.length + commands.length > 0 ? bot : ["random"];
  return [
    ...(await Promise.all(names.map((name) => botNamed(name, "--bot", confinementIn(flags))))),
    ...commands.map((line) => botCommand(line)),
  ];
}

async function opponentOf(game: Game, flags: RunFlags): Promise<BotSource | undefined> {
  const { opponent, opponentCommand } = flags;
  if (opponent === undefined && opponentCommand === undefined) return undefined;
  if (seatsOf(game).teams < 2) {
    throw new InputError(
      "bad-option",
      `${game.title} is for one player, so it has no opponent. Repeat --bot to compare bots.`,
    );
  }
  return opponent === undefined
    ? botCommand(opponentCommand ?? "", "--opponent")
    : botNamed(opponent, "--opponent", confinementIn(flags));
}

/** The files that the run may read. Any word of a bot's command may be the name of its script. */
function filesRead({ maze }: RunFlags, bots: readonly BotSource[]): string[] {
  const words = (command: string): string[] =>
    [...command.matchAll(/"(.*?)"|'(.*?)'|\S+/g)].map(([word, double, single]) => double ?? single ?? word);
  const ofBots = bots.flatMap(({ kind, name }) => {
    if (kind === "built-in") return [];
    return kind === "command" ? words(name) : [name];
  });
  return maze === undefined ? ofBots : [maze, ...ofBots];
}
