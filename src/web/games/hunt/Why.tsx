/**
 * Hunt's "Why this number?" panel. It works through the latest turn of the Bayes filter that tracks a hidden ghost: the
 * belief before, the prediction of the ghost's move, and the update by the sensors' reading. A belief is an array of
 * probabilities with one entry for each tile that is not a wall, and a `Cell` is an index into it.
 */

import type { JSX } from "preact";
import { HEADINGS } from "../../../core/directions.ts";
import { nameOffset } from "../../../core/offsets.ts";
import { type Point, pointOf } from "../../../core/tiles.ts";
import { capitalize } from "../../../core/wording.ts";
import type { TurnExplanation } from "../../../games/hunt/explain.ts";
import { type Cell, cellAt } from "../../../games/hunt/field.ts";
import { nameReading } from "../../../inference/wording.ts";
import { ChoiceButtons } from "../../ui/ChoiceButtons.tsx";
import type { Controller, WhyStep } from "./Controller.ts";

const STEP_LABELS: Record<WhyStep, string> = { before: "Before", predicted: "1 Predict", posterior: "2 Update" };
/** The side from which a ghost came, if it stepped up, down, left or right. */
const SOURCE_BY_DIRECTION = ["below", "above", "the right", "the left"];
const MAX_TILES_LISTED = 12;

/** Formats a chance with enough digits that the sums can be checked by hand. */
function formatDigits(chance: number): string {
  if (chance === 0) return "0";
  return chance < 0.0001 ? chance.toExponential(2) : chance.toPrecision(3);
}

interface StepProps {
  /**
   * The filter's tables at each step of the turn. `before` is the belief before the ghost's move, and `predicted` the
   * one after it. `prior` is that prediction, unless the ghost touched the player and so was placed anew. `clue` is the
   * reading, and whether there was such a touch.
   */
  readonly explanation: TurnExplanation;
  readonly cell: Cell;
  /** The name of the ghost. */
  readonly name: string;
}

/** The arithmetic behind one ghost's chance on one tile, while the board shows the same step for every tile. */
export function Why({ controller }: { controller: Controller }): JSX.Element {
  const explanation = controller.turnExplanation.value;
  const { ghosts, player, tick } = controller.observation.value;
  if (!explanation) {
    return (
      <p>
        {tick === 0
          ? "Before any reading, a ghost is equally likely on every tile far enough from you. Play a turn to see how that changes."
          : "No ghost is left to track. Go back a turn under History."}
      </p>
    );
  }
  const { field } = controller;
  const cursor = controller.cursor.value as Point;
  const cell = cellAt(field, cursor.x, cursor.y);
  const cellsLikeliestFirst = [...explanation.posterior.keys()].sort(
    (a, b) => explanation.posterior[b] - explanation.posterior[a],
  );
  const pointAt = (at: Cell): Point => pointOf(field.maze, field.tiles[at]);
  const listedCells = [...new Set([...cellsLikeliestFirst.slice(0, MAX_TILES_LISTED), cell])];
  const Step = { before: Before, predicted: Predict, posterior: Update }[controller.whyStep.value];
  return (
    <>
      <div class="hunt-pair">
        <select
          aria-label="Ghost to explain"
          value={controller.explainedGhost.value}
          onChange={(event) => {
            // The board then shows this ghost's belief alone.
            controller.soloGhost.value = Number(event.currentTarget.value);
            controller.pointedTile.value = null;
          }}
        >
          {ghosts.map(({ name, busted }, ghost) => (
            <option key={name} value={ghost} disabled={busted}>
              {capitalize(name)}
            </option>
          ))}
        </select>
        <select
          aria-label="Tile to explain"
          value={cell}
          onChange={(event) => controller.pointNear(pointAt(Number(event.currentTarget.value)))}
        >
          {listedCells.map((at) => (
            <option key={at} value={at}>
              {nameOffset(player, pointAt(at))} · {formatDigits(explanation.posterior[at])}
            </option>
          ))}
        </select>
      </div>
      <ChoiceButtons
        label="Step of the turn"
        choices={STEP_LABELS}
        isChosen={(step) => step === controller.whyStep.value}
        onChoose={(step) => {
          controller.whyStep.value = step;
        }}
      />
      <div aria-live="polite">
        <Step explanation={explanation} cell={cell} name={capitalize(ghosts[controller.explainedGhost.value].name)} />
      </div>
    </>
  );
}

function Before({ explanation, cell, name }: StepProps): JSX.Element {
  return (
    <p>
      After your action and before its move, the chance that {name} was here:{" "}
      <b>{formatDigits(explanation.before[cell])}</b>.{" "}
      {explanation.clue.touchedBeforeMoving
        ? "You had just walked into it, so it was placed anew."
        : "That is the last turn's belief, with your tile and any tile that you busted ruled out."}
    </p>
  );
}

function Predict({ explanation, cell, name }: StepProps): JSX.Element {
  return (
    <>
      <table class="hunt-sum">
        <thead>
          <tr>
            <th scope="col">From</th>
            <th scope="col">Was there</th>
            <th scope="col">Steps here</th>
            <th scope="col">Product</th>
          </tr>
        </thead>
        <tbody>
          {explanation.inflowsTo(cell).map(({ from, way, chance }) => (
            <tr key={HEADINGS[way]}>
              <th scope="row">{SOURCE_BY_DIRECTION[way]}</th>
              <td>{formatDigits(explanation.before[from])}</td>
              <td>{explanation.before[from] > 0 && `× ${formatDigits(chance / explanation.before[from])}`}</td>
              <td>{formatDigits(chance)}</td>
            </tr>
          ))}
          <tr class="hunt-total">
            <th scope="row" colSpan={3}>
              Predicted
            </th>
            <td>{formatDigits(explanation.predicted[cell])}</td>
          </tr>
        </tbody>
      </table>
      <p class="dim">
        {name} must have come from next door. "Steps here" averages over the personalities and headings that it may have
        had there.
      </p>
    </>
  );
}

function Update({ explanation, cell, name }: StepProps): JSX.Element {
  const { clue, prior, likelihood, evidence, posterior } = explanation;
  const rows: [label: string, value: string][] = [
    [clue.touchedAfterMoving ? "Placed anew after the touch" : "Predicted", formatDigits(prior[cell])],
    [`Chance of "${nameReading(clue.reading) || "no touch"}" if here`, `× ${formatDigits(likelihood[cell])}`],
    ["That product, summed over all tiles", `÷ ${formatDigits(evidence)}`],
    [`Chance that ${name} is here`, formatDigits(posterior[cell])],
  ];
  return (
    <>
      <table class="hunt-sum">
        <tbody>
          {rows.map(([label, value], row) => (
            <tr key={label} class={row === rows.length - 1 ? "hunt-total" : ""}>
              <th scope="row">{label}</th>
              <td>{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="dim">
        Bayes' rule: tiles that explain the reading well gain. Your own tile gets 0, as you would have felt it.
      </p>
    </>
  );
}
