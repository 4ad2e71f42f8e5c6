/**
 * A teacher may drop all the students' submissions on an assignment's student page by mistake. This module keeps those
 * files in memory while the app moves to the teacher's page, which then marks them.
 */

import type { ProjectAssignment } from "../../../../course/assignments/assignment.ts";
import type { GivenPath } from "../../../../course/submissions/entries.ts";
import { teacherPageAddress } from "../assignments/addresses.ts";

const waitingFiles: GivenPath[] = [];

/** Keeps the files, and opens the teacher's page of the assignment. */
export function sendToMarking(given: readonly GivenPath[], assignment: ProjectAssignment): void {
  waitingFiles.push(...given);
  location.assign(teacherPageAddress(assignment));
}

/** Returns the files that were kept, and forgets them. */
export function takeFilesSentToMarking(): GivenPath[] {
  return waitingFiles.splice(0);
}
