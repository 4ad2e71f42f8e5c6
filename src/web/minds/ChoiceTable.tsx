/** The table that shows why a ghost went one way, in Minds, the inspector of the ghosts' thinking. */

import type { ComponentChildren, JSX } from "preact";
import type { Candidate, Decision } from "../../core/recorder.ts";
import { capitalize } from "../ui/text.ts";
import { describeAim, describeChoice, describeRule, OBSTACLES, percent, place, working } from "./wording.ts";
import "./minds.css";

interface ChoiceTableProps {
  readonly name: string;
  readonly decision: Decision;
  /** Words that go first, to say when the choice was made. */
  readonly when?: ComponentChildren;
}

/** One choice in full: every direction's tile and sum, then those ruled out, and the rule for ties. */
export function ChoiceTable({ name, decision, when }: ChoiceTableProps): JSX.Element {
  const open = decision.candidates.filter(({ ruledOut }) => !ruledOut);
  const closed = decision.candidates.filter(({ ruledOut }) => ruledOut);
  return (
    <div class="choice">
      <p>
        {when} {describeAim(name, decision.aim)} <b>{describeChoice(decision)}</b>
      </p>
      <table>
        <caption>
          Tick {decision.tick}, at {place(decision.from)}. {describeRule(decision)}
        </caption>
        <tbody>
          {[...open, ...closed].map((candidate) => {
            const { heading, tile, ruledOut, score, probability } = candidate;
            const chosen = heading === decision.chose;
            return (
              <tr key={heading} class={rowClass(candidate, decision)}>
                <th scope="row">
                  {capitalize(heading)} {chosen && "✓"}
                </th>
                <td>{place(tile)}</td>
                <td>
                  {ruledOut && `ruled out: ${OBSTACLES[ruledOut]}`}
                  {score !== null && `${working(decision, candidate)} = `}
                  <b>{score}</b>
                  {probability !== null && <b class="odds">{percent(probability)}</b>}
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
