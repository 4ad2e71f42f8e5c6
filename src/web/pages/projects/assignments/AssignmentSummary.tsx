/**
 * The table of the questions that a teacher has chosen from a programming project, with their points and the due date.
 */

import type { JSX } from "preact";
import { type ProjectAssignment, projectOf } from "../../../../course/assignments/assignment.ts";
import { describeDue } from "../../../../course/assignments/due.ts";
import { findProject, partAskedIn, withPart } from "../../../../course/projects/index.ts";
import { outOf } from "../../../../course/projects/question.ts";

/** The questions keep the numbers that they have in the handout, which is the project's instructions. */
export function AssignmentSummary({ assignment }: { assignment: ProjectAssignment }): JSX.Element {
  const project = findProject(assignment.project);
  const pointsById = new Map(assignment.questions.map(({ id, points }) => [id, points]));
  // A project has one or two parts. The handout covers each part that the assignment takes a question from.
  const handoutQuestions = withPart(project, partAskedIn(projectOf(assignment))).questions;
  return (
    <div class="panel assignment-summary">
      {assignment.due && <p class="accent">Due on {describeDue(assignment.due)}.</p>}
      <table>
        <thead>
          <tr>
            <th scope="col">Questions from {project.title}</th>
            <th scope="col">Points</th>
          </tr>
        </thead>
        <tbody>
          {project.questions.map(
            ({ id, title }, index) =>
              pointsById.has(id) && (
                <tr key={id}>
                  <th scope="row">
                    {index + 1}. {title}
                  </th>
                  <td>{pointsById.get(id)}</td>
                </tr>
              ),
          )}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">In all</th>
            <td>{outOf(assignment)}</td>
          </tr>
        </tfoot>
      </table>
      {pointsById.size < handoutQuestions.length && <p class="dim">The handout’s other questions do not count.</p>}
    </div>
  );
}
