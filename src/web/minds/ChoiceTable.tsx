/** The table that shows why a ghost went one way, in Minds, the inspector of the ghosts' thinking. */

import type { ComponentChildren, JSX } from "preact";
import type { Candidate, Decision } from "../../core/recorder.ts";
import { capitalize } from "../../core/wording.ts";
import {
  describeAim,
  describeArithmetic,
  describeChoice,
  describeRule,
  formatPercent,
  formatTile,
  OBSTACLES,
} from "./wording.ts";
import "./minds.css";

interface ChoiceTableProps {
  /** The ghost's name. */
  readonly name: string;
  /**
   * The ghost's choice at one tile: its `aim` (a target, with the reason), a candidate for each direction, and the
   * direction that it `chose`.
   */
  readonly decision: Decision;
  /** Words that go first, to say when the choice was made. */
  readonly when?: ComponentChildren;
}

/**
 * Shows one choice in full. Each open direction has the tile that it leads to and the arithmetic of its score, of which
 * the lowest wins, or its probability if the ghost chooses by chance. The directions that are ruled out come last.
 */
export function ChoiceTable({ name, decision, when }: ChoiceTableProps): JSX.Element {
  const open = decision.candidates.filter(({ ruledOut }) => !ruledOut);
  const blocked = decision.candidates.filter(({ ruledOut }) => ruledOut);
  return (
    <div class="choice">
      <p>
        {when} {describeAim(name, decision.aim)} <b>{describeChoice(decision)}</b>
      </p>
      <table>
        <caption>
          Tick {decision.tick}, at {formatTile(decision.from)}. {describeRule(decision)}
        </caption>
        <tbody>
          {[...open, ...blocked].map((candidate) => {
            const { heading, tile, ruledOut, score, probability } = candidate;
            const chosen = heading === decision.chose;
            return (
              <tr key={heading} class={rowClass(candidate, decision)}>
                <th scope="row">
                  {capitalize(heading)} {chosen && "✓"}
                </th>
                <td>{formatTile(tile)}</td>
                <td>
                  {ruledOut && `ruled out: ${OBSTACLES[ruledOut]}`}
                  {score !== null && `${describeArithmetic(decision, candidate)} = `}
                  <b>{score}</b>
                  {probability !== null && <b class="odds">{formatPercent(probability)}</b>}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

function rowClass({ heading, ruledOut }: Candidate, decision: Decision): string {
  if (ruledOut) return "dim";
  return heading === decision.chose ? "accent" : "";
}
