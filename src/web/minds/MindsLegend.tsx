/**
 * The key to the targets, paths and other marks that Minds, the inspector of the ghosts' thinking, draws on the board.
 */

import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Minds } from "./Minds.ts";

/**
 * Each kind of mark on the board, with the SVG path of its icon. A target is the tile that a ghost steers toward.
 * Lines, pivots and rings are the geometry from which its rule works that tile out.
 */
const ENTRIES = [
  { kind: "target", shape: "M4 2h12v12H4zM10 6v4M8 8h4", meaning: "target (column,row)" },
  { kind: "target", shape: "M17 8L5 2l3 6-3 6z", meaning: "target out of view" },
  { kind: "path", shape: "M1 13h9V3h9", meaning: "path if you carry on, until chance decides" },
  { kind: "line", shape: "M1 8h3M8 8h3M15 8h3", meaning: "how the target is built" },
  { kind: "pivot", shape: "M9 8a1 1 0 1 0 2 0 1 1 0 1 0-2 0", meaning: "pivot" },
  {
    kind: "ring",
    shape: "M10 2a6 6 0 0 1 6 5M15 12a6 6 0 0 1-8 1M4 9a6 6 0 0 1 2-5",
    meaning: "ring: inside it, nerve fails",
  },
  { kind: "countdown", shape: "M10 2a6 6 0 1 1-6 6", meaning: "countdown" },
];

/** Explains what is on the board at the moment. */
export function MindsLegend({ minds }: { minds: Minds }): JSX.Element {
  // An aim is one ghost's target and marks. The sampled ones are renewed only as fast as a person reads.
  const kindsDrawn = useComputed(() =>
    minds.sampledAims.value.map(({ target, marks }) => [target && "target", ...marks.map(({ kind }) => kind)]).join(),
  ).value;
  return (
    <ul class="minds-legend" aria-label="Legend">
      {ENTRIES.filter(({ kind }) => kind === "path" || kindsDrawn.includes(kind)).map(({ shape, meaning }) => (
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
