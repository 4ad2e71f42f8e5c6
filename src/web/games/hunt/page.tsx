/**
 * The page of Hunt, in which the player tracks four hidden ghosts through a dark maze. It opens the game that the
 * address asks for, and lays out the board, the buttons and the panels.
 */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { checkSetup } from "../../../core/setup.ts";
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
import { Choices } from "../../ui/Choices.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { capitalize } from "../../ui/text.ts";
import { useListener } from "../../ui/useListener.ts";
import { WalkThroughCard } from "../../walk-through/WalkThroughCard.tsx";
import { Board } from "./Board.tsx";
import { Controller, type HuntSession, type Panel } from "./Controller.ts";
import { Controls } from "./Controls.tsx";
import { GhostCards } from "./GhostCards.tsx";
import { Guide, Keys } from "./Guide.tsx";
import { SetupDialog } from "./SetupDialog.tsx";
import { Ending, Legend, Message, Tally } from "./Status.tsx";
import { Trackers } from "./Trackers.tsx";
import { useControls } from "./useControls.ts";
import { showViewIn, viewParams } from "./view-link.ts";
import { Why } from "./Why.tsx";
import "./cards.css";
import "./panels.css";
import "./hunt.css";

const OPTION_NAMES = ["difficulty", "sensors", "noise"] as const;
const STANDARD = checkSetup(hunt, {}).options;
const PANELS: Record<Panel, string> = { why: "Why this number?", trackers: "Trackers", history: "History" };

/** The options as they stand in an address, where the standard ones are null. */
function paramsFor(options: HuntOptions): Params {
  const param = (name: keyof HuntOptions) => (`${options[name]}` === `${STANDARD[name]}` ? null : `${options[name]}`);
  return Object.fromEntries(OPTION_NAMES.map((name) => [name, param(name)]));
}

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

export default function HuntPage({ route }: PageProps): JSX.Element | null {
  const open = useSession(PLAN, route);
  if (!open) return null;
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
    showViewIn(params, opened);
    return opened;
  }, [session]);
  const [dialog, setDialog] = useState<"guide" | "setup" | null>(null);
  useControls(controller);
  useListener("mousedown", keepFocusOffButtons);
  const { options } = session.timeline.setup;
  const panel = controller.panel.value;
  const watching = !session.isPlaying.value;
  const playing = session.status.value === "playing";
  const { walkThrough } = controller;
  const isTeaching = playing && !watching && walkThrough.index.value !== null;
  const entries = [
    { label: "How to hunt", onChoose: () => setDialog("guide") },
    { label: "Difficulty and sensors", onChoose: () => setDialog("setup") },
    { label: "Walk-through", onChoose: () => walkThrough.restart() },
  ];

  return (
    <div class="screen hunt">
      <GameBar session={session} onNewGame={onNewGame} entries={entries} linkParams={viewParams(controller)}>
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
        <Tally controller={controller} />
        <div class="hunt-stage">
          <Board controller={controller} />
          <Legend controller={controller} />
        </div>
        <div class="hunt-side">
          <Message controller={controller} />
          {isTeaching && <WalkThroughCard walkThrough={walkThrough} />}
          <GhostCards controller={controller} />
          {!playing && <Ending controller={controller} onNewGame={onNewGame} />}
          {playing && !watching && <Controls controller={controller} />}
          {watching && panel !== "history" && <TimeControls session={session} onNewGame={onNewGame} />}
          <div class="hunt-tabs" hidden={isTeaching && !panel} inert={session.fresh.value && !panel}>
            <Choices
              label="Look closer"
              choices={PANELS}
              isChosen={(name) => name === panel}
              onChoose={(name) => controller.togglePanel(name)}
            />
            {panel && (
              <IconButton icon="close" label="Back to the game" onClick={() => controller.togglePanel(panel)} />
            )}
          </div>
          {!panel && !isTeaching && <Keys />}
          {panel && (
            <section class="hunt-panel" aria-label={PANELS[panel]}>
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
          onStart={(chosen) => startNewGame({ ...paramsFor(chosen), daily: null })}
          onClose={() => setDialog(null)}
        />
      )}
    </div>
  );
}
