/**
 * The "Who plays" dialog of Capture, a maze game of red against blue with two players in each team. It chooses the
 * lineup of a new game: which places people take, and which bots fill the rest.
 */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ChoiceButtons } from "../../ui/ChoiceButtons.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import type { CaptureLineup } from "./plan.ts";

const BOTS = { random: "Random", greedy: "Greedy", expert: "Expert" };
const PLAYERS = { alone: "One player", together: "Two, together", against: "Two, against", none: "Watch bots" };

/** For each way to play: a description, and the headings over its choices of a bot as teammate and as opponent. */
const DETAILS: Record<CaptureLineup["players"], { about: string; mate?: string; opponent?: string }> = {
  alone: { about: "You and a bot are red.", mate: "Teammate", opponent: "Opponents" },
  together: { about: "You two are red. Share a keyboard, or use gamepads.", opponent: "Opponents" },
  against: { about: "Each of you has a bot as a teammate. At one screen, nobody is hidden.", mate: "Teammates" },
  none: { about: "See what either team knows, or take over a runner.", mate: "Red", opponent: "Blue" },
};

interface SetupProps {
  readonly lineup: CaptureLineup;
  onStart(lineup: CaptureLineup): void;
  onClose(): void;
}

export function SetupDialog({ lineup, onStart, onClose }: SetupProps): JSX.Element {
  const [chosen, setChosen] = useState(lineup);
  const details = DETAILS[chosen.players];
  return (
    <Dialog title="Who plays" onClose={onClose}>
      <div class="capture-setup">
        <ChoiceButtons
          label="Players"
          choices={PLAYERS}
          isChosen={(players) => players === chosen.players}
          onChoose={(players) => setChosen({ ...chosen, players })}
        />
        <p aria-live="polite">{details.about}</p>
        {(["mate", "opponent"] as const).map((role) => {
          const title = details[role];
          return (
            title && (
              <div key={role}>
                <h3>{title}</h3>
                <ChoiceButtons
                  label={title}
                  choices={BOTS}
                  isChosen={(bot) => bot === chosen[role]}
                  onChoose={(bot) => setChosen({ ...chosen, [role]: bot })}
                />
              </div>
            )
          );
        })}
        <button type="button" class="primary" onClick={() => onStart(chosen)}>
          Start a new game
        </button>
      </div>
    </Dialog>
  );
}
