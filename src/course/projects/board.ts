/**
 * Draws a position of a maze game as rows of text, for the pictures in a student's feedback. # is a wall, a full stop
 * is a dot, o is a power pellet and P is the player.
 */
import { DOT, type Maze, PELLET } from "../../core/maze.ts";
import type { Tile } from "../../core/tiles.ts";
import { type Eaten, foodAt } from "../../games/chase/eaten.ts";

interface Position {
  readonly maze: Maze;
  /** Which of the maze's dots and pellets have been eaten. */
  readonly eaten: Eaten;
  /** The player's tile. Tiles are numbered in reading order. */
  readonly player: Tile;
}

/** Each ghost is drawn as its own character. A ghost hides the player that it has caught. */
export function boardRows(
  { maze, eaten, player }: Position,
  ghosts: readonly { tile: Tile; character: string }[],
): string[] {
  const characters = [...maze.rows.join("")].map((character, tile): string => {
    const food = foodAt(maze, eaten, tile);
    if (food === DOT) return ".";
    if (food === PELLET) return "o";
    return character === "#" ? character : " ";
  });
  characters[player] = "P";
  for (const { tile, character } of ghosts) characters[tile] = character;
  return maze.rows.map((_, y) => characters.slice(y * maze.width, (y + 1) * maze.width).join(""));
}
