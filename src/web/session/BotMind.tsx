/**
 * The panel that shows a bot's thinking in any game, from the notes that the bot gave with its move: the `values` of
 * its actions, `stats` such as the nodes that it searched, the tiles that it marked (`paint`), and its `beliefs` about
 * where hidden ghosts are. The session is the running game, and its timeline holds the moves.
 */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { formatBotValue } from "../board/bot-paint.ts";
import { tickWord } from "../ui/text.ts";
import { BotMaps } from "./BotMaps.tsx";
import { follow } from "./follow.ts";
import type { Session } from "./Session.ts";

const MAX_ACTIONS_SHOWN = 6;

/** Shows what a bot saw at its latest move and the value that it gave each action, or nothing if no bot has played. */
export function BotMind({ session, who = "the bot" }: { session: Session; who?: string }): JSX.Element | null {
  const [showsObservation, setShowsObservation] = useState(false);
  // The tick (step of the game) after which a bot was last asked for a move. `follow` keeps it up to date.
  const askedAtTick = useMemo(() => follow(session, () => session.lastAsked), [session]).value;
  if (askedAtTick === null) return null;

  // `game.beliefs.inObservation` is set if the game tells bots the exact beliefs, which `ofSeat` gives for one player.
  // `game.stage` is set if the game is drawn on the shared maze board, which shows the bot's paint.
  const { game, timeline } = session;
  const action = timeline.inputAfter(askedAtTick);
  const chosen = action === null ? null : game.writeAction(action);
  const { values = {}, stats = {}, paint, beliefs } = session.notes.get(askedAtTick) ?? {};
  const ranked = Object.entries(values).sort(([, a], [, b]) => b - a);
  const isTie = (value: number): boolean => ranked.filter(([, other]) => other === value).length > 1;
  return (
    <section class="bot-mind" aria-label="The bot's mind">
      <h3>
        After {tickWord(game)} {askedAtTick} {who} chose {chosen}
      </h3>
      <ul>
        {ranked.slice(0, MAX_ACTIONS_SHOWN).map(([name, value]) => (
          <li key={name} class={name === chosen ? "accent" : ""}>
            {name} <b>{formatBotValue(value, 8)}</b> {isTie(value) && <i>tie</i>}
          </li>
        ))}
      </ul>
      <p class="dim">
        {Object.entries(stats)
          .map(([name, value]) => `${name} ${formatBotValue(value, 4)}`)
          .join(" · ")}
      </p>
      {game.beliefs?.inObservation && (paint || beliefs) && (
        <BotMaps
          maze={timeline.setup.maze}
          exact={game.beliefs.ofSeat(timeline.stateAt(askedAtTick), 0)}
          own={beliefs}
          paint={paint}
        />
      )}
      {game.stage && paint && (
        <p class="dim">The tinted tiles and their paths are its own painting. A stronger tint is a higher value.</p>
      )}
      <details onToggle={(event) => setShowsObservation(event.currentTarget.open)}>
        <summary>What it saw</summary>
        {showsObservation && <pre>{formatObservation(game.observe(timeline.stateAt(askedAtTick)))}</pre>}
      </details>
    </section>
  );
}

function formatObservation(observation: object): string {
  return Object.entries(observation)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join("\n");
}
