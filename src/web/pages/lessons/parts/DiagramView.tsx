import type { JSX } from "preact";
import { drawPicture, stepCountOf } from "../../../../course/drawing/index.ts";
import { DRAWING_STYLE } from "../../../../course/drawing/svg.ts";
import type { Diagram } from "../../../../course/lessons/content.ts";
import "./diagram.css";

/** A diagram is drawn for the narrowest phone and then scaled up, so that its type grows with a projector's screen. */
const DRAWN_WIDTH = 290;

/** A tree, a graph, a plot or a table, as the projects draw them. */
export function DiagramView({ diagram, note }: { diagram: Diagram; note?: string }): JSX.Element {
  const { picture, description } = diagram;
  const { markup } = drawPicture(picture, { step: stepCountOf(picture) - 1, width: DRAWN_WIDTH });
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

document.head.append(Object.assign(document.createElement("style"), { textContent: DRAWING_STYLE }));
