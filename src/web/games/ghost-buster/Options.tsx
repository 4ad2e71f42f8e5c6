/**
 * The options panel of Ghost Buster, in which noisy sensors locate a hidden ghost on a grid. It sets what the grid
 * shows, which sensors are used, and whether the advisor (an expert bot) suggests a move. It also opens the sandbox,
 * where a user sets their own rules.
 */

import type { JSX } from "preact";
import { OptionSelect } from "../../play/OptionSelect.tsx";
import { type Display, display, toggleDisplay } from "../../storage/items/ghost-buster-display.ts";
import type { Controller, SensorChoice } from "./Controller.ts";

/**
 * The stored display settings. `view` shows probabilities on the cells, `directions` shows the arrows that the
 * direction sensor gave, and `percentage` writes probabilities as percentages rather than decimals.
 */
const TOGGLES: readonly (readonly [name: keyof Display, label: string])[] = [
  ["view", "View"],
  ["directions", "Directions"],
  ["percentage", "Percentage"],
];

/**
 * The buttons for what is shown. The page has them twice, and its CSS shows one copy: under the buttons that play a
 * turn if the screen is tall enough, and otherwise in the options panel.
 */
export function Toggles({ controller }: { controller: Controller }): JSX.Element {
  return (
    <div class="gb-toggles">
      {TOGGLES.map(([name, label]) => (
        <button key={name} type="button" aria-pressed={display.value[name]} onClick={() => toggleDisplay(name)}>
          {label}
        </button>
      ))}
      <AdvisorToggle controller={controller} />
    </div>
  );
}

export function AdvisorToggle({ controller }: { controller: Controller }): JSX.Element {
  return (
    <button
      type="button"
      class="gb-advisor"
      aria-pressed={controller.wantsAdvice.value}
      onClick={() => controller.toggleAdvice()}
    >
      Advisor
    </button>
  );
}

export function Options({ controller, onSandbox }: { controller: Controller; onSandbox(): void }): JSX.Element {
  const { noise, sensors, sandbox } = controller.options;
  // The probabilities on show are worked out from `beliefSensors`, and the next reading is taken with `nextSensors`.
  const { showsEveryChance, beliefSensors, nextSensors } = controller;
  return (
    <section class="gb-options" aria-label="Options">
      <Toggles controller={controller} />
      {sensors.length > 1 && (
        <SensorSelect
          label="Belief from"
          choice={beliefSensors.value}
          onChoose={(choice) => {
            beliefSensors.value = choice;
          }}
        />
      )}
      {sensors.length > 1 && (
        <SensorSelect
          label="Next reading"
          choice={nextSensors.value}
          onChoose={(choice) => controller.chooseNextSensors(choice)}
        />
      )}
      {/* A sandbox's own tables of sensor noise leave no standard noise to choose. */}
      {!sandbox?.colorTable && !sandbox?.directionTable && (
        <OptionSelect
          label="Noise"
          name="noise"
          value={noise}
          choices={[
            ["noisy", "Noisy"],
            ["exact", "Exact"],
          ]}
        />
      )}
      {/* While `view` is on, only the likeliest cells show their probability, unless `showsEveryChance` is set too.
          The class hides this button on all but wide screens. */}
      <button
        type="button"
        class="gb-for-wide"
        aria-pressed={showsEveryChance.value}
        onClick={() => {
          showsEveryChance.value = !showsEveryChance.value;
        }}
      >
        Every figure
      </button>
      {!sandbox && (
        <button type="button" onClick={onSandbox}>
          Sandbox
        </button>
      )}
    </section>
  );
}

interface SensorSelectProps {
  readonly label: string;
  readonly choice: SensorChoice;
  onChoose(choice: SensorChoice): void;
}

function SensorSelect({ label, choice, onChoose }: SensorSelectProps): JSX.Element {
  return (
    <label>
      {label}
      <select value={choice} onChange={(event) => onChoose(event.currentTarget.value as SensorChoice)}>
        <option value="both">Both sensors</option>
        <option value="color">Color alone</option>
        <option value="direction">Arrow alone</option>
      </select>
    </label>
  );
}
