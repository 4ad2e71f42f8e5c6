/**
 * When a teacher downloads students' work from a course's site (Canvas, Moodle or Blackboard), the site puts the
 * student and other details into each file's name. This file parses those names.
 */

export type CourseSite = "canvas" | "moodle" | "blackboard";

/** What a site has put into the name of one file or folder. */
export interface SiteName {
  readonly site: CourseSite;
  /** The student's name, as the site spells it. */
  readonly name: string;
  /** The student's id on the site. */
  readonly id: string;
  readonly late: boolean;
  /** What the student called the file. It is empty for a folder, and for a page that the site wrote. */
  readonly original: string;
  /** This is set if the site wrote the file: for text typed into the site, a link, or Blackboard's receipt. */
  readonly page?: "text" | "link" | "receipt";
  /** Canvas's number for the upload. Later uploads have higher numbers. */
  readonly upload?: number;
  /** The time of a Blackboard attempt, as 2026-10-01-10-00-00. */
  readonly attempt?: string;
}

const CANVAS_TAIL = String.raw`_(?:(?<upload>\d{3,})_(?<original>.+)|(?<page>text|link)\.html)$`;
/** NAME_[LATE_]USER_UPLOAD_FILE */
const CANVAS = new RegExp(String.raw`^(?<name>.*?)_(?<late>LATE_|late_)?(?<id>\d+)${CANVAS_TAIL}`);
/** [LATE_]anon_CODE_UPLOAD_FILE. Codes that differ only in letter case belong to different students. */
const CANVAS_ANONYMOUS = new RegExp(`^(?<late>LATE_)?(?<name>anon)_(?<id>[A-Za-z0-9]{5})${CANVAS_TAIL}`);
/** NAME_PARTICIPANT_assignsubmission_PLUGIN, as a folder or in front of _FILE. The default group has no number. */
const MOODLE = /^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_(?<plugin>[a-z\d]*)(?:_(?<original>.*))?$/i;
/** TITLE_USER_attempt_TIME, in front of _FILE or of .txt */
const BLACKBOARD = /^[^_]*_(?<id>.+?)_attempt_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<original>.+)|\.txt)$/;

/** Returns null if the name is not in any site's form. */
export function siteNameOf(fileName: string): SiteName | null {
  const moodle = MOODLE.exec(fileName)?.groups;
  if (moodle) {
    const { name, id = "", plugin, original = "" } = moodle;
    return { site: "moodle", name, id, late: false, original, page: plugin === "onlinetext" ? "text" : undefined };
  }
  const blackboard = BLACKBOARD.exec(fileName)?.groups;
  if (blackboard) {
    const { id, attempt, original = "" } = blackboard;
    return { site: "blackboard", name: id, id, late: false, original, attempt, page: original ? undefined : "receipt" };
  }
  const canvas = (CANVAS_ANONYMOUS.exec(fileName) ?? CANVAS.exec(fileName))?.groups;
  if (!canvas) return null;
  const { name, id, late, upload, original = "", page } = canvas;
  return {
    site: "canvas",
    name,
    id,
    late: late !== undefined,
    original,
    page: page as SiteName["page"],
    upload: upload === undefined ? undefined : Number(upload),
  };
}

/** Blackboard's receipt for an attempt starts "Name: Ada Lovelace (alovelace)". */
export function studentInReceipt(receipt: string): { readonly name: string; readonly id: string } | null {
  const [, name, id] = /^Name: (.+) \((\S+)\)\s*$/m.exec(receipt.slice(0, 1000)) ?? [];
  return id ? { name, id } : null;
}

/** Canvas adds -1, -2 and then a UUID to a name that the student has uploaded before, and browsers add (1). */
const COPY_SUFFIXES = /(?:-\d{1,3}|-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}| ?\(\d{1,3}\)){1,8}(?=\.\w+$)/i;

export function withoutCopySuffixes(fileName: string): string {
  return fileName.replace(COPY_SUFFIXES, "");
}
