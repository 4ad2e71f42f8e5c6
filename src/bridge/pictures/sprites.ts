/**
 * The player, ghosts, food and walls for the pictures that Python's environments return. Python has no canvas, so each
 * sprite is a stack of shapes given as functions, which raster.ts turns into pixels. Positions and sizes are in tiles,
 * measured from the center of the sprite.
 */
import { type Direction, STEP_X, STEP_Y } from "../../core/directions.ts";
import { BACKGROUND, DOOR_COLOR, DOT_COLOR, FLASH_WHITE, LAMP, LAMP_CORE, READING_COLORS } from "../../core/palette.ts";
import { clamp } from "../../core/tiles.ts";
import { ARROWS, type Arrow, COMPASS_POINTS } from "../../inference/sensors.ts";

/** Says how far a shape covers a point: wholly or not at all, or by a share from 0 to 1. */
type Shape = (x: number, y: number) => boolean | number;

export interface Sprite {
  /** Sprites with one name look alike, so each is turned into pixels once. */
  readonly name: string;
  /** How far the sprite reaches from its center. */
  readonly reach: number;
  /** The layers, from the bottom up. */
  layers(): [color: string, shape: Shape][];
}

export const BELIEF_COLOR = "#b794ff";
const CELL_COLOR = "#151b3d";

function oval(centerX: number, centerY: number, radiusX: number, radiusY = radiusX): Shape {
  return (x, y) => Math.hypot((x - centerX) / radiusX, (y - centerY) / radiusY) <= 1;
}

function box(left: number, top: number, right: number, bottom: number): Shape {
  return (x, y) => x >= left && x <= right && y >= top && y <= bottom;
}

function union(...shapes: Shape[]): Shape {
  return (x, y) => shapes.some((shape) => shape(x, y));
}

function mirrored(shape: Shape): Shape {
  return (x, y) => shape(Math.abs(x), y);
}

function glow(radius: number, strength: number): Shape {
  return (x, y) => strength * Math.max(0, 1 - Math.hypot(x, y) / radius) ** 2;
}

export const DOT_SPRITE: Sprite = { name: "dot", reach: 0.15, layers: () => [[DOT_COLOR, oval(0, 0, 0.13)]] };

export const PELLET_SPRITE: Sprite = {
  name: "pellet",
  reach: 0.9,
  layers: () => [
    [LAMP, glow(0.9, 0.7)],
    [LAMP_CORE, oval(0, 0, 0.3)],
  ],
};

export const FRUIT_SPRITE: Sprite = {
  name: "fruit",
  reach: 0.6,
  layers: () => [
    [READING_COLORS.red, oval(0, 0.08, 0.4)],
    [READING_COLORS.green, oval(0.16, -0.38, 0.22, 0.11)],
  ],
};

/** A ring that marks whose turn it is, in the team game Capture. */
export const POINTER_SPRITE: Sprite = {
  name: "pointer",
  reach: 0.9,
  layers: () => [[LAMP_CORE, (x, y) => Math.abs(Math.hypot(x, y) - 0.8) < 0.05]],
};

/** One square of the open grid, in a game that has no maze. */
export const CELL_SPRITE: Sprite = {
  name: "cell",
  reach: 0.5,
  layers: () => [[CELL_COLOR, box(-0.46, -0.46, 0.46, 0.46)]],
};

export function doorSprite(isHorizontal: boolean): Sprite {
  const halfLength = 0.74;
  const halfThickness = 0.06;
  const bar = isHorizontal
    ? box(-halfLength, -halfThickness, halfLength, halfThickness)
    : box(-halfThickness, -halfLength, halfThickness, halfLength);
  return { name: `door ${isHorizontal}`, reach: 0.8, layers: () => [[DOOR_COLOR, bar]] };
}

/** The player, who is drawn as a lamp with a face. */
export function lampSprite(color: string, direction: Direction): Sprite {
  const lookX = 0.13 * STEP_X[direction];
  const lookY = 0.12 * STEP_Y[direction];
  const mouth: Shape = (x, y) => y >= lookY + 0.04 && oval(lookX, lookY + 0.04, 0.25, 0.28)(x, y);
  const eyes = union(oval(lookX - 0.16, lookY - 0.17, 0.08), oval(lookX + 0.16, lookY - 0.17, 0.08));
  return {
    name: `lamp ${color} ${direction}`,
    reach: 1.5,
    layers: () => [
      [color, glow(1.5, 0.5)],
      [LAMP_CORE, oval(0, -0.66, 0.13, 0.22)],
      [color, oval(0, 0, 0.53)],
      [BACKGROUND, union(mouth, eyes)],
    ],
  };
}

