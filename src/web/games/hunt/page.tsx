import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { checkSetup } from "../../../core/setup.ts";
import type { HuntAction } from "../../../games/hunt/actions.ts";
import { hunt } from "../../../games/hunt/index.ts";
import type { HuntOptions } from "../../../games/hunt/options.ts";
import type { HuntState } from "../../../games/hunt/state.ts";
import { keepFocusOffButtons } from "../../input/focus.ts";
import { href, navigate, type PageProps } from "../../router.ts";
import { BotMind } from "../../session/BotMind.tsx";
import { GameBar } from "../../session/GameBar.tsx";
import type { GamePlan } from "../../session/open.ts";
import { TimeControls } from "../../session/TimeControls.tsx";
import { useSession } from "../../session/useSession.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { capitalize } from "../../ui/text.ts";
import { useListener } from "../../ui/useListener.ts";
import { Board } from "./Board.tsx";
import { Choices } from "./Choices.tsx";
import { Controls } from "./Controls.tsx";
import { Desk, type HuntSession, type Panel } from "./Desk.ts";
import { GhostCards } from "./GhostCards.tsx";
import { Guide, Keys } from "./Guide.tsx";
import { SetupDialog } from "./SetupDialog.tsx";
import { Ending, Legend, Message, Tally } from "./Status.tsx";
import { Trackers } from "./Trackers.tsx";
import { useControls } from "./useControls.ts";
import { WalkThrough, walkedThrough } from "./WalkThrough.tsx";
import { Why } from "./Why.tsx";
import "./hunt.css";

const OPTION_NAMES = ["difficulty", "sensors", "noise"] as const;
const STANDARD = checkSetup(hunt, {}).options;
const PANELS: Record<Panel, string> = { why: "Why this number?", trackers: "Trackers", history: "History" };

/** The options that differ from the standard ones, as they stand in an address. */
function paramsFor(options: HuntOptions): Record<string, string> {
  const changed = OPTION_NAMES.filter((name) => `${options[name]}` !== `${STANDARD[name]}`);
  return Object.fromEntries(changed.map((name) => [name, `${options[name]}`]));
}

const PLAN: GamePlan<HuntState, HuntAction, HuntOptions> = {
  game: hunt,
  options: (params) => ({
    difficulty: params.get("difficulty") ?? undefined,
    sensors: params.get("sensors")?.split(","),
    noise: params.get("noise") ?? undefined,
  }),
  unranked: (options) => (Object.keys(paramsFor(options)).length > 0 ? "it is not on the standard rules" : null),
};

export default function HuntPage({ route }: PageProps): JSX.Element | null {
  const open = useSession(PLAN, route);
  if (!open) return null;
  function start(options: HuntOptions): void {
    const params = { ...paramsFor(options), maze: route.params.get("maze") };
    if (href("play/hunt", params) === location.hash) open?.newGame();
    else navigate("play/hunt", params);
  }
  return <HuntView key={open.key} session={open.session} onNewGame={open.newGame} onStart={start} />;
}

interface ViewProps {
  readonly session: HuntSession;
  onNewGame(): void;
  onStart(options: HuntOptions): void;
}

function HuntView({ session, onNewGame, onStart }: ViewProps): JSX.Element {
  const desk = useMemo(() => new Desk(session), [session]);
  const [dialog, setDialog] = useState<"guide" | "setup" | null>(null);
  useControls(desk);
  useListener("mousedown", keepFocusOffButtons);
  const { options } = session.timeline.setup;
  const panel = desk.panel.value;
  const watching = session.reviewing.value || session.pilot.value !== null;
  const playing = session.status.value === "playing";
  const entries = [
    { label: "How to hunt", onChoose: () => setDialog("guide") },
    {
      label: "Walk-through",
      onChoose() {
        walkedThrough.value = false;
      },
    },
  ];

  return (
    <div class="hunt">
      <GameBar session={session} onNewGame={onNewGame} entries={entries}>
        <button type="button" class="quiet" title="Difficulty and sensors" onClick={() => setDialog("setup")}>
          {capitalize(options.difficulty)}
        </button>
        <button type="button" class="quiet square" aria-label="How to hunt" onClick={() => setDialog("guide")}>
          ?
        </button>
      </GameBar>
      <main class={panel ? "hunt-main hunt-studying" : "hunt-main"}>
        <Tally desk={desk} />
        <div class="hunt-stage">
          <Board desk={desk} />
          <Legend desk={desk} />
        </div>
        <div class="hunt-side">
          {playing && !watching && !walkedThrough.value && <WalkThrough desk={desk} />}
          <Message desk={desk} />
          <GhostCards desk={desk} />
          {!playing && <Ending desk={desk} onNewGame={onNewGame} />}
          {playing && !watching && <Controls desk={desk} />}
          {playing && watching && panel !== "history" && <TimeControls session={session} />}
          <div class="hunt-tabs">
            <Choices
              label="Look closer"
              choices={PANELS}
              isChosen={(name) => name === panel}
              onChoose={(name) => desk.togglePanel(name)}
            />
            {panel && <IconButton icon="close" label="Back to the game" onClick={() => desk.togglePanel(panel)} />}
          </div>
          {!panel && <Keys />}
          {panel && (
            <section class="hunt-panel" aria-label={PANELS[panel]}>
              {panel === "why" && <Why desk={desk} />}
              {panel === "trackers" && <Trackers desk={desk} />}
              {panel === "history" && <TimeControls session={session} />}
              {panel === "history" && <BotMind session={session} />}
            </section>
          )}
        </div>
      </main>
      {dialog === "guide" && <Guide onClose={() => setDialog(null)} />}
      {dialog === "setup" && <SetupDialog options={options} onStart={onStart} onClose={() => setDialog(null)} />}
    </div>
  );
}
