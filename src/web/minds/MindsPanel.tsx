/**
 * The panel of Minds, the inspector of the ghosts' thinking. It says in words what each ghost aims at and chose, and
 * has the board draw the same things. A ghost's costume is the number that picks its color and headwear. The `sampled`
 * aims and choices are the latest ones, renewed only as fast as a person reads. Gauges are bars for the game's timers
 * and counters.
 */

import { type Signal, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Overlay } from "../board/Animator.ts";
import { GhostBadge } from "../board/GhostBadge.tsx";
import { BotMind } from "../session/BotMind.tsx";
import type { Session } from "../session/Session.ts";
import { Live } from "../ui/Live.tsx";
import { tickWord } from "../ui/text.ts";
import { ChoiceTable } from "./ChoiceTable.tsx";
import { Gauges } from "./Gauges.tsx";
import { Minds } from "./Minds.ts";
import { MindsLegend } from "./MindsLegend.tsx";
import { describeAim, describeLatestChoice, ghostName } from "./wording.ts";
import "./minds.css";

export interface MindsPanelProps {
  readonly session: Session;
  /** The index of the ghost that the user has picked to look at alone, or null for all of them. */
  readonly chosen: Signal<number | null>;
  /** What the board paints besides the game. The panel sets it to the drawings that go with its text. */
  readonly overlay: Signal<Overlay | undefined>;
}

/** Paints the ghosts' minds on a board for as long as the component is shown. */
export function useMinds({ session, chosen, overlay }: MindsPanelProps): Minds {
  const minds = useMemo(() => new Minds(session), [session]);
  useLayoutEffect(() => minds.attach(), [minds]);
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
  const ghosts = useMemo(() => {
    const scene = minds.stage.scene(session.timeline.state);
    return scene.ghosts.map(({ costume }, index) => ({ costume, name: ghostName(scene, index) }));
  }, [minds]);
  const picked = chosen.value !== null && chosen.value < ghosts.length ? chosen.value : null;

  return (
    <section key={minds} class="minds" aria-label="Minds">
      <div class="minds-cast">
        {ghosts.map(({ name, costume }, index) => (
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
      {ghosts.length === 0 && <p class="dim">This maze has no ghosts.</p>}
      {picked !== null && (
        <LatestChoice
          key={picked}
          minds={minds}
          ghost={picked}
          name={ghosts[picked].name}
          unit={tickWord(session.game)}
        />
      )}
      <BotMind session={session} />
      <Thoughts minds={minds} ghosts={ghosts} picked={picked} />
      <Gauges gauges={minds.gauges} />
      <MindsLegend minds={minds} />
    </section>
  );
}

interface LatestChoiceProps {
  readonly minds: Minds;
  readonly ghost: number;
  readonly name: string;
  /** What the game calls one step: "tick" or "turn". */
  readonly unit: string;
}

function LatestChoice({ minds, ghost, name, unit }: LatestChoiceProps): JSX.Element {
  const choice = useComputed(() => minds.sampledChoices.value[ghost]).value;
  if (!choice) return <p class="dim">{name} has made no choice lately.</p>;
  const when = (
    <span class="minds-when">
      Then, at {unit} {choice.tick}:
    </span>
  );
  return <ChoiceTable name={name} decision={choice} when={when} />;
}

interface ThoughtsProps {
  readonly minds: Minds;
  readonly ghosts: readonly { readonly name: string; readonly costume: number }[];
  readonly picked: number | null;
}

/** Lists what each ghost aims at now, or only the picked one's aim if one is picked. */
function Thoughts({ minds, ghosts, picked }: ThoughtsProps): JSX.Element {
  return (
    <ul class="minds-thoughts">
      {ghosts.map(
        ({ name, costume }, ghost) =>
          (picked ?? ghost) === ghost && (
            <li key={name} style={{ borderColor: `var(--ghost-${costume})` }}>
              {picked !== null && <span class="minds-when">Now: </span>}
              <Live text={() => describeAim(name, minds.sampledAims.value[ghost])} />
              {picked === null && <Live class="dim" text={() => latestInBrief(minds, ghost)} />}
            </li>
          ),
      )}
    </ul>
  );
}

function latestInBrief({ sampledChoices, sampledAims }: Minds, ghost: number): string {
  const choice = sampledChoices.value[ghost];
  return choice ? ` ${describeLatestChoice(choice, sampledAims.value[ghost])}` : "";
}
