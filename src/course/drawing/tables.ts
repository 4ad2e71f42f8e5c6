/**
 * Draws tables as HTML, for the app and for print. They come from a picture, a step-by-step illustration of what a
 * student's code did, which has one frame for each step. A row may have a tint, a named color such as "good" or "bad".
 */
import { html, type Markup } from "../../core/html.ts";
import type { PictureOf, PictureTable } from "../projects/pictures.ts";
import { type DrawingView, type DrawnPicture, TINTS } from "./svg.ts";

/** Two more hexadecimal digits make a color translucent. */
const TRANSLUCENT = "48";

export function drawTables({ frames }: PictureOf<"tables">, { step }: DrawingView): DrawnPicture {
  const { caption, tables } = frames[step];
  return { markup: html`${tables.map(drawTable)}`, caption };
}

function drawTable({ title, columns, rows }: PictureTable): Markup {
  const head = columns.map((column) => (column ? html`<th scope="col">${column}</th>` : html`<td></td>`));
  const body = rows.map(({ cells, tint }) => {
    // A tinted row also differs in its font, for those who cannot tell the colors apart.
    const fontStyle = tint === "bad" ? "font-style: italic" : "font-weight: 700";
    const style = tint ? html` style="background: ${TINTS[tint]}${TRANSLUCENT}; ${fontStyle}"` : "";
    return html`<tr${style}>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  });
  const caption = title ? html`<caption>${title}</caption>` : "";
  return html`<table>${caption}<thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
}
