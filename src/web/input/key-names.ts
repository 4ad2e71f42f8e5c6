/**
 * Finds the name to show for a key. The app stores keys by position (`KeyboardEvent.code`), so what is printed on one
 * depends on the user's keyboard layout.
 */

import { signal } from "@preact/signals";
import { settings } from "../storage/items/settings.ts";
import { type Command, FIXED_KEYS } from "./keys.ts";

declare global {
  interface Navigator {
    readonly keyboard?: { getLayoutMap(): Promise<Iterable<[code: string, key: string]>> };
  }
}

const QWERTY_NAMES: Record<string, string> = { Comma: ",", Period: ".", Slash: "/", Escape: "Esc" };

/**
 * The character that each key types. Chromium gives the whole layout. In other browsers, it is learned from presses.
 */
const typedByCode = signal<Readonly<Record<string, string>>>({});

navigator.keyboard?.getLayoutMap().then(
  (layout) => {
    typedByCode.value = { ...Object.fromEntries(layout), ...typedByCode.value };
  },
  // A page inside another site's frame is not allowed to read the layout.
  () => {},
);

addEventListener(
  "keydown",
  ({ code, key, shiftKey, altKey, ctrlKey }) => {
    if (shiftKey || altKey || ctrlKey || !/^\S$/u.test(key) || typedByCode.value[code] === key) return;
    typedByCode.value = { ...typedByCode.value, [code]: key };
  },
  { capture: true },
);

/**
 * What is printed on a key: "KeyW" is "W" on QWERTY and "Z" on AZERTY. A component that calls this renders again when
 * more of the layout is known.
 */
export function keyName(code: string): string {
  // Every layout prints the digits on these keys, even where they need Shift.
  const character = /^(Digit|Numpad)/.test(code) ? undefined : typedByCode.value[code];
  return character?.toUpperCase() ?? QWERTY_NAMES[code] ?? code.replace(/^(Key|Digit)/, "");
}

/** The name of the key that gives a command, for a hint. */
export function keyFor(command: Command): string {
  return keyName({ ...FIXED_KEYS, ...settings.value.keys }[command]);
}
