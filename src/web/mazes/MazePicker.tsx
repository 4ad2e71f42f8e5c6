/** The part of a game's menu that starts a new game on another maze, or leads to the maze editor. */

import type { JSX } from "preact";
import type { Game } from "../../core/game.ts";
import { BUILT_IN_MAZES } from "../../maze/built-in/index.ts";
import { checkCast } from "../../maze/playable.ts";
import { needsTeams } from "../../maze/teams.ts";
import type { Drawing } from "../../maze/write.ts";
import { href, navigate, route } from "../router.ts";
import { gameOnScreen, rulesOnScreen, startNewGame } from "../session/on-screen.ts";
import { MazeGallery } from "./MazeGallery.tsx";
import { mazeToParam } from "./param.ts";

/** The menu's "Choose a maze". A maze that cannot be played yet opens in the editor. */
export function MazePicker({ game }: { game: Game }): JSX.Element {
  function play(maze: Drawing): void {
    const value = Object.keys(BUILT_IN_MAZES).find((name) => BUILT_IN_MAZES[name] === maze) ?? mazeToParam(maze);
    if (checkCast(maze.rows).length > 0) {
      navigate("editor", { maze: value });
      return;
    }
    // A game's own maze goes unnamed, which keeps the game ranked.
    const isOwn = BUILT_IN_MAZES[game.id] === maze;
    const bot = gameOnScreen.value?.session.mode.value === "bot" ? route.value.params.get("bot") : null;
    startNewGame({ bot, daily: null, maze: isOwn ? null : value });
  }

  return (
    <>
      <p class="row">
        <a class="button" href={href("editor")}>
          Open the editor
        </a>
        <a class="button" href={href("editor", { maze: rulesOnScreen().maze ?? game.id })}>
          Edit this maze
        </a>
      </p>
      <MazeGallery forTeams={needsTeams(game)} onChoose={play} />
    </>
  );
}
