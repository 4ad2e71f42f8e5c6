/**
 * Writes the HTML page that shows a teacher how a class of students did on a programming project: the spread of marks,
 * the results by question, common mistakes and a row for each student. Its charts need no script.
 *
 * A student's `score` is what the automatic checker gave, and `final` is the mark that counts after any late penalty or
 * override by the teacher. `book` is the table of marks, and `row` is the student's line in it. A row's `marks` are the
 * points for each question, and its `cells` are the other columns by heading. `record` holds the checker's results,
 * and is missing for a row that the teacher added.
 */
import { groupBy } from "../../core/group-by.ts";
import { html, htmlPage, type Markup } from "../../core/html.ts";
import { counted } from "../../maze/problems.ts";
import { projectOf } from "../assignments/assignment.ts";
import { roundPoints } from "./mark-book.ts";
import { didNotLoad, type MarkedClass, type MarkedStudent } from "./marked-class.ts";
import type { QuestionResult } from "./records.ts";

const MAX_HISTOGRAM_BARS = 10;
/** The details of this many of the commonest mistakes are shown without a click. */
const OPEN_MISTAKE_COUNT = 3;

const STYLE = `
h2 { margin-top: 2rem; font-size: 1.3rem }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .75rem .3rem 0; border-bottom: 1px solid #8884; text-align: left; vertical-align: top }
tbody th { font-weight: normal }
thead th, .figure { overflow-wrap: normal }
.figure { text-align: right; white-space: nowrap }
.chart { width: 45% }
.bar { display: flex; flex-wrap: wrap; line-height: 1.4rem; text-align: center; print-color-adjust: exact }
.bar span { flex-basis: 0; min-width: fit-content; padding: 0 .15rem; color: #000; white-space: nowrap }
.count { background: #a9b8f0 }
.full { background: #6fd0a0 } .part { background: #f0c66a } .none { background: #f19aa3 } .unloaded { background: #bcc0d0 }
.key { padding: 0 .3rem; color: #000; white-space: nowrap; print-color-adjust: exact }
details { padding: .5rem 0; border-bottom: 1px solid #8884 }
summary { cursor: pointer }
.scrolls { overflow-x: auto }
.scrolls table { min-width: 32rem }
`;

/** `similar` is the ready-made section that lists students whose code is alike. */
export function classPage(marked: MarkedClass, similar: Markup): string {
  const sections = [
    overview(marked),
    marksByQuestion(marked),
    commonMistakes(marked),
    filesThatDidNotLoad(marked),
    similar,
    everyStudent(marked),
    unusedFiles(marked),
  ];
  return htmlPage(`${marked.assignment.title}: the class`, html`${sections}`, STYLE);
}

function overview({ students, book, seed }: MarkedClass): Markup {
  const finals = students.flatMap(({ final }) => final ?? []).sort((a, b) => a - b);
  const median = (finals[Math.floor((finals.length - 1) / 2)] + finals[Math.floor(finals.length / 2)]) / 2;
  const lateCount = students.filter(({ row }) => row.late).length;

  const bins = histogramOf(finals, book.outOf);
  const maxCount = Math.max(...bins.map(({ count }) => count));
  const rows = bins.map(
    ({ label, count }) =>
      html`<tr><th scope="row" class="figure">${label}</th><td style="width: 100%"><div class="bar">${barSegment("count", count)}<i style="flex: ${maxCount - count}"></i></div></td></tr>`,
  );
  return html`<p>${counted(students.length, "student")}, ${lateCount} of them late. The mean is <b>${roundPoints(meanOf(finals))}</b> of ${book.outOf},
and the median is <b>${roundPoints(median)}</b>. The cases were drawn from the seed ${seed}. This page is for the teacher: it names everyone.</p>
<h2>Final marks</h2>
<table><thead><tr><th scope="col" class="figure">Mark</th><th scope="col">Students</th></tr></thead><tbody>${rows}</tbody></table>`;
}

/** Counts marks in ranges, the highest first. Full marks have a range of their own. */
function histogramOf(marks: readonly number[], outOf: number): { label: string; count: number }[] {
  function countIn(low: number, high: number): number {
    return marks.filter((mark) => mark >= low && mark < high).length;
  }
  const topLabel = marks.some((mark) => mark > outOf) ? `${outOf} or more` : `${outOf}`;
  const bins = [{ label: topLabel, count: countIn(outOf, Number.POSITIVE_INFINITY) }];
  const binWidth = Math.max(1, Math.ceil(outOf / MAX_HISTOGRAM_BARS));
  for (let index = Math.ceil(outOf / binWidth) - 1; index >= 0; index--) {
    const low = index * binWidth;
    const high = Math.min(low + binWidth, outOf);
    bins.push({ label: `${low} to under ${high}`, count: countIn(low, high) });
  }
  return bins;
}

