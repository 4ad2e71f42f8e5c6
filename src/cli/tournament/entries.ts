/** Turns the paths on the command line into entrants. */
import { existsSync } from "node:fs";
import { BOT_NAMES } from "../../bots/bot.ts";
import { InputError } from "../../core/errors.ts";
import { readClass, type Submission } from "../../course/submissions/class.ts";
import { readCode } from "../../course/submissions/code.ts";
import { IS_LITTER, type Unused } from "../../course/submissions/unused.ts";
import { BOT_FILE } from "../../course/submissions/wanted.ts";
import { truePath } from "../files.ts";
import { givenAt } from "../given-files.ts";
import { plain } from "../output.ts";
import { builtInEntrant, type Entrant, submittedEntrant } from "./entrant.ts";

/** A student who handed in no code, and so does not play. */
export interface LeftOut {
  readonly name: string;
  readonly id: string;
  readonly note: string;
}

export interface Entries {
  /** Entries and staff, in order of name. */
  readonly entrants: readonly Entrant[];
  readonly leftOut: readonly LeftOut[];
  /** The files that are part of no entry. */
  readonly unused: readonly Unused[];
}

/** Each path is one entry, a class of them, a pattern or the name of a built-in bot. */
export async function readEntries(paths: readonly string[], staffPaths: readonly string[]): Promise<Entries> {
  const reader = new EntryReader();
  for (const path of staffPaths) {
    if ((await reader.add([path], true)) === 0) {
      throw new InputError("no-files", plain(`There is no bot in --staff ${path}.`));
    }
  }
  await reader.add(paths, false);
  const { entrants, leftOut, unused } = reader;
  if (entrants.every(({ isStaff }) => isStaff)) {
    throw new InputError("no-files", plain(`There are no entries in ${paths.join(", ")}.`));
  }
  return { entrants: entrants.sort((a, b) => (a.name < b.name ? -1 : 1)), leftOut, unused };
}

class EntryReader {
  readonly entrants: Entrant[] = [];
  readonly leftOut: LeftOut[] = [];
  readonly unused: Unused[] = [];

  /** Built-in bots and main files. A bot that is named twice, or as staff and in the class, enters once. */
  private readonly sources = new Set<string>();
  private readonly names = new Set<string>();

  /** Returns how many bots the paths lead to. */
  async add(paths: readonly string[], isStaff: boolean): Promise<number> {
    const files = paths.filter((path) => !builtInBotAt(path));
    const { submissions, unused } = await readClass(await givenAt(files), BOT_FILE);
    this.unused.push(...unused);
    for (const { path, reason } of unused) if (reason !== IS_LITTER) warn(`${path} is left out, as ${reason}.`);

    let count = 0;
    for (const submission of submissions) if (await this.addSubmission(submission, isStaff)) count++;
    for (const bot of paths.flatMap((path) => builtInBotAt(path) ?? [])) {
      count++;
      if (this.isNew(`built-in:${bot}`))
        this.entrants.push(builtInEntrant(this.freeName(bot, "built in"), bot, isStaff));
    }
    return count;
  }

  /** Returns whether there is any code in it. */
  private async addSubmission(submission: Submission, isStaff: boolean): Promise<boolean> {
    const reading = await readCode(submission, BOT_FILE);
    if (reading.mainPath && !this.isNew(await truePath(reading.mainPath))) return true;
    this.unused.push(...reading.unused);
    if (reading.problem?.code === "no-files") {
      this.leftOut.push({ name: submission.student, id: submission.id, note: reading.note });
      warn(`${submission.student} is left out. ${reading.note}`);
      return false;
    }
    const name = this.freeName(submission.student, submission.path);
    this.entrants.push(submittedEntrant(name, submission, reading, isStaff));
    return true;
  }

  private isNew(source: string): boolean {
    const isKnown = this.sources.has(source);
    this.sources.add(source);
    return !isKnown;
  }

  /** The names in one class differ already, but a built-in bot or the staff may have one of them too. */
  private freeName(wanted: string, origin: string): string {
    const name = this.names.has(wanted) ? `${wanted} (${origin})` : wanted;
    this.names.add(name);
    return name;
  }
}

function builtInBotAt(path: string): string | undefined {
  return existsSync(path) ? undefined : BOT_NAMES.find((name) => name === path.toLowerCase());
}

function warn(sentence: string): void {
  console.error(plain(`Warning: ${sentence}`));
}
