import { readFileSync } from "node:fs";

const FENCED_BLOCK = /^( *)```(\w*)(.*)\n([\s\S]*?)^ *```$/gm;
const MARK = /([\w-]+)(?:="([^"]*)"|=(\S*))?/g;

/** The fenced blocks of a Markdown page. Marks follow the language, as in `js file=bot.js` or `sh needs="a GPU"`. */
export function blocksIn(page) {
  const markdown = readFileSync(page, "utf8");
  return [...markdown.matchAll(FENCED_BLOCK)].map((match) => {
    const [, indent, language, info, body] = match;
    const marks = [...info.matchAll(MARK)].map(([, name, quoted, bare]) => [name, quoted ?? bare ?? ""]);
    const line = markdown.slice(0, match.index).split("\n").length;
    const text = body.replaceAll(new RegExp(`^${indent}`, "gm"), "");
    return { place: `${page}:${line}`, language, marks: Object.fromEntries(marks), text };
  });
}
