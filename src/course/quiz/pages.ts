/**
 * Writes the two HTML pages that a teacher prints for a quiz on students' own code. One has a sheet of questions for
 * each student, and the other is the answer key. Neither has a script.
 */
import { html, htmlPage, type Markup } from "../../core/html.ts";
import { hashText } from "../../replay/hash.ts";
import { PICTURE_STYLE, pictureMarkup } from "../marks/picture-markup.ts";
import type { Listing } from "./code/excerpt.ts";
import { splitAtCode } from "./notation.ts";
import { firstShowing, PICTURE_WIDTH, scaleFor } from "./page-room.ts";
import type { ClassQuiz, QuizSheet } from "./quiz-class.ts";

export const SHEETS_PAGE = "sheets.html";
export const KEY_PAGE = "key.html";

/** The sizes are those that page-room.ts counts on. They fit both A4 and Letter. */
const SHEETS_STYLE = `${PICTURE_STYLE}
@page { margin: 10mm }
.sheet { font-size: 12px; line-height: 1.3; margin-top: 3rem; break-inside: avoid }
.sheet + .sheet { break-before: page }
.sheet header { display: flex; justify-content: space-between; align-items: baseline; gap: 1em }
.sheet h2 { margin: 0; font-size: 16px }
.sheet p { margin: 0 0 4px }
.sheet article { margin-top: 6px; padding-top: 5px; border-top: 1px solid }
.sheet figure { margin: 0 0 4px }
.sheet figcaption { display: none }
.sheet .drawing table { font-size: 11px }
.sheet .drawing :is(th, td) { padding: 2px 5px }
code { font: 0.92em ui-monospace, "DejaVu Sans Mono", Menlo, Consolas, monospace; font-variant-ligatures: none }
.work { display: flex; flex-wrap: wrap; gap: 4px 10px }
.code { flex: 1 1 24em; min-width: 0 }
.case { flex: 0 0 ${PICTURE_WIDTH}px; min-width: 0 }
.facts { font-size: 11px }
.listing { display: grid; grid-template-columns: auto 1fr; column-gap: 7px; font-size: 11px; line-height: 12.5px }
.listing b { font-weight: 400; font-size: 10px; text-align: right; opacity: .7; white-space: nowrap }
.listing code { white-space: pre-wrap; tab-size: 4; line-height: inherit; padding-left: 6ch; text-indent: -6ch }
.listing i { grid-column: 1 / -1 }
.sheet .answer { margin: 10px 0 0; border-bottom: 1px dotted }
@media print {
  :root { color-scheme: light }
  body { max-width: none; padding: 0 }
  h1, .advice { display: none }
  .sheet { margin: 0; zoom: var(--scale) }
}`;

const KEY_STYLE = `
section { border-top: 1px solid; margin-top: 1rem }
section li p { margin: .2rem 0 }
section > ol > li { margin-bottom: .6rem; break-inside: avoid }
h2 { break-after: avoid }
.answer { white-space: pre-wrap }
.working { columns: 16em; margin: .2rem 0; padding: 0; list-style: none; font: 11px/1.3 ui-monospace, monospace }
.working li { break-inside: avoid }
@media print { :root { color-scheme: light; font-size: 12px } .working { font-size: 9px } }`;

/** Turns the parts between backticks into `code` elements. */
function sentenceMarkup(text: string): Markup {
  const parts = splitAtCode(text).map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part));
  return html`${parts}`;
}

export function sheetsPage(quiz: ClassQuiz): string {
  const advice = html`<p class="advice">Print this page on one side of the paper. Each student gets one sheet. The answers are in ${KEY_PAGE}.</p>`;
  const sheets = quiz.sheets.map((sheet) => sheetMarkup(sheet, quiz));
  return htmlPage(`${quiz.title}: quiz sheets`, html`${advice}\n${sheets}`, SHEETS_STYLE);
}

/** One student's sheet. A question's `facts` describe the input of the call, and its `listings` are the code. */
function sheetMarkup({ student, questions, isWorkedExample }: QuizSheet, { title, seed }: ClassQuiz): Markup {
  const articles = questions.map((question, index) => {
    // Code is printed only once, under the first question that is about it.
    const first = firstShowing(questions, index);
    const code =
      first < index ? html`<p>The code is that of question ${first + 1}.</p>` : question.listings.map(listingMarkup);
    const picture = question.picture ? pictureMarkup(question.picture, PICTURE_WIDTH) : "";
    return html`<article><p><b>${index + 1}. ${question.title}.</b> ${sentenceMarkup(question.text)}</p>
<p class="facts">${sentenceMarkup(question.facts.join(" "))}</p>
<div class="work"><div class="code">${code}</div><div class="case">${picture}</div></div>
<p class="answer">Answer:</p></article>`;
  });
  const sourceOfCode = isWorkedExample ? "The code is a worked example." : "The code is yours, without its comments.";
  return html`<section class="sheet" style="--scale: ${scaleFor(questions).toFixed(2)}">
<header><h2>${student}</h2><span>${title}, ${labelOf(seed)}</span></header>
<p>${sourceOfCode} Work by hand, and use the back for rough work.</p>
${articles}</section>\n`;
}

/** The first listing is the student's main file. Only it has line numbers, as questions refer to no other lines. */
function listingMarkup({ file, lines }: Listing, index: number): Markup {
  const isMainFile = index === 0;
  const rows = lines.map(({ number, text }) => html`<b>${isMainFile ? number : ""}</b><code>${text}</code>\n`);
  return html`<div class="listing">${isMainFile ? "" : html`<i>From ${file}:</i>`}${rows}</div>`;
}

/** A short label that matches sheets with their key. A sheet must not show the seed, as it gives away the answers. */
function labelOf(seed: number): string {
  return `quiz ${hashText(`${seed}`).slice(0, 4)}`;
}

export function keyPage({ title, seed, sheets }: ClassQuiz): string {
  const body = html`<p>This is the key to the sheets that say "${labelOf(seed)}", which have the seed ${seed}.
Each answer comes from running that student's code, and the
small print is that run, by line number. Accept any notation that means the same.</p>
<p>To record the results, add a column called <code>quiz</code> to the mark book. It is kept when you mark again.
A quiz shows whether a student can follow this code today. It is no proof of who wrote it.</p>
${sheets.map(keyMarkup)}`;
  return htmlPage(`${title}: quiz key`, body, KEY_STYLE);
}

/** One student's answers. A question's `working` is the steps of the code's run, and `note` is for the teacher. */
function keyMarkup({ student, questions, note }: QuizSheet): Markup {
  const items = questions.map(({ title, text, answer, remark, working }) => {
    const steps = working.map(({ line, text }) => html`<li>${line === null ? "" : `${line}: `}${text}</li>`);
    return html`<li><p>${title}. ${sentenceMarkup(text)}</p>
<p><b><code class="answer">${answer}</code></b> ${remark}</p><ol class="working">${steps}</ol></li>\n`;
  });
  return html`<section><h2>${student}</h2>${note && html`<p><b>${note}</b></p>`}<ol>${items}</ol></section>\n`;
}
