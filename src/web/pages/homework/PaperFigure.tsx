/** Draws the board of a homework question as an SVG in black and gray, for the printed sheets. */

import type { JSX } from "preact";
import { DOOR, WALL } from "../../../core/maze.ts";
import { type Point, pointOf } from "../../../core/tiles.ts";
import type { BoardFigure } from "../../../course/lessons/content.ts";
import { badgeOf } from "../lessons/parts/tiles.ts";

const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };

/**
 * A figure in lines and letters, which takes little ink, survives a photocopier and can be drawn on. `note` is added to
 * its caption. `readings` are a sensor's readings on tiles, and `chances` are the probabilities of a hidden ghost, by
 * tile.
 */
export function PaperFigure({ figure, note }: { figure: BoardFigure; note: string }): JSX.Element {
  const { width, height, maze, player, ghosts = [], labels = [], readings = [] } = figure;
  // A tile's zone says what it is, such as a wall or the door of the ghosts' house.
  const tilesOf = (zone: number): Point[] =>
    [...(maze?.zones.keys() ?? [])].filter((tile) => maze?.zones[tile] === zone).map((tile) => pointOf(figure, tile));
  const gridLines = [
    ...Array.from({ length: width + 1 }, (_, x) => `M${x} 0v${height}`),
    ...Array.from({ length: height + 1 }, (_, y) => `M0 ${y}h${width}`),
  ];
  const isCorridor = height === 1;
  const tileTexts = [
    ...(player ? [{ ...player, text: `Y${ARROWS[player.heading]}` }] : []),
    ...ghosts.map((ghost) => ({ ...ghost, text: ghost.name[0] + ARROWS[ghost.heading] })),
    ...labels,
    // A badge is a reading in short: its color's initial and its arrow.
    ...readings.map((reading) => ({ ...reading, text: badgeOf(reading).toLowerCase() })),
    ...(isCorridor ? Array.from(figure.chances ?? [], (chance, x) => ({ x, y: 0, text: `${chance}` })) : []),
  ];
  const legend = [
    player && "Y: you",
    ...ghosts.map(({ name }) => `${name[0]}: ${name}`),
    ...readings.map((reading) => `${badgeOf(reading).toLowerCase()}: the reading`),
    labels.some(({ text }) => text === "?") && "?: the sensor",
    // Where only labels stand on a maze, the figure's own legend explains them.
    maze && !player && ghosts.length === 0 && figure.legend,
    tilesOf(DOOR).length > 0 && "bar: the door",
    note,
  ];
  const axis = (count: number): number[] => [...Array(count).keys()];
  const wallSquares = tilesOf(WALL).map(({ x, y }) => `M${x} ${y}h1v1h-1z`);
  const doorBars = tilesOf(DOOR).map(({ x, y }) => `M${x} ${y + 0.42}h1v.16h-1z`);
  // Lengths are in tiles. The view box has a margin at the top and the left for the axes' numbers.
  return (
    <figure class="paper-figure">
      <svg
        viewBox={`-0.7 -0.7 ${width + 0.8} ${height + 0.8}`}
        role="img"
        aria-label="The board for this question"
        font-size={0.036 * (width + 4)}
      >
        <path fill="#ccc" d={wallSquares.join("")} />
        <path d={doorBars.join("")} />
        <path stroke="#888" stroke-width={width / 400} d={gridLines.join("")} />
        {axis(width).map((x) => (
          <text key={`x${x}`} x={x + 0.5} y={-0.3}>
            {x}
          </text>
        ))}
        {axis(isCorridor ? 0 : height).map((y) => (
          <text key={`y${y}`} x={-0.35} y={y + 0.5}>
            {y}
          </text>
        ))}
        {tileTexts.map(({ x, y, text }) => (
          <text key={`${x} ${y} ${text}`} x={x + 0.5} y={y + 0.5} font-weight="700">
            {text}
          </text>
        ))}
      </svg>
      <figcaption>{legend.filter(Boolean).join(" · ")}</figcaption>
    </figure>
  );
}
