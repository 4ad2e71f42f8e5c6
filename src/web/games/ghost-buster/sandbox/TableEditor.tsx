/**
 * Edits a sensor's noise table, in the dialog where a user sets their own rules for Ghost Buster. A row stands for a
 * true value, and holds the probability of each reading.
 */

import type { ComponentChildren, JSX } from "preact";
import { sumsToOne } from "../../../../games/ghost-buster/options.ts";
import { indexOfLargest, sum } from "../../../../inference/distribution.ts";
import { NOISES, type Noise, type NoiseTable } from "../../../../inference/sensors.ts";
import { NumberField } from "./NumberField.tsx";

interface TableEditorProps {
  readonly caption: string;
  readonly rowNames: readonly string[];
  readonly columnNames: readonly string[];
  readonly table: NoiseTable;
  /** The standard tables of an exact and of a noisy sensor. */
  readonly presets: Readonly<Record<Noise, NoiseTable>>;
  readonly children?: ComponentChildren;
  /** `row` is the one that was edited, unless the whole table was replaced. */
  onTable(table: NoiseTable, row?: number): void;
}

/** The editor of one sensor's noise table, in which every row must sum to 1. */
export function TableEditor(props: TableEditorProps): JSX.Element {
  const { caption, rowNames, columnNames, table, presets, children, onTable } = props;
  const setRow = (row: number, chances: readonly number[]): void => onTable(table.with(row, chances), row);
  return (
    <>
      <div class="gb-table" data-scrolls>
        <table>
          <caption>{caption}</caption>
          <thead>
            <tr>
              <th scope="col">Truth</th>
              {[...columnNames, "Sum"].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.map((chances, row) => (
              <tr key={rowNames[row]} class={sumsToOne(chances) ? "" : "wrong"}>
                <th scope="row">{rowNames[row]}</th>
                {chances.map((chance, column) => (
                  <td key={columnNames[column]}>
                    <NumberField
                      label={`${columnNames[column]} when the truth is ${rowNames[row]}`}
                      value={chance}
                      min={0}
                      max={1}
                      step="any"
                      onValue={(value) => setRow(row, chances.with(column, value))}
                    />
                  </td>
                ))}
                <td>{sumsToOne(chances) ? "1 ✓" : `${formatSum(chances)} ✕`}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="row">
        <button type="button" disabled={table.every(sumsToOne)} onClick={() => onTable(table.map(scaledToOne))}>
          Scale rows to 1
        </button>
        {NOISES.map((noise) => (
          <button key={noise} type="button" onClick={() => onTable(presets[noise])}>
            Reset to {noise}
          </button>
        ))}
        {children}
      </div>
    </>
  );
}

export function formatSum(chances: readonly number[]): string {
  const total = sum(chances);
  return Number.isNaN(total) ? "no number" : `${Number(total.toPrecision(10))}`;
}

/** Scales a row to sum to 1, in thousandths, with the largest taking up the rounding. A row of zeros becomes even. */
function scaledToOne(chances: readonly number[]): readonly number[] {
  if (sumsToOne(chances)) return chances;
  const given = chances.map((chance) => Math.max(chance || 0, 0));
  const weights = sum(given) > 0 ? given : given.map(() => 1);
  const thousandths = weights.map((weight) => Math.round((1000 * weight) / sum(weights)));
  thousandths[indexOfLargest(thousandths)] += 1000 - sum(thousandths);
  return thousandths.map((share) => share / 1000);
}
