/**
 * Turns a project's handout, the Markdown instructions for students, into HTML. It is split into sections, so that the
 * page can show the section about a question beside the student's result for that question.
 */

import { Marked, type Token, type Tokens } from "marked";
import { html } from "../../../core/html.ts";
import { drawPlainMaze } from "../../../course/drawing/maze.ts";

export interface HandoutSection {
  /** The id of the question that it is about, if any. */
  readonly question?: string;
  /** The heading, as HTML. It is empty for the text above the first heading. */
  readonly heading: string;
  /** The text under the heading, as HTML. */
  readonly body: string;
}

const markdown = new Marked({
  renderer: {
    code({ lang, text }) {
      // A block may scroll sideways, so a keyboard must be able to reach it.
      const markup =
        lang === "maze" ? drawPlainMaze(text.split("\n")) : html`<pre tabindex="0"><code>${text}</code></pre>`;
      return markup.text;
    },
  },
  hooks: {
    postprocess: (page) =>
      page
        .replaceAll("<table>", '<div class="handout-table" data-scrolls tabindex="0"><table>')
        .replaceAll("</table>", "</table></div>"),
  },
});

/** A question's section runs from its heading, `N. Title`, to the next heading of the same level or a higher one. */
export function sectionsOf(handout: string, questions: readonly { id: string; title: string }[]): HandoutSection[] {
  const sections: { question?: string; heading?: Tokens.Heading; tokens: Token[] }[] = [{ tokens: [] }];
  for (const token of markdown.lexer(handout)) {
    const current = sections[sections.length - 1];
    if (!isHeading(token)) {
      current.tokens.push(token);
      continue;
    }
    // The page has the project's title already.
    if (token.depth === 1) continue;
    const question = questions.find(({ title }) => lettersOf(title) === lettersOf(token.text.replace(/^\d+\./, "")));
    const isSubheadingOfQuestion =
      !question && current.question !== undefined && token.depth > (current.heading?.depth ?? 0);
    if (isSubheadingOfQuestion) current.tokens.push(token);
    else sections.push({ question: question?.id, heading: token, tokens: [] });
  }
  return sections.map(({ question, heading, tokens }) => ({
    question,
    heading: heading ? htmlOf([heading]) : "",
    body: htmlOf(tokens),
  }));
}

function isHeading(token: Token): token is Tokens.Heading {
  return token.type === "heading";
}

function htmlOf(tokens: readonly Token[]): string {
  return markdown.parse(tokens.map(({ raw }) => raw).join(""), { async: false });
}

/** Keeps only letters and digits, so that two titles match even if their quotation marks or backticks differ. */
function lettersOf(title: string): string {
  return title.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
