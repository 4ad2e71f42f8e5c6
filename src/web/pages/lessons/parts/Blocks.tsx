/**
 * Renders the text of a lesson or a homework question. A block is a paragraph, a table, or a ghost's decision (its
 * choice of a direction), which is shown as a table of its scores.
 */

import type { JSX } from "preact";
import type { Decision } from "../../../../core/recorder.ts";
import type { TextBlock, TextTable } from "../../../../course/lessons/content.ts";
import { nameCell } from "../../../../games/ghost-buster/board.ts";
import { describeArithmetic, describeChoice, OBSTACLES } from "../../../minds/wording.ts";
import "./blocks.css";

export function Blocks({ blocks }: { blocks: readonly TextBlock[] }): JSX.Element {
  const parts = blocks.flatMap((block) => (isDecision(block) ? [choiceTable(block), describeChoice(block)] : block));
  return (
    <>
      {parts.map((part) =>
        typeof part === "string" ? <p key={part}>{unbroken(part)}</p> : <TableView key={part.caption} table={part} />,
      )}
    </>
  );
}

/** Keeps such things as (4, 7), (12 cells) and |dx| + |dy| on one line. */
export function unbroken(text: string): string {
  return text.replace(/\(-?\d+,? [\w-]+\)|\|?dx[|²] \+ \|?dy|f = g \+ h/g, (phrase) =>
    phrase.replaceAll(" ", "\u00A0"),
  );
}

function isDecision(block: TextBlock): block is Decision {
  return typeof block !== "string" && "candidates" in block;
}

/** Lists each step that a ghost could take, with the arithmetic of its score or the reason why it is ruled out. */
function choiceTable(decision: Decision): TextTable {
  const rows = decision.candidates.map((candidate) => [
    candidate.heading,
    nameCell(candidate.tile),
    candidate.ruledOut
      ? OBSTACLES[candidate.ruledOut]
      : `${describeArithmetic(decision, candidate)} = ${candidate.score}`,
  ]);
  const keyRow = decision.candidates.findIndex(({ heading }) => heading === decision.chose);
  return { caption: "Each step, scored against the target", head: ["Step", "To", "Score"], rows, keyRow };
}

/** `keyRow` is the index of the row that holds the answer. A `folded` table stays collapsed until it is opened. */
function TableView({ table: { caption, head, rows, keyRow, folded } }: { table: TextTable }): JSX.Element {
  const table = (
    <table class="sums">
      <caption class={folded ? "visually-hidden" : undefined}>{caption}</caption>
      <thead>
        <tr>
          {head.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells], index) => (
          <tr key={heading} class={index === keyRow ? "sums-key" : undefined}>
            <th scope="row">{unbroken(heading)}</th>
            {cells.map((cell, column) => (
              <td key={head[column + 1]}>{unbroken(cell)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
  if (!folded) return table;
  return (
    <details>
      <summary>{caption}</summary>
      {table}
    </details>
  );
}
