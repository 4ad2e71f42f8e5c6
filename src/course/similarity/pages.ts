/**
 * Shows the teacher which students' code is alike. It writes a list of the pairs for the overview page of the marks,
 * and an HTML page for each pair that shows the two submissions side by side.
 */

import { html, htmlPage, type Markup, pageNameOf } from "../../core/html.ts";
import { wholePercent } from "../../core/wording.ts";
import { MAX_PAIRS_FOR_A_STUDENT, type SimilarPair } from "./compare.ts";
import { alignPair, type Passage } from "./passages.ts";

/** The pairs' pages name other students, so they lie in a folder of their own, apart from the students' feedback. */
export const SIMILAR_FOLDER = "similar";

const SHIPPED_SOLUTION = "Ghostlight’s own solution";

const CAUTION = html`This is a pointer, and it changes no mark. Students who studied together, or who followed the same
book or chatbot, write alike too. Read the code, and ask them about it.`;

const STYLE = `
body { max-width: 110rem }
table { width: 100%; table-layout: fixed; border-collapse: collapse }
thead th { position: sticky; top: 0; padding: .4rem; background: Canvas; text-align: left }
td { padding: .4rem; border-top: 1px solid GrayText; vertical-align: top }
td + td, th + th { border-left: 1px solid GrayText }
pre { margin: .2rem 0; overflow-x: auto; white-space: pre; font-size: .8rem; tab-size: 4 }
mark { background: #ffc45e55; color: inherit }
`;

/** The section for the overview page, which is one folder above the pairs' pages. */
export function similarSection(pairs: readonly SimilarPair[]): Markup {
  const heading = html`<h2 id="similar">Similar work</h2>`;
  if (pairs.length === 0) {
    return html`${heading}<p>No submission stands out as similar to another, or to ${SHIPPED_SOLUTION}. A copy that was
rewritten, or that is only one or two short functions long, is not found.</p>`;
  }
  const rows = pairs.map((pair) => {
    const [first, second] = namesOf(pair);
    const address = pathOf(pair).split("/").map(encodeURIComponent).join("/");
    return html`<tr><td><bdi>${first}</bdi><td><bdi>${second}</bdi><td>${wholePercent(pair.share)}
<td><a href="${address}">Side by side</a></tr>`;
  });
  return html`${heading}<p>${CAUTION} Each student brings their ${MAX_PAIRS_FOR_A_STUDENT} closest classmates at most.</p>
<table><thead><tr><th scope="col">Student<th scope="col">Is similar to<th scope="col">Shared<th scope="col">Code</tr></thead>
<tbody>${rows}</tbody></table>`;
}

/** Each page is made only when it is asked for. Its path is relative to the overview page's folder. */
export function* similarPages(pairs: readonly SimilarPair[]): Generator<[path: string, page: string]> {
  for (const pair of pairs) yield [pathOf(pair), pageOf(pair)];
}

function pageOf(pair: SimilarPair): string {
  const names = namesOf(pair);
  const { matches, wholeFiles } = alignPair(pair);
  // The starter is the file that every student is given to begin with.
  const discounted = pair.second.student === null ? "the starter" : "the starter and what much of the class wrote";
  const functionRows = matches.map(([left, right]) => [listingOf(left), listingOf(right)]);
  const body = html`<p><a href="../index.html#similar">Back to the class</a></p>
<p><b>${wholePercent(pair.share)} of the shorter one is in the other</b>, leaving aside names, layout, comments and the order of
functions, and discounting ${discounted}. The lines that count are <mark>highlighted, and marked =</mark>.</p>
<p>${CAUTION}</p>
<h2>Function by function</h2>
${sideBySide(names, functionRows)}
<h2>The whole files</h2>
${sideBySide(names, [wholeFiles.map((files) => html`${files.map(listingOf)}`)])}`;
  return htmlPage(names.join(" and "), body, STYLE);
}

function sideBySide(names: readonly string[], rows: readonly (readonly Markup[])[]): Markup {
  const head = names.map((name) => html`<th scope="col"><bdi>${name}</bdi>`);
  const body = rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}`)}</tr>\n`);
  return html`<table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
}

function listingOf({ path, lines }: Passage): Markup {
  const rows = lines.map(({ number, text, isShared }) => {
    const label = String(number).padStart(3);
    return isShared ? html`<mark>${label} = ${text}</mark>\n` : html`${label}   ${text}\n`;
  });
  return html`<small>${path}</small><pre tabindex="0">${rows}</pre>`;
}

function namesOf({ first, second }: SimilarPair): [string, string] {
  return [first.student, second.student ?? SHIPPED_SOLUTION];
}

function pathOf({ first, second }: SimilarPair): string {
  return `${SIMILAR_FOLDER}/${pageNameOf(`${first.student}\n${second.student ?? ""}`)}`;
}
