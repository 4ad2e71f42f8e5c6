import type { JSX } from "preact";
import { BUILT_IN_MAZES } from "../../maze/built-in/index.ts";
import { checkCast } from "../../maze/playable.ts";
import type { Drawing } from "../../maze/write.ts";
import { href, navigate, route } from "../router.ts";
import { setupParams } from "../session/open.ts";
import { MazeGallery } from "./MazeGallery.tsx";
import { mazeToParam } from "./param.ts";

export function MazePicker({ gameId }: { gameId: string }): JSX.Element {
  const { params } = route.value;

  function play(maze: Drawing): void {
    const value = Object.keys(BUILT_IN_MAZES).find((name) => BUILT_IN_MAZES[name] === maze) ?? mazeToParam(maze);
    if (checkCast(maze.rows.join("")).length > 0) {
      navigate("editor", { maze: value });
      return;
    }
    // A game's own maze goes unnamed, which keeps the game ranked.
    const isOwn = BUILT_IN_MAZES[gameId] === maze;
    navigate(`play/${gameId}`, { ...setupParams(params), daily: null, maze: isOwn ? null : value });
  }

  return (
    <>
      <p class="row">
        <a class="button" href={href("editor")}>
          Open the editor
        </a>
        <a class="button" href={href("editor", { maze: params.get("maze") ?? gameId })}>
          Edit this maze
        </a>
      </p>
      <MazeGallery onChoose={play} />
    </>
  );
}
