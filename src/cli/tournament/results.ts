/**
 * Stores the result of each game of a tournament on disk and reads it back, so that a later run does not play it again.
 */
import * as v from "valibot";
import { DiskCache, hashOfData } from "../disk-cache.ts";
import { withFileLocation } from "../output.ts";

const VERSION = 1;

/** Why a bot forfeited a game, at which tick (step) of it, and where in its code. */
const FAILURE = v.object({
  code: v.string(),
  message: v.string(),
  tick: v.number(),
  file: v.optional(v.string()),
  line: v.optional(v.number()),
});

/** How the game went for one of its players. */
const SIDE_RESULT = v.object({
  name: v.string(),
  /** A forfeit is lost, and a game that is cut short is drawn. */
  ended: v.picklist(["won", "drawn", "lost"]),
  score: v.number(),
  error: v.optional(FAILURE),
  /** What the bot printed. */
  log: v.string(),
});

const GAME_RECORD = v.object({
  /** One result for each player, in the order of their teams. */
  sides: v.pipe(v.array(SIDE_RESULT), v.minLength(1)),
  ticks: v.number(),
  /** The replay, encoded as in a link. There is none if the game never began, or was too long for one. */
  replay: v.optional(v.string()),
});

export type SideResult = v.InferOutput<typeof SIDE_RESULT>;
export type GameRecord = v.InferOutput<typeof GAME_RECORD>;

/** What a game's result is found by. Version 1 of the tournament's folder made its keys from the other two fields. */
interface ResultKey {
  /** A hash of all that the result depends on. */
  readonly key: string;
  /** The maze, rules and seed that are played. */
  readonly scenario: { readonly key: string };
  /** `firstVersionHash` is the hash by which version 1 of the folder knew a bot. */
  readonly players: readonly { readonly name: string; readonly firstVersionHash: string }[];
}

export class ResultStore {
  private readonly cache: DiskCache;
  private readonly hasFirstVersion: boolean;

  /** `hasFirstVersion` is set for a folder that was begun in the first version of the format. */
  constructor(folder: string, hasFirstVersion = false) {
    this.cache = new DiskCache(folder, VERSION);
    this.hasFirstVersion = hasFirstVersion;
  }

  read(game: ResultKey): GameRecord | undefined {
    return this.readKey(game.key) ?? this.readFirstVersion(game);
  }

  /** Version 1's keys say nothing of the interpreter or the sandbox, so such a result counts for any of them. */
  readFirstVersion({ scenario, players }: ResultKey): GameRecord | undefined {
    if (!this.hasFirstVersion) return undefined;
    const named = players.map(({ name, firstVersionHash }) => [name, firstVersionHash]);
    return this.readKey(hashOfData([scenario.key, ...named]).slice(0, 32));
  }

  write({ key }: ResultKey, played: GameRecord): Promise<void> {
    return this.cache.write(key, played);
  }

  /** A damaged result counts as missing, so its game is played again. */
  private readKey(key: string): GameRecord | undefined {
    const value = this.cache.read(key);
    return v.is(GAME_RECORD, value) ? value : undefined;
  }
}

/** The description names the student's files and quotes their code, so it is for the teacher, and never published. */
export function describeError({ code, message, tick, file, line }: NonNullable<SideResult["error"]>): string {
  const sentence = code === "cannot-load" ? message : `Tick ${tick}: ${message}`;
  return file && line ? withFileLocation(file, { message: sentence, place: { line } }) : sentence;
}
