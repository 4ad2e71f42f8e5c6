/**
 * Shows a diagram of a lesson or a homework question: a tree, a graph, a plot or a table. It is drawn by the same code
 * as the pictures of the programming projects.
 */
import type { JSX } from "preact";
import { drawPicture, stepCountOf } from "../../../../course/drawing/index.ts";
import { DRAWING_STYLE } from "../../../../course/drawing/svg.ts";
import type { Diagram } from "../../../../course/lessons/content.ts";
import "./diagram.css";

/** A diagram is drawn for the narrowest phone and then scaled up, so that its type grows with a projector's screen. */
const DRAWN_WIDTH_PIXELS = 290;

/** Shows the last step of the diagram's picture. A `note` is added to its caption. */
export function DiagramView({ diagram, note }: { diagram: Diagram; note?: string }): JSX.Element {
  const { picture, description } = diagram;
  const { markup } = drawPicture(picture, { step: stepCountOf(picture) - 1, width: DRAWN_WIDTH_PIXELS });
  return (
    <figure class="diagram">
      <div class="drawing" dangerouslySetInnerHTML={{ __html: markup.text }} />
      <figcaption class="dim">
        {description && <span class="visually-hidden">{description} </span>}
        {picture.legend}
        {note && ` · ${note}`}
      </figcaption>
    </figure>
  );
}

// The drawings' CSS is a string, because pages that the command line writes use it too.
document.head.append(Object.assign(document.createElement("style"), { textContent: DRAWING_STYLE }));
