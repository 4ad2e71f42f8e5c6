/**
 * The form for sound, speed and keys, which both the Settings page and every game's menu show. A change is stored at
 * once.
 */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalize } from "../../../core/wording.ts";
import { keyName } from "../../input/key-names.ts";
import { FIXED_KEYS } from "../../input/keys.ts";
import { playSound } from "../../sound/effects.ts";
import { type Control, changeSettings, DEFAULT_SETTINGS, settings } from "../../storage/items/settings.ts";
import { notify } from "../../ui/notices.tsx";
import "./settings.css";

/** The speeds on offer for real-time games, as shares of full speed. */
const PACES = [
  { pace: 1, label: "Full speed" },
  { pace: 0.85, label: "Easier (85%)" },
  { pace: 0.7, label: "Gentle (70%)" },
  { pace: 0.5, label: "Half speed" },
];

/** Keys that cannot be given to a control, as they already have a job on every page. */
const RESERVED_KEYS = /^(Tab|Escape|Enter|Space|Arrow|Shift|Control|Alt|Meta)/;
/** The keys that step through a game, which cannot be given to a control either. */
const TIME_KEYS: readonly string[] = [FIXED_KEYS["step-back"], FIXED_KEYS.step, FIXED_KEYS["next-choice"]];

export function SettingsForm(): JSX.Element {
  const { muted, volume, pace } = settings.value;
  return (
    <div class="settings">
      <label>
        {muted ? "Sound is off" : "Sound is on"}
        <input type="checkbox" checked={!muted} onChange={() => changeSettings({ muted: !muted })} />
      </label>
      <label>
        Volume
        <input
          type="range"
          min={0}
          max={1}
          step={0.05}
          value={volume}
          onChange={(event) => {
            changeSettings({ volume: event.currentTarget.valueAsNumber, muted: false });
            playSound("fruit");
          }}
        />
      </label>
      <label>
        Pace of the chases
        <select value={pace} onChange={(event) => changeSettings({ pace: Number(event.currentTarget.value) })}>
          {PACES.map((choice) => (
            <option key={choice.pace} value={choice.pace}>
              {choice.label}
            </option>
          ))}
        </select>
      </label>
      <p class="dim">A slowed game sets no best score.</p>
      <Keys />
    </div>
  );
}

/**
 * Lets the user choose the key of each control, such as "up" or "pause": they press its button, and then the new key.
 */
function Keys(): JSX.Element {
  const [awaitingKey, setAwaitingKey] = useState<Control | null>(null);
  const { keys } = settings.value;
  const controls = Object.keys(keys) as Control[];

  function assign(control: Control, event: KeyboardEvent): void {
    if (awaitingKey !== control || RESERVED_KEYS.test(event.code)) return;
    event.preventDefault();
    if (TIME_KEYS.includes(event.code)) {
      notify(`"${keyName(event.code)}" steps through a game, so it cannot have another job. Press another key.`);
      return;
    }
    // A key that is taken trades places, so that no control is left without one.
    const holder = controls.find((other) => keys[other] === event.code) ?? control;
    changeSettings({ keys: { ...keys, [holder]: keys[control], [control]: event.code } });
    setAwaitingKey(null);
  }

  return (
    <fieldset>
      <legend>Keys</legend>
      <div class="key-grid">
        {controls.map((control) => (
          <button
            key={control}
            type="button"
            aria-pressed={awaitingKey === control}
            onClick={(event) => {
              event.currentTarget.focus();
              setAwaitingKey(control);
            }}
            onBlur={() => setAwaitingKey((current) => (current === control ? null : current))}
            onKeyDown={(event) => assign(control, event)}
          >
            {capitalize(control)} <kbd>{awaitingKey === control ? "press a key" : keyName(keys[control])}</kbd>
          </button>
        ))}
      </div>
      <p class="dim">
        The arrow keys always steer too. On a gamepad, the stick or the pad steers, A or Start pauses, and Y opens
        Minds.
      </p>
      <button type="button" onClick={() => changeSettings({ keys: DEFAULT_SETTINGS.keys })}>
        Reset the keys
      </button>
    </fieldset>
  );
}
