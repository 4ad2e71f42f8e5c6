/**
 * The buttons for a turn of Hunt, a game against four hidden ghosts: step, wait, get a hint, and bust (shoot at a
 * tile). A step shows the risk of a touch, which is a collision with a ghost. A bust shows its chance of a hit.
 *
 * `controller.isAiming` is true once a bust might hit, or the player has pointed to a tile. `controller.busts` are the
 * legal busts, and `controller.aim` is the one at the cursor.
 */

import type { JSX } from "preact";
import type { Heading } from "../../../core/directions.ts";
import { nameOffset } from "../../../core/offsets.ts";
import { capitalize } from "../../../core/wording.ts";
import { type HuntAction, WAIT, writeAction } from "../../../games/hunt/actions.ts";
import { percent } from "../../../inference/wording.ts";
import { keyFor } from "../../input/key-names.ts";
import { Icon } from "../../ui/Icon.tsx";
import type { Controller } from "./Controller.ts";
import { NOTABLE_CHANCE } from "./wording.ts";

const move = (heading: Heading): HuntAction => ({ type: "move", heading });
/** From this chance of a touch on, a step is marked as risky. */
const MIN_RISKY_CHANCE = 0.1;

/** Busting is offered once the sensors have given a reading, and the list of targets once a bust might hit. */
export function Controls({ controller }: { controller: Controller }): JSX.Element {
  // A session is fresh until its first turn has been played.
  const hasReading = !controller.session.fresh.value || controller.isAiming.value;
  return (
    <section class="hunt-controls" aria-label="Actions">
      <StepButton controller={controller} action={WAIT} />
      <StepButton controller={controller} action={move("up")} />
      {hasReading && (
        <button
          type="button"
          title={`What would the expert do? (${keyFor("hint")})`}
          onClick={() => controller.giveHint()}
        >
          Hint
        </button>
      )}
      <StepButton controller={controller} action={move("left")} />
      <StepButton controller={controller} action={move("down")} />
      <StepButton controller={controller} action={move("right")} />
      {controller.isAiming.value && <TargetSelect controller={controller} />}
      {hasReading && <BustButton controller={controller} />}
    </section>
  );
}

/** Lists the tiles within reach, the likeliest first. `aim` is the chosen one, unless the cursor is out of reach. */
function TargetSelect({ controller }: { controller: Controller }): JSX.Element {
  const { player } = controller.observation.value;
  const aim = controller.aim.value;
  const busts = controller.busts.value;
  return (
    <select
      class="hunt-aim"
      aria-label="Tile to bust"
      value={aim ? busts.indexOf(aim) : -1}
      onChange={(event) => controller.pointNear(busts[Number(event.currentTarget.value)])}
    >
      {!aim && (
        <option value={-1} disabled>
          Out of reach
        </option>
      )}
      {busts.map((bust, index) => (
        <option key={index} value={index}>
          {nameOffset(player, bust)} · {percent(controller.chanceOf(bust))}
        </option>
      ))}
    </select>
  );
}

function BustButton({ controller }: { controller: Controller }): JSX.Element {
  const aim = controller.aim.value;
  const hitChance = aim ? controller.chanceOf(aim) : 0;
  const odds = controller.isAiming.value ? `${percent(hitChance)} to hit` : "no ghost is near";
  return (
    <button
      type="button"
      class={`hunt-bust ${hitChance >= 0.5 ? "primary" : ""}`}
      title={`Bust the tile in brackets (${keyFor("bust")})`}
      aria-disabled={!aim}
      onClick={() => controller.bust()}
    >
      Bust <small>{aim ? odds : "out of reach"}</small>
    </button>
  );
}

function stepClass(isHinted: boolean, risk: number): string {
  if (isHinted) return "primary";
  return risk >= MIN_RISKY_CHANCE ? "hunt-risky" : "";
}

function StepButton({ controller, action }: { controller: Controller; action: HuntAction }): JSX.Element {
  const name = capitalize(writeAction(action));
  const risk = controller.chanceOf(action);
  // `chanceOf` gives NaN for an action that is not legal.
  const blocked = Number.isNaN(risk);
  const hint = controller.hint.value;
  const hinted = hint !== null && writeAction(hint) === writeAction(action);
  // The button is never `disabled`, which would drop the keyboard's focus whenever the player walks up to a wall.
  // `data-repeats` lets quick presses through the app's filter of accidental double taps.
  return (
    <button
      type="button"
      class={stepClass(hinted, risk)}
      style={{ gridArea: writeAction(action) }}
      aria-label={`${name}, ${blocked ? "blocked" : `${percent(risk)} risk`}`}
      aria-disabled={blocked}
      data-repeats
      onClick={() => controller.act(action)}
    >
      {action.type === "move" ? <Icon name={action.heading} /> : name}{" "}
      {risk >= NOTABLE_CHANCE && <small>{percent(risk)} risk</small>}
    </button>
  );
}
