/** Translates a key press into a game's command, by the keys that the user chose in Settings and the fixed ones. */

import type { Heading } from "../../core/directions.ts";
import { type Control, settings } from "../storage/items/settings.ts";
import { isDialogOpen } from "../ui/Dialog.tsx";

const ARROWS: Record<string, Heading> = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };

/**
 * The keys that Settings cannot change, by position. Each game answers those that it has a use for. In the games with
 * hidden ghosts, "read" takes a sensor reading, and "bust" tries to catch a ghost. "step" and "step-back" move through
 * time by one tick, and "next-choice" steps on until a ghost has two ways to go. "ghost-1" to "ghost-4" single out one
 * ghost to show.
 */
export const FIXED_KEYS = {
  confirm: "Space",
  cancel: "Escape",
  "step-back": "Comma",
  step: "Period",
  "next-choice": "Slash",
  read: "KeyR",
  bust: "KeyB",
  hint: "KeyH",
  wait: "KeyX",
  undo: "KeyZ",
  "ghost-1": "Digit1",
  "ghost-2": "Digit2",
  "ghost-3": "Digit3",
  "ghost-4": "Digit4",
} as const;

/** All that a key can ask for. A `Control` is a command whose key the user may change, such as "up" or "pause". */
export type Command = Control | keyof typeof FIXED_KEYS;

/** Whether a key press is the game's to use, and not a browser shortcut or meant for a dialog or a text box. */
export function isForTheGame(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || isDialogOpen()) return false;
  return !(event.target as Element).closest?.("textarea, [contenteditable], input:not([type=range], [type=checkbox])");
}

/** The control that a key stands for: an arrow, or one of the user's own keys. */
export function controlFor(event: KeyboardEvent): Control | null {
  if (!isForTheGame(event)) return null;
  return nameOfKey(event.code, settings.value.keys) ?? ARROWS[event.code] ?? null;
}

export function commandFor(event: KeyboardEvent): Command | null {
  return controlFor(event) ?? (isForTheGame(event) ? nameOfKey(event.code, FIXED_KEYS) : null);
}

/** The name under which a table lists a key. */
export function nameOfKey<Name extends string>(code: string, keys: Readonly<Record<Name, string>>): Name | null {
  return (Object.keys(keys) as Name[]).find((name) => keys[name] === code) ?? null;
}
