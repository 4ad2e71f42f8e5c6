/**
 * Builds the addresses of the pages for an assignment, which is a teacher's choice of questions from a programming
 * project. Each address holds the whole assignment, so it works in any browser.
 */

import type { ProjectAssignment } from "../../../../course/assignments/assignment.ts";
import { assignmentToParam } from "../../../../course/assignments/link.ts";
import { href } from "../../../router.ts";

export function studentPageAddress(assignment: ProjectAssignment): string {
  return href(`projects/${assignment.project}`, { assignment: assignmentToParam(assignment) });
}

export function teacherPageAddress(assignment: ProjectAssignment): string {
  return href("projects/mark", { assignment: assignmentToParam(assignment) });
}

/** The address of the form that sets an assignment. The form is filled in from an earlier one if that is given. */
export function formAddress(earlier?: ProjectAssignment): string {
  return href("projects/set", { assignment: earlier && assignmentToParam(earlier) });
}
