/**
 * Says what is on one tile of a figure, which is the maze or grid of a lesson or a homework question. The board's
 * cells, screen readers and printed sheets all use this. A tile's chance is the probability that a hidden ghost is
 * there.
 */
import { DOOR, WALL } from "../../../../core/maze.ts";
import { type Point, tileAt } from "../../../../core/tiles.ts";
import type { BoardFigure } from "../../../../course/lessons/content.ts";
import type { ReadingAt } from "../../../../games/ghost-buster/evidence.ts";
import { ARROWS } from "../../../../inference/sensors.ts";
import { formatChance, nameReading } from "../../../../inference/wording.ts";

interface TileContents {
  readonly chance: number | undefined;
  readonly label: string | undefined;
  /** The latest sensor reading that was taken on the tile. */
  readonly reading: ReadingAt | undefined;
}

export function isAt(tile: Point): (thing: Point | null | undefined) => boolean {
  return (thing) => thing?.x === tile.x && thing.y === tile.y;
}

export function contentsOf(figure: BoardFigure, tile: Point): TileContents {
  return {
    chance: figure.chances?.[tileAt(figure, tile.x, tile.y)],
    label: figure.labels?.find(isAt(tile))?.text,
    reading: figure.readings?.findLast(isAt(tile)),
  };
}

/**
 * How brightly to shade a tile with this chance, from 0 to 1. It depends mostly on how the tile compares with the
 * likeliest one, so that differences still show when all the chances are small.
 */
export function tileHeatOf({ chances = [] }: BoardFigure, chance = 0): number {
  const maxChance = Math.max(...Array.from(chances));
  // Exponents below 1 brighten the small values. The second factor dims a figure in which no tile is likely.
  return chance === 0 ? 0 : (chance / maxChance) ** 0.6 * maxChance ** 0.22;
}

/** A sensor reading in short, as its color's initial and its arrow: "O↗". */
export function badgeOf({ color, direction }: ReadingAt): string {
  // The variation selector keeps phones from drawing the diagonal arrows as emoji.
  const arrow = direction ? `${"↑↗→↘↓↙←↖•"[ARROWS.indexOf(direction)]}\uFE0E` : "";
  return (color?.[0].toUpperCase() ?? "") + arrow;
}

/** The words that a screen reader says for a tile. */
export function describeFigureTile(figure: BoardFigure, tile: Point): string {
  // `walkedTiles` is the path of the figure's first ghost.
  const { maze, player, ghosts = [], walkedTiles } = figure;
  const here = isAt(tile);
  const zone = maze?.zones[tileAt(figure, tile.x, tile.y)];
  const { chance, label, reading } = contentsOf(figure, tile);
  const parts = [
    zone === WALL && "wall",
    zone === DOOR && "door",
    label,
    here(player) && `you, facing ${player?.heading}`,
    ...ghosts.map((ghost) => here(ghost) && (maze ? `${ghost.name}, facing ${ghost.heading}` : ghost.name)),
    ...ghosts.map(({ name, aim }) => here(aim?.target) && `${name}’s target`),
    walkedTiles?.some(here) && "on his walk",
    chance !== undefined && zone !== WALL && formatChance(chance, "percent"),
    reading && `read ${nameReading(reading)}`,
  ];
  return parts.filter(Boolean).join(", ") || "open";
}
