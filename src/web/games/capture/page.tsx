/**
 * The page of Capture, in which two teams of two raid each other's half of a maze. It lays out the board, the score and
 * the dialogs, which all work from one `Controller`.
 *
 * The lineup says which people and bots play. A game is live while somebody here is steering in it. Otherwise it is
 * being watched, and the viewer may choose a view: what red knows, what blue knows, or the truth. A runner is one of
 * the four figures, and its seat is its number.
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
import { ChoiceButtons } from "../../ui/ChoiceButtons.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { Board } from "./Board.tsx";
import { Controller } from "./Controller.ts";
import { GameOverCard, IntroductionCard } from "./GameCards.tsx";
import { Guide } from "./Guide.tsx";
import { Message } from "./Message.tsx";
import { type Orientation, orientationFor } from "./orientation.ts";
import { type CaptureLineup, PLAN, paramsFor } from "./plan.ts";
import { RunnerList } from "./RunnerList.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { SetupDialog } from "./SetupDialog.tsx";
import { isSteadyPace } from "./steering.ts";
import { useControls } from "./useControls.ts";
import { runnerName } from "./wording.ts";
import "./capture.css";

const VIEW_NAMES = { red: "Red's view", truth: "The truth", blue: "Blue's view" };

type DialogName = "guide" | "setup" | "mind";

export default function CapturePage({ route }: PageProps): JSX.Element | null {
  // The session is the running game. `PLAN` says how to set it up from the address.
  const inPlay = useSession(PLAN, route);
  const controller = useMemo(
    () => inPlay && new Controller(inPlay.session, rulesOnScreen(), route.params, inPlay.isRematch),
    [inPlay?.key],
  );
  return inPlay && controller && <CaptureScreen key={inPlay.key} controller={controller} onNewGame={inPlay.newGame} />;
}

function CaptureScreen({ controller, onNewGame }: { controller: Controller; onNewGame(): void }): JSX.Element {
  const { session } = controller;
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const main = useControls(controller);
  const orientation = orientationFor(session.timeline.state.maze);
  const isLive = controller.isLive.value;
  const isOver = session.status.value !== "playing";
  // The user has stepped into the past of their own game, or is watching a recording.
  const isRewatching = ["look-back", "replay"].includes(session.mode.value);
  const lineup = controller.lineup.value;

  const start = (chosen: CaptureLineup): void => startNewGame(paramsFor(chosen));
  // `players` is "none" in a game between bots.
  const playAgain = (): void => (lineup.players === "none" ? start(lineup) : onNewGame());
  function openDialog(name: DialogName): void {
    session.pause();
    setDialog(name);
  }
  const menuEntries = [
    { label: "Who plays", onChoose: () => openDialog("setup") },
    { label: "How to play", onChoose: () => openDialog("guide") },
  ];
  // A session is fresh until its first move. Its notes are the reasons that bots gave with their moves.
  const hasBegun = !session.fresh.value;
  if ((isLive || isOver) && hasBegun) menuEntries.push({ label: "Look back", onChoose: () => controller.stepBack() });
  const hasBotNotes = session.notes.size > 0;
  if (!isLive && hasBotNotes) menuEntries.push({ label: "The bot's mind", onChoose: () => openDialog("mind") });

  return (
    <div class="screen capture">
      <GameBar
        session={session}
        // This leaves the list of best games out of the menu.
        hasOwnScores
        entries={menuEntries}
        linkParams={{ view: controller.view.value, red: controller.names[0], blue: controller.names[1] }}
        onNewGame={playAgain}
      >
        {isLive && <PaceButton controller={controller} />}
        <IconButton icon="help" label="How to play" onClick={() => openDialog("guide")} />
      </GameBar>
      <main ref={main}>
        <Scoreboard controller={controller} />
        <Board controller={controller} orientation={orientation}>
          {controller.isIntroducing.value && (
            <IntroductionCard controller={controller} onSetUp={() => openDialog("setup")} />
          )}
        </Board>
        <div class="capture-side">
          <RunnerList controller={controller} />
          {isOver ? (
            <GameOverCard controller={controller} onNewGame={playAgain} />
          ) : (
            <Message controller={controller} orientation={orientation} />
          )}
          {isLive && <SteeringPad controller={controller} orientation={orientation} />}
          {!isLive && (!isOver || isRewatching) && <WatchControls controller={controller} />}
        </div>
      </main>
      {dialog === "guide" && <Guide onClose={() => setDialog(null)} />}
      {dialog === "mind" && (
        <Dialog title="The bot's mind" onClose={() => setDialog(null)}>
          <LatestBotMind controller={controller} />
          {controller.visibleBotSeat.value === null && <p>No bot in this view has just moved. Step to another turn.</p>}
          {orientation.isTurned && <p class="dim">The board is turned to fit this screen, so a bot's "right" is up.</p>}
        </Dialog>
      )}
      {dialog === "setup" && <SetupDialog lineup={lineup} onStart={start} onClose={() => setDialog(null)} />}
    </div>
  );
}

/** Changes between a steady pace, at which the game runs by itself, and one turn for each press. */
function PaceButton({ controller }: { controller: Controller }): JSX.Element {
  const isGoing = isSteadyPace.value && controller.session.running.value;
  return (
    <IconButton
      icon={isGoing ? "pause" : "play"}
      label={isGoing ? "Go turn by turn" : "Go at a steady pace"}
      onClick={() => controller.togglePause()}
    />
  );
}

/** The arrows on the screen. They steer the person whose move comes next. */
function SteeringPad({ controller, orientation }: { controller: Controller; orientation: Orientation }): JSX.Element {
  return (
    <DirectionPad onPress={(way) => controller.steer(controller.nextPerson, orientation.headingInMaze(way))}>
      <button type="button" onClick={() => controller.steer(controller.nextPerson, "stop")}>
        Stay
      </button>
    </DirectionPad>
  );
}

function WatchControls({ controller }: { controller: Controller }): JSX.Element {
  const { session, chosenView } = controller;
  return (
    <>
      <ChoiceButtons
        label="View"
        choices={VIEW_NAMES}
        isChosen={(view) => view === controller.view.value}
        onChoose={(view) => {
          chosenView.value = view;
        }}
      />
      <TimeControls session={session} onPlayOn={() => controller.playOn()} />
      <LatestBotMind controller={controller} />
    </>
  );
}

/** Shows why the bot that has just moved chose its move, if the view is allowed to know that. */
function LatestBotMind({ controller }: { controller: Controller }): JSX.Element | null {
  const seat = controller.visibleBotSeat.value;
  const seatsOfPeople: number[] = [];
  return seat === null ? null : <BotMind session={controller.session} who={runnerName(seat, seatsOfPeople)} />;
}
