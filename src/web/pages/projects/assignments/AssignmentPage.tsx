/**
 * The teacher's page for an assignment, which is their choice of questions from a programming project. It shows the
 * questions, gives the link to hand out to students, and marks what they hand in.
 */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ProjectAssignment } from "../../../../course/assignments/assignment.ts";
import { writeAssignmentFile } from "../../../../course/assignments/file.ts";
import { assignmentLink } from "../../../../course/assignments/link.ts";
import { href } from "../../../router.ts";
import { rememberAssignment } from "../../../storage/items/project-assignments.ts";
import { ClassLink } from "../../../ui/ClassLink.tsx";
import { copyLink, downloadFile } from "../../../ui/files.ts";
import { Page } from "../../../ui/Page.tsx";
import { useLazy } from "../../../ui/useLoaded.ts";
import { AssignmentSummary } from "./AssignmentSummary.tsx";
import { formAddress, studentPageAddress } from "./addresses.ts";

export function AssignmentPage({ assignment }: { assignment: ProjectAssignment }): JSX.Element {
  const file = writeAssignmentFile(assignment);
  const link = assignmentLink(assignment, location.href);
  // The browser keeps a list of the assignments that this teacher has set.
  useEffect(() => rememberAssignment("set", { file }), [file]);
  // Marking is loaded separately, as students have no use for its zip reader and parsers.
  const marking = useLazy(true, () => import("../marking/MarkingPanel.tsx"));
  return (
    <Page title={assignment.title} back={{ href: href("projects"), label: "All projects" }}>
      <AssignmentSummary assignment={assignment} />
      <h2>Hand it out</h2>
      <div class="assignment-form">
        <ClassLink label="The link for your class" link={link} />
        <div class="row">
          <button type="button" class="primary" onClick={() => copyLink(link)}>
            Copy the link
          </button>
          <a class="button" href={studentPageAddress(assignment)}>
            Try it as a student
          </a>
          <button type="button" onClick={() => downloadFile(`${assignment.project}-assignment.json`, file)}>
            Save as a file
          </button>
          <a class="button" href={formAddress(assignment)}>
            Make a changed copy
          </a>
        </div>
      </div>
      <h2>Mark it</h2>
      {marking && <marking.MarkingPanel assignment={assignment} />}
    </Page>
  );
}
