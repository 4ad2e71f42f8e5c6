/**
 * Reads the bots that are named on the command line of `ghostlight tournament`. An entry is a student's bot, and the
 * staff are the teacher's own bots, which `--staff` names. Both kinds are entrants.
 */
import { existsSync } from "node:fs";
import { BOT_NAMES } from "../../bots/bot.ts";
import { InputError } from "../../core/errors.ts";
import { readClass, type Submission } from "../../course/submissions/class.ts";
import { readCode } from "../../course/submissions/code.ts";
import { LEFT_BY_TOOL, type UnusedFile } from "../../course/submissions/unused.ts";
import { BOT_FILE } from "../../course/submissions/wanted.ts";
import { canonicalPath } from "../files.ts";
import { findGivenFiles } from "../given-files.ts";
import { terminalSafe } from "../output.ts";
import { builtInEntrant, type Entrant, submittedEntrant } from "./entrant.ts";

/** A student who handed in no code, and so does not play. */
export interface StudentWithoutCode {
  readonly name: string;
  readonly id: string;
  /** Why no code was found, as a message. */
  readonly note: string;
}

export interface Entries {
  /** Entries and staff, in order of name. */
  readonly entrants: readonly Entrant[];
  readonly leftOut: readonly StudentWithoutCode[];
  /** The files that are part of no entry. */
  readonly unused: readonly UnusedFile[];
}

/** Each path is one bot, a folder or zip of many students' bots, a glob pattern or the name of a built-in bot. */
export async function readEntries(paths: readonly string[], staffPaths: readonly string[]): Promise<Entries> {
  const reader = new EntryReader();
  for (const path of staffPaths) {
    if ((await reader.add([path], { isStaff: true })) === 0) {
      throw new InputError("no-files", terminalSafe(`There is no bot in --staff ${path}.`));
    }
  }
  await reader.add(paths, { isStaff: false });
  const { entrants, leftOut, unused } = reader;
  if (entrants.every(({ isStaff }) => isStaff)) {
    throw new InputError("no-files", terminalSafe(`There are no entries in ${paths.join(", ")}.`));
  }
  return { entrants: entrants.sort((a, b) => (a.name < b.name ? -1 : 1)), leftOut, unused };
}

class EntryReader {
  readonly entrants: Entrant[] = [];
  readonly leftOut: StudentWithoutCode[] = [];
  readonly unused: UnusedFile[] = [];

  /**
   * The built-in bots and main files seen so far. A bot that is named twice, even as staff and as an entry, enters
   * once.
   */
  private readonly sources = new Set<string>();
  private readonly names = new Set<string>();

  /** Returns how many bots the paths lead to. */
  async add(paths: readonly string[], { isStaff }: { isStaff: boolean }): Promise<number> {
    const files = paths.filter((path) => !builtInBotAt(path));
    // `readClass` sorts the files by student, and `BOT_FILE` describes the main file to look for.
    const { submissions, unused } = await readClass(await findGivenFiles(files), BOT_FILE);
    this.unused.push(...unused);
    for (const { path, reason } of unused) {
      // A file that a tool has left behind, such as .DS_Store, is not worth a warning.
      if (reason !== LEFT_BY_TOOL) warn(`${path} is left out, as ${reason}.`);
    }

    let count = 0;
    for (const submission of submissions) {
      const hasCode = await this.addSubmission(submission, isStaff);
      if (hasCode) count++;
    }
    for (const bot of paths.flatMap((path) => builtInBotAt(path) ?? [])) {
      count++;
      if (!this.noteIfNew(`built-in:${bot}`)) continue;
      const name = this.claimUniqueName(bot, "built in");
      this.entrants.push(builtInEntrant(name, bot, isStaff));
    }
    return count;
  }

  /** Enters one student's bot, and returns whether the submission has any code. */
  private async addSubmission(submission: Submission, isStaff: boolean): Promise<boolean> {
    const reading = await readCode(submission, BOT_FILE);
    if (reading.mainPath && !this.noteIfNew(await canonicalPath(reading.mainPath))) return true;
    this.unused.push(...reading.unused);
    if (reading.problem?.code === "no-files") {
      this.leftOut.push({ name: submission.student, id: submission.id, note: reading.note });
      warn(`${submission.student} is left out. ${reading.note}`);
      return false;
    }
    const name = this.claimUniqueName(submission.student, submission.path);
    this.entrants.push(submittedEntrant(name, submission, reading, isStaff));
    return true;
  }

  /** Adds a source to those that have been seen, and returns whether it was new. */
  private noteIfNew(source: string): boolean {
    const isKnown = this.sources.has(source);
    this.sources.add(source);
    return !isKnown;
  }

  /** Students' names differ from each other already, but a built-in bot or the staff may have one of them too. */
  private claimUniqueName(wanted: string, origin: string): string {
    const name = this.names.has(wanted) ? `${wanted} (${origin})` : wanted;
    this.names.add(name);
    return name;
  }
}

function builtInBotAt(path: string): string | undefined {
  return existsSync(path) ? undefined : BOT_NAMES.find((name) => name === path.toLowerCase());
}

function warn(sentence: string): void {
  console.error(terminalSafe(`Warning: ${sentence}`));
}
