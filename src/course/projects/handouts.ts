/**
 * Cuts a programming project's texts down to the part and the language that a student has chosen. A project has two
 * parts. Its handout is the Markdown page of instructions, and its starter is the file of code that a student begins
 * from. Each is written once, with both parts in it.
 */
import type { Language } from "../../guests/code.ts";
import type { PartChoice } from "./index.ts";

const FIRST_QUESTION = /^#{2,3} 1\. |^## Part 1\b/m;
const SECOND_PART = /^## Part 2\b/m;
const FENCED_BLOCK = /(^```.*\n[\s\S]*?^```$)/m;
const SAMPLES_IN_BOTH_LANGUAGES = /^(```python\n(?:(?!```).*\n)*```)\n+(```js\n(?:(?!```).*\n)*```)$/gm;
/** The comment in a starter under which part 2 begins. */
const STARTER_DIVIDER = /^(#|\/\/) -+ Part 2 -+\s*$/m;
const DEFINITION = /^(?:def|class|export function|export class|export const) (\w+)/gm;

/** The handout of one part, or of both. The text above the first question belongs to both parts. */
export function handoutOfPart(text: string, part: PartChoice): string {
  const secondPartStart = text.search(SECOND_PART);
  if (secondPartStart < 0 || part === "all") return text;
  if (part === 1) return `${text.slice(0, secondPartStart).trimEnd()}\n`;
  return text.slice(0, text.search(FIRST_QUESTION)) + text.slice(secondPartStart);
}

/**
 * The handout for one language. Its prose is written for Python, so names are respelled for JavaScript. Where a
 * `python` block is followed by a `js` block, only one of them is kept.
 */
export function handoutIn(language: Language, text: string): string {
  const withOwnSamples = text.replace(SAMPLES_IN_BOTH_LANGUAGES, language === "python" ? "$1" : "$2");
  if (language === "python") return withOwnSamples;
  const pieces = withOwnSamples.split(FENCED_BLOCK);
  return pieces.map((piece) => (piece.startsWith("```") ? piece : proseForJavaScript(piece))).join("");
}

function proseForJavaScript(prose: string): string {
  return prose
    .replace(/`[^`\n]+`/g, codeInJavaScript)
    .replace(/\bdictionary\b/g, "plain object")
    .replace(/\bdictionaries\b/g, "plain objects");
}

function codeInJavaScript(code: string): string {
  return code
    .replace(/(?<=\w)_([a-z])/g, (_, letter) => letter.toUpperCase())
    .replace(/\.py\b/g, ".mjs")
    .replace(/\bNone\b/g, "null")
    .replace(/\b(True|False)\b/g, (word) => word.toLowerCase())
    .replace(/\bprint\b/g, "console.log");
}

/** Part 2 builds on the code of part 1, so its starter holds both. */
export function starterOfPart(starter: string, part: PartChoice): string {
  const divider = starter.search(STARTER_DIVIDER);
  return part === 1 && divider >= 0 ? `${starter.slice(0, divider).trimEnd()}\n` : starter;
}

/**
 * Splits code into its two parts, if it has the divider. Part 2 begins with blank lines in place of part 1, so that its
 * lines keep their numbers.
 */
export function partsOfCode(code: string): string[] {
  const divider = code.search(STARTER_DIVIDER);
  if (divider < 0) return [code];
  const first = code.slice(0, divider);
  return [first, first.replace(/[^\n]/g, "") + code.slice(divider)];
}

/**
 * What to add to the end of a student's code so that it has the starter of part 2. It is empty if the code already
 * has the divider or any of that part's names, as a second definition would replace the student's own.
 */
export function partTwoToAdd(code: string, starter: string): string {
  const divider = starter.search(STARTER_DIVIDER);
  if (divider < 0 || STARTER_DIVIDER.test(code)) return "";
  const section = starter.slice(divider);
  const ownNames = namesDefinedIn(code);
  if (namesDefinedIn(section).some((name) => ownNames.includes(name))) return "";
  const addition = `${code.endsWith("\n") ? "" : "\n"}\n\n${section}`;
  return code.includes("\r\n") ? addition.replaceAll("\n", "\r\n") : addition;
}

function namesDefinedIn(code: string): string[] {
  return [...code.matchAll(DEFINITION)].map(([, name]) => name);
}
