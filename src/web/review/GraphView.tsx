/**
 * Draws how a game went over time, on the first screen of its review. The numbered moments are the mistakes that the
 * review lists.
 */

import type { JSX } from "preact";
import type { ReviewGraph } from "../../coach/review.ts";
import { describeTime } from "../../coach/wording.ts";
import type { Game } from "../../core/game.ts";

/** The first series is drawn as columns, the second as narrower columns in front of those, and the third as dots. */
const STYLES = ["wide", "narrow", "dots"] as const;

interface GraphViewProps {
  readonly game: Game;
  readonly graph: ReviewGraph;
  /** The ticks (steps of the game) of the moments, which are numbered above the graph. */
  readonly momentTicks: readonly number[];
}

/** The review's graph. Shapes are placed in percent, so it stretches to any width while its text keeps its size. */
export function GraphView({
  game,
  graph: { title, unit, ticks, series },
  momentTicks,
}: GraphViewProps): JSX.Element | null {
  const allValues = series.flatMap(({ values }) => values.filter((value) => value !== null));
  if (allValues.length === 0) return null;
  // The unit "share" means values from 0 to 1, which are labeled in percent. Each of `ticks` gets one column.
  const top = unit === "share" ? 1 : Math.max(1, Math.ceil(Math.max(...allValues)));
  const bottom = Math.min(0, Math.floor(Math.min(...allValues)));
  const columnWidth = 100 / ticks.length;
  const xOfColumn = (index: number): number => (index + 0.5) * columnWidth;
  const yOfValue = (value: number): number => (100 * (top - value)) / (top - bottom);
  const columnAt = (tick: number): number => ticks.findLastIndex((each, index) => each <= tick || index === 0);
  // Each number is spaced from the one before it, and the first (whose neighbor has index −1) from the left edge.
  const xOfMoment = (index: number): number => (index < 0 ? 0 : xOfColumn(columnAt(momentTicks[index])));

  function shape(style: (typeof STYLES)[number], value: number, index: number): JSX.Element {
    if (style === "dots") return <circle key={index} cx={`${xOfColumn(index)}%`} cy={`${yOfValue(value)}%`} r={4} />;
    // The columns of a lone series overlap a little, so that they form one area with no seams.
    const wideShare = series.length > 1 ? 0.9 : 1.05;
    const width = columnWidth * (style === "narrow" ? 0.5 : wideShare);
    const height = yOfValue(0) - yOfValue(value);
    return (
      <rect
        key={index}
        x={`${xOfColumn(index) - width / 2}%`}
        y={`${yOfValue(value)}%`}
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
        {momentTicks.map((tick, index) => (
          <div key={tick} style={{ "--stretch": `${xOfMoment(index) - xOfMoment(index - 1)}%` }}>
            <span class="review-mark">{index + 1}</span>
          </div>
        ))}
      </div>
      <div class="review-graph-scale" aria-hidden="true">
        <span>{axisLabel(top)}</span>
        <span>{axisLabel(bottom)}</span>
      </div>
      <svg role="img" aria-label={`${title}. The moments that it marks are listed below.`}>
        {momentTicks.map((tick, index) => (
          <line key={tick} class="moment" x1={`${xOfMoment(index)}%`} x2={`${xOfMoment(index)}%`} y1="0" y2="100%" />
        ))}
        {series.map(({ label, values }, seriesIndex) => (
          <g key={label} class={STYLES[seriesIndex]}>
            {values.map((value, index) => value !== null && shape(STYLES[seriesIndex], value, index))}
          </g>
        ))}
        <line x1="0" x2="100%" y1={`${yOfValue(0)}%`} y2={`${yOfValue(0)}%`} />
      </svg>
      <div class="review-graph-times" aria-hidden="true">
        <span>{describeTime(game, ticks[0])}</span>
        <span>{describeTime(game, ticks[ticks.length - 1])}</span>
      </div>
      <ul aria-label="Legend">
        {series.map(({ label }, seriesIndex) => (
          <li key={label} class={STYLES[seriesIndex]}>
            {label}
          </li>
        ))}
      </ul>
    </figure>
  );
}
