/**
 * `ghostlight trace`: plays one game from a list of inputs or with a bot, and prints its state after every tick, which
 * is one step of the game. A `Tracer` does the playing and printing. A `ChosenGame` has the `setup` to start from, and
 * the `match` with its limits.
 */

import { PassThrough } from "node:stream";
import { InputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { checkSetup } from "../../core/setup.ts";
import { describeFailure } from "../batch/failure.ts";
import type { BotSource, NotedInput } from "../batch/match.ts";
import { botCommand, botNamed, hostFor } from "../batch/sources.ts";
import { type ChosenGame, chooseGame } from "../choose-game.ts";
import type { GameFlags } from "../game-flags.ts";
import { onInterrupt } from "../interrupt.ts";
import { EXIT_NO, terminalSafe } from "../output.ts";
import { Tracer } from "./tracer.ts";

interface TraceFlags extends GameFlags {
  readonly ticks: number;
  readonly inputs?: string;
  readonly bot?: string;
  readonly botCommand?: string;
}

/** The actions that `--inputs` lists, by tick and in order. */
type Script = ReadonlyMap<number, unknown>;

export async function trace(gameId: string, flags: TraceFlags): Promise<void> {
  const chosen = await chooseGame(gameId, flags, flags.ticks);
  const script = readInputs(chosen.game, flags.inputs ?? "");
  const bot = await chooseBot(chosen.game, flags);
  const tracer = new Tracer(chosen.game, chosen.setup);
  try {
    await (bot ? followBot(tracer, chosen, bot, script) : followScript(tracer, chosen, script));
  } finally {
    await tracer.flush();
  }
}

async function chooseBot(game: Game, flags: TraceFlags): Promise<BotSource | null> {
  if (flags.botCommand !== undefined) return botCommand(flags.botCommand);
  // A game that `idles` goes on without input. Any other needs a player, so with no inputs it gets the expert bot.
  const needsBot = !game.idles && flags.inputs === undefined;
  const name = flags.bot ?? (needsBot ? "expert" : null);
  return name === null ? null : botNamed(name);
}

async function followScript(tracer: Tracer, { game, match }: ChosenGame, script: Script): Promise<void> {
  for (const [tick, action] of script) if (tick < match.maxTicks) await tracer.take({ tick, action });
  if (game.idles) await tracer.idleUntil(match.maxTicks);
}

/**
 * The bot plays in a host, which is a thread or a process where it can be timed and stopped. The tracer then plays the
 * bot's actions again here, to print them.
 */
async function followBot(tracer: Tracer, { setup, match }: ChosenGame, bot: BotSource, script: Script): Promise<void> {
  const host = hostFor({ ...match, script }, bot);
  const inputs = new PassThrough({ objectMode: true });
  // This plays the games of a range of seeds, here just one.
  const played = host.play({ first: setup.seed, count: 1 }, (input) => inputs.write(input));
  played.catch(() => {}).finally(() => inputs.end());
  onInterrupt(() => host.close());
  try {
    for await (const input of inputs as AsyncIterable<NotedInput>) {
      await tracer.take(input);
      if (inputs.readableLength === 0) await tracer.flush();
    }
    const results = await played;
    if (results.count === 0) return;
    const { ticks, error } = results.read(0);
    await tracer.idleUntil(ticks);
    if (!error) return;
    await tracer.flush();
    console.error(describeFailure(setup.seed, error));
    // This status means that the command worked, but its answer is no: here, the bot failed.
    process.exitCode = EXIT_NO;
  } finally {
    host.close();
  }
}

/** Parses --inputs. Of two inputs on one tick the later counts, as with key presses. */
function readInputs(game: Game, text: string): Script {
  const entries = text.split(",").filter((entry) => entry.trim() !== "");
  const inputs = entries.map((entry): [number, unknown] => {
    const [, tick, name] = /^\s*(\d+)\s*:(.*)$/s.exec(entry) ?? [];
    const action = tick === undefined ? null : game.readAction(name.trim());
    if (action !== null) return [Number(tick), action];
    const [example] = game.legalActions(game.start(checkSetup(game, {})));
    const wanted = `a tick, a colon and an action of ${game.title}, such as "0:${game.writeAction(example)}"`;
    throw new InputError("bad-input", `"${terminalSafe(entry.trim())}" in --inputs is not ${wanted}.`);
  });
  return new Map(inputs.sort(([a], [b]) => a - b));
}
