/**
 * Opens or creates a tournament's two folders, and upgrades those of version 1, which kept everything in one. The
 * folder that `--out` names holds only the site of results, so all of it can be published. The private one beside it
 * has the students' names, their logs, the results and the secrets that the games' seeds are drawn from.
 */
import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import {
  createFile,
  EARLIER,
  failedTo,
  makeFolder,
  moveFolder,
  OutputFolder,
  readTextFile,
  replaceInternalFile,
} from "../files.ts";
import { terminalSafe } from "../output.ts";
import { ResultStore } from "./results.ts";

/** The file that makes a folder a tournament's. Both folders have one. */
export const MARKER = "ghostlight-tournament.json";
const VERSION = 2;
const OWNER_ONLY = 0o700;

const MARKER_FILE = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.number(),
    isPrivate: v.optional(v.boolean()),
    /** Version 1 drew all of a tournament's seeds from this secret. */
    secret: v.optional(v.string()),
  }),
);
type Marker = v.InferOutput<typeof MARKER_FILE>;

export interface TournamentFolders {
  readonly site: OutputFolder;
  readonly private: OutputFolder;
  /** The results of the tournament's games. */
  readonly games: ResultStore;
  /** The results of trials, which are very short games that show whether a bot can play at all. */
  readonly trials: ResultStore;
  /** The path of the folder of rosters. A roster lists the bots of one run, with the secret for their seeds. */
  readonly rosters: string;
  /** Only a tournament that was begun in the first version of the format has this secret. */
  readonly firstVersionSecret: string | undefined;
}

/**
 * Several runs of the command, which divide the games among them, may open the folders at the same time. So every step
 * can be repeated, and the site's marker is written last.
 */
export async function openFolders(out: string, privatePath = privatePathOf(out)): Promise<TournamentFolders> {
  if (isWithin(out, privatePath) || isWithin(privatePath, out)) {
    throw new InputError("bad-flag", "Neither of --out and --private can be inside the other.");
  }
  const siteMarker = await readMarker(out, "--out");
  const privateMarker = await readMarker(privatePath, "--private");
  if (siteMarker?.isPrivate) throw badFolder(`${out} holds a tournament's private files. Give --out another folder.`);
  if (privateMarker && !privateMarker.isPrivate) {
    throw badFolder(`${privatePath} holds another tournament's site. Give --private another folder.`);
  }
  const isFirstVersion = siteMarker?.version === 1;
  if (isFirstVersion && privateMarker && privateMarker.secret !== siteMarker.secret) {
    throw badFolder(`${privatePath} belongs to another tournament. Give --private another folder.`);
  }

  const secret = privateMarker?.secret ?? siteMarker?.secret;
  await makeFolder(out);
  if (!privateMarker) {
    // If the site is put straight on a web server or in a repository, the folder beside it must not go too.
    await makeFolder(privatePath, OWNER_ONLY);
    await createFile(join(privatePath, ".gitignore"), "*\n");
    await writeMarker(privatePath, { version: VERSION, isPrivate: true, secret });
  }
  if (isFirstVersion) {
    for (const name of ["results", "trials", EARLIER]) await moveFolder(join(out, name), join(privatePath, name));
    console.error(
      terminalSafe(`The results in ${out} have been moved to ${privatePath}, which is not for publishing.`),
    );
  } else if (siteMarker && !privateMarker) {
    console.error(terminalSafe(`Warning: ${privatePath} is missing, so the games of ${out} are played again.`));
  }
  if (!siteMarker || isFirstVersion) await writeMarker(out, { version: VERSION });

  const hasFirstVersionResults = secret !== undefined;
  return {
    // EARLIER is the subfolder for backups of replaced files. The site's backups are private too.
    site: new OutputFolder(out, join(privatePath, EARLIER, "site")),
    private: new OutputFolder(privatePath),
    games: new ResultStore(await makeFolder(join(privatePath, "results")), hasFirstVersionResults),
    trials: new ResultStore(await makeFolder(join(privatePath, "trials"))),
    rosters: await makeFolder(join(privatePath, "rosters")),
    firstVersionSecret: secret,
  };
}

function privatePathOf(out: string): string {
  const sibling = `${resolve(out)}-private`;
  return isAbsolute(out) ? sibling : relative(".", sibling);
}

function isWithin(folder: string, path: string): boolean {
  return `${resolve(path)}${sep}`.startsWith(`${resolve(folder)}${sep}`);
}

/** Returns undefined for a folder that is empty or not there yet. */
async function readMarker(folder: string, flag: string): Promise<Marker | undefined> {
  if (!existsSync(folder)) return undefined;
  const names = await readdir(folder).catch(failedTo("read", folder));
  const path = join(folder, MARKER);
  if (!existsSync(path)) {
    const other = names.find((name) => !name.startsWith("."));
    if (other === undefined) return undefined;
    const problem = `${folder} holds other files, such as ${other}, and no tournament.`;
    throw new InputError("not-ours", terminalSafe(`${problem} Give ${flag} a new or empty folder.`));
  }
  const { success, output } = v.safeParse(MARKER_FILE, await readTextFile(path));
  if (success && (output.version === VERSION || (output.version === 1 && output.secret))) return output;
  const why = success && output.version > VERSION ? "is from a newer Ghostlight. Update" : "is damaged. Restore it";
  throw badFolder(`${path} ${why}, or give ${flag} a new folder.`);
}

function writeMarker(folder: string, marker: Marker): Promise<void> {
  return replaceInternalFile(join(folder, MARKER), `${JSON.stringify(marker)}\n`);
}

function badFolder(message: string): InputError {
  return new InputError("bad-folder", terminalSafe(message));
}
