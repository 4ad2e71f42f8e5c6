/**
 * The page of Capture, in which two teams of two raid each other's half of a maze. It lays out the board, the score and
 * the dialogs, which all work from one `Controller`.
 */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { DirectionPad } from "../../input/DirectionPad.tsx";
import type { PageProps } from "../../router.ts";
import { BotMind } from "../../session/BotMind.tsx";
import { GameBar } from "../../session/GameBar.tsx";
import { rulesOnScreen, startNewGame } from "../../session/on-screen.ts";
import { TimeControls } from "../../session/TimeControls.tsx";
import { useSession } from "../../session/useSession.ts";
import { Choices } from "../../ui/Choices.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { Board } from "./Board.tsx";
import { Controller } from "./Controller.ts";
import { Ending, Introduction } from "./cards.tsx";
import { type Facing, facingFor } from "./facing.ts";
import { Guide } from "./Guide.tsx";
import { Message } from "./Message.tsx";
import { type Lineup, PLAN, paramsFor } from "./plan.ts";
import { Roster } from "./Roster.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { SetupDialog } from "./SetupDialog.tsx";
import { isSteady } from "./steering.ts";
import { useControls } from "./useControls.ts";
import { runnerName } from "./wording.ts";
import "./capture.css";

const VIEW_NAMES = { red: "Red's view", truth: "The truth", blue: "Blue's view" };

type DialogName = "guide" | "setup" | "mind";

export default function CapturePage({ route }: PageProps): JSX.Element | null {
  const open = useSession(PLAN, route);
  const controller = useMemo(
    () => open && new Controller(open.session, rulesOnScreen(), route.params, open.isRematch),
    [open?.key],
  );
  return open && controller && <CaptureView key={open.key} controller={controller} onNewGame={open.newGame} />;
}

function CaptureView({ controller, onNewGame }: { controller: Controller; onNewGame(): void }): JSX.Element {
  const { session } = controller;
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const main = useControls(controller);
  const facing = facingFor(session.timeline.state.maze);
  const isLive = controller.isLive.value;
  const isOver = session.status.value !== "playing";
  const lineup = controller.lineup.value;

  const start = (chosen: Lineup): void => startNewGame(paramsFor(chosen));
  const again = (): void => (lineup.players === "none" ? start(lineup) : onNewGame());
  function open(name: DialogName): void {
    session.pause();
    setDialog(name);
  }
  const entries = [
    { label: "Who plays", onChoose: () => open("setup") },
    { label: "How to play", onChoose: () => open("guide") },
    ...((isLive || isOver) && !session.fresh.value
      ? [{ label: "Look back", onChoose: () => controller.stepBack() }]
      : []),
    ...(!isLive && session.notes.size > 0 ? [{ label: "The bot's mind", onChoose: () => open("mind") }] : []),
  ];

  return (
    <div class="screen capture">
      <GameBar
        session={session}
        hasOwnScores
        entries={entries}
        linkParams={{ view: controller.view.value, red: controller.names[0], blue: controller.names[1] }}
        onNewGame={again}
      >
        {isLive && <PaceButton controller={controller} />}
        <IconButton icon="help" label="How to play" onClick={() => open("guide")} />
      </GameBar>
      <main ref={main}>
        <Scoreboard controller={controller} />
        <Board controller={controller} facing={facing}>
          {controller.isIntroducing.value && <Introduction controller={controller} onSetUp={() => open("setup")} />}
        </Board>
        <div class="capture-side">
          <Roster controller={controller} />
          {isOver ? (
            <Ending controller={controller} onNewGame={again} />
          ) : (
            <Message controller={controller} facing={facing} />
          )}
          {isLive && <Pad controller={controller} facing={facing} />}
          {!isLive && (!isOver || ["look-back", "replay"].includes(session.mode.value)) && (
            <Watching controller={controller} />
          )}
        </div>
      </main>
      {dialog === "guide" && <Guide onClose={() => setDialog(null)} />}
      {dialog === "mind" && (
        <Dialog title="The bot's mind" onClose={() => setDialog(null)}>
          <Mind controller={controller} />
          {controller.visibleBotSeat.value === null && <p>No bot in this view has just moved. Step to another turn.</p>}
          {facing.isTurned && <p class="dim">The board is turned to fit this screen, so a bot's "right" is up.</p>}
        </Dialog>
      )}
      {dialog === "setup" && <SetupDialog lineup={lineup} onStart={start} onClose={() => setDialog(null)} />}
    </div>
  );
}

function PaceButton({ controller }: { controller: Controller }): JSX.Element {
  const isGoing = isSteady.value && controller.session.running.value;
  return (
    <IconButton
      icon={isGoing ? "pause" : "play"}
      label={isGoing ? "Go turn by turn" : "Go at a steady pace"}
      onClick={() => controller.togglePause()}
    />
  );
}

function Pad({ controller, facing }: { controller: Controller; facing: Facing }): JSX.Element {
  return (
    <DirectionPad onPress={(way) => controller.steer(controller.personDue, facing.meant(way))}>
      <button type="button" onClick={() => controller.steer(controller.personDue, "stop")}>
        Stay
      </button>
    </DirectionPad>
  );
}

function Watching({ controller }: { controller: Controller }): JSX.Element {
  const { session, chosenView } = controller;
  return (
    <>
      <Choices
        label="View"
        choices={VIEW_NAMES}
        isChosen={(view) => view === controller.view.value}
        onChoose={(view) => {
          chosenView.value = view;
        }}
      />
      <TimeControls session={session} onPlayOn={() => controller.playOn()} />
      <Mind controller={controller} />
    </>
  );
}

function Mind({ controller }: { controller: Controller }): JSX.Element | null {
  const seat = controller.visibleBotSeat.value;
  return seat === null ? null : <BotMind session={controller.session} who={runnerName(seat, [])} />;
}
