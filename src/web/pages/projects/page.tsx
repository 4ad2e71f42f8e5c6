/**
 * The router for the pages of the programming projects. It picks the page from the address, and reads any assignment in
 * it. An assignment is a teacher's choice of questions from one project, encoded whole in the link.
 */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { InputError } from "../../../core/errors.ts";
import type { ProjectAssignment } from "../../../course/assignments/assignment.ts";
import { assignmentFromParam } from "../../../course/assignments/link.ts";
import { PROJECTS } from "../../../course/projects/index.ts";
import type { PageProps } from "../../router.ts";
import { Page } from "../../ui/Page.tsx";
import { AssignmentForm } from "./assignments/AssignmentForm.tsx";
import { AssignmentPage } from "./assignments/AssignmentPage.tsx";
import { ProjectList } from "./ProjectList.tsx";
import { sessionOf } from "./ProjectSession.ts";
import { ProjectView } from "./ProjectView.tsx";
import { WatchPage } from "./WatchPage.tsx";
import "./projects.css";
import "./handout.css";
import "./results.css";
import "./assignments/assignments.css";

/**
 * - #/projects lists the projects.
 * - #/projects/NAME is where a student works on one. It takes ?assignment= or ?part=.
 * - #/projects/set is the form in which a teacher sets an assignment. ?assignment= fills it in.
 * - #/projects/mark?assignment= is the teacher's page of an assignment.
 * - #/projects/watch shows the pictures and games that the command line has written.
 */
export default function ProjectsPage({ route }: PageProps): JSX.Element {
  const { path, params } = route;
  const param = params.get("assignment");
  const assignment = useMemo(() => (param === null ? null : assignmentOrError(param)), [param]);
  if (assignment instanceof InputError) return <BrokenLink error={assignment} />;
  if (path[1] === "set") return <AssignmentForm key={param} earlier={assignment} />;
  if (assignment && path[1] === "mark") return <AssignmentPage key={param} assignment={assignment} />;
  if (path[1] === "watch") return <WatchPage route={route} />;
  const project = PROJECTS.find(({ id }) => id === (assignment?.project ?? path[1]));
  if (!project) return <ProjectList />;
  return <ProjectView key={param ?? project.id} session={sessionOf(project, assignment)} route={route} />;
}

function assignmentOrError(param: string): ProjectAssignment | InputError {
  try {
    return assignmentFromParam(param);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function BrokenLink({ error }: { error: InputError }): JSX.Element {
  return (
    <Page title="This link does not work">
      <p role="alert">{error.message}</p>
      <p>Copy the whole link again, or ask your teacher for it. Any code that you have written is safe.</p>
    </Page>
  );
}
