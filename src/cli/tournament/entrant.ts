/** An entry as the tournament knows it: a name, a fingerprint of its code, and a way to get that code. */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Submission } from "../../course/submissions/class.ts";
import { type CodeReading, readCode } from "../../course/submissions/code.ts";
import { BOT_FILE } from "../../course/submissions/wanted.ts";
import type { GuestCode, Language } from "../../guests/code.ts";
import { keyOf } from "../disk-cache.ts";
import { ownPath } from "../installation.ts";
import type { Side } from "./results.ts";
import { chosenTeamName } from "./team-names.ts";

/** A player as it is sent to a job. One that has failed already does not play. */
export type Competitor = { readonly name: string } & (
  | { readonly builtIn: string }
  | { readonly code: GuestCode }
  | { readonly failed: Pick<Side, "error" | "log"> }
);

export interface Entrant {
  /** The name is different for each entrant. A student's holds their name and id. */
  readonly name: string;
  readonly nameWithoutId: string;
  /** The student's id on the course's site, or nothing. */
  readonly id: string;
  /** The team name that the entry gives itself. */
  readonly chosenTeam?: string | undefined;
  /** What the teacher should know about its files. It is often empty. */
  readonly note: string;
  readonly isStaff: boolean;
  readonly isBuiltIn: boolean;
  /** A built-in bot has no language, and neither has an entry with no code. */
  readonly language?: Language | undefined;
  /** The hash is different for each entrant, and changes when its code does. */
  readonly hash: string;
  /** The hash that the first version of a tournament's folder knew it by. */
  readonly firstVersionHash: string;
  /**
   * Reads the code again, so that a whole class's code is never in memory. Returns null if it has changed since it was
   * hashed.
   */
  fetch(): Promise<Competitor | null>;
}

export function builtInEntrant(name: string, bot: string, isStaff: boolean): Entrant {
  const { version } = JSON.parse(readFileSync(ownPath("package.json"), "utf8"));
  const hash = keyOf([bot, version]);
  const fetch = async (): Promise<Competitor> => ({ name, builtIn: bot });
  return { name, nameWithoutId: bot, id: "", note: "", isStaff, isBuiltIn: true, hash, firstVersionHash: hash, fetch };
}

export function submittedEntrant(
  name: string,
  submission: Submission,
  reading: CodeReading,
  isStaff: boolean,
): Entrant {
  const hash = hashOf(competitorOf(name, reading));
  return {
    name,
    nameWithoutId: submission.name,
    id: submission.id,
    chosenTeam: reading.code ? chosenTeamName(reading.code) : undefined,
    note: reading.note,
    isStaff,
    isBuiltIn: false,
    language: reading.code?.language,
    hash,
    firstVersionHash: hashOf(competitorOf(name, withNameAsHandedIn(reading))),
    fetch: fetcherOf(name, submission, hash),
  };
}

/** This is a function of its own so that what it returns holds on to no code. */
function fetcherOf(name: string, submission: Submission, hash: string): Entrant["fetch"] {
  return async () => {
    const competitor = competitorOf(name, await readCode(submission, BOT_FILE));
    return hashOf(competitor) === hash ? competitor : null;
  };
}

function competitorOf(name: string, { code, note }: CodeReading): Competitor {
  if (code) return { name, code };
  return { name, failed: { error: { code: "cannot-load", message: note, tick: 0 }, log: "" } };
}

/** The first version of a tournament's folder loaded the main file under its whole name, such as ada_12_3456_bot.py. */
function withNameAsHandedIn(reading: CodeReading): CodeReading {
  if (!reading.code) return reading;
  const { [reading.code.main]: source, ...helpers } = reading.code.files;
  const main = basename(reading.mainPath).replace(/\.\w+$/, (extension) => extension.toLowerCase());
  return { ...reading, code: { ...reading.code, main, files: { ...helpers, [main]: source } } };
}

/** Stored results are found by this hash, so the form and order of what goes into it must not change. */
function hashOf(competitor: Competitor): string {
  if (!("code" in competitor)) return keyOf(competitor);
  const { main, files } = competitor.code;
  // With "/" sorting first, a subfolder's files sort at the place of the subfolder's own name.
  const sortKey = (path: string): string => path.replaceAll("/", "\0");
  const paths = Object.keys(files).sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
  const contents = paths.map((path) => [path, Buffer.from(files[path]).toString("base64")]);
  return keyOf({ name: competitor.name, code: { file: main, files: contents } });
}
