/** The maze editor's list of games in which to try the maze that is being drawn. */

import type { JSX } from "preact";
import { GAMES } from "../../../catalog.ts";
import { needsTeams } from "../../../maze/teams.ts";
import { mazeToParam } from "../../mazes/param.ts";
import { fullLink, navigate } from "../../router.ts";
import { copyLink } from "../../ui/files.ts";
import { Icon } from "../../ui/Icon.tsx";
import { draft } from "./draft.ts";
import { isPlayable } from "./live-check.ts";
import { isForTeams } from "./tools.ts";

/** The games that are played in a maze. `ownMaze` is a game's default one. */
const MAZE_GAMES = GAMES.filter((game) => game.ownMaze);

/** A button that plays the maze in each maze game. Given `onShare`, each game also has a link to pass on. */
export function PlayLinks({ onShare }: { onShare?(): void }): JSX.Element {
  const playable = isPlayable.value;
  // A game of teams needs a maze that is made for it, and then comes first.
  const others = MAZE_GAMES.filter((game) => !needsTeams(game));
  const games = isForTeams.value ? [...MAZE_GAMES.filter(needsTeams), ...others] : others;
  // The `draft` is the maze that is being drawn. It travels in the link.
  const params = () => ({ maze: mazeToParam(draft.value) });
  // In a button's address, `from` gives the game a link back to the editor, and `new` keeps a saved game from resuming.
  return (
    <ul class="editor-games">
      {games.map((game) => {
        const share = (): void => {
          onShare?.();
          copyLink(fullLink(`play/${game.id}`, params()));
        };
        return (
          <li key={game.id}>
            <button
              type="button"
              disabled={!playable}
              onClick={() => navigate(`play/${game.id}`, { from: "editor", ...params(), new: 1 })}
            >
              <Icon name="play" />
              {game.title}
            </button>
            {onShare && (
              <button type="button" disabled={!playable} aria-label={`Copy link to ${game.title}`} onClick={share}>
                Copy link
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
