/** The mazes that come with Ghostlight, by the names that `--maze` and links use for them. */
import type { Maze } from "../../core/maze.ts";
import { CAPTURE_LARGE_MAZE, CAPTURE_MAZE, CAPTURE_SMALL_MAZE } from "./capture.ts";
import { CLASSROOM_MAZE, CLASSROOM_SMALL_MAZE, CLASSROOM_TINY_MAZE } from "./classroom.ts";
import { CLOAKROOM_MAZE } from "./cloakroom.ts";
import { DOT_MUNCHER_MAZE } from "./dot-muncher.ts";
import { FOUR_GHOSTS_MAZE } from "./four-ghosts.ts";
import { GRAND_OPERA_MAZE } from "./grand-opera.ts";
import { HUNT_MAZE } from "./hunt.ts";
import { OUTWIT_MAZE } from "./outwit.ts";
import { RAFTERS_MAZE } from "./rafters.ts";
import { SPOTLIGHT_MAZE } from "./spotlight.ts";
import { TRAPDOOR_MAZE } from "./trapdoor.ts";

/** Each game's own maze goes by the game's id. Links hold these names, so a name never changes its meaning. */
export const BUILT_IN_MAZES: Readonly<Record<string, Maze>> = {
  "dot-muncher": DOT_MUNCHER_MAZE,
  "four-ghosts": FOUR_GHOSTS_MAZE,
  arcade: FOUR_GHOSTS_MAZE,
  hunt: HUNT_MAZE,
  classroom: CLASSROOM_MAZE,
  "classroom-small": CLASSROOM_SMALL_MAZE,
  "classroom-tiny": CLASSROOM_TINY_MAZE,
  outwit: OUTWIT_MAZE,
  capture: CAPTURE_MAZE,
  "capture-small": CAPTURE_SMALL_MAZE,
  "capture-large": CAPTURE_LARGE_MAZE,
  cloakroom: CLOAKROOM_MAZE,
  trapdoor: TRAPDOOR_MAZE,
  spotlight: SPOTLIGHT_MAZE,
  rafters: RAFTERS_MAZE,
  "grand-opera": GRAND_OPERA_MAZE,
};

export function findBuiltInMaze(name: string): Maze | undefined {
  const key = String(name).toLowerCase();
  return Object.hasOwn(BUILT_IN_MAZES, key) ? BUILT_IN_MAZES[key] : undefined;
}
