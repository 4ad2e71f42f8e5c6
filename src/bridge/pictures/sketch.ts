/**
 * A sketch lists what to show of a game at one moment, in tiles. painter.ts turns it into the pixels that Python's
 * environments return.
 */
import { directionOf } from "../../core/directions.ts";
import type { Maze } from "../../core/maze.ts";
import { FLASH_WHITE, FRIGHT_BLUE, GHOST_COLORS, LAMP } from "../../core/palette.ts";
import type { Scene, SceneGhost } from "../../core/stage.ts";
import type { Point, Size, Tile } from "../../core/tiles.ts";
import { eyesSprite, FRUIT_SPRITE, ghostSprite, lampSprite, type Sprite } from "./sprites.ts";

/** What to paint for one game, from the bottom up. */
export interface Sketch {
  readonly board: Size;
  /** Without one, the board is a grid of cells. */
  readonly maze?: Maze;
  /** Whether each half's walls are in its team's color. */
  readonly hasSides?: boolean;
  readonly glows: readonly Glow[];
  /** NO_FOOD, DOT or PELLET by tile. */
  readonly food?: Uint8Array;
  readonly figures: readonly Figure[];
  /** Counters such as the lives, from 0 to 1. They are bars along the top edge. */
  readonly meters: readonly number[];
}

/** A belief, as light on the floor. */
export interface Glow {
  readonly color: string;
  readonly chances: Float64Array;
  /** The tile of each chance, if they do not go by tile. */
  readonly tiles?: ArrayLike<Tile>;
}

/** Its position is in tiles, with fractions between them. */
export interface Figure extends Readonly<Point> {
  readonly sprite: Sprite;
  /** A share of the usual size. */
  readonly size?: number;
}

export function sketchScene(scene: Scene, meters: readonly number[]): Sketch {
  const { maze, food, fruit, player, actorSize: size } = scene;
  const figures: Figure[] = fruit ? [{ x: fruit.x, y: fruit.y, sprite: FRUIT_SPRITE }] : [];
  figures.push({ x: player.x, y: player.y, sprite: lampSprite(LAMP, directionOf(player.heading)), size });
  for (const ghost of scene.ghosts) figures.push({ x: ghost.x, y: ghost.y, sprite: spriteOf(ghost), size });
  return { board: maze, maze, glows: [], food, figures, meters };
}

function spriteOf({ mode, costume, heading, flashing }: SceneGhost): Sprite {
  const way = directionOf(heading);
  if (mode === "eaten") return eyesSprite(GHOST_COLORS[costume], way);
  const frightColor = flashing ? FLASH_WHITE : FRIGHT_BLUE;
  return ghostSprite(mode === "frightened" ? frightColor : GHOST_COLORS[costume], costume, way);
}
