/** Keys go by position, so what is printed on one depends on the user's keyboard. */
import { signal } from "@preact/signals";
import { settings } from "../storage/items/settings.ts";
import { type Command, FIXED_KEYS } from "./keys.ts";

declare global {
  interface Navigator {
    readonly keyboard?: { getLayoutMap(): Promise<Iterable<[code: string, key: string]>> };
  }
}

const QWERTY_SIGNS: Record<string, string> = { Comma: ",", Period: ".", Slash: "/", Escape: "Esc" };

/** What each position types. Chromium tells all at once; other browsers give it away a press at a time. */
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
  const sign = /^(Digit|Numpad)/.test(code) ? undefined : typedByCode.value[code];
  return sign?.toUpperCase() ?? QWERTY_SIGNS[code] ?? code.replace(/^(Key|Digit)/, "");
}

/** The name of the key that gives a command, for a hint. */
export function keyFor(command: Command): string {
  return keyName({ ...FIXED_KEYS, ...settings.value.keys }[command]);
}
