/**
 * The parts of Ghost Buster's page that say how the game stands: the counters, the latest news and the log of turns.
 * The player pays credit for sensor readings, and has a few busts, which are guesses at the hidden ghost's cell. The
 * state's `score` is the credit left, and `display.view` says whether probabilities are shown. A tick is one turn, and
 * the session is `fresh` before the first. A `sandbox` is a user's own rules.
 */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { STANDARD_RULES } from "../../../games/ghost-buster/options.ts";
import { entropyBits } from "../../../inference/distribution.ts";
import { BestScoreLine } from "../../session/BestScoreLine.tsx";
import { endingHeadline } from "../../session/wording.ts";
import { display } from "../../storage/items/ghost-buster-display.ts";
import type { Controller } from "./Controller.ts";
import { GOAL, narrateAdvice, narrateChances, narrateEnding, narrateTurn } from "./narration.ts";
import "./status.css";

/** With this much credit or less, its counter is shown as a warning. */
const LOW_CREDIT = 3;

export function Counters({ controller }: { controller: Controller }): JSX.Element {
  const { status, busts, score } = controller.session.state;
  const { credit: startingCredit } = controller.options.sandbox ?? STANDARD_RULES;
  return (
    <section class="gb-counters" aria-label="Counters">
      <p>
        Ghosts <b>{status === "won" ? 0 : 1}</b>
      </p>
      <p>
        Busts <b>{busts}</b>
      </p>
      <p class={score <= LOW_CREDIT ? "gb-credit low" : "gb-credit"}>
        Credit <b>{score}</b>
        <i style={{ "--left": score / startingCredit }} />
      </p>
      {display.value.view && !controller.session.fresh.value && (
        <p class="gb-entropy">
          Uncertainty <b>{entropyBits(controller.shownChances.value).toFixed(1)}</b> bits
        </p>
      )}
    </section>
  );
}

/** Says the goal, and from then on the latest news. A screen reader speaks it, with the counters. */
export function Message({ controller }: { controller: Controller }): JSX.Element {
  const { status, score, busts, tick } = controller.session.state;
  const advice = controller.advice.value;
  return (
    <div class="gb-message" role="status">
      {controller.canMove.value && score === 1 && <p class="gb-lost">Last credit: bust now, or lose.</p>}
      <News controller={controller} />
      {status === "won" && <BestScoreLine session={controller.session} />}
      {controller.canMove.value && tick > 0 && (
        <p class="visually-hidden">
          Credit {score}, busts {busts}.
        </p>
      )}
      {advice && <p class="gb-advice">{narrateAdvice(controller, advice)}</p>}
    </div>
  );
}

function News({ controller }: { controller: Controller }): JSX.Element {
  const { state } = controller.session;
  const latest = state.evidence.at(-1);
  // A refusal says why the latest move was not allowed.
  if (controller.refusal.value) return <p>{controller.refusal.value}</p>;
  if (controller.isLookingBack.value) {
    return (
      <p>
        Looking back: the grid as it was after turn {controller.shownTurn.value} of {state.tick}.
      </p>
    );
  }
  if (!latest) return <p class="gb-headline">{GOAL}</p>;
  if (state.status !== "playing") {
    return (
      <p>
        <span class={`gb-headline gb-${state.status}`}>{endingHeadline(controller.session)}</span>{" "}
        {narrateEnding(state)}
      </p>
    );
  }
  return (
    <p>
      {narrateTurn(latest, controller.options)}{" "}
      <span class="gb-chances">{display.value.view && narrateChances(controller)}</span>
    </p>
  );
}

/** `data-scrolls` tells the page to leave the arrow keys to the list while it has the focus. */
export function Log({ controller }: { controller: Controller }): JSX.Element {
  const { state } = controller.session;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [state.tick]);
  return (
    <section class="gb-log" aria-label="Log">
      <h2>Log</h2>
      {state.tick === 0 && <p class="dim">Readings and busts are listed here.</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to reach it to scroll it */}
      <ol ref={list} tabIndex={0} data-scrolls aria-label="Turns" hidden={state.tick === 0}>
        {state.evidence.map((entry) => (
          <li key={entry}>{narrateTurn(entry, controller.options)}</li>
        ))}
      </ol>
    </section>
  );
}
