/**
 * Describes each bot in a tournament as an `Entrant`: a name, a hash of its code, and a way to load that code. An
 * entrant is a student's submission (an entry), one of the teacher's own bots (the staff), or a built-in bot.
 */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Submission } from "../../course/submissions/class.ts";
import { type CodeReading, readCode } from "../../course/submissions/code.ts";
import { BOT_FILE } from "../../course/submissions/wanted.ts";
import type { GuestCode, Language } from "../../guests/code.ts";
import { hashOfData } from "../disk-cache.ts";
import { packagePath } from "../installation.ts";
import type { SideResult } from "./results.ts";
import { chosenTeamName } from "./team-names.ts";

/**
 * An entrant that is ready to be sent to the process that plays a game. It has the name of a built-in bot, or its code,
 * or the failure for which it forfeits.
 */
export type LoadedPlayer = { readonly name: string } & (
  | { readonly builtIn: string }
  | { readonly code: GuestCode }
  | { readonly failed: Pick<SideResult, "error" | "log"> }
);

export interface Entrant {
  /** The name is different for each entrant. For a student's entry, it is made of the student's name and id. */
  readonly name: string;
  readonly nameWithoutId: string;
  /** The student's id in Canvas or Moodle. It is empty if there is none. */
  readonly id: string;
  /** The team name that the entry gives itself. */
  readonly chosenTeamName?: string | undefined;
  /** What the teacher should know about the entrant's files. The note is often empty. */
  readonly note: string;
  readonly isStaff: boolean;
  readonly isBuiltIn: boolean;
  /** A built-in bot has no language, and neither has an entry with no code. */
  readonly language?: Language | undefined;
  /** The hash is different for each entrant, and changes when its code does. */
  readonly hash: string;
  /**
   * The hash that version 1 of the tournament's folder format gave this entrant, by which its old results are found.
   */
  readonly firstVersionHash: string;
  /**
   * Reads the code again, so that a whole class's code is never in memory. Returns null if it has changed since it was
   * hashed.
   */
  load(): Promise<LoadedPlayer | null>;
}

export function builtInEntrant(name: string, bot: string, isStaff: boolean): Entrant {
  const { version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const hash = hashOfData([bot, version]);
  const load = async (): Promise<LoadedPlayer> => ({ name, builtIn: bot });
  return { name, nameWithoutId: bot, id: "", note: "", isStaff, isBuiltIn: true, hash, firstVersionHash: hash, load };
}

/** `reading` is what came of reading the submission's files: its code, or a note that says why there is none. */
export function submittedEntrant(
  name: string,
  submission: Submission,
  reading: CodeReading,
  isStaff: boolean,
): Entrant {
  const hash = hashOf(playerOf(name, reading));
  return {
    name,
    nameWithoutId: submission.name,
    id: submission.id,
    chosenTeamName: reading.code ? chosenTeamName(reading.code) : undefined,
    note: reading.note,
    isStaff,
    isBuiltIn: false,
    language: reading.code?.language,
    hash,
    firstVersionHash: hashOf(playerOf(name, withNameAsHandedIn(reading))),
    load: loaderOf(name, submission, hash),
  };
}

/** This is a function of its own so that the closure that it returns keeps no code in memory. */
function loaderOf(name: string, submission: Submission, hash: string): Entrant["load"] {
  return async () => {
    const player = playerOf(name, await readCode(submission, BOT_FILE));
    return hashOf(player) === hash ? player : null;
  };
}

function playerOf(name: string, { code, note }: CodeReading): LoadedPlayer {
  if (code) return { name, code };
  return { name, failed: { error: { code: "cannot-load", message: note, tick: 0 }, log: "" } };
}

/**
 * Version 1 of the folder format hashed the main file under the name that it was handed in with, such as
 * ada_12_3456_bot.py.
 */
function withNameAsHandedIn(reading: CodeReading): CodeReading {
  if (!reading.code) return reading;
  const { [reading.code.main]: source, ...helpers } = reading.code.files;
  const main = basename(reading.mainPath).replace(/\.\w+$/, (extension) => extension.toLowerCase());
  return { ...reading, code: { ...reading.code, main, files: { ...helpers, [main]: source } } };
}

/** Stored results are found by this hash, so the form and order of what goes into it must not change. */
function hashOf(player: LoadedPlayer): string {
  if (!("code" in player)) return hashOfData(player);
  const { main, files } = player.code;
  // With "/" sorting first, a subfolder's files sort at the place of the subfolder's own name.
  const sortKey = (path: string): string => path.replaceAll("/", "\0");
  const paths = Object.keys(files).sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
  const contents = paths.map((path) => [path, Buffer.from(files[path]).toString("base64")]);
  return hashOfData({ name: player.name, code: { file: main, files: contents } });
}
