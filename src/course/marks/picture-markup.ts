/** How a picture of a student's code at work ends, as SVG that needs no script. */
import { html, type Markup } from "../../core/html.ts";
import { LEAF_PIXELS, LEVEL, layOutTree, TINTS } from "../projects/picture-layout.ts";
import type { Branch, Frame, Picture } from "../projects/pictures.ts";

const TILE_PIXELS = 44;

export const PICTURE_STYLE = `
figure { margin: 0 0 1rem }
figcaption { font-size: .9rem }
.boards { display: flex; flex-wrap: wrap; gap: .5rem; overflow-x: auto }
.boards svg { display: block; flex: none }
.boards text { fill: currentColor; text-anchor: middle }
.boards line { stroke: ${TINTS.lamp}; stroke-width: .05 }
.boards .pruned { opacity: .55 }
.boards .pruned line { stroke: ${TINTS.bad}; stroke-dasharray: .12 }
`;

export function pictureMarkup(picture: Picture): Markup {
  if (picture.kind === "tree") return figure(treeMarkup(picture.branches), picture.legend);
  if (picture.kind !== "maze") return html``;
  const { boards, caption } = picture.frames[picture.frames.length - 1];
  return figure(html`${boards.map((board) => boardMarkup(picture.rows, board))}`, `${caption} ${picture.legend}`);
}

function figure(drawing: Markup, caption: string): Markup {
  return html`<figure><div class="boards" tabindex="0">${drawing}</div><figcaption>${caption}</figcaption></figure>`;
}

function boardMarkup(rows: readonly string[], { title, marks }: Frame["boards"][number]): Markup {
  const width = rows[0].length;
  const signs = [...rows.join("")];
  const xOf = (tile: number): number => tile % width;
  const yOf = (tile: number): number => Math.floor(tile / width);
  const square = (tile: number): string => `M${xOf(tile)} ${yOf(tile)}h1v1h-1z`;
  const label = (tile: number, drop: number, size: number, text: string): Markup =>
    html`<text x="${xOf(tile) + 0.5}" y="${yOf(tile) + drop}" font-size="${size}">${text}</text>`;

  const texts = new Map(marks.map(({ tile, text }) => [tile, text]));
  const walls = signs.map((sign, tile) => (sign === "#" ? square(tile) : ""));
  const tints = marks.map(
    ({ tile, tint, strength }) =>
      html`<path d="${square(tile)}" fill="${TINTS[tint]}" opacity="${strength.toFixed(2)}"/>`,
  );
  const labels = signs.flatMap((sign, tile) => {
    const text = texts.get(tile);
    const hasSign = sign !== "#" && sign !== " ";
    return [
      hasSign ? label(tile, text ? 0.36 : 0.62, 0.36, sign === "." ? "●" : sign) : "",
      text ? label(tile, hasSign ? 0.8 : 0.62, 0.3, text) : "",
    ];
  });
  return html`<div>${title}<svg width="${TILE_PIXELS * width}" viewBox="0 0 ${width} ${rows.length}" role="img" aria-label="${title || "The maze"}">${tints}<path d="${walls}" fill="#555b75"/>${labels}</svg></div>`;
}

function treeMarkup(branches: readonly Branch[]): Markup {
  const { nodes, leaves, height } = layOutTree(branches);
  const drawn = nodes.map(({ x, depth, parent, label, agent, step }) => {
    const y = LEVEL * depth;
    const line = parent ? html`<line x1="${parent.x}" y1="${y - LEVEL + 0.25}" x2="${x}" y2="${y - 0.3}"/>` : "";
    const text = label || (agent === 0 ? "▲" : "▼");
    return html`<g class="${step === null ? "pruned" : ""}">${line}<text x="${x}" y="${y + 0.15}" font-size="${label ? 0.38 : 0.55}">${text}</text></g>`;
  });
  return html`<svg width="${LEAF_PIXELS * leaves}" viewBox="-0.5 -0.5 ${leaves} ${height}" role="img" aria-label="The game tree">${drawn}</svg>`;
}
