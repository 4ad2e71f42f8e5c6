/** A game in progress as the rows of a picture. */
import { DOT, type Maze, PELLET } from "../../core/maze.ts";
import type { Tile } from "../../core/tiles.ts";
import { type Eaten, foodAt } from "../../games/chase/eaten.ts";

interface Chase {
  readonly maze: Maze;
  readonly eaten: Eaten;
  readonly player: Tile;
}

/** The walls, the food that is left, the player and the ghosts. A ghost hides the player that it has caught. */
export function rowsWith({ maze, eaten, player }: Chase, ghosts: readonly { tile: Tile; sign: string }[]): string[] {
  const signs = [...maze.rows.join("")].map((sign, tile): string => {
    const food = foodAt(maze, eaten, tile);
    if (food === DOT) return ".";
    if (food === PELLET) return "o";
    return sign === "#" ? sign : " ";
  });
  signs[player] = "P";
  for (const { tile, sign } of ghosts) signs[tile] = sign;
  return maze.rows.map((_, y) => signs.slice(y * maze.width, (y + 1) * maze.width).join(""));
}
