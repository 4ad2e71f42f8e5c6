/**
 * Plays whole games inside the guest, the child process that runs the user's JavaScript bot for `ghostlight run`, and
 * reports each result to the parent. That is many times faster than a message for each move, but a bot in the game's
 * process could cheat, so it is only for the user's own file. A match is the game and settings that all the seeds
 * share. An input is an action with its tick (step of the game).
 */
import { deserialize } from "node:v8";
import type { BotError } from "../../bots/bot-error.ts";
import { withOwnStream } from "../../bots/own-stream.ts";
import { findGame } from "../../catalog.ts";
import { botErrorOf } from "../../guests/bot.ts";
import { type CreateService, seedMathRandom } from "../../guests/inside/serve.ts";
import { loadBot } from "../../guests/services/play.ts";
import type { WatchdogLink } from "../guests/watchdog-link.ts";
import { type GameProgress, loadSeconds, type Match, type NotedInput, type SeedRange } from "./match.ts";
import { matchPlayer } from "./play-match.ts";
import type { BatchResult } from "./results.ts";

export interface RefereeQuestion {
  readonly seeds: SeedRange;
  readonly reportsInputs: boolean;
}

export type RefereeEvent =
  | { readonly type: "input"; readonly input: NotedInput }
  | { readonly type: "result"; readonly result: BatchResult }
  /** Where the game stands, in case the process does not live to say how it ended. */
  | ({ readonly type: "position" } & GameProgress);

/**
 * `link` leads to the watchdog, the thread that enforces the time limit of each move. The settings are a Match in
 * base64, as V8 serializes it: JSON would lose a maze's typed arrays.
 */
export function refereeService(link: WatchdogLink): CreateService {
  return async (server, settings: string) => {
    const match: Match = deserialize(Buffer.from(settings, "base64"));
    const game = findGame(match.gameId);
    // The bot gets its own stream of random numbers.
    const createBot = withOwnStream(await loadBot(server), seedMathRandom);
    const emit: (event: RefereeEvent) => void = (event) => server.emit(event);

    const clock = {
      start(tick: number, score: number): void {
        link.notePosition(tick, score);
        link.start(match.moveSeconds);
      },
      // A callback that the bot has left behind can run between two moves, so that time has a generous limit too.
      stop: () => link.start(loadSeconds(match)),
    };
    // Adds what only the guest can tell about an exception in the bot, such as its line.
    const explain = (error: BotError): BotError =>
      error.code === "threw" ? botErrorOf(server.faultOf(error.cause), { seconds: match.moveSeconds }) : error;

    return {
      onFault: () => emit({ type: "position", ...link.position }),
      async answer({ seeds, reportsInputs }: RefereeQuestion) {
        const onInput = reportsInputs ? (input: NotedInput) => emit({ type: "input", input }) : undefined;
        const playSeed = matchPlayer(game, match, {
          clock,
          onInput,
          explain,
          // The bot is told whether these games are for training.
          training: seeds.training,
          // The notes in which a bot explains its moves are kept only for a user's bot.
          isUserBot: true,
        });
        for (let index = 0; index < seeds.count; index++) {
          const result = await playSeed(seeds.first + index, createBot);
          // The pause lets an unhandled rejection surface now, so that it is reported against the game that caused it.
          await server.runtime.pause();
          // The next game starts at tick 0 with a score of 0. An early crash in it must not report this game's figures.
          link.notePosition(0, 0);
          emit({ type: "result", result });
        }
      },
    };
  };
}
