/**
 * The assignments' cards in the list of projects. An assignment is the set of questions, with points, that a teacher
 * has chosen from a project.
 */

import type { JSX } from "preact";
import { InputError } from "../../../../core/errors.ts";
import type { ProjectAssignment } from "../../../../course/assignments/assignment.ts";
import { describeDue } from "../../../../course/assignments/due.ts";
import { readAssignmentFile } from "../../../../course/assignments/file.ts";
import { findProject } from "../../../../course/projects/index.ts";
import { outOf } from "../../../../course/projects/question.ts";
import {
  type AssignmentEntry,
  type AssignmentList,
  assignmentsIn,
  forgetAssignment,
} from "../../../storage/items/project-assignments.ts";
import { subjectOf } from "../../../storage/items/project-checks.ts";
import { announceDeleted } from "../../../storage/recently-deleted.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { LastScores } from "../LastScores.tsx";
import { studentPageAddress, teacherPageAddress } from "./addresses.ts";

/**
 * Lists the assignments that this browser remembers, for someone who has lost the link. The list "set" has those that
 * the user set as a teacher, and "followed" has those that they opened as a student.
 */
export function AssignmentCards({ list, heading }: { list: AssignmentList; heading: string }): JSX.Element | null {
  const entries = assignmentsIn(list);
  if (entries.length === 0) return null;
  return (
    <section aria-label={heading}>
      <h2>{heading}</h2>
      {entries.map((entry) => (
        <AssignmentCard key={entry.file} list={list} entry={entry} />
      ))}
    </section>
  );
}

function AssignmentCard({ list, entry }: { list: AssignmentList; entry: AssignmentEntry }): JSX.Element | null {
  // An entry's `file` is the whole text of the assignment's file, which also identifies the entry.
  const assignment = readIfKnown(entry.file);
  if (!assignment) return null;
  const { title, project, due } = assignment;

  function remove(): void {
    announceDeleted("The assignment", forgetAssignment(list, entry.file, title));
  }

  return (
    <div class="assignment-card">
      <a
        class="panel project-card"
        href={list === "set" ? teacherPageAddress(assignment) : studentPageAddress(assignment)}
      >
        <h3 dir="auto">{title}</h3>
        <span class="dim">
          {findProject(project).title}, {outOf(assignment)} points.{due && ` Due on ${describeDue(due)}.`}
        </span>
        {/* The subject is the key under which the scores for this assignment are stored. */}
        <LastScores subject={subjectOf(entry.file)} />
      </a>
      <IconButton icon="close" label={`Remove ${title} from this list`} onClick={remove} />
    </div>
  );
}

/**
 * A backup from a later release may hold assignments that this one cannot read. They stay stored, and are not
 * shown.
 */
function readIfKnown(file: string): ProjectAssignment | null {
  try {
    return readAssignmentFile(file);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}
