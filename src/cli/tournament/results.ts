/** The stored results of games. */
import * as v from "valibot";
import { DiskCache, keyOf } from "../disk-cache.ts";
import { inFile } from "../output.ts";

const VERSION = 1;

const FAILURE = v.object({
  code: v.string(),
  message: v.string(),
  tick: v.number(),
  file: v.optional(v.string()),
  line: v.optional(v.number()),
});

const SIDE = v.object({
  name: v.string(),
  /** A forfeit is lost, and a game that is cut short is drawn. */
  ended: v.picklist(["won", "drawn", "lost"]),
  score: v.number(),
  error: v.optional(FAILURE),
  log: v.string(),
});

const PLAYED = v.object({
  /** The sides, by team. */
  sides: v.pipe(v.array(SIDE), v.minLength(1)),
  ticks: v.number(),
  /** The replay, encoded as in a link. There is none if the game never began, or was too long for one. */
  replay: v.optional(v.string()),
});

export type Side = v.InferOutput<typeof SIDE>;
export type PlayedGame = v.InferOutput<typeof PLAYED>;

/** What a result is found by. */
interface ResultKey {
  readonly key: string;
  readonly scenario: { readonly key: string };
  readonly players: readonly { readonly name: string; readonly firstVersionHash: string }[];
}

export class Results {
  private readonly cache: DiskCache;
  private readonly hasFirstVersion: boolean;

  /** `hasFirstVersion` is set for a folder that was begun in the first version of the format. */
  constructor(folder: string, hasFirstVersion = false) {
    this.cache = new DiskCache(folder, VERSION);
    this.hasFirstVersion = hasFirstVersion;
  }

  read(game: ResultKey): PlayedGame | undefined {
    return this.readKey(game.key) ?? this.readFirstVersion(game);
  }

  /** The first version's keys say nothing of how the entries were run, so such a result counts for any runtime. */
  readFirstVersion({ scenario, players }: ResultKey): PlayedGame | undefined {
    if (!this.hasFirstVersion) return undefined;
    const named = players.map(({ name, firstVersionHash }) => [name, firstVersionHash]);
    return this.readKey(keyOf([scenario.key, ...named]).slice(0, 32));
  }

  write({ key }: ResultKey, played: PlayedGame): Promise<void> {
    return this.cache.write(key, played);
  }

  /** A damaged result counts as missing, so its game is played again. */
  private readKey(key: string): PlayedGame | undefined {
    const value = this.cache.read(key);
    return v.is(PLAYED, value) ? value : undefined;
  }
}

/** The description names the student's files and quotes their code, so it is for the teacher and never for the site. */
export function describeError({ code, message, tick, file, line }: NonNullable<Side["error"]>): string {
  const sentence = code === "cannot-load" ? message : `Tick ${tick}: ${message}`;
  return file && line ? inFile(file, { message: sentence, place: { line } }) : sentence;
}
