/** Carries a zip that a teacher dropped on the students' page of an assignment to the page that marks it. */
import type { ProjectAssignment } from "../../../../course/assignments/assignment.ts";
import { teachersPage } from "../assignments/addresses.ts";

const waiting: File[] = [];

export function handOver(file: File, assignment: ProjectAssignment): void {
  waiting.push(file);
  location.assign(teachersPage(assignment));
}

export function takeHandedOver(): File[] {
  return waiting.splice(0);
}
