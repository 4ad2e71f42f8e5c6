/**
 * Renders the plain text that explains a mark, which is a student's result on one question of a programming project.
 * Mazes in the text become drawings, and the lines of a traceback become buttons that open the code.
 */

import type { ComponentChildren, JSX } from "preact";
import { drawPlainMaze } from "../../../course/drawing/maze.ts";
import type { Picture } from "../../../course/projects/pictures.ts";
import type { StackFrame } from "../../../guests/fault.ts";
import { Traceback } from "./Traceback.tsx";

const INDENT = "    ";
/** A line of a traceback, as in "search.py:12  return frontier.pop()". */
const TRACEBACK_LINE = /^(\S+\.(?:py|m?js)):(\d+)(?: {2}(.*))?$/;

/** Reads the file, line and error from the start of a message, if it has them, as in "search.py:12: KeyError". */
export function leadingErrorOf(text: string): (StackFrame & { readonly message: string }) | null {
  const [, file, line, message] = /^(\S+):(\d+): (.*)/.exec(text) ?? [];
  return file ? { file, line: Number(line), message } : null;
}

interface MarkMessageProps {
  readonly message: string;
  /** A maze that this picture shows is not drawn a second time. */
  readonly picture: Picture | null | undefined;
  /** Opens a line in the editor. Without this, a traceback is plain text. */
  onOpen?(frame: StackFrame): void;
}

/** An indented block of the message is a traceback, a maze, or some other test case drawn in characters. */
export function MarkMessage({ message, picture, onOpen }: MarkMessageProps): JSX.Element {
  function drawBlock(lines: readonly string[]): ComponentChildren {
    const calls = lines.flatMap((line) => {
      const [, file, number, source = ""] = TRACEBACK_LINE.exec(line) ?? [];
      return file ? { file, line: Number(number), source } : [];
    });
    const rest = lines.slice(calls.length);
    if (calls.length > 0 && onOpen) {
      return [<Traceback key="calls" calls={calls} onOpen={onOpen} />, rest.length > 0 && drawBlock(rest)];
    }
    const isMaze = lines.every((line) => /^#.*#$/.test(line));
    if (!isMaze) {
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll
      return <pre tabIndex={0}>{lines.join("\n")}</pre>;
    }
    return showsMaze(picture, lines) ? null : <div dangerouslySetInnerHTML={{ __html: drawPlainMaze(lines).text }} />;
  }

  // A file that cannot be parsed and an endless loop have a line, but no traceback that leads to it.
  const error = leadingErrorOf(message);
  const hasTraceback = message.includes(`\n${INDENT}${error?.file}:`);
  // A block is a run of indented lines, or one line that is not indented.
  const blocks = message.match(/^( {4}.*\n?)+|^.+/gm) ?? [];
  return (
    <>
      {blocks.map((block, index) => {
        if (!block.startsWith(INDENT)) return <p key={index}>{withCode(block)}</p>;
        const lines = block.replace(/\n$/, "").split("\n");
        return drawBlock(lines.map((line) => line.slice(INDENT.length)));
      })}
      {error && !hasTraceback && onOpen && <Traceback calls={[{ ...error, source: "" }]} onOpen={onOpen} />}
    </>
  );
}

/** Sets the text between backticks as code. */
function withCode(sentence: string): ComponentChildren {
  return sentence
    .split(/`([^`]+)`/)
    .map((piece, index) => (index % 2 === 0 ? piece : <code key={index}>{piece}</code>));
}

function showsMaze(picture: Picture | null | undefined, rows: readonly string[]): boolean {
  if (picture?.kind === "several") return picture.pictures.some((each) => showsMaze(each, rows));
  return picture?.kind === "maze" && picture.rows.join("\n") === rows.join("\n");
}
