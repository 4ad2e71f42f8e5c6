/** The high-score list of one game, which is shown in its menu and beside the board. */

import type { JSX } from "preact";
import { bestGames } from "../storage/items/best-games.ts";
import { formatCount } from "../ui/text.ts";
import { watchReplay } from "./watch-replay.ts";

/** The player's best games, each with a button to watch its replay. */
export function BestGames({ gameId }: { gameId: string }): JSX.Element {
  const games = bestGames(gameId);
  if (games.length === 0) return <p class="dim">Finish a game, and it is kept here with its replay.</p>;
  return (
    <ol class="best-games">
      {games.map(({ score, won, date, replay }) => (
        <li key={replay}>
          <b>{formatCount(score)}</b>
          <span class="dim">{won ? `won, ${date}` : date}</span>
          <button
            type="button"
            class="quiet"
            aria-label={`Watch the game of ${score}`}
            onClick={() => watchReplay(replay)}
          >
            Watch
          </button>
        </li>
      ))}
    </ol>
  );
}
