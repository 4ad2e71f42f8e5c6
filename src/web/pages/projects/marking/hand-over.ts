/** Carries a class that a teacher dropped on the students' page of an assignment to the page that marks it. */
import type { ProjectAssignment } from "../../../../course/assignments/assignment.ts";
import type { Given } from "../../../../course/submissions/entries.ts";
import { teachersPage } from "../assignments/addresses.ts";

const waiting: Given[] = [];

export function handOver(given: readonly Given[], assignment: ProjectAssignment): void {
  waiting.push(...given);
  location.assign(teachersPage(assignment));
}

export function takeHandedOver(): Given[] {
  return waiting.splice(0);
}
