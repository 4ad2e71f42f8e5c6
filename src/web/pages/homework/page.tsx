/**
 * The entry to the homework pages. It reads the homework from the address, and picks the teacher's, the student's or
 * the printed view.
 */

import type { JSX } from "preact";
import { InputError } from "../../../core/errors.ts";
import { type HomeworkAssignment, readAssignment } from "../../../course/homework/assignment.ts";
import type { PageProps } from "../../router.ts";
import { MAX_HOMEWORK_TITLE_CHARACTERS } from "../../storage/items/homework-plans.ts";
import { Page } from "../../ui/Page.tsx";
import { PrintView } from "./PrintView.tsx";
import { StudentView } from "./StudentView.tsx";
import { TeacherView } from "./TeacherView.tsx";
import "./homework.css";

/** #/homework is the teacher's page, #/homework/do?set=ID a student's sheet, and #/homework/print?set=ID paper. */
export default function HomeworkPage({ route: { path, params } }: PageProps): JSX.Element {
  if (path.length === 1) return <TeacherView />;
  const id = params.get("set") ?? "";
  const title = params.get("title")?.trim().slice(0, MAX_HOMEWORK_TITLE_CHARACTERS) || "Homework";
  let assignment: HomeworkAssignment;
  try {
    assignment = readAssignment(id);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return (
      <Page title="This link does not work">
        <p role="alert">{error.message}</p>
        <p>Copy the whole link again, or ask your teacher for it. Any answers that you have given are safe.</p>
      </Page>
    );
  }
  const View = path[1] === "print" ? PrintView : StudentView;
  return <View key={id} assignment={assignment} title={title} />;
}
