import type { JSX } from "preact";
import type { Decision } from "../../core/recorder.ts";
import { capitalize } from "../ui/text.ts";
import { describeAim, describeChoice, describeRule, OBSTACLES, percent, place, working } from "./wording.ts";
import "./minds.css";

/** One choice in full: every direction's tile and sum, those ruled out, and the rule for ties. */
export function ChoiceTable({ name, decision }: { name: string; decision: Decision }): JSX.Element {
  return (
    <div class="choice">
      <p>
        {describeAim(name, decision.aim)} <b>{describeChoice(decision)}</b>
      </p>
      <table>
        <caption>
          Tick {decision.tick}, at {place(decision.from)}. {describeRule(decision)}
        </caption>
        <tbody>
          {decision.candidates.map((candidate) => {
            const { heading, tile, ruledOut, score, probability } = candidate;
            const chosen = heading === decision.chose;
            return (
              <tr key={heading} class={ruledOut ? "dim" : chosen ? "accent" : ""}>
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
