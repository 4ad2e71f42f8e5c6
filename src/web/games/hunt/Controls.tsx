/**
 * Hunt's buttons to step, wait, get a hint and bust (shoot at a tile). A step shows the risk of touching a ghost, and a
 * bust shows its chance of a hit.
 */

import type { JSX } from "preact";
import type { Heading } from "../../../core/directions.ts";
import { nameOffset } from "../../../core/offsets.ts";
import { type HuntAction, WAIT, writeAction } from "../../../games/hunt/actions.ts";
import { keyFor } from "../../input/key-names.ts";
import { Icon } from "../../ui/Icon.tsx";
import { capitalize } from "../../ui/text.ts";
import type { Controller } from "./Controller.ts";
import { NOTABLE_CHANCE, percent } from "./wording.ts";

const move = (heading: Heading): HuntAction => ({ type: "move", heading });
/** From this chance of a touch on, a step is marked as risky. */
const RISKY = 0.1;

/** The buttons for a turn. Busting is offered once there is a reading, and aiming once a bust might hit. */
export function Controls({ controller }: { controller: Controller }): JSX.Element {
  const hasReading = !controller.session.fresh.value || controller.isAiming.value;
  return (
    <section class="hunt-controls" aria-label="Actions">
      <Step controller={controller} action={WAIT} />
      <Step controller={controller} action={move("up")} />
      {hasReading && (
        <button
          type="button"
          title={`What would the expert do? (${keyFor("hint")})`}
          onClick={() => controller.giveHint()}
        >
          Hint
        </button>
      )}
      <Step controller={controller} action={move("left")} />
      <Step controller={controller} action={move("down")} />
      <Step controller={controller} action={move("right")} />
      {controller.isAiming.value && <Aim controller={controller} />}
      {hasReading && <Bust controller={controller} />}
    </section>
  );
}

function Aim({ controller }: { controller: Controller }): JSX.Element {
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

function Bust({ controller }: { controller: Controller }): JSX.Element {
  const aim = controller.aim.value;
  const hit = aim ? controller.chanceOf(aim) : 0;
  const odds = controller.isAiming.value ? `${percent(hit)} to hit` : "no ghost is near";
  return (
    <button
      type="button"
      class={`hunt-bust ${hit >= 0.5 ? "primary" : ""}`}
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
  return risk >= RISKY ? "hunt-risky" : "";
}

function Step({ controller, action }: { controller: Controller; action: HuntAction }): JSX.Element {
  const name = capitalize(writeAction(action));
  const risk = controller.chanceOf(action);
  const blocked = Number.isNaN(risk);
  const hint = controller.hint.value;
  const hinted = hint !== null && writeAction(hint) === writeAction(action);
  // The button is never `disabled`, which would drop the keyboard's focus whenever the player walks up to a wall.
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
