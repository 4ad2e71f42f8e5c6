/**
 * The menu dialog that all the games share: new and saved games, mazes, settings, replays, links and bots to watch. The
 * session is the running game, and its "rules" are the parameters of the address that it was started with.
 */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { replayToParam } from "../../links/replay.ts";
import { recordReplay, writeReplay } from "../../replay/format.ts";
import { Notebook } from "../../replay/notes-file.ts";
import { MazePicker } from "../mazes/MazePicker.tsx";
import { SettingsForm } from "../pages/settings/SettingsForm.tsx";
import { MistakeCharts } from "../review/MistakeCharts.tsx";
import { useOpenReview } from "../review/ReviewButton.tsx";
import { fullLink, navigate, type Params } from "../router.ts";
import { isUnfinished, savedGames } from "../storage/items/saved-games.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { copyLink, downloadFile, pickFile } from "../ui/files.ts";
import { complain } from "../ui/notices.tsx";
import { RecentlyDeletedLink } from "../ui/RecentlyDeletedLink.tsx";
import { today } from "../ui/text.ts";
import { useListener } from "../ui/useListener.ts";
import { BestGames } from "./BestGames.tsx";
import { forfeitOf } from "./forfeit.ts";
import type { MenuProps } from "./menu-props.ts";
import { gameOnScreen, momentOnScreen, rulesOnScreen } from "./on-screen.ts";
import { areSameRules } from "./rules.ts";
import { SavedGameList } from "./SavedGameList.tsx";
import type { Session } from "./Session.ts";
import { watchReplay } from "./watch-replay.ts";

type MenuView = "Menu" | "Carry on" | "Best games" | "Choose a maze" | "Settings";

export function GameMenu({ onClose, ...props }: MenuProps & { onClose(): void }): JSX.Element {
  const [view, setView] = useState<MenuView>("Menu");
  const { id } = props.session.game;
  useListener("popstate", onClose);
  return (
    <Dialog title={view} onClose={onClose}>
      {view === "Menu" && <MenuButtons {...props} onClose={onClose} onView={setView} />}
      {view === "Carry on" && <SavedGames gameId={id} />}
      {view === "Best games" && <BestGames gameId={id} />}
      {view === "Best games" && <MistakeCharts gameId={id} />}
      {view === "Choose a maze" && <MazePicker game={props.session.game} />}
      {view === "Settings" && <SettingsForm />}
    </Dialog>
  );
}

/** The text of the game's replay file, with the notes in which a bot explained its moves. */
function replayFileOf({ timeline, notes }: Session): string {
  const notebook = new Notebook();
  for (const [tick, notesAtTick] of notes) {
    if (Object.keys(notesAtTick).length > 0) notebook.add(tick, notesAtTick);
  }
  return notebook.addTo(writeReplay(recordReplay(timeline)));
}

function SavedGames({ gameId }: { gameId: string }): JSX.Element {
  // The game on screen is left out. Its keeper, the object that saves it, knows the id that it is saved under.
  const others = savedGames.value.filter(
    ({ game, id }) => game === gameId && id !== gameOnScreen.value?.keeper.id.value,
  );
  const unfinished = others.filter(isUnfinished);
  const past = others.filter((saved) => !isUnfinished(saved));
  return (
    <>
      {unfinished.length === 0 && <p class="dim">Any game that you leave unfinished is kept here.</p>}
      <SavedGameList games={unfinished} />
      {past.length > 0 && <h3>Finished or rewound</h3>}
      <SavedGameList games={past} />
      <RecentlyDeletedLink />
    </>
  );
}

interface MenuButtonsProps extends MenuProps {
  onClose(): void;
  onView(view: MenuView): void;
}

/**
 * The main view. `entries` are the game's own extra buttons, and `linkParams` are what it adds to a copied link.
 * `ignoresSeed` is set for a game without chance, and `hasOwnScores` for one that keeps its own record of results.
 */
function MenuButtons({
  session,
  linkParams,
  entries = [],
  ignoresSeed,
  hasOwnScores,
  onNewGame,
  onClose,
  onView,
}: MenuButtonsProps): JSX.Element {
  const { game, timeline } = session;
  const path = `play/${game.id}`;
  const rules = rulesOnScreen();
  const isOrdinaryGame = areSameRules(rules, {});
  // In an address, `new` asks for a new game in place of a saved one.
  const startOrdinaryGame = () => navigate(path, { new: 1 });
  const isPlayedOnMaze = game.ownMaze !== null;
  const openReview = useOpenReview();
  // The review lets the player try a turn again, which would give away the hidden ghosts of a game that is not over.
  // A session `isOwn` if it is not a bot's game or a recording, and `fresh` until its first tick.
  const isStillHiding = game.hidden !== undefined && session.isOwn.value && !session.isFinished.value;
  const canReview = openReview && !session.fresh.value && !isStillHiding;

  const actionButton = (label: string, act: () => unknown): JSX.Element => (
    <button
      key={label}
      type="button"
      onClick={async () => {
        onClose();
        try {
          await act();
        } catch (error) {
          complain(error);
        }
      }}
    >
      {label}
    </button>
  );
  const viewButton = (name: MenuView): JSX.Element => (
    <button type="button" onClick={() => onView(name)}>
      {name}
    </button>
  );
  const momentParams = (): Params => {
    const moment = momentOnScreen(timeline);
    // A tournament's link may say why a bot forfeited. That is passed on, unless the user has taken over the game.
    const forfeit = forfeitOf(session);
    return { tick: moment.tick, ...linkParams, forfeit, replay: replayToParam(recordReplay(moment.timeline)) };
  };

  return (
    <div class="menu">
      <h3>Play</h3>
      {actionButton("New game", onNewGame)}
      {viewButton("Carry on")}
      {!isOrdinaryGame && actionButton("Ordinary game", startOrdinaryGame)}
      {!ignoresSeed &&
        rules.daily !== today() &&
        actionButton("Daily challenge", () => navigate(path, { daily: today() }))}
      {isPlayedOnMaze && viewButton("Choose a maze")}
      {entries.map(({ label, onChoose }) => actionButton(label, onChoose))}
      {!hasOwnScores && viewButton("Best games")}
      {viewButton("Settings")}
      <h3>Replays</h3>
      {canReview && actionButton("Review this game", () => openReview())}
      {actionButton("Copy a link to this moment", () => copyLink(fullLink(path, momentParams())))}
      {actionButton("Save replay", () => downloadFile(`${game.id}-${timeline.setup.seed}.json`, replayFileOf(session)))}
      {actionButton("Open a replay", () => pickFile(watchReplay))}
      <h3>Watch a bot</h3>
      {["expert", "greedy", "random"].map((bot) =>
        actionButton(`The ${bot} bot`, () => navigate(path, { ...rules, bot })),
      )}
      {!ignoresSeed && <p class="dim">Seed {timeline.setup.seed}</p>}
    </div>
  );
}
