/**
 * Draws the small maps in the panel that shows a bot's thinking. A belief is a hidden ghost's probability on each tile,
 * and paint is the tiles and paths that a bot marks to show its work.
 */

import type { ComponentChildren, JSX } from "preact";
import type { Maze } from "../../core/maze.ts";
import type { Size } from "../../core/tiles.ts";
import type { NotedBeliefs, Paint } from "../../replay/notes.ts";
import { paintedTiles } from "../board/bot-paint.ts";
import { LAMP } from "../board/palette.ts";

interface MapsProps {
  readonly maze: Maze | null;
  /** The beliefs that the game itself works out from the same evidence, one grid for each ghost. */
  readonly exact: NotedBeliefs;
  /** The beliefs that the bot reported, if it did. */
  readonly own: NotedBeliefs | undefined;
  readonly paint: Paint | undefined;
}

/**
 * For a game with hidden ghosts, draws each of the bot's beliefs beside the exact one, and whatever the bot painted.
 */
export function BotMaps({ maze, exact, own = [], paint }: MapsProps): JSX.Element | null {
  const grid = exact.find(Boolean);
  if (!grid) return null;
  const board = { maze, size: { width: grid[0].length, height: grid.length } };
  return (
    <div class="bot-maps">
      {exact.flatMap((exactRows, ghost) => {
        const whose = exact.length > 1 ? `Ghost ${ghost + 1}: ` : "";
        const botRows = own[ghost];
        if (!exactRows || !botRows) return [];
        const highestChance = Math.max(...[...exactRows, ...botRows].map((row) => Math.max(...row)));
        const color = `var(--ghost-${ghost % 4})`;
        const square = (x: number, y: number, chance: number): JSX.Element | false =>
          chance > 0 && (
            <Square key={`${x} ${y}`} x={x} y={y} color={color} opacity={Math.sqrt(chance / highestChance)} />
          );
        return Object.entries({ "the bot's belief": botRows, "the exact one": exactRows }).map(([name, belief]) => (
          <SmallMap key={whose + name} {...board} caption={whose + name}>
            {belief.flatMap((row, y) => row.map((chance, x) => square(x, y, chance)))}
          </SmallMap>
        ));
      })}
      {paint && (
        <SmallMap {...board} caption="What it painted">
          {paintedTiles(paint).map((tile, index) => (
            <Square key={index} {...tile} />
          ))}
          {paint.paths?.map(({ points, color = LAMP }, index) => (
            <polyline key={index} points={points.map(({ x, y }) => `${x},${y}`).join(" ")} stroke={color} />
          ))}
        </SmallMap>
      )}
    </div>
  );
}

function SmallMap({
  maze,
  size,
  caption,
  children,
}: {
  maze: Maze | null;
  size: Size;
  caption: string;
  children: ComponentChildren;
}): JSX.Element {
  const walls = maze?.rows.flatMap((row, y) =>
    [...row].map((sign, x) => (sign === "#" ? `M${x - 0.5} ${y - 0.5}h1v1h-1z` : "")),
  );
  return (
    <figure>
      <svg viewBox={`-0.5 -0.5 ${size.width} ${size.height}`} aria-hidden="true">
        <path d={walls?.join("")} />
        {children}
      </svg>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function Square({ x, y, color, opacity }: { x: number; y: number; color: string; opacity: number }): JSX.Element {
  return <rect x={x - 0.5} y={y - 0.5} width={1} height={1} fill={color} opacity={opacity} />;
}