function marksByQuestion({ students, assignment }: MarkedClass): Markup {
  const scored = students.filter(({ row }) => row.score !== null);
  const loaded = scored.filter(({ record }) => !record || !didNotLoad(record));
  const rows = projectOf(assignment).questions.map(({ title, points }, index) => {
    const marks = loaded.map(({ row }) => row.marks[index] ?? 0);
    const full = marks.filter((mark) => mark >= points).length;
    const none = marks.filter((mark) => mark === 0 && points > 0).length;
    const bar = [
      barSegment("full", full, "✓"),
      barSegment("part", marks.length - full - none, "◐"),
      barSegment("none", none, "✗"),
      barSegment("unloaded", scored.length - loaded.length, "∅"),
    ];
    return html`<tr><th scope="row">${title}</th><td class="figure">${roundPoints(meanOf(marks))} of ${points}</td><td class="chart"><div class="bar">${bar}</div></td></tr>`;
  });
  return html`<h2>Marks by question</h2>
<p><span class="key full">✓ full marks</span> <span class="key part">◐ some marks</span> <span class="key none">✗ no marks</span>
<span class="key unloaded">∅ did not load</span> The mean is over the files that loaded.</p>
<table><thead><tr><th scope="col">Question</th><th scope="col" class="figure">Mean</th><th scope="col">Students</th></tr></thead><tbody>${rows}</tbody></table>`;
}

/** One part of a bar, whose width is in proportion to `count`. */
function barSegment(cssClass: string, count: number, sign = ""): Markup | string {
  return count === 0 ? "" : html`<span class="${cssClass}" style="flex-grow: ${count}">${sign}${count}</span>`;
}

function commonMistakes({ students }: MarkedClass): Markup {
  const failures = students.flatMap((student) =>
    (student.record?.questions ?? [])
      .filter((each) => !each.passed && !each.didNotLoad)
      .map((question) => ({ student, question })),
  );
  const groups = [...groupBy(failures, ({ question }) => `${question.id} ${headlineOf(question)}`).values()];
  groups.sort((a, b) => b.length - a.length);

  const named = groups
    .filter(([{ question }]) => headlineOf(question))
    .map((group, index) => {
      const { title } = group[0].question;
      const mistake = headlineOf(group[0].question);
      const messages = group.map(({ question }) => question.message);
      const shortestMessage = messages.reduce((best, message) => (message.length < best.length ? message : best));
      return html`<details${index < OPEN_MISTAKE_COUNT ? " open" : ""}><summary><b>${counted(group.length, "student")}, ${title}:</b> ${mistake}</summary>
<pre>${shortestMessage.replace(`${mistake}\n`, "")}</pre><p>${linksTo(group.map(({ student }) => student))}</p></details>`;
    });
  const unnamed = groups
    .filter(([{ question }]) => !headlineOf(question))
    .map((group) => {
      const items = group.map(
        ({ student, question }) => html`<li>${linkTo(student)}: ${question.message.split("\n")[0]}</li>`,
      );
      return html`<details><summary><b>${counted(group.length, "student")}, ${group[0].question.title}</b></summary><ul>${items}</ul></details>`;
    });
  return html`<h2>The commonest mistakes</h2>
${named.length > 0 ? named : html`<p>The checker could name no mistake.</p>`}
${unnamed.length > 0 ? html`<h2>Other lost marks</h2>${unnamed}` : ""}`;
}

function filesThatDidNotLoad({ students }: MarkedClass): Markup {
  const items = students
    .filter(({ record }) => record && didNotLoad(record))
    .map((student) => html`<li>${linkTo(student)}: ${student.record?.note ?? ""}</li>`);
  const list = html`<p>These students scored 0 without one answer being checked, so look at their work yourself.</p><ul>${items}</ul>`;
  return html`<h2>Files that did not load</h2>${items.length > 0 ? list : html`<p>Every file loaded.</p>`}`;
}

function everyStudent({ students }: MarkedClass): Markup {
  const rows = students.map((student) => {
    const { score, late, override, cells, comment } = student.row;
    const remarks = [late && "Late.", override !== null && "Overridden.", cells.note, comment]
      .filter(Boolean)
      .join(" ");
    return html`<tr><th scope="row">${linkTo(student)}</th><td class="figure">${score ?? ""}</td><td class="figure">${student.final ?? ""}</td><td>${remarks}</td></tr>`;
  });
  return html`<h2>Every student</h2>
<div class="scrolls" tabindex="0"><table><thead><tr><th scope="col">Student</th><th scope="col" class="figure">Score</th><th scope="col" class="figure">Final</th><th scope="col" class="chart">Notes</th></tr></thead><tbody>${rows}</tbody></table></div>`;
}

function unusedFiles({ students, unused }: MarkedClass): Markup {
  const all = [...unused, ...students.flatMap(({ record }) => record?.unused ?? [])];
  const groups = [...groupBy(all, ({ reason }) => reason)].map(
    ([reason, files]) =>
      html`<details><summary>Not used, as ${reason} (${counted(files.length, "file")})</summary><ul>${files.map(({ path }) => html`<li>${path}</li>`)}</ul></details>`,
  );
  return html`<h2>Files that were not used</h2>${groups.length > 0 ? groups : html`<p>Every file was used.</p>`}`;
}

function linksTo(students: readonly MarkedStudent[]): Markup {
  return html`${students.map((student, index) => html`${index > 0 ? " · " : ""}${linkTo(student)}`)}`;
}

function linkTo({ row }: MarkedStudent): Markup {
  // A name alone may be shared, as it is by all anonymous students.
  const label = html`<bdi>${row.id && row.name ? `${row.name} ${row.id}` : row.student}</bdi>`;
  const feedbackFileName = row.cells.feedback;
  return feedbackFileName ? html`<a href="${encodeURIComponent(feedbackFileName)}">${label}</a>` : label;
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

/**
 * The sentence by which failures are grouped: the mistake that the checker recognized, or else the symptom that it saw.
 * It is empty if there is neither.
 */
function headlineOf({ mistake, symptom }: QuestionResult): string {
  return mistake ?? symptom ?? "";
}
