/**
 * The command `project set`, with which a teacher makes an assignment from a programming project. It writes the chosen
 * questions, points and due date to a JSON file, and prints a link that opens the assignment in the app.
 */
import { InputError } from "../../core/errors.ts";
import { type ProjectAssignment, tidyAssignmentTitle } from "../../course/assignments/assignment.ts";
import { readTypedDue } from "../../course/assignments/due.ts";
import { writeAssignmentFile } from "../../course/assignments/file.ts";
import { assignmentLink } from "../../course/assignments/link.ts";
import { openOutput } from "../files.ts";
import { terminalSafe } from "../output.ts";
import { ASSIGNMENT_FILE, type Choices, chosenAssignment, describeAssignment } from "./choices.ts";

interface SetFlags extends Pick<Choices, "part" | "question" | "points"> {
  readonly out: string;
  readonly title?: string;
  readonly due?: string;
  /** The address at which students open the app. */
  readonly app?: string;
}

export async function set(projectName: string, { out, title, due, app, ...choices }: SetFlags): Promise<void> {
  if (!/\.json$/i.test(out)) throw new InputError("bad-flag", terminalSafe(`--out names a .json file, not ${out}.`));
  const chosen = await chosenAssignment(projectName, choices);
  const assignment: ProjectAssignment = {
    ...chosen,
    title: tidyAssignmentTitle(title ?? chosen.title),
    due: due === undefined ? undefined : readTypedDue(terminalSafe(due)),
  };
  const link = assignmentLink(assignment, app);
  const output = await openOutput(out, ASSIGNMENT_FILE);
  await output.write(writeAssignmentFile(assignment));

  console.error(`${describeAssignment(assignment)}\n`);
  console.error(terminalSafe(`Wrote ${out}. Give students that file or the link below.`));
  if (app === undefined) {
    console.error("This link opens on this computer only. For a class, add --app with the address of your site.");
  }
  console.log(link);
}
