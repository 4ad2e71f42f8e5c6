/** What is on one tile of a figure, for a cell of the board, a screen reader or paper. */
import { DOOR, WALL } from "../../../../core/maze.ts";
import { type Point, tileAt } from "../../../../core/tiles.ts";
import type { Figure } from "../../../../course/lessons/content.ts";
import type { ReadingAt } from "../../../../games/ghost-buster/evidence.ts";
import { ARROWS } from "../../../../inference/sensors.ts";
import { formatChance, nameReading } from "../../../../inference/wording.ts";

interface TileContents {
  readonly chance: number | undefined;
  readonly label: string | undefined;
  /** The latest taken here. */
  readonly reading: ReadingAt | undefined;
}

export function isAt(tile: Point): (thing: Point | null | undefined) => boolean {
  return (thing) => thing?.x === tile.x && thing.y === tile.y;
}

export function contentsOf(figure: Figure, tile: Point): TileContents {
  return {
    chance: figure.chances?.[tileAt(figure, tile.x, tile.y)],
    label: figure.labels?.find(isAt(tile))?.text,
    reading: figure.readings?.findLast(isAt(tile)),
  };
}

/** From 0 to 1. Mostly relative to the likeliest tile, so that the shape of a faint belief still shows. */
export function heatOf({ chances = [] }: Figure, chance = 0): number {
  const most = Math.max(...Array.from(chances));
  return chance === 0 ? 0 : (chance / most) ** 0.6 * most ** 0.22;
}

/** "O↗" */
export function badgeOf({ color, direction }: ReadingAt): string {
  // The variation selector keeps phones from drawing the diagonal arrows as emoji.
  const arrow = direction ? `${"↑↗→↘↓↙←↖•"[ARROWS.indexOf(direction)]}\uFE0E` : "";
  return (color?.[0].toUpperCase() ?? "") + arrow;
}

export function describeTile(figure: Figure, tile: Point): string {
  const { maze, player, ghosts = [], trail } = figure;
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
    trail?.some(here) && "on his walk",
    chance !== undefined && zone !== WALL && formatChance(chance, "percent"),
    reading && `read ${nameReading(reading)}`,
  ];
  return parts.filter(Boolean).join(", ") || "open";
}
