/**
 * Turns a picture of a student's code at work into HTML for a page of feedback. Such a page has no script to step
 * through the picture, so it shows the last frame.
 */
import { html, type Markup } from "../../core/html.ts";
import { drawPicture, stepCountOf } from "../drawing/index.ts";
import { DRAWING_STYLE } from "../drawing/svg.ts";
import type { Picture } from "../projects/pictures.ts";

/** The width in pixels of a page of feedback on a laptop. A narrower screen scrolls, and paper shrinks the picture. */
const PAGE_WIDTH = 900;

export const PICTURE_STYLE = `
figure { margin: 0 0 1rem; break-inside: avoid }
figcaption { font-size: .9rem }
${DRAWING_STYLE}`;

export function pictureMarkup(picture: Picture, width = PAGE_WIDTH): Markup {
  if (picture.kind === "several") return html`${picture.pictures.map((each) => pictureMarkup(each, width))}`;
  const { markup, caption } = drawPicture(picture, { step: stepCountOf(picture) - 1, width });
  return html`<figure><div class="drawing" tabindex="0">${markup}</div><figcaption>${caption} ${picture.legend}</figcaption></figure>`;
}
