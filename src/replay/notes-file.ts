/**
 * Writes a bot's notes into a replay file as its last field, and reads them back. Notes are what a bot reports with an
 * action: numbers (`values`, `stats`) and pictures (`paint`, `beliefs`). They are no part of the game, so the file's
 * checksum leaves them out. A tick is one step of the game.
 */
import * as v from "valibot";
import { MAX_FILE_BYTES } from "../core/limits.ts";
import { encodeText } from "../core/text.ts";
import { type Notes, notesIn } from "./notes.ts";

const VERSION = 1;
const OPENING = `,\n  "notes": {"version": ${VERSION}, "byTick": [\n`;
const CLOSING = "\n  ]}\n}\n";
const FILE = v.object({
  notes: v.object({ version: v.literal(VERSION), byTick: v.array(v.tuple([v.number(), v.unknown()])) }),
});

const lineOf = (tick: number, notes: Notes): string => `    ${JSON.stringify([tick, notes])}`;
/** The bytes that a line takes in the file, with its comma and line break. */
const sizeOf = (line: string): number => encodeText(line).length + 2;

/**
 * Gathers one game's notes, and never holds more than a file could. When room is short, it keeps numbers rather than
 * pictures, and early notes rather than late ones.
 */
export class Notebook {
  /** Whether anything has had to be left out. */
  isCut = false;

  /** Each note as a line with its numbers alone (`brief`), and with its pictures too (`full`) if they are kept. */
  private readonly lines: { readonly brief: string; readonly full: string | null }[] = [];
  private briefBytes = 0;
  private fullBytes = 0;

  add(tick: number, notes: Notes): void {
    if (this.briefBytes > MAX_FILE_BYTES) return;
    const brief = lineOf(tick, { values: notes.values, stats: notes.stats });
    const hasPictures = notes.paint !== undefined || notes.beliefs !== undefined;
    const full = hasPictures && this.fullBytes <= MAX_FILE_BYTES ? lineOf(tick, notes) : null;
    this.isCut ||= hasPictures && full === null;
    this.briefBytes += sizeOf(brief);
    this.fullBytes += full === null ? 0 : sizeOf(full);
    this.lines.push({ brief, full });
  }

  /** The text of a replay file, with as many of the notes as the limit has room for. */
  addTo(replayText: string): string {
    const body = replayText.replace(/\n}\n$/, "");
    let room = MAX_FILE_BYTES - sizeOf(body + OPENING + CLOSING);
    const takeRoom = (bytes: number): boolean => {
      room -= bytes;
      this.isCut ||= room < 0;
      return room >= 0;
    };
    const kept = this.lines
      .filter(({ brief }) => takeRoom(sizeOf(brief)))
      .map(({ brief, full }) => (full !== null && takeRoom(sizeOf(full) - sizeOf(brief)) ? full : brief));
    return kept.length === 0 ? replayText : body + OPENING + kept.join(",\n") + CLOSING;
  }
}

/**
 * Reads the notes, each with the tick after which the bot was asked. The text must be that of a replay that can be
 * read.
 */
export function readNotes(replayText: string): [tick: number, notes: Notes][] {
  const file: unknown = JSON.parse(replayText.trim());
  return v.is(FILE, file) ? file.notes.byTick.map(([tick, data]) => [tick, notesIn(data) ?? {}]) : [];
}
