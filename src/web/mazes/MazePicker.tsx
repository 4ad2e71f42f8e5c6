/** The part of a game's menu that starts a new game on another maze, or leads to the maze editor. */

import type { JSX } from "preact";
import type { Game } from "../../core/game.ts";
import { BUILT_IN_MAZES } from "../../maze/built-in/index.ts";
import { checkStarts } from "../../maze/playable.ts";
import { needsTeams } from "../../maze/teams.ts";
import type { MazeRows } from "../../maze/write.ts";
import { href, navigate, route } from "../router.ts";
import { gameOnScreen, rulesOnScreen, startNewGame } from "../session/on-screen.ts";
import { MazeGallery } from "./MazeGallery.tsx";
import { mazeToParam } from "./param.ts";

/** The menu's "Choose a maze". A maze that cannot be played yet opens in the editor. */
export function MazePicker({ game }: { game: Game }): JSX.Element {
  function play(maze: MazeRows): void {
    const builtInName = Object.keys(BUILT_IN_MAZES).find((name) => BUILT_IN_MAZES[name] === maze);
    const param = builtInName ?? mazeToParam(maze);
    // A maze with no player, for example, has to be mended first.
    if (checkStarts(maze.rows).length > 0) {
      navigate("editor", { maze: param });
      return;
    }
    // A game's default maze is left out of the address, as a game on a named maze sets no best score.
    const isDefaultMaze = BUILT_IN_MAZES[game.id] === maze;
    // Whoever is watching a bot goes on watching it in the new maze.
    const bot = gameOnScreen.value?.session.mode.value === "bot" ? route.value.params.get("bot") : null;
    // These are the new game's parameters. `daily: null` leaves the daily challenge, if that was being played.
    startNewGame({ bot, daily: null, maze: isDefaultMaze ? null : param });
  }

  // `rulesOnScreen` gives the parameters of the address that started the game that is open.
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
