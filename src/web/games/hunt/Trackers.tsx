/**
 * Hunt's "Trackers" panel. A tracker is a filter that estimates where a hidden ghost is: the exact one, a particle
 * filter, or one that assumes a random walk.
 */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { sum } from "../../../inference/distribution.ts";
import { ChoiceButtons } from "../../ui/ChoiceButtons.tsx";
import { formatCount } from "../../ui/text.ts";
import type { Controller } from "./Controller.ts";
import { PARTICLE_COUNTS, TRACKER_KINDS, type TrackerKind, TrackerRerun } from "./rerun.ts";

const NAMES: Record<TrackerKind, string> = { exact: "Exact", particles: "Particles", "random walk": "Random walk" };
const DESCRIPTIONS: Record<TrackerKind, string> = {
  exact: "Weighs every tile, heading and personality. No tracker can do better on average.",
  particles: "A crowd of imagined ghosts, culled by each reading. A small crowd can lose the real one.",
  "random walk": "Gets the same readings, but assumes that ghosts stumble about with no aim.",
};
const LINE_STYLES: Record<TrackerKind, Readonly<Record<string, string>>> = {
  exact: { stroke: "var(--lamp)" },
  particles: { stroke: "var(--good)", "stroke-dasharray": "5 4" },
  "random walk": { stroke: "var(--dim)", "stroke-dasharray": "0.5 4" },
};
/** The edges of the plot's area, in the units of its SVG. */
const PLOT = { left: 22, right: 336, top: 8, bottom: 92 };

/** The panel that chooses which tracker the board shows, and compares their errors once the game is over. */
export function Trackers({ controller }: { controller: Controller }): JSX.Element {
  const chosen = controller.tracker.value;
  return (
    <>
      {controller.session.isFinished.value && <ErrorPlot controller={controller} />}
      <ChoiceButtons
        label="Tracker on the board"
        choices={NAMES}
        isChosen={(kind) => kind === chosen}
        onChoose={(kind) => {
          controller.tracker.value = kind;
        }}
      />
      <p>{DESCRIPTIONS[chosen]}</p>
      <label class="row">
        Particles for each ghost
        <select
          value={controller.particleCount.value}
          onChange={(event) => {
            controller.particleCount.value = Number(event.currentTarget.value);
          }}
        >
          {PARTICLE_COUNTS.map((count) => (
            <option key={count} value={count}>
              {formatCount(count)}
            </option>
          ))}
        </select>
      </label>
      <p class="dim">
        The buttons and cards always use the exact tracker.{" "}
        {!controller.session.isFinished.value && "When the game ends, a plot here shows how far off each one was."}
      </p>
    </>
  );
}

/** Plots, for each tracker and turn, the expected distance in tiles between its estimate and the true ghosts. */
function ErrorPlot({ controller }: { controller: Controller }): JSX.Element {
  const { timeline, state } = controller.session;
  const particles = controller.particleCount.value;
  const series = useMemo(
    () => TRACKER_KINDS.map((kind) => ({ kind, errors: new TrackerRerun(timeline, kind, particles).errors() })),
    [timeline.inputs.at(-1), particles],
  );
  const highest = Math.ceil(Math.max(1, ...series.flatMap(({ errors }) => errors)));
  const x = (tick: number): number => PLOT.left + ((PLOT.right - PLOT.left) * tick) / timeline.length;
  const y = (error: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * error) / highest;
  return (
    <figure class="hunt-plot">
      <figcaption>Error: tiles from the true ghosts, on average</figcaption>
      <svg viewBox="0 0 340 108" role="img" aria-label="Each tracker's error by turn. The means follow.">
        <path d={`M${PLOT.left} ${PLOT.top}V${PLOT.bottom}H${PLOT.right}`} stroke="var(--line)" />
        <path d={`M${x(state.tick)} ${PLOT.top}V${PLOT.bottom}`} stroke="var(--text)" stroke-width="1" />
        {series.map(({ kind, errors }) => (
          <path
            key={kind}
            d={`M${errors.map((error, tick) => `${x(tick)} ${y(error)}`).join("L")}`}
            {...LINE_STYLES[kind]}
          />
        ))}
        {[0, highest].map((error) => (
          <text key={error} x={PLOT.left - 5} y={y(error) + 4}>
            {error}
          </text>
        ))}
        <text x={PLOT.right} y={106}>
          turn {timeline.length}
        </text>
      </svg>
      <ul>
        {series.map(({ kind, errors }) => (
          <li key={kind}>
            <svg viewBox="0 0 20 6" aria-hidden="true">
              <path d="M1 3H19" {...LINE_STYLES[kind]} />
            </svg>
            {NAMES[kind]} <b>{(sum(errors) / errors.length).toFixed(1)}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}
