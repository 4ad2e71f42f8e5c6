/**
 * Lists saved games, on the home page and in a game's menu. Each has a link to continue it and a button to remove it.
 */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { href } from "../router.ts";
import { describeSavedGame, removeSavedGame, type SavedGame } from "../storage/items/saved-games.ts";
import { announceDeleted } from "../storage/recently-deleted.ts";
import { IconButton } from "../ui/Icon.tsx";
import "./saved-games.css";

export function SavedGameList({ games }: { games: readonly SavedGame[] }): JSX.Element {
  return (
    <ul class="saved-games">
      {games.map((saved) => (
        <SavedGameRow key={saved.id} saved={saved} />
      ))}
    </ul>
  );
}

function SavedGameRow({ saved }: { saved: SavedGame }): JSX.Element {
  const { title, details } = useMemo(() => describeSavedGame(saved), [saved]);
  const remove = (): void => announceDeleted("The game", removeSavedGame(saved));
  return (
    <li>
      <a href={href(`play/${saved.game}`, { game: saved.id })}>
        <b>{title}</b> <small class="dim">{details}</small>
      </a>
      <IconButton icon="close" label={`Remove ${title}, ${details}`} onClick={remove} />
    </li>
  );
}
