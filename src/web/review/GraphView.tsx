/**
 * Draws how a game went over time, on the first screen of its review. The numbered moments are the mistakes that the
 * review lists.
 */

import type { JSX } from "preact";
import type { Graph } from "../../coach/review.ts";
import { timeOf } from "../../coach/wording.ts";
import type { Game } from "../../core/game.ts";

/** How each series is drawn, by its place: as columns, as narrower columns in front of those, and as dots. */
const STYLES = ["wide", "narrow", "dots"] as const;

interface GraphViewProps {
  readonly game: Game;
  readonly graph: Graph;
  /** The ticks of the moments, which are numbered above the graph. */
  readonly marks: readonly number[];
}

/** The review's graph. Shapes are placed in percent, so it stretches to any width while its text keeps its size. */
export function GraphView({ game, graph: { title, unit, ticks, series }, marks }: GraphViewProps): JSX.Element | null {
  const figures = series.flatMap(({ values }) => values.filter((value) => value !== null));
  if (figures.length === 0) return null;
  const top = unit === "share" ? 1 : Math.max(1, Math.ceil(Math.max(...figures)));
  const bottom = Math.min(0, Math.floor(Math.min(...figures)));
  const column = 100 / ticks.length;
  const middleOf = (index: number): number => (index + 0.5) * column;
  const levelOf = (value: number): number => (100 * (top - value)) / (top - bottom);
  const columnAt = (tick: number): number => ticks.findLastIndex((each, index) => each <= tick || index === 0);
  const markAt = (index: number): number => (index < 0 ? 0 : middleOf(columnAt(marks[index])));

  function shape(style: (typeof STYLES)[number], value: number, index: number): JSX.Element {
    if (style === "dots") return <circle key={index} cx={`${middleOf(index)}%`} cy={`${levelOf(value)}%`} r={4} />;
    const wideShare = series.length > 1 ? 0.9 : 1.05;
    const width = column * (style === "narrow" ? 0.5 : wideShare);
    const height = levelOf(0) - levelOf(value);
    return (
      <rect
        key={index}
        x={`${middleOf(index) - width / 2}%`}
        y={`${levelOf(value)}%`}
        width={`${width}%`}
        height={`${height}%`}
      />
    );
  }

  const axisLabel = (value: number): string => (unit === "share" ? `${100 * value}%` : `${value}`);
  return (
    <figure class="review-graph">
      <figcaption>{title}</figcaption>
      <div class="review-graph-marks" aria-hidden="true">
        {marks.map((tick, index) => (
          <div key={tick} style={{ "--stretch": `${markAt(index) - markAt(index - 1)}%` }}>
            <span class="review-mark">{index + 1}</span>
          </div>
        ))}
      </div>
      <div class="review-graph-scale" aria-hidden="true">
        <span>{axisLabel(top)}</span>
        <span>{axisLabel(bottom)}</span>
      </div>
      <svg role="img" aria-label={`${title}. The moments that it marks are listed below.`}>
        {marks.map((tick, index) => (
          <line key={tick} class="moment" x1={`${markAt(index)}%`} x2={`${markAt(index)}%`} y1="0" y2="100%" />
        ))}
        {series.map(({ label, values }, place) => (
          <g key={label} class={STYLES[place]}>
            {values.map((value, index) => value !== null && shape(STYLES[place], value, index))}
          </g>
        ))}
        <line x1="0" x2="100%" y1={`${levelOf(0)}%`} y2={`${levelOf(0)}%`} />
      </svg>
      <div class="review-graph-times" aria-hidden="true">
        <span>{timeOf(game, ticks[0])}</span>
        <span>{timeOf(game, ticks[ticks.length - 1])}</span>
      </div>
      <ul aria-label="Legend">
        {series.map(({ label }, place) => (
          <li key={label} class={STYLES[place]}>
            {label}
          </li>
        ))}
      </ul>
    </figure>
  );
}
