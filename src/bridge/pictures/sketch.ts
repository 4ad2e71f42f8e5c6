/**
 * A sketch lists what to show of a game at one moment, in tiles. painter.ts turns it into the pixels that Python's
 * environments return.
 *
 * The player is drawn as a lamp. A ghost's `costume` is the index of its color and hat.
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
  /** If there is no maze, the board is drawn as a grid of cells. */
  readonly maze?: Maze;
  /** Whether each half's walls are in its team's color. */
  readonly hasSides?: boolean;
  readonly glows: readonly BeliefGlow[];
  /** NO_FOOD, DOT or PELLET by tile. */
  readonly food?: Uint8Array;
  readonly sprites: readonly PlacedSprite[];
  /** Counters such as the lives, from 0 to 1. They are bars along the top edge. */
  readonly meters: readonly number[];
}

/** The chances of where a hidden ghost is, shown as light on the floor. */
export interface BeliefGlow {
  readonly color: string;
  readonly chances: Float64Array;
  /** The tile of each chance. Without this list, a chance's index is its tile. */
  readonly tiles?: ArrayLike<Tile>;
}

/** A sprite at a position. The position is in tiles, with fractions between them. */
export interface PlacedSprite extends Readonly<Point> {
  readonly sprite: Sprite;
  /** A share of the usual size. */
  readonly size?: number;
}

/** The sketch of a game with visible ghosts, from the scene that the app's own board would draw. */
export function sketchScene(scene: Scene, meters: readonly number[]): Sketch {
  const { maze, food, fruit, player, actorSize: size } = scene;
  const sprites: PlacedSprite[] = fruit ? [{ x: fruit.x, y: fruit.y, sprite: FRUIT_SPRITE }] : [];
  sprites.push({ x: player.x, y: player.y, sprite: lampSprite(LAMP, directionOf(player.heading)), size });
  for (const ghost of scene.ghosts) sprites.push({ x: ghost.x, y: ghost.y, sprite: spriteOf(ghost), size });
  return { board: maze, maze, glows: [], food, sprites, meters };
}

function spriteOf({ mode, costume, heading, flashing }: SceneGhost): Sprite {
  const direction = directionOf(heading);
  if (mode === "eaten") return eyesSprite(GHOST_COLORS[costume], direction);
  const frightColor = flashing ? FLASH_WHITE : FRIGHT_BLUE;
  return ghostSprite(mode === "frightened" ? frightColor : GHOST_COLORS[costume], costume, direction);
}
