import type { JSX } from "preact";
import type { Heading } from "../../../core/directions.ts";
import { type HuntAction, WAIT, writeAction } from "../../../games/hunt/actions.ts";
import { Icon } from "../../ui/Icon.tsx";
import { capitalize } from "../../ui/text.ts";
import type { Desk } from "./Desk.ts";
import { nameOffset, percent } from "./wording.ts";

const move = (heading: Heading): HuntAction => ({ type: "move", heading });
/** From this chance of a touch on, a step is marked as risky. */
const RISKY = 0.1;

/** Every action, each with its chance: of a touch under a step, of a hit under Bust. */
export function Controls({ desk }: { desk: Desk }): JSX.Element {
  const { player } = desk.seen.value;
  const aim = desk.aim.value;
  const busts = desk.busts.value;
  const hit = aim ? desk.chanceOf(aim) : 0;
  return (
    <section class="hunt-controls" aria-label="Actions">
      <Step desk={desk} action={WAIT} />
      <Step desk={desk} action={move("up")} />
      <button type="button" title="What would the expert do? (H)" onClick={() => desk.giveHint()}>
        Hint
      </button>
      <Step desk={desk} action={move("left")} />
      <Step desk={desk} action={move("down")} />
      <Step desk={desk} action={move("right")} />
      <select
        class="hunt-aim"
        aria-label="Tile to bust"
        value={aim ? busts.indexOf(aim) : -1}
        onChange={(event) => desk.pointNear(busts[Number(event.currentTarget.value)])}
      >
        {!aim && (
          <option value={-1} disabled>
            Out of reach
          </option>
        )}
        {busts.map((bust, index) => (
          <option key={index} value={index}>
            {nameOffset(player, bust)} · {percent(desk.chanceOf(bust))}
          </option>
        ))}
      </select>
      <button
        type="button"
        class={`hunt-bust ${hit >= 0.5 ? "primary" : ""}`}
        title="Bust the tile in brackets (B)"
        aria-disabled={!aim}
        onClick={() => desk.bust()}
      >
        Bust <small>{aim ? `${percent(hit)} to hit` : "out of reach"}</small>
      </button>
    </section>
  );
}

function Step({ desk, action }: { desk: Desk; action: HuntAction }): JSX.Element {
  const name = capitalize(writeAction(action));
  const risk = desk.chanceOf(action);
  const blocked = Number.isNaN(risk);
  const hint = desk.hint.value;
  const hinted = hint !== null && writeAction(hint) === writeAction(action);
  // Not `disabled`, which would throw a keyboard's focus away whenever the player walks up to a wall.
  return (
    <button
      type="button"
      class={hinted ? "primary" : risk >= RISKY ? "hunt-risky" : ""}
      aria-label={`${name}, ${blocked ? "blocked" : `${percent(risk)} risk`}`}
      aria-disabled={blocked}
      onClick={() => desk.act(action)}
    >
      {action.type === "move" ? <Icon name={action.heading} /> : name}{" "}
      <small>{blocked ? "wall" : `${percent(risk)} risk`}</small>
    </button>
  );
}
