/**
 * Turns a teacher's assignment for a programming project into a link to the app, and back. The link holds the whole
 * assignment, compressed, in one parameter. So it needs no server, and a link that was cut off is noticed.
 */
import { InputError } from "../../core/errors.ts";
import { linkInApp } from "../../links/address.ts";
import { packText, unpackText } from "../../links/pack.ts";
import type { ProjectAssignment } from "./assignment.ts";
import { readAssignmentFile, storedFormOf } from "./file.ts";

/** The link that students follow, into the app that is served at `app`. */
export function assignmentLink(assignment: ProjectAssignment, app?: string): string {
  return linkInApp(`projects/${assignment.project}?assignment=${assignmentToParam(assignment)}`, app);
}

export function assignmentToParam(assignment: ProjectAssignment): string {
  return packText(JSON.stringify(storedFormOf(assignment)));
}

export function assignmentFromParam(param: string): ProjectAssignment {
  return readAssignmentFile(unpackText(param));
}

/** Whether a text is meant as a link, as opposed to the path of a file. */
export function isLink(text: string): boolean {
  return /^\W*https?:\/\/|[?&]assignment=/i.test(text);
}

/** Reads the link itself, and never fetches anything. */
export function assignmentFromLink(link: string): ProjectAssignment {
  const param = /[?&]assignment=([^&]*)/i.exec(link)?.[1];
  if (param !== undefined) return assignmentFromParam(param);
  throw new InputError(
    "not-assignment",
    'This link holds no assignment: it has no "?assignment=". Copy the whole link.',
  );
}
