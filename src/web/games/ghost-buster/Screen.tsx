/**
 * Lays out one game of Ghost Buster, in which noisy sensors locate a hidden ghost on a grid. The heat map, the buttons,
 * the side panels and the dialogs all work from one `Controller`. The walk-through is the tutorial, and the sandbox is
 * where a user sets their own rules.
 *
 * The player spends credits to `read` the sensors on a cell, and wins by a `bust`, a guess at the ghost's cell. The
 * advisor suggests where to read, `Why` explains a cell's chance, and `BotMind` shows a bot's reasons. The session is
 * the running game. It is `fresh` before the first move, and `isOwn` unless a bot or a replay is being watched.
 */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useKeys } from "../../input/useKeys.ts";
import { BotMind } from "../../session/BotMind.tsx";
import { GameBar } from "../../session/GameBar.tsx";
import { useMomentOnScreen } from "../../session/on-screen.ts";
import { TimeControls } from "../../session/TimeControls.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { WalkThroughCard } from "../../walk-through/WalkThroughCard.tsx";
import { type BusterSession, Controller } from "./Controller.ts";
import { Basics, Guide } from "./Guide.tsx";
import { CloseUp, HeatMap, Legend } from "./HeatMap.tsx";
import { LastCreditDialog, MoveButtons, SandboxMoves } from "./MoveButtons.tsx";
import { AdvisorToggle, Options, Toggles } from "./Options.tsx";
import { Counters, Log, Message } from "./Status.tsx";
import { SandboxDialog } from "./sandbox/SandboxDialog.tsx";
import { Why } from "./Why.tsx";
import "./screen.css";

/** A small screen shows one of these at a time, in place of the buttons. A large one shows them all. */
const PANELS = { why: "Why?", log: "Log", options: "Options" } as const;
type Panel = keyof typeof PANELS;

interface ScreenProps {
  readonly session: BusterSession;
  /** Whether the player came here by "New game". The grid then takes the focus, so that they can play on by keys. */
  readonly isRematch: boolean;
  onNewGame(): void;
}

export function Screen({ session, isRematch, onNewGame }: ScreenProps): JSX.Element {
  const controller = useMemo(() => new Controller(session), [session]);
  const [panel, setPanel] = useState<Panel | null>(null);
  const [dialog, setDialog] = useState<"guide" | "sandbox" | null>(null);
  const main = useRef<HTMLElement>(null);
  const { walkThrough, options } = controller;
  const showsWalkThrough = walkThrough.index.value !== null && controller.canMove.value && !options.sandbox;

  useLayoutEffect(() => session.listen(() => controller.returnToPresent()), [controller]);
  useLayoutEffect(() => {
    if (isRematch) main.current?.querySelector<HTMLElement>('.gb-cell[tabindex="0"]')?.focus();
  }, []);
  useKeys({ read: () => controller.read(), bust: () => controller.bust(), cancel: () => togglePanel(null) });
  // A link that is copied from the menu opens at the turn that is shown.
  useMomentOnScreen(() => ({ timeline: session.timeline, tick: controller.shownTurn.value }));

  function togglePanel(wanted: Panel | null): void {
    setPanel(wanted === panel ? null : wanted);
    controller.lookingBackAt.value = null;
  }

  const openSandbox = (): void => setDialog("sandbox");
  const closeDialog = (): void => setDialog(null);
  return (
    <div class="screen gb-screen">
      <GameBar session={session} entries={[{ label: "Sandbox", onChoose: openSandbox }]} onNewGame={onNewGame}>
        <IconButton icon="help" label="How to play" onClick={() => setDialog("guide")} />
      </GameBar>
      <main ref={main} class={showsWalkThrough ? "teaching" : ""} data-panel={panel ?? "none"}>
        <div class="gb-stage">
          <Counters controller={controller} />
          <HeatMap controller={controller} />
          <Legend controller={controller} />
        </div>
        <div class="gb-controls">
          <Message controller={controller} />
          {showsWalkThrough && <WalkThroughCard walkThrough={walkThrough} />}
          <div class="gb-act">
            <CloseUp controller={controller} />
            <MoveButtons controller={controller} onNewGame={onNewGame} />
            {options.sandbox && <SandboxMoves controller={controller} onEdit={openSandbox} />}
          </div>
          <Toggles controller={controller} />
        </div>
        <div class="gb-side">
          {showsWalkThrough && session.fresh.value ? <Basics /> : <Why controller={controller} />}
          <div class="gb-history">
            <Log controller={controller} />
            <BotMind session={session} />
            {!session.fresh.value && <TimeControls session={session} />}
          </div>
          <Options controller={controller} onSandbox={openSandbox} />
        </div>
        <div class="gb-tabs">
          {(Object.keys(PANELS) as Panel[]).map((name) => (
            <button key={name} type="button" aria-pressed={name === panel} onClick={() => togglePanel(name)}>
              {PANELS[name]}
            </button>
          ))}
          {!panel && <AdvisorToggle controller={controller} />}
          {panel && <IconButton icon="close" label="Back to the game" onClick={() => togglePanel(null)} />}
        </div>
      </main>
      {session.status.value === "won" && session.isOwn.value && <Confetti />}
      {controller.asksToSpendLast.value && <LastCreditDialog controller={controller} />}
      {dialog === "guide" && (
        <Guide
          onWalkThrough={controller.canMove.value && !options.sandbox ? () => walkThrough.restart() : null}
          onClose={closeDialog}
        />
      )}
      {dialog === "sandbox" && <SandboxDialog options={options} onClose={closeDialog} />}
    </div>
  );
}
