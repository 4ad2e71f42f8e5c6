/** Turns a handout into HTML, in sections, so that a question's own can stand under its mark. */
import { Marked, type Token, type Tokens } from "marked";
import { html } from "../../../core/html.ts";
import { drawPlainMaze } from "../../../course/drawing/maze.ts";

export interface Section {
  /** The id of the question that it is about, if any. */
  readonly question?: string;
  /** As HTML. It is empty above the first heading. */
  readonly heading: string;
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

/** A question's section runs from its heading, `N. Title`, to the next heading that is not below that one. */
export function sectionsOf(handout: string, questions: readonly { id: string; title: string }[]): Section[] {
  const sections: { question?: string; heading?: Tokens.Heading; tokens: Token[] }[] = [{ tokens: [] }];
  for (const token of markdown.lexer(handout)) {
    const open = sections[sections.length - 1];
    if (!isHeading(token)) {
      open.tokens.push(token);
      continue;
    }
    // The page has the project's title already.
    if (token.depth === 1) continue;
    const question = questions.find(({ title }) => lettersOf(title) === lettersOf(token.text.replace(/^\d+\./, "")));
    const isInside = !question && open.question !== undefined && token.depth > (open.heading?.depth ?? 0);
    if (isInside) open.tokens.push(token);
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

/** A title may be written with other quotation marks, or with a word set as code. */
function lettersOf(title: string): string {
  return title.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
