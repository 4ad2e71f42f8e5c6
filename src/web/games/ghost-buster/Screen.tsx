import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { controlFor, isForTheGame } from "../../input/keys.ts";
import { BotMind } from "../../session/BotMind.tsx";
import { GameBar } from "../../session/GameBar.tsx";
import { Standing } from "../../session/Standing.tsx";
import { TimeControls } from "../../session/TimeControls.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { useListener } from "../../ui/useListener.ts";
import { LastCreditDialog, Moves, Options, SandboxMoves, Toggles } from "./Controls.tsx";
import { type BusterSession, Desk } from "./Desk.ts";
import { Guide } from "./Guide.tsx";
import { HeatMap, Legend } from "./HeatMap.tsx";
import { Counters, Log, Message } from "./Status.tsx";
import { SandboxDialog } from "./sandbox/SandboxDialog.tsx";
import { Why } from "./Why.tsx";
import "./screen.css";

/** A small screen shows one of these at a time, in a sheet under the grid. A large one shows them all. */
const SHEETS = ["Why", "Log", "Options"] as const;
type Sheet = (typeof SHEETS)[number];

interface ScreenProps {
  readonly session: BusterSession;
  readonly isRematch: boolean;
  onNewGame(): void;
}

export function Screen({ session, isRematch, onNewGame }: ScreenProps): JSX.Element {
  const desk = useMemo(() => new Desk(session), [session]);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [dialog, setDialog] = useState<"guide" | "sandbox" | null>(null);
  const main = useRef<HTMLElement>(null);
  const status = session.status.value;

  useLayoutEffect(() => session.listen(() => desk.catchUp()), [desk]);
  useLayoutEffect(() => {
    if (isRematch) main.current?.querySelector<HTMLElement>('.gb-cell[tabindex="0"]')?.focus();
  }, []);
  useListener("keydown", (event) => {
    // A key that the player has given to steering is not also a move.
    if (event.repeat || !isForTheGame(event) || controlFor(event) || (event.target as Element).closest?.("select"))
      return;
    if (event.code === "KeyR") desk.read();
    if (event.code === "KeyB") desk.bust();
    if (event.code === "Escape") showSheet(null);
  });

  function showSheet(wanted: Sheet | null): void {
    setSheet(wanted === sheet ? null : wanted);
    desk.lookingBackAt.value = null;
  }

  const openSandbox = (): void => setDialog("sandbox");
  const closeDialog = (): void => setDialog(null);
  const entries = [
    { label: "How to play", onChoose: () => setDialog("guide") },
    { label: "Sandbox", onChoose: openSandbox },
  ];
  return (
    <div class="gb-screen">
      <GameBar session={session} entries={entries} onNewGame={onNewGame}>
        <button
          type="button"
          class="quiet gb-for-sheet"
          aria-expanded={!!sheet}
          onClick={() => showSheet(sheet ?? "Options")}
        >
          More
        </button>
        <button type="button" class="quiet gb-for-wide" onClick={() => setDialog("guide")}>
          How to play
        </button>
      </GameBar>
      <main ref={main} data-sheet={sheet ?? "none"}>
        <Counters desk={desk} />
        <HeatMap desk={desk} />
        <Legend desk={desk} />
        <Message desk={desk} />
        <div class="gb-buttons">
          <Moves desk={desk} onWhy={() => showSheet("Why")} onNewGame={onNewGame} />
          {desk.options.sandbox && <SandboxMoves desk={desk} onEdit={openSandbox} />}
          <Toggles desk={desk} />
        </div>
        <div class="gb-tabs">
          {SHEETS.map((name) => (
            <button key={name} type="button" aria-pressed={name === sheet} onClick={() => setSheet(name)}>
              {name}
            </button>
          ))}
          <IconButton icon="close" label="Close the sheet" onClick={() => showSheet(null)} />
        </div>
        <Options desk={desk} onSandbox={openSandbox} />
        <div class="gb-side">
          <Why desk={desk} />
          <div class="gb-history">
            <Log desk={desk} />
            <BotMind session={session} />
            <TimeControls session={session} />
            <Standing session={session} />
          </div>
        </div>
      </main>
      {status === "won" && <Confetti />}
      {desk.asksToSpendLast.value && <LastCreditDialog desk={desk} />}
      {dialog === "guide" && <Guide onClose={closeDialog} />}
      {dialog === "sandbox" && <SandboxDialog options={desk.options} onNewGame={onNewGame} onClose={closeDialog} />}
    </div>
  );
}
