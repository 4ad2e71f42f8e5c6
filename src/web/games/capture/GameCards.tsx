/**
 * The cards at the start and the end of a game of Capture, a maze game of red against blue. The first gives the rules
 * and a choice of pace, and the second gives the result. A seat is one of the four places in the game, and `people` has
 * the seats that humans take. The lineup says how many humans play, and which bots fill the other seats.
 */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { BOT_NAMES } from "../../../bots/bot.ts";
import { goalOf } from "../../../games/capture/state.ts";
import { TEAMS } from "../../../maze/teams.ts";
import { useLostFocus } from "../../input/focus.ts";
import { startNewGame } from "../../session/on-screen.ts";
import { Confetti } from "../../ui/Confetti.tsx";
import type { Controller } from "./Controller.ts";
import { describeKeys } from "./Guide.tsx";
import { paramsFor } from "./plan.ts";
import { describeResult } from "./wording.ts";

export function IntroductionCard({ controller, onSetUp }: { controller: Controller; onSetUp(): void }): JSX.Element {
  const firstButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => firstButton.current?.focus({ preventScroll: true }), []);
  const choosePace = ({ isSteady }: { isSteady: boolean }): void => controller.setPace(isSteady);
  return (
    <section class="panel capture-card" aria-label="Start">
      <p>
        At home you are a <b>ghost</b>: catch raiders. Over the line you <b>eat</b>: carry dots back to bank them. The
        first team to bank <b>{goalOf(controller.session.timeline.state.maze)}</b> wins.
      </p>
      <p class="dim">{describeKeys(controller.people.value.length)}</p>
      <button ref={firstButton} type="button" class="primary" onClick={() => choosePace({ isSteady: true })}>
        Play at a steady pace
      </button>
      <div class="choices">
        <button type="button" onClick={() => choosePace({ isSteady: false })}>
          Turn by turn
        </button>
        <button type="button" onClick={onSetUp}>
          Who plays
        </button>
      </div>
    </section>
  );
}

// Each team's number is also its first seat.
const RED = 0;
const BLUE = 1;
/** A game's status is red's result. */
const WINNING_TEAM: Readonly<Record<string, number | undefined>> = { won: RED, lost: BLUE };

export function GameOverCard({ controller, onNewGame }: { controller: Controller; onNewGame(): void }): JSX.Element {
  const { state } = controller.session;
  const lineup = controller.lineup.value;
  const { headline, reason } = describeResult(state);
  const people = controller.people.value;
  const winner = WINNING_TEAM[state.status];
  const hasWon = winner !== undefined && people.includes(winner);
  const hasBeatenBots = hasWon && !people.includes(BLUE);
  // The bots are listed from the weakest to the strongest.
  const harderBot = hasBeatenBots && BOT_NAMES.at(BOT_NAMES.indexOf(lineup.opponent) + 1);
  const heading = useLostFocus();
  return (
    <section class="capture-ending" aria-label="Result">
      {hasWon && <Confetti />}
      <h2 ref={heading} tabIndex={-1} class={winner === undefined ? "" : TEAMS[winner]}>
        {headline}
      </h2>
      <p class="dim">{reason}</p>
      <div class="choices">
        <button type="button" class="primary" onClick={onNewGame}>
          New game
        </button>
        {harderBot && (
          <button type="button" onClick={() => startNewGame(paramsFor({ ...lineup, opponent: harderBot }))}>
            Face {harderBot}
          </button>
        )}
        <button type="button" onClick={() => controller.replay()}>
          Replay
        </button>
      </div>
    </section>
  );
}
