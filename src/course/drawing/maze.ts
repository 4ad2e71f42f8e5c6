/**
 * Draws the mazes of the programming projects as SVG, for the app and for printed pages. Tints, numbers, arrows and a
 * path on the tiles show what a student's code did.
 */
import { html, type Markup } from "../../core/html.ts";
import { clamp } from "../../core/tiles.ts";
import type { Frame, Mark, PictureOf } from "../projects/pictures.ts";
import {
  arrowhead,
  CHARACTER_WIDTH,
  type Drawing,
  focusAt,
  largest,
  rounded,
  SMALLEST_FONT_PIXELS,
  svg,
  TINTS,
  text,
  through,
  type View,
} from "./svg.ts";

const SMALLEST_TILE = 10;
const SMALLEST_TILE_ABREAST = 16;
const LARGEST_TILE = 46;
/** A tile of this size has room for a sign above a figure, and for the lines of the grid. */
const ROOMY_TILE = 26;
const PLAIN_TILE = 32;
const PHONE_WIDTH = 300;
const GAP = 12;
const WALL_COLOR = "#555b75";
const ANGLES = { right: 0, down: 90, left: 180, up: 270 } as const;

type Board = Frame["boards"][number];

export function drawMaze(picture: PictureOf<"maze">, { step, width }: View): Drawing {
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
  const tile = clamp(Math.floor(PHONE_WIDTH / columnsOf(rows)), SMALLEST_TILE, PLAIN_TILE);
  const board = drawBoard(rows, { title: "", marks: [] }, tile);
  return html`<div class="drawing" data-scrolls tabindex="0">${board}</div>`;
}

/** The size is the same at every step. As many boards stand side by side as can be read that way. */
function tileSizeFor({ rows, frames }: PictureOf<"maze">, width: number): number {
  const boards = frames.flatMap((frame) => frame.boards);
  const longestText = largest(boards.flatMap(({ marks }) => marks.map((mark) => mark.text?.length ?? 0)));
  const textPixels = Math.ceil(longestText * CHARACTER_WIDTH * SMALLEST_FONT_PIXELS) + 2;
  const least = longestText === 0 ? SMALLEST_TILE : Math.max(textPixels, ROOMY_TILE);
  // The outer walls are drawn half as thick.
  const columns = Math.max(1, largest(boards.map((board) => columnsOf(board.rows ?? rows))) - 1);
  const sizeWith = (abreast: number): number => Math.floor((width - GAP * (abreast - 1)) / abreast / columns);
  let abreast = Math.max(1, largest(frames.map((frame) => frame.boards.length)));
  while (abreast > 1 && sizeWith(abreast) < Math.max(least, SMALLEST_TILE_ABREAST)) abreast--;
  return Math.max(least, Math.min(sizeWith(abreast), LARGEST_TILE));
}

function columnsOf(rows: readonly string[]): number {
  return largest(rows.map((row) => row.length));
}

function drawBoard(rows: readonly string[], { title, marks, path = [] }: Board, size: number): Markup {
  const columns = columnsOf(rows);
  const signs = rows.flatMap((row) => row.padEnd(columns).split(""));
  const isWalledIn = /^#+$/.test(`${rows[0]}${rows.at(-1)}${rows.map((row) => `${row[0]}${row.at(-1)}`).join("")}`);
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
  const floor = signs.map((sign, tile) => (sign !== "#" && size >= ROOMY_TILE ? square(tile) : ""));
  const marksByTile = new Map<number, Mark>();
  for (const mark of marks) marksByTile.set(mark.tile, { ...marksByTile.get(mark.tile), ...mark });
  const contents = signs.map((sign, tile) => drawTile(middleOf(tile), size, sign, marksByTile.get(tile)));

  const walker = path.at(-1) ?? signs.indexOf("P");
  const focus = walker < 0 ? "" : focusAt(middleOf(walker)[0]);

  const content = html`${focus}${tints}<path d="${floor}" fill="none" stroke="#8884"/><path d="${walls}" fill="${WALL_COLOR}"/><path d="${through(path.map(middleOf))}" fill="none" stroke="${TINTS.lamp}" stroke-width="${rounded(Math.max(2, size / 8))}" stroke-linejoin="round" stroke-linecap="round"/>${contents}`;
  return svg(columns * size - 2 * crop, rows.length * size - 2 * crop, title || "The maze", content);
}

/** A tile may hold a sign of the maze and an arrow side by side, and a figure under them. */
function drawTile([x, y]: [number, number], size: number, sign: string, mark: Mark | undefined): Markup {
  const { text: figure = "", arrow } = mark ?? {};
  const hasSign = sign !== "#" && sign !== " ";
  const drop = (hasSign || arrow) && figure !== "" ? 0.2 * size : 0;
  const spread = hasSign && arrow ? 0.22 * size : 0;
  const isShared = drop > 0 || spread > 0;
  const figureSize = Math.min(0.3 * size, (size - 2) / (figure.length * CHARACTER_WIDTH));
  const parts = [text(x, y + drop, figure, fontOf(figureSize))];

  if (sign === ".") {
    const middle = html`cx="${rounded(x - spread)}" cy="${rounded(y - drop)}"`;
    parts.push(html`<circle ${middle} r="${rounded(0.6 + size / 14)}" fill="currentColor"/>`);
  } else if (hasSign) {
    parts.push(text(x - spread, y - drop, sign, html`${fontOf(size * (isShared ? 0.36 : 0.5))} font-weight="bold"`));
  }

  if (arrow) {
    const length = size * (isShared ? 0.24 : 0.36);
    const radians = (ANGLES[arrow] * Math.PI) / 180;
    const tipX = x + spread + (length / 2) * Math.cos(radians);
    const tipY = y - drop + (length / 2) * Math.sin(radians);
    parts.push(arrowhead(tipX, tipY, ANGLES[arrow], length));
  }
  return html`${parts}`;
}

function fontOf(pixels: number): Markup {
  return html`font-size="${Math.max(SMALLEST_FONT_PIXELS, Math.floor(pixels))}"`;
}
