import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Minds } from "./Minds.ts";

/** What is drawn, its picture, and its meaning. */
const ENTRIES = [
  ["target", "M4 2h12v12H4zM10 6v4M8 8h4", "target (column,row)"],
  ["target", "M17 8L5 2l3 6-3 6z", "target out of view"],
  ["path", "M1 13h9V3h9", "path if you carry on, until chance decides"],
  ["line", "M1 8h3M8 8h3M15 8h3", "how the target is built"],
  ["pivot", "M9 8a1 1 0 1 0 2 0 1 1 0 1 0-2 0", "pivot"],
  ["ring", "M10 2a6 6 0 0 1 6 5M15 12a6 6 0 0 1-8 1M4 9a6 6 0 0 1 2-5", "ring: inside it, nerve fails"],
  ["countdown", "M10 2a6 6 0 1 1-6 6", "countdown"],
];

/** Explains what is on the board at the moment. */
export function Legend({ minds }: { minds: Minds }): JSX.Element {
  const drawn = useComputed(() =>
    minds.aimsToRead.value.map(({ target, marks }) => [target && "target", ...marks.map(({ kind }) => kind)]).join(),
  ).value;
  return (
    <ul class="minds-legend" aria-label="Legend">
      {ENTRIES.filter(([kind]) => kind === "path" || drawn.includes(kind)).map(([, shape, meaning]) => (
        <li key={meaning}>
          <svg class="icon" viewBox="0 0 20 16" aria-hidden="true">
            <path d={shape} />
          </svg>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
