/**
 * The worker thread on which `ghostlight run` plays games between built-in bots. thread-referee.ts sends it its tasks.
 * A match is the game and settings that all the seeds share.
 */
import { parentPort } from "node:worker_threads";
import { findBot, findGame } from "../../catalog.ts";
import type { Match, NotedInput, SeedRange } from "./match.ts";
import { matchPlayer } from "./play-match.ts";
import { type PackedResults, ResultTable } from "./results.ts";

export interface ThreadTask {
  readonly match: Match;
  /** The name of a built-in bot. */
  readonly bot: string;
  readonly seeds: SeedRange;
  /** Whether to post each input, which is an action with its tick, as it is played. */
  readonly reportsInputs: boolean;
}

export type ThreadReport = { readonly input: NotedInput } | { readonly results: PackedResults };

/**
 * Every task brings a copy of the same match. Only the first copy is used, because the tables that are computed from
 * its maze are cached for that very object.
 */
let match: Match | undefined;

function postToParent(message: ThreadReport): void {
  parentPort?.postMessage(message);
}

parentPort?.on("message", async (task: ThreadTask) => {
  const { seeds, reportsInputs } = task;
  match ??= task.match;
  const createBot = findBot(match.gameId, task.bot);
  const onInput = reportsInputs ? (input: NotedInput) => postToParent({ input }) : undefined;
  const playSeed = matchPlayer(findGame(match.gameId), match, { onInput });
  const results = ResultTable.blank(seeds.first, seeds.count);
  for (let index = 0; index < seeds.count; index++) results.write(await playSeed(seeds.first + index, createBot));
  postToParent({ results: results.pack() });
});
