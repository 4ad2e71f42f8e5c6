/**
 * The dialog of the sandbox, in which a user sets their own rules for Ghost Buster, the game of locating a hidden
 * ghost. The rules are the grid's size, the credit that pays for readings, the number of busts (guesses), the prior and
 * the sensors' noise. The dialog checks the user's draft of them, and then starts a game or copies a link.
 */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalize } from "../../../../core/wording.ts";
import { type GhostBusterOptions, SANDBOX_LIMITS, sumsToOne } from "../../../../games/ghost-buster/options.ts";
import {
  ARROWS,
  COLOR_BANDS,
  COLOR_TABLES,
  COLORS,
  COMPASS_POINTS,
  DIRECTION_TABLES,
  type NoiseTable,
} from "../../../../inference/sensors.ts";
import { fullLink, type Params } from "../../../router.ts";
import { startNewGame } from "../../../session/on-screen.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { copyLink } from "../../../ui/files.ts";
import { paramsFor } from "../address.ts";
import { draftOf, priorOf, type SandboxDraft, sandboxOf, withPainted } from "./draft.ts";
import { NumberField } from "./NumberField.tsx";
import { PriorPainter } from "./PriorPainter.tsx";
import { formatSum, TableEditor } from "./TableEditor.tsx";
import "./sandbox.css";

type Setting = keyof typeof SANDBOX_LIMITS;
const SETTINGS = Object.keys(SANDBOX_LIMITS) as Setting[];
/** The names of the color table's rows: the range of distances that each color stands for. */
const DISTANCES = COLOR_BANDS.map((band) => `${band} away`);

/**
 * Drafts that were closed unplayed, by the rules that each started from. Closing must not cost a teacher a painted
 * prior.
 */
const unplayedDrafts = new Map<string, SandboxDraft>();

interface SandboxDialogProps {
  readonly options: GhostBusterOptions;
  onClose(): void;
}

export function SandboxDialog({ options, onClose }: SandboxDialogProps): JSX.Element {
  const draftKey = JSON.stringify(options.sandbox ?? null);
  const [draft, setDraft] = useState(() => unplayedDrafts.get(draftKey) ?? draftOf(options));
  unplayedDrafts.set(draftKey, draft);
  const [arrowsAreAlike, setArrowsAreAlike] = useState(true);
  const change = (part: Partial<SandboxDraft>): void => setDraft((before) => ({ ...before, ...part }));
  const problem = problemIn(draft);
  const params = (): Params => paramsFor({ ...options, sandbox: sandboxOf(draft, options.noise) });

  function changeDirectionTable(table: NoiseTable, editedRow?: number): void {
    // The eight compass directions come first. The last row, for a ghost on the sensor's own cell, is edited alone.
    const copiesRow = arrowsAreAlike && editedRow !== undefined && editedRow < COMPASS_POINTS;
    change({ directionTable: copiesRow ? withRowRotated(table, editedRow) : table });
  }

  function start(event: Event): void {
    event.preventDefault();
    if (problem) return;
    unplayedDrafts.delete(draftKey);
    // The new game keeps the current one's settings, except those set to null. Here it stops being a daily challenge.
    startNewGame({ ...params(), daily: null });
    onClose();
  }

  return (
    <Dialog title="Sandbox" onClose={onClose}>
      <form class="gb-sandbox" onSubmit={start}>
        <p class="dim">Set your own rules, undo turns and let the ghost drift. Scores here do not count.</p>
        {options.sandbox && (
          <p>
            <button type="button" onClick={() => startNewGame({ sandbox: null })}>
              Leave the sandbox
            </button>
          </p>
        )}
        <div class="gb-settings">
          {SETTINGS.map((name) => (
            <div key={name}>
              {capitalize(name)}
              <NumberField
                label={capitalize(name)}
                value={draft[name]}
                min={1}
                max={SANDBOX_LIMITS[name]}
                step={1}
                onValue={(value) => change({ [name]: value })}
              />
            </div>
          ))}
        </div>
        <h3>Prior</h3>
        {isInRange(draft, "width") && isInRange(draft, "height") && (
          <PriorPainter prior={priorOf(draft)} onPrior={(painted) => change({ prior: withPainted(draft, painted) })} />
        )}
        <h3>Color sensor</h3>
        <TableEditor
          caption="The chance of each color, by the ghost's true distance"
          rowNames={DISTANCES}
          columnNames={COLORS}
          table={draft.colorTable}
          presets={COLOR_TABLES}
          onTable={(colorTable) => change({ colorTable })}
        />
        <h3>Direction sensor</h3>
        <TableEditor
          caption="The chance of each arrow, by the ghost's true direction"
          rowNames={ARROWS}
          columnNames={ARROWS}
          table={draft.directionTable}
          presets={DIRECTION_TABLES}
          onTable={changeDirectionTable}
        >
          <label class="row">
            <input type="checkbox" checked={arrowsAreAlike} onChange={() => setArrowsAreAlike(!arrowsAreAlike)} />
            Edit all eight directions alike
          </label>
        </TableEditor>
        <footer class="row">
          <p role="alert">{problem}</p>
          <button type="submit" class="primary" disabled={problem !== null}>
            Play these rules
          </button>
          <button
            type="button"
            disabled={problem !== null}
            onClick={() => copyLink(fullLink("play/ghost-buster", params()))}
          >
            Copy a link to these rules
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

function isInRange(draft: SandboxDraft, name: Setting): boolean {
  return Number.isInteger(draft[name]) && draft[name] >= 1 && draft[name] <= SANDBOX_LIMITS[name];
}

function problemIn(draft: SandboxDraft): string | null {
  const setting = SETTINGS.find((name) => !isInRange(draft, name));
  if (setting) return `${capitalize(setting)} must be a whole number from 1 to ${SANDBOX_LIMITS[setting]}.`;
  if (priorOf(draft).every((row) => row.every((weight) => weight === 0))) return "The prior must allow some cell.";
  return (
    problemInTable("color", draft.colorTable, DISTANCES) ?? problemInTable("direction", draft.directionTable, ARROWS)
  );
}

function problemInTable(sensor: string, table: NoiseTable, rowNames: readonly string[]): string | null {
  const isChance = (value: number): boolean => value >= 0 && value <= 1;
  const row = table.findIndex((chances) => !chances.every(isChance) || !sumsToOne(chances));
  if (row < 0) return null;
  const problem = table[row].every(isChance) ? `sums to ${formatSum(table[row])}, not 1` : "needs numbers from 0 to 1";
  return `The ${sensor} row “${rowNames[row]}” ${problem}.`;
}

/** The table with one compass row copied to the other seven, turned to match each. */
function withRowRotated(table: NoiseTable, source: number): NoiseTable {
  return table.map((chances, row) => {
    if (row >= COMPASS_POINTS) return chances;
    return table[source].map((chance, column) => {
      if (column >= COMPASS_POINTS) return chance;
      const sourceColumn = (column - row + source + COMPASS_POINTS) % COMPASS_POINTS;
      return table[source][sourceColumn];
    });
  });
}
