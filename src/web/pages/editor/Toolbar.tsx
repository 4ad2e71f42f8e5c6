/** The maze editor's buttons: the brushes that paint tiles, and the actions such as undo, mirror and zoom. */

import type { JSX } from "preact";
import { Thumbnail } from "../../mazes/Thumbnail.tsx";
import { canZoomIn, canZoomOut, showAll, zoom } from "./camera.ts";
import { canRedo, canUndo, draft, redo, setRows, toggleTextView, undo } from "./draft.ts";
import { copyRedHalf, type Mirrors } from "./edits.ts";
import { BRUSHES, chosenMirrors, isForTeams, type Tool, tool } from "./tools.ts";

const ZOOM_STEP = 1.6;

/**
 * Each button's icon, as an SVG path on a 24 × 24 grid. A brush's key is the character that it paints: " " is floor,
 * "#" a wall and "-" the door of the ghosts' house. `across`, `down` and `turn` are the three ways to mirror a stroke:
 * left to right, top to bottom, and by a half turn.
 */
const GLYPHS = {
  " ": "M9 20l-5-5L15 4l6 6L11 20zM9 10l6 6M9 20h11",
  "#": "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3",
  "-": "M3 8v8M21 8v8M6 12h12",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  undo: "M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  across: "M12 3v18M8 7l-5 5 5 5zM16 7l5 5-5 5z",
  down: "M3 12h18M7 8l5-5 5 5zM7 16l5 5 5-5z",
  turn: "M5 11a7 7 0 0 1 13-3M18 4v4h-4M19 13a7 7 0 0 1-13 3M6 20v-4h4",
  copy: "M3 5h6v14H3zM15 5h6v14h-6M11 12h7M15 9l3 3-3 3",
  closer: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14M15 15l6 6M7 10h6M10 7v6",
  farther: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14M15 15l6 6M7 10h6",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  text: "M9 4L7 20M17 4l-2 16M4 9h17M3 15h17",
};

/** The brushes for a dot, a pellet, the player and a ghost have no icon. Each shows a maze of one such tile. */
const SAMPLES: Partial<Record<Tool, readonly string[]>> = { ".": ["."], o: ["o"], P: ["P"], G: ["G"] };

function Glyph({ name }: { name: keyof typeof GLYPHS }): JSX.Element {
  return (
    <svg class="icon" data-glyph={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  );
}

export function Brushes(): JSX.Element {
  // In a maze for two teams, red and blue, the ghost's brush places the tiles on which they start.
  const labels = { ...BRUSHES, ...(isForTeams.value && { G: "Start" }), move: "Move" };
  const tools = Object.entries(labels) as [Tool, string][];
  return (
    <fieldset class="editor-brushes" aria-label="Tool">
      {tools.map(([choice, label]) => {
        const sample = SAMPLES[choice];
        const choose = (): void => {
          tool.value = choice;
        };
        return (
          <button key={choice} type="button" aria-pressed={tool.value === choice} onClick={choose}>
            {sample ? <Thumbnail rows={sample} side={28} /> : <Glyph name={choice as keyof typeof GLYPHS} />}
            {label}
          </button>
        );
      })}
    </fieldset>
  );
}

export function Actions(): JSX.Element {
  const button = (glyph: keyof typeof GLYPHS, label: string, onClick: () => void, attributes: object): JSX.Element => (
    <button type="button" aria-label={label} title={label} onClick={onClick} {...attributes}>
      <Glyph name={glyph} />
    </button>
  );
  const mirrorButton = (axis: keyof Mirrors, label: string): JSX.Element => {
    const toggle = (): void => {
      chosenMirrors.value = { ...chosenMirrors.value, [axis]: !chosenMirrors.value[axis] };
    };
    return button(axis, label, toggle, { "aria-pressed": chosenMirrors.value[axis] });
  };
  // A button that is disabled outright would drop the keyboard's focus on its last use. `data-repeats` lets
  // it take quick taps one after another, which the app would otherwise count as one.
  const enabledIf = (possible: boolean): object => ({ "aria-disabled": !possible, "data-repeats": true });
  return (
    <div class="editor-actions">
      {button("undo", "Undo", undo, enabledIf(canUndo.value))}
      {button("redo", "Redo", redo, enabledIf(canRedo.value))}
      {isForTeams.value
        ? mirrorButton("turn", "Paint both halves alike")
        : mirrorButton("across", "Mirror left and right")}
      {isForTeams.value
        ? button("copy", "Copy red's half to blue's", () => setRows(copyRedHalf(draft.value.rows)), {})
        : mirrorButton("down", "Mirror top and bottom")}
      {button("farther", "Zoom out", () => zoom(1 / ZOOM_STEP), enabledIf(canZoomOut.value))}
      {button("closer", "Zoom in", () => zoom(ZOOM_STEP), enabledIf(canZoomIn.value))}
      {button("whole", "Show the whole maze", showAll, enabledIf(canZoomOut.value))}
      {button("text", "Text view", toggleTextView, { "aria-pressed": draft.value.text !== null })}
    </div>
  );
}
