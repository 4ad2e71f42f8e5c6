/**
 * The dialog that starts a new game of Hunt, in which sensors locate four hidden ghosts. The player chooses the
 * sensors, whether they are noisy, and the difficulty, which sets the number of busts (shots at a ghost), lives and
 * turns.
 */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ALLOWANCES, type HuntOptions } from "../../../games/hunt/options.ts";
import { SENSOR_NAMES } from "../../../inference/readings.ts";
import { ChoiceButtons } from "../../ui/ChoiceButtons.tsx";
import { Dialog } from "../../ui/Dialog.tsx";

interface SetupProps {
  readonly options: HuntOptions;
  onStart(options: HuntOptions): void;
  onClose(): void;
}

export function SetupDialog({ options, onStart, onClose }: SetupProps): JSX.Element {
  const [chosen, setChosen] = useState(options);
  const { busts, lives, turns } = ALLOWANCES[chosen.difficulty];
  return (
    <Dialog title="Difficulty and sensors" onClose={onClose}>
      <ChoiceButtons
        label="Difficulty"
        choices={{ easy: "Easy", normal: "Normal", hard: "Hard" }}
        isChosen={(difficulty) => difficulty === chosen.difficulty}
        onChoose={(difficulty) => setChosen({ ...chosen, difficulty })}
      />
      <p aria-live="polite">
        {busts} busts, {lives} lives and {turns} turns.
      </p>
      <h3>Sensors</h3>
      <ChoiceButtons
        label="Sensors"
        choices={{ color: "Color", direction: "Direction", sonar: "Sonar" }}
        isChosen={(name) => chosen.sensors.includes(name)}
        onChoose={(name) => {
          const isOn = (sensor: typeof name): boolean => chosen.sensors.includes(sensor);
          const sensors = SENSOR_NAMES.filter((other) => (other === name ? !isOn(other) : isOn(other)));
          if (sensors.length > 0) setChosen({ ...chosen, sensors });
        }}
      />
      <h3>Readings</h3>
      <ChoiceButtons
        label="Readings"
        choices={{ noisy: "Noisy", exact: "Always true" }}
        isChosen={(noise) => noise === chosen.noise}
        onChoose={(noise) => setChosen({ ...chosen, noise })}
      />
      <p class="dim">Best scores count on Normal, with noisy color and direction.</p>
      <button type="button" class="primary" onClick={() => onStart(chosen)}>
        Start a new game
      </button>
    </Dialog>
  );
}
