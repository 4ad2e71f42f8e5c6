/** A tournament's `--out` folder, and the results that are kept in it. */
import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { isHidden } from "../../course/homework/hand-ins.ts";
import { failedTo, makeFolder, readTextFile, replaceInternalFile } from "../files.ts";
import { plain } from "../output.ts";
import { Shelf } from "../shelf.ts";

/** The file that makes a folder a tournament's. */
export const MARKER = "ghostlight-tournament.json";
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
  /** By team. */
  sides: v.pipe(v.array(SIDE), v.minLength(1)),
  ticks: v.number(),
  /** As in a link. There is none if the game never began, or was too long for one. */
  replay: v.optional(v.string()),
});

export type Side = v.InferOutput<typeof SIDE>;
export type Played = v.InferOutput<typeof PLAYED>;

export class Results {
  private readonly shelf: Shelf;

  constructor(folder: string) {
    this.shelf = new Shelf(folder, VERSION);
  }

  /** A damaged result is as good as none, so its game is played again. */
  read(key: string): Played | undefined {
    const value = this.shelf.read(key);
    return v.is(PLAYED, value) ? value : undefined;
  }

  write(key: string, played: Played): Promise<void> {
    return this.shelf.write(key, played);
  }
}

export interface Folder {
  /** What the seeds are drawn from, unless `--seed` is given. */
  readonly secret: string;
  readonly games: Results;
  readonly trials: Results;
}

/** A new folder takes `secret` for its own. Shards that start together all bring the same one. */
export async function openFolder(path: string, secret: string): Promise<Folder> {
  await makeFolder(path);
  const marker = join(path, MARKER);
  const other = (await readdir(path).catch(failedTo("read", path))).find((name) => !isHidden(name));
  if (!existsSync(marker)) {
    if (other !== undefined) {
      const message = `${path} holds other files, such as ${other}, and no tournament. Give --out a new or empty folder.`;
      throw new InputError("bad-flag", plain(message));
    }
    await replaceInternalFile(marker, `${JSON.stringify({ version: VERSION, secret })}\n`);
  }
  return {
    secret: await secretIn(marker),
    games: new Results(await makeFolder(join(path, "results"))),
    trials: new Results(await makeFolder(join(path, "trials"))),
  };
}

async function secretIn(marker: string): Promise<string> {
  const { output } = v.safeParse(v.pipe(v.string(), v.parseJson()), await readTextFile(marker));
  const { version, secret } = Object(output);
  if (version === VERSION && typeof secret === "string") return secret;
  const why = version > VERSION ? "is from a newer Ghostlight. Update" : "is damaged. Restore it";
  throw new InputError("bad-folder", plain(`${marker} ${why}, or give --out a new folder.`));
}
