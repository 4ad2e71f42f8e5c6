/** The addresses of an assignment's pages. Each holds the whole assignment, so it works in any browser. */
import type { ProjectAssignment } from "../../../../course/assignments/assignment.ts";
import { assignmentToParam } from "../../../../course/assignments/link.ts";
import { href } from "../../../router.ts";

export function studentsPage(assignment: ProjectAssignment): string {
  return href(`projects/${assignment.project}`, { assignment: assignmentToParam(assignment) });
}

export function teachersPage(assignment: ProjectAssignment): string {
  return href("projects/mark", { assignment: assignmentToParam(assignment) });
}

/** The form that sets an assignment, filled in from an earlier one if that is given. */
export function formPage(earlier?: ProjectAssignment): string {
  return href("projects/set", { assignment: earlier && assignmentToParam(earlier) });
}
