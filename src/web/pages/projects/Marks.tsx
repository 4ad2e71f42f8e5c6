import type { JSX } from "preact";
import { type Mark, totalOf } from "../../../course/projects/check.ts";
import type { Project } from "../../../course/projects/question.ts";
import { PictureView } from "./PictureView.tsx";
import type { Check } from "./useCheck.ts";

export function Marks({
  project,
  check,
  isStale,
}: {
  project: Project;
  check: Check | null;
  isStale: boolean;
}): JSX.Element {
  if (!check) return <p class="dim">Press Check, and your marks show here.</p>;
  const { marks, busy } = check;
  const next = project.questions.at(marks.length);
  const firstWrong = marks.find(({ passed }) => !passed);
  return (
    <>
      <h2 aria-live="polite">
        {next
          ? busy
            ? `Checking: ${next.title}…`
            : "Stopped"
          : `${totalOf(marks, "score")} of ${totalOf(marks, "outOf")}`}
      </h2>
      {isStale && <p class="accent">Your code has changed since this check.</p>}
      {marks.map((mark) => (
        <MarkView key={mark.id} mark={mark} isOpen={mark === firstWrong} />
      ))}
    </>
  );
}

function MarkView({ mark, isOpen }: { mark: Mark; isOpen: boolean }): JSX.Element {
  const { passed, title, score, outOf, message, printed, picture } = mark;
  // The picture takes the place of the maze in signs.
  const lines = message.split("\n").filter((line) => picture?.kind !== "maze" || !/^ {4}#/.test(line));
  return (
    <details class="panel" open={isOpen}>
      <summary>
        <span class={passed ? "project-right" : "project-wrong"}>{passed ? "✓" : "✗"}</span> {title}: {score} of {outOf}
      </summary>
      {lines.map((line, at) => (line.startsWith("    ") ? <pre key={at}>{line}</pre> : <p key={at}>{line}</p>))}
      {picture && <PictureView picture={picture} />}
      {printed && <pre class="dim">{`It printed:\n${printed}`}</pre>}
    </details>
  );
}
