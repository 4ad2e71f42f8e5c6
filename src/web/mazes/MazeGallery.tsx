/**
 * Shows the thumbnails from which a user picks a maze to play or edit. It also lets them delete their own mazes and
 * generate new ones. `MazeRows` is a maze's title and its rows of text, which may not be playable yet.
 */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { BUILT_IN_MAZES } from "../../maze/built-in/index.ts";
import { generateMaze, USUAL_GENERATED } from "../../maze/generate/index.ts";
import { generateTeamMaze, USUAL_FOR_TEAMS } from "../../maze/generate/teams.ts";
import { isMeantForTeams } from "../../maze/teams.ts";
import type { MazeRows } from "../../maze/write.ts";
import { deleteMaze, describeSize, nameOf, type SavedMaze, savedMazes } from "../storage/items/mazes.ts";
import { announceDeleted } from "../storage/recently-deleted.ts";
import { IconButton } from "../ui/Icon.tsx";
import { RecentlyDeletedLink } from "../ui/RecentlyDeletedLink.tsx";
import { Thumbnail } from "./Thumbnail.tsx";
import "./gallery.css";

const GENERATED_SIZES = [{ width: 19, height: 21 }, USUAL_GENERATED, { width: 41, height: 41 }];
const GENERATED_TEAM_SIZES = [{ width: 20, height: 11 }, { width: 26, height: 15 }, USUAL_FOR_TEAMS];

/** The built-in mazes, smallest first (`zones` has an entry for each tile). A maze with two names is listed once. */
const BUILT_IN = [...new Set(Object.values(BUILT_IN_MAZES))].sort((a, b) => a.zones.length - b.zones.length);

export function randomSeed(): number {
  return Math.floor(Math.random() * 1e6);
}

function remove(maze: SavedMaze): void {
  announceDeleted(`"${nameOf(maze)}"`, deleteMaze(maze));
}

interface GalleryProps {
  /** Whether the game to be played has two teams. Without it, mazes of both kinds are shown. */
  readonly forTeams?: boolean;
  onChoose(maze: MazeRows | SavedMaze): void;
}

/** Every maze that there is to choose from: the user's own, new ones from the generator, and the built-in ones. */
export function MazeGallery({ forTeams, onChoose }: GalleryProps): JSX.Element {
  const [seed, setSeed] = useState(randomSeed);
  const generated = useMemo(() => {
    const generate = forTeams ? generateTeamMaze : generateMaze;
    const sizes = forTeams ? GENERATED_TEAM_SIZES : GENERATED_SIZES;
    return sizes.map((size, index) => generate(seed + index, size));
  }, [seed]);
  // Any game can be played on a maze for teams, so only a game for teams hides some of the user's own.
  const ownMazes = savedMazes.value.filter(({ rows }) => !forTeams || isMeantForTeams(rows));
  const builtIn = BUILT_IN.filter(({ rows }) => forTeams === undefined || forTeams === isMeantForTeams(rows));

  const card = (maze: MazeRows & Partial<SavedMaze>): JSX.Element => (
    <button type="button" class="maze-card" onClick={() => onChoose(maze)}>
      <Thumbnail rows={maze.rows} side={88} />
      <span>{nameOf(maze)}</span>
      <small class="dim">{describeSize(maze)}</small>
    </button>
  );
  const cards = (mazes: readonly MazeRows[]): JSX.Element => (
    <ul class="maze-cards">
      {mazes.map((maze) => (
        <li key={maze.title}>{card(maze)}</li>
      ))}
    </ul>
  );

  return (
    <>
      <div class="maze-heading">
        <h3>{ownMazes.length > 0 ? "My mazes" : "None of your own yet"}</h3>
        <RecentlyDeletedLink />
      </div>
      <ul class="maze-cards">
        {ownMazes.map((maze) => (
          <li key={maze.id}>
            {card(maze)}
            <IconButton icon="close" label={`Delete ${nameOf(maze)}`} onClick={() => remove(maze)} />
          </li>
        ))}
      </ul>
      <div class="maze-heading">
        <h3>A new maze</h3>
        <button type="button" onClick={() => setSeed(randomSeed())}>
          Make three more
        </button>
      </div>
      {cards(generated)}
      <div class="maze-heading">
        <h3>Built in</h3>
      </div>
      {cards(builtIn)}
    </>
  );
}
