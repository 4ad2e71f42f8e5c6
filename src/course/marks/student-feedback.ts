/**
 * Writes one student's feedback on a programming project, as an HTML page and as plain text. It has their mark, the
 * teacher's comment, and what the automatic checker said on each question. It tells nothing about any other student.
 *
 * `book` is the table of marks for all the students. A student's `row` is their line in it, and their `record` holds
 * the checker's results.
 */
import { html, htmlPage } from "../../core/html.ts";
import { describeMark, didNotLoad, type MarkedClass, type MarkedStudent } from "./marked-class.ts";
import { PICTURE_STYLE, pictureMarkup } from "./picture-markup.ts";
import type { QuestionResult } from "./records.ts";

const STYLE = `${PICTURE_STYLE}
blockquote { margin: 1rem 0; padding-left: .75rem; border-left: 4px solid #c98a1c; white-space: pre-wrap }
`;

/** The checker's message on one question, and then what the student's code printed. */
export function feedbackOf({ message, printed }: Pick<QuestionResult, "message" | "printed">): string {
  return printed.trim() === "" ? message : `${message}\nIt printed:\n${printed.trimEnd()}`;
}

export function studentPage(student: MarkedStudent, { assignment, book }: MarkedClass): string {
  const { comment, name } = student.row;
  const sections = questionsToShow(student).map(
    (question) => html`<h2>${questionHeading(question)}</h2>
<pre>${feedbackOf(question)}</pre>
${question.picture ? pictureMarkup(question.picture) : ""}`,
  );
  const body = html`<p><b>${describeMark(student, book)}</b> ${student.record?.note ?? ""}</p>
${comment ? html`<blockquote>${comment}</blockquote>` : ""}
${sections}`;
  return htmlPage(`${assignment.title}: ${name || student.row.student}`, body, STYLE);
}

export function studentText(student: MarkedStudent, { assignment, book }: MarkedClass): string {
  const paragraphs = [
    `${assignment.title}: ${describeMark(student, book)}`,
    student.record?.note,
    student.row.comment,
    ...questionsToShow(student).map((question) => `${questionHeading(question)}\n${feedbackOf(question)}`),
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

/** A file that cannot be loaded fails every question in the same way. The note at the top says so once. */
function questionsToShow({ record }: MarkedStudent): readonly QuestionResult[] {
  return !record || didNotLoad(record) ? [] : record.questions;
}

function questionHeading({ passed, title, score, outOf }: QuestionResult): string {
  return `${passed ? "✓" : "✗"} ${title}: ${score} of ${outOf}`;
}