/** What each of the four ghosts wears: horns, a bow, an antenna and a top hat. A ghost's `costume` is the index. */
const HEADWEAR: readonly Shape[] = [
  mirrored(oval(0.4, -0.5, 0.12, 0.24)),
  union(mirrored(oval(0.24, -0.6, 0.17, 0.15)), oval(0, -0.56, 0.1)),
  union(box(-0.04, -0.7, 0.04, -0.4), oval(0, -0.74, 0.12)),
  union(box(-0.44, -0.52, 0.44, -0.41), box(-0.26, -0.82, 0.26, -0.5)),
];
/** The lower half of a ghost, with its wavy edge. */
const HEM: Shape = (x, y) => y >= 0 && y <= 0.56 + 0.075 * Math.sin(14 * x) && Math.abs(x) <= 0.5 + 0.14 * y;

function eyeLayers(color: string, direction: Direction): [string, Shape][] {
  const lookX = STEP_X[direction];
  const lookY = STEP_Y[direction];
  const pair = (shift: number, radiusX: number, radiusY: number): Shape =>
    union(...[-0.18, 0.18].map((side) => oval(side + shift * lookX, shift * lookY, radiusX, radiusY)));
  return [
    [color, pair(0.11, 0.115, 0.17)],
    [FLASH_WHITE, pair(0.16, 0.05, 0.05)],
  ];
}

export function ghostSprite(color: string, costume: number, direction: Direction): Sprite {
  return {
    name: `ghost ${color} ${costume} ${direction}`,
    reach: 1.1,
    layers: () => [
      [color, glow(1.1, 0.6)],
      [color, union(oval(0, 0, 0.5), HEM, HEADWEAR[costume])],
      ...eyeLayers(BACKGROUND, direction),
    ],
  };
}

/** A ghost that has been eaten. */
export function eyesSprite(color: string, direction: Direction): Sprite {
  return { name: `eyes ${color} ${direction}`, reach: 0.5, layers: () => eyeLayers(color, direction) };
}

/** A sensor reading: a disc in the color that was read, with the arrow that was read on it. */
export function readingSprite(color: string = FLASH_WHITE, arrow: Arrow | undefined = undefined): Sprite {
  return {
    name: `reading ${color} ${arrow}`,
    reach: 0.5,
    layers: () => [
      [color, oval(0, 0, 0.45)],
      [BACKGROUND, arrow ? arrowShape(arrow) : () => false],
    ],
  };
}

function arrowShape(arrow: Arrow): Shape {
  if (arrow === "here") return oval(0, 0, 0.16);
  const angle = (2 * Math.PI * ARROWS.indexOf(arrow)) / COMPASS_POINTS;
  return (x, y) => {
    const ahead = x * Math.sin(angle) - y * Math.cos(angle);
    const aside = Math.abs(x * Math.cos(angle) + y * Math.sin(angle));
    // The arrow's head is a triangle in front of the center, and its shaft is a bar behind.
    if (ahead >= 0) return aside <= 0.75 * (0.4 - ahead);
    return ahead >= -0.34 && aside <= 0.08;
  };
}

/** The cross on a cell where the player tried to catch a hidden ghost. */
export function crossSprite(isHit: boolean): Sprite {
  const cross: Shape = (x, y) => Math.abs(Math.abs(x) - Math.abs(y)) < 0.12 && Math.hypot(x, y) < 0.48;
  return { name: `cross ${isHit}`, reach: 0.5, layers: () => [[isHit ? LAMP : FLASH_WHITE, cross]] };
}

const WALL_HALF_WIDTH = 0.26;
const WALL_EDGE_WIDTH = 0.09;

/** One tile of wall, which joins the walls among its neighbors. `isWall` is asked about steps of −1, 0 and 1. */
export function wallSprite(edge: string, fill: string, isWall: (dx: number, dy: number) => boolean): Sprite {
  const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => Number(isWall(dx, dy))));

  /** The distance to the wall's skeleton: the lines between the centers of its tiles, and the squares between four. */
  function depthAt(x: number, y: number): number {
    const dx = x < 0 ? -1 : 1;
    const dy = y < 0 ? -1 : 1;
    if (isWall(dx, 0) && isWall(0, dy) && isWall(dx, dy)) return 0;
    return Math.min(Math.hypot(x, y), isWall(dx, 0) ? Math.abs(y) : 1, isWall(0, dy) ? Math.abs(x) : 1);
  }

  return {
    name: `wall ${edge} ${around.join("")}`,
    reach: 0.5,
    layers: () => [
      [edge, (x, y) => 0.35 * clamp((0.5 - depthAt(x, y)) / (0.5 - WALL_HALF_WIDTH), 0, 1) ** 2],
      [edge, (x, y) => depthAt(x, y) <= WALL_HALF_WIDTH + WALL_EDGE_WIDTH / 2],
      [fill, (x, y) => depthAt(x, y) <= WALL_HALF_WIDTH - WALL_EDGE_WIDTH / 2],
    ],
  };
}
