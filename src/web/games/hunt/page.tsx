/**
 * The page of Hunt, in which the player tracks four hidden ghosts through a dark maze. It opens the game that the
 * address asks for, and lays out the board, the buttons and the panels.
 */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { checkSetup } from "../../../core/setup.ts";
import { capitalize } from "../../../core/wording.ts";
import type { HuntAction } from "../../../games/hunt/actions.ts";
import { hunt } from "../../../games/hunt/index.ts";
import type { HuntOptions } from "../../../games/hunt/options.ts";
import type { HuntState } from "../../../games/hunt/state.ts";
import { keepFocusOffButtons } from "../../input/focus.ts";
import { WithReview } from "../../review/WithReview.tsx";
import type { PageProps, Params } from "../../router.ts";
import { BotMind } from "../../session/BotMind.tsx";
import { GameBar } from "../../session/GameBar.tsx";
import { startNewGame } from "../../session/on-screen.ts";
import type { GamePlan } from "../../session/open.ts";
import { TimeControls } from "../../session/TimeControls.tsx";
import { useSession } from "../../session/useSession.ts";
import { ChoiceButtons } from "../../ui/ChoiceButtons.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { useListener } from "../../ui/useListener.ts";
import { WalkThroughCard } from "../../walk-through/WalkThroughCard.tsx";
import { Board } from "./Board.tsx";
import { Controller, type HuntSession, type Panel } from "./Controller.ts";
import { Controls } from "./Controls.tsx";
import { GhostCards } from "./GhostCards.tsx";
import { Guide, Keys } from "./Guide.tsx";
import { SetupDialog } from "./SetupDialog.tsx";
import { Counters, Legend, Message, ResultPanel } from "./Status.tsx";
import { Trackers } from "./Trackers.tsx";
import { useControls } from "./useControls.ts";
import { showViewIn, viewParams } from "./view-link.ts";
import { Why } from "./Why.tsx";
import "./cards.css";
import "./panels.css";
import "./hunt.css";

const OPTION_NAMES = ["difficulty", "sensors", "noise"] as const;
const STANDARD_OPTIONS = checkSetup(hunt, {}).options;
/** The side panels: the arithmetic of one probability, a comparison of Bayes filters, and the earlier turns. */
const PANEL_TITLES: Record<Panel, string> = { why: "Why this number?", trackers: "Trackers", history: "History" };

/** The options as they stand in an address, where the standard ones are null. */
function paramsFor(options: HuntOptions): Params {
  function param(name: keyof HuntOptions): string | null {
    const text = `${options[name]}`;
    return text === `${STANDARD_OPTIONS[name]}` ? null : text;
  }
  return Object.fromEntries(OPTION_NAMES.map((name) => [name, param(name)]));
}

/** Tells `useSession` how to read a game's options from the address, and which games set no best score. */
const PLAN: GamePlan<HuntState, HuntAction, HuntOptions> = {
  game: hunt,
  options: (params) => ({
    difficulty: params.get("difficulty") ?? undefined,
    sensors: params.get("sensors")?.split(","),
    noise: params.get("noise") ?? undefined,
  }),
  params: paramsFor,
  unranked: (options) => (Object.values(paramsFor(options)).some(Boolean) ? "it is not on the standard rules" : null),
};

/** `open.session` is the running game, with its history. It is `fresh` until the first turn. */
export default function HuntPage({ route }: PageProps): JSX.Element | null {
  const open = useSession(PLAN, route);
  if (!open) return null;
  // The review shows the player's mistakes after a game. Hunt's part of it, the kit, is loaded only when it is wanted.
  const loadKit = async () => (await import("./review-kit.tsx")).kit;
  return (
    <WithReview key={open.key} session={open.session} loadKit={loadKit} onNewGame={open.newGame}>
      <HuntView session={open.session} params={route.params} onNewGame={open.newGame} />
    </WithReview>
  );
}

interface ViewProps {
  readonly session: HuntSession;
  readonly params: URLSearchParams;
  onNewGame(): void;
}

function HuntView({ session, params, onNewGame }: ViewProps): JSX.Element {
  const controller = useMemo(() => {
    const opened = new Controller(session);
    // The address may also hold display settings, such as which tracker is shown. `viewParams` writes them into a link.
    showViewIn(params, opened);
    return opened;
  }, [session]);
  const [dialog, setDialog] = useState<"guide" | "setup" | null>(null);
  useControls(controller);
  useListener("mousedown", keepFocusOffButtons);
  const { options } = session.timeline.setup;
  const panel = controller.panel.value;
  // The player is watching when a replay or a bot has control, or when they look back at an earlier turn.
  const isWatching = !session.isPlaying.value;
  const isUnderWay = session.status.value === "playing";
  // The walk-through is the tutorial. Its `index` is the step on show, or null once it is over.
  const { walkThrough } = controller;
  const showsWalkThrough = isUnderWay && !isWatching && walkThrough.index.value !== null;
  const menuEntries = [
    { label: "How to hunt", onChoose: () => setDialog("guide") },
    { label: "Difficulty and sensors", onChoose: () => setDialog("setup") },
    { label: "Walk-through", onChoose: () => walkThrough.restart() },
  ];

  return (
    <div class="screen hunt">
      <GameBar session={session} onNewGame={onNewGame} entries={menuEntries} linkParams={viewParams(controller)}>
        <button
          type="button"
          class="quiet hunt-level"
          title="Difficulty and sensors"
          onClick={() => setDialog("setup")}
        >
          {capitalize(options.difficulty)}
        </button>
        <IconButton icon="help" label="How to hunt" onClick={() => setDialog("guide")} />
      </GameBar>
      <main class={panel ? "hunt-main hunt-studying" : "hunt-main"}>
        <Counters controller={controller} />
        <div class="hunt-stage">
          <Board controller={controller} />
          <Legend controller={controller} />
        </div>
        <div class="hunt-side">
          <Message controller={controller} />
          {showsWalkThrough && <WalkThroughCard walkThrough={walkThrough} />}
          <GhostCards controller={controller} />
          {!isUnderWay && <ResultPanel controller={controller} onNewGame={onNewGame} />}
          {isUnderWay && !isWatching && <Controls controller={controller} />}
          {isWatching && panel !== "history" && <TimeControls session={session} onNewGame={onNewGame} />}
          <div class="hunt-tabs" hidden={showsWalkThrough && !panel} inert={session.fresh.value && !panel}>
            <ChoiceButtons
              label="Look closer"
              choices={PANEL_TITLES}
              isChosen={(name) => name === panel}
              onChoose={(name) => controller.togglePanel(name)}
            />
            {panel && (
              <IconButton icon="close" label="Back to the game" onClick={() => controller.togglePanel(panel)} />
            )}
          </div>
          {!panel && !showsWalkThrough && <Keys />}
          {panel && (
            <section class="hunt-panel" aria-label={PANEL_TITLES[panel]}>
              {panel === "why" && <Why controller={controller} />}
              {panel === "trackers" && <Trackers controller={controller} />}
              {panel === "history" && <TimeControls session={session} />}
              {panel === "history" && <BotMind session={session} />}
            </section>
          )}
        </div>
      </main>
      {dialog === "guide" && <Guide onClose={() => setDialog(null)} />}
      {dialog === "setup" && (
        <SetupDialog
          options={options}
          // A game with other options is no longer the daily challenge, so `daily`, its date, is dropped.
          onStart={(chosen) => startNewGame({ ...paramsFor(chosen), daily: null })}
          onClose={() => setDialog(null)}
        />
      )}
    </div>
  );
}
