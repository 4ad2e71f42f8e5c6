/**
 * The small pictures on the cells of Ghost Buster's grid: the ghost, and a sensor reading. A reading has a color for
 * the hidden ghost's distance and an arrow for its direction. The color's initial is printed too, so that color is
 * never the only cue.
 */

import type { JSX } from "preact";
import type { Reading } from "../../../inference/readings.ts";
import { ARROWS, type Arrow, COMPASS_POINTS } from "../../../inference/sensors.ts";
import { display } from "../../storage/items/ghost-buster-display.ts";
import { READING_COLORS } from "./heat.ts";
import "./marks.css";

const GHOST_BODY_PATH = "M3 22V11a9 9 0 0 1 18 0v11l-3-2.5-3 2.5-3-2.5L9 22l-3-2.5z";
const GHOST_EYES_PATH = "M7.5 10.5a1.5 2 0 1 0 3 0a1.5 2 0 1 0-3 0M13.5 10.5a1.5 2 0 1 0 3 0a1.5 2 0 1 0-3 0";

export function GhostMark(): JSX.Element {
  return (
    <svg class="gb-ghost" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GHOST_BODY_PATH + GHOST_EYES_PATH} fill-rule="evenodd" />
    </svg>
  );
}

function ArrowMark({ arrow }: { arrow: Arrow }): JSX.Element {
  if (arrow === "here") return <GhostMark />;
  return (
    <svg
      class="gb-arrow"
      viewBox="0 0 24 24"
      aria-hidden="true"
      style={{ "--turn": `${ARROWS.indexOf(arrow) / COMPASS_POINTS}turn` }}
    >
      <path d="M12 21V4M5 11l7-7 7 7" />
    </svg>
  );
}

export function ReadingMark({ reading: { color, direction } }: { reading: Reading }): JSX.Element {
  // The player's display settings may hide the arrows.
  const arrow = display.value.directions ? direction : undefined;
  return (
    <span class="gb-reading" aria-hidden="true" style={color && { "--reading": READING_COLORS[color] }}>
      {color ? <span>{color[0].toUpperCase()}</span> : !arrow && "·"}
      {arrow && <ArrowMark arrow={arrow} />}
    </span>
  );
}
