/**
 * Draws the mazes of the programming projects as SVG, for the app and for printed pages. Colors (tints), numbers,
 * arrows and a path on the tiles show what a student's code did.
 */
import { html, type Markup } from "../../core/html.ts";
import { clamp } from "../../core/tiles.ts";
import type { MazeFrame, PictureOf, TileMark } from "../projects/pictures.ts";
import {
  arrowhead,
  CHARACTER_WIDTH,
  type DrawingView,
  type DrawnPicture,
  focusAt,
  MIN_FONT_PIXELS,
  maxOf,
  pathData,
  roundPixels,
  svg,
  TINTS,
  text,
} from "./svg.ts";

const MIN_TILE_PIXELS = 10;
/** Boards stand side by side only while their tiles can be this large. */
const MIN_SIDE_BY_SIDE_TILE_PIXELS = 16;
const MAX_TILE_PIXELS = 46;
/** A tile of this size has room for a sign above a number, and for the lines of the grid. */
const ROOMY_TILE_PIXELS = 26;
const MAX_PLAIN_TILE_PIXELS = 32;
const PHONE_WIDTH = 300;
const BOARD_GAP_PIXELS = 12;
const WALL_COLOR = "#555b75";
const ANGLES = { right: 0, down: 90, left: 180, up: 270 } as const;

/** One copy of the maze, with marks on its tiles. A step of the picture may show several, to compare them. */
type Board = MazeFrame["boards"][number];

export function drawMaze(picture: PictureOf<"maze">, { step, width }: DrawingView): DrawnPicture {
  const { boards, caption } = picture.frames[step];
  const tile = tileSizeFor(picture, width);
  const drawn = boards.map((board) => {
    const title = board.title ? html`<div class="drawing-title">${board.title}</div>` : "";
    return html`<div>${title}${drawBoard(board.rows ?? picture.rows, board, tile)}</div>`;
  });
  return { markup: html`${drawn}`, caption };
}

/** A maze with nothing marked on it, as a handout or a message shows one. It fits a small phone if it can. */
export function drawPlainMaze(rows: readonly string[]): Markup {
  const tile = clamp(Math.floor(PHONE_WIDTH / columnsOf(rows)), MIN_TILE_PIXELS, MAX_PLAIN_TILE_PIXELS);
  const board = drawBoard(rows, { title: "", marks: [] }, tile);
  // `data-scrolls` tells the app to leave the arrow keys to this box.
  return html`<div class="drawing" data-scrolls tabindex="0">${board}</div>`;
}

/** The size is the same at every step. As many boards stand side by side as can be read that way. */
function tileSizeFor({ rows, frames }: PictureOf<"maze">, width: number): number {
  const boards = frames.flatMap((frame) => frame.boards);
  const longestText = maxOf(boards.flatMap(({ marks }) => marks.map((mark) => mark.text?.length ?? 0)));
  const textPixels = Math.ceil(longestText * CHARACTER_WIDTH * MIN_FONT_PIXELS) + 2;
  const minSize = longestText === 0 ? MIN_TILE_PIXELS : Math.max(textPixels, ROOMY_TILE_PIXELS);
  // The outer walls are drawn half as thick.
  const columns = Math.max(1, maxOf(boards.map((board) => columnsOf(board.rows ?? rows))) - 1);
  const sizeWith = (boardsPerRow: number): number =>
    Math.floor((width - BOARD_GAP_PIXELS * (boardsPerRow - 1)) / boardsPerRow / columns);
  let boardsPerRow = Math.max(1, maxOf(frames.map((frame) => frame.boards.length)));
  while (boardsPerRow > 1 && sizeWith(boardsPerRow) < Math.max(minSize, MIN_SIDE_BY_SIDE_TILE_PIXELS)) boardsPerRow--;
  return Math.max(minSize, Math.min(sizeWith(boardsPerRow), MAX_TILE_PIXELS));
}

function columnsOf(rows: readonly string[]): number {
  return maxOf(rows.map((row) => row.length));
}

/**
 * Each character of `rows` is a tile's sign: # is a wall, P the player, and a dot is food. `size` is a tile's, in
 * pixels.
 */
