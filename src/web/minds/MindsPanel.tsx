import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { GhostBadge } from "../board/GhostBadge.tsx";
import type { Overlay } from "../board/Show.ts";
import { BotMind } from "../session/BotMind.tsx";
import type { Session } from "../session/Session.ts";
import { ChoiceTable } from "./ChoiceTable.tsx";
import { Minds } from "./Minds.ts";
import { describeAim, describeChoice, ghostName } from "./wording.ts";
import "./minds.css";

export interface MindsPanelProps {
  readonly session: Session;
  /** The index of the ghost that is looked at alone. */
  readonly chosen: Signal<number | null>;
  /** The panel keeps this painting what it describes. */
  readonly overlay: Signal<Overlay | undefined>;
}

/** Paints the ghosts' minds on a board for as long as the component is shown. */
export function useMinds({ session, chosen, overlay }: MindsPanelProps): Minds {
  const minds = useMemo(() => new Minds(session), [session]);
  useLayoutEffect(() => minds.follow(), [minds]);
  useLayoutEffect(() => {
    overlay.value = minds.overlay(chosen.value);
    return () => {
      overlay.value = undefined;
    };
  }, [minds, chosen.value]);
  return minds;
}

export function MindsPanel(props: MindsPanelProps): JSX.Element {
  const { session, chosen } = props;
  const minds = useMinds(props);
  const cast = useMemo(() => {
    const scene = minds.stage.scene(session.timeline.state);
    return scene.ghosts.map(({ costume }, index) => ({ costume, name: ghostName(scene, index) }));
  }, [minds]);
  const picked = chosen.value !== null && chosen.value < cast.length ? chosen.value : null;

  return (
    <section class="minds" aria-label="Minds">
      <div class="minds-cast">
        {cast.map(({ name, costume }, index) => (
          <button
            key={name}
            type="button"
            aria-pressed={picked === index}
            onClick={() => {
              chosen.value = picked === index ? null : index;
            }}
          >
            <GhostBadge costume={costume} size={24} />
            {name}
          </button>
        ))}
      </div>
      {cast.length === 0 && <p class="dim">This maze has no ghosts.</p>}
      {picked !== null && <LatestChoice minds={minds} ghost={picked} name={cast[picked].name} />}
      <BotMind session={session} />
      <Thoughts minds={minds} cast={cast} picked={picked} />
      <Gauges minds={minds} session={session} />
      <Legend />
    </section>
  );
}

function LatestChoice({ minds, ghost, name }: { minds: Minds; ghost: number; name: string }): JSX.Element {
  const choice = minds.choices.value[ghost];
  return choice ? <ChoiceTable name={name} decision={choice} /> : <p class="dim">{name} has made no choice lately.</p>;
}

interface ThoughtsProps {
  readonly minds: Minds;
  readonly cast: readonly { readonly name: string; readonly costume: number }[];
  readonly picked: number | null;
}

function Thoughts({ minds, cast, picked }: ThoughtsProps): JSX.Element {
  return (
    <ul class="minds-thoughts">
      {cast.map(({ name, costume }, index) => {
        if (picked !== null && picked !== index) return null;
        const choice = picked === null ? minds.choices.value[index] : undefined;
        return (
          <li key={name} style={{ borderColor: `var(--ghost-${costume})` }}>
            {picked !== null && "Now: "}
            {describeAim(name, minds.aims.value[index])}
            {choice && <span class="dim"> Latest choice: {describeChoice(choice)}</span>}
          </li>
        );
      })}
    </ul>
  );
}

function Gauges({ minds, session }: { minds: Minds; session: Session }): JSX.Element {
  return (
    <dl class="minds-gauges">
      {minds.stage.gauges(session.state).map(({ label, text, fraction }) => (
        <div key={label} style={{ "--full": `${Math.round(100 * fraction)}%` }}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

const LEGEND = [
  ["M4 2h12v12H4zM10 6v4M8 8h4", "target (column,row)"],
  ["M17 8L5 2l3 6-3 6z", "target off the board"],
  ["M1 13h9V3h9", "path if you carry on, until chance decides"],
  ["M1 8h3M8 8h3M15 8h3", "how the target is built"],
  ["M9 8a1 1 0 1 0 2 0 1 1 0 1 0-2 0", "pivot"],
  ["M10 2a6 6 0 1 1-6 6", "countdown"],
];

export function Legend(): JSX.Element {
  return (
    <ul class="minds-legend" aria-label="Legend">
      {LEGEND.map(([shape, meaning]) => (
        <li key={meaning}>
          <svg class="icon" viewBox="0 0 20 16" aria-hidden="true">
            <path d={shape} />
          </svg>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