function drawBoard(rows: readonly string[], { title, marks, path = [] }: Board, size: number): Markup {
  const columns = columnsOf(rows);
  const signs = rows.flatMap((row) => row.padEnd(columns).split(""));
  const sides = rows.map((row) => `${row[0]}${row.at(-1)}`).join("");
  const isWalledIn = /^#+$/.test(`${rows[0]}${rows.at(-1)}${sides}`);
  // The outer half of a surrounding wall is cut off, to save room.
  const crop = isWalledIn && rows.length > 2 ? size / 2 : 0;
  const middleOf = (tile: number): [number, number] => [
    ((tile % columns) + 0.5) * size - crop,
    (Math.floor(tile / columns) + 0.5) * size - crop,
  ];
  function square(tile: number): string {
    const [x, y] = middleOf(tile);
    return `M${x - size / 2} ${y - size / 2}h${size}v${size}h${-size}z`;
  }

  const tints = marks.map(({ tile, tint, strength }) => {
    const opacity = (0.8 * clamp(strength, 0, 1)).toFixed(2);
    return html`<path d="${square(tile)}" fill="${TINTS[tint]}" opacity="${opacity}"/>`;
  });
  const walls = signs.map((sign, tile) => (sign === "#" ? square(tile) : ""));
  const floor = signs.map((sign, tile) => (sign !== "#" && size >= ROOMY_TILE_PIXELS ? square(tile) : ""));
  const marksByTile = new Map<number, TileMark>();
  for (const mark of marks) marksByTile.set(mark.tile, { ...marksByTile.get(mark.tile), ...mark });
  const contents = signs.map((sign, tile) => drawTile(middleOf(tile), size, sign, marksByTile.get(tile)));

  // The app scrolls a wide drawing to keep its focus in view: the end of the path, or else the player.
  const focusTile = path.at(-1) ?? signs.indexOf("P");
  const focus = focusTile < 0 ? "" : focusAt(middleOf(focusTile)[0]);

  const gridLines = html`<path d="${floor}" fill="none" stroke="#8884"/>`;
  const wallSquares = html`<path d="${walls}" fill="${WALL_COLOR}"/>`;
  const pathWidth = roundPixels(Math.max(2, size / 8));
  // The tint "lamp" is the color of a highlight.
  const pathLine = html`<path d="${pathData(path.map(middleOf))}" fill="none" stroke="${TINTS.lamp}" stroke-width="${pathWidth}" stroke-linejoin="round" stroke-linecap="round"/>`;
  const content = html`${focus}${tints}${gridLines}${wallSquares}${pathLine}${contents}`;
  return svg(columns * size - 2 * crop, rows.length * size - 2 * crop, title || "The maze", content);
}

/** A tile may hold a sign of the maze and an arrow side by side, and a label under them. */
function drawTile([x, y]: [number, number], size: number, sign: string, mark: TileMark | undefined): Markup {
  const { text: label = "", arrow } = mark ?? {};
  const hasSign = sign !== "#" && sign !== " ";
  const offsetY = (hasSign || arrow) && label !== "" ? 0.2 * size : 0;
  const offsetX = hasSign && arrow ? 0.22 * size : 0;
  const isShared = offsetY > 0 || offsetX > 0;
  const labelSize = Math.min(0.3 * size, (size - 2) / (label.length * CHARACTER_WIDTH));
  const parts = [text(x, y + offsetY, label, fontOf(labelSize))];

  if (sign === ".") {
    const middle = html`cx="${roundPixels(x - offsetX)}" cy="${roundPixels(y - offsetY)}"`;
    parts.push(html`<circle ${middle} r="${roundPixels(0.6 + size / 14)}" fill="currentColor"/>`);
  } else if (hasSign) {
    parts.push(
      text(x - offsetX, y - offsetY, sign, html`${fontOf(size * (isShared ? 0.36 : 0.5))} font-weight="bold"`),
    );
  }

  if (arrow) {
    const length = size * (isShared ? 0.24 : 0.36);
    const radians = (ANGLES[arrow] * Math.PI) / 180;
    const tipX = x + offsetX + (length / 2) * Math.cos(radians);
    const tipY = y - offsetY + (length / 2) * Math.sin(radians);
    parts.push(arrowhead(tipX, tipY, ANGLES[arrow], length));
  }
  return html`${parts}`;
}

function fontOf(pixels: number): Markup {
  return html`font-size="${Math.max(MIN_FONT_PIXELS, Math.floor(pixels))}"`;
}
