/**
 * Makes every write to `localStorage`. A write that the browser refuses waits here, and is tried again with each later
 * one. An item is one named value in storage, such as "settings".
 */

import { computed, signal } from "@preact/signals";

/** Everything that the app stores has a key that starts with this, and the form {"version": N, "data": …}. */
export const KEY_PREFIX = "ghostlight:";

/** The name of the item that is the app's trash can. It holds a copy of each thing that was removed. */
export const RECENTLY_DELETED = "recently-deleted";

export interface PendingWrite {
  /** The texts to store, by key without the prefix. The browser gets all of them or none. */
  readonly texts: Readonly<Record<string, string>>;
  onWritten(): void;
}

/** The writes that the browser has refused, by the name of the item. */
const waiting = signal<ReadonlyMap<string, PendingWrite>>(new Map());

/** Whether anything would be lost by leaving, because storage is full or blocked. */
export const hasUnsavedChanges = computed(() => waiting.value.size > 0);

export function isWaiting(name: string): boolean {
  return waiting.value.has(name);
}

/** What the browser has refused so far, by key without the prefix. */
export function waitingTexts(): Record<string, string> {
  return textsOf([...waiting.peek().values()]);
}

export function cancelWrite(name: string): void {
  if (waiting.peek().has(name)) waiting.value = new Map([...waiting.peek()].filter(([other]) => other !== name));
}

/** Writes an item, and tries again all the writes that are waiting. */
export function write(name: string, newWrite: PendingWrite): void {
  const queue = new Map(waiting.peek()).set(name, newWrite);

  function attempt(names: readonly string[]): boolean {
    const writes = names.map((each) => queue.get(each) as PendingWrite);
    if (!writeAllOrNone(textsOf(writes))) return false;
    for (const each of names) queue.delete(each);
    for (const written of writes) written.onWritten();
    return true;
  }

  if (queue.has(RECENTLY_DELETED) && !attempt([RECENTLY_DELETED])) {
    // A removal must not be stored without its copy in the trash. Together they may fit, as the removal makes room.
    attempt([...queue.keys()]);
  } else {
    // The new write goes first, as it may make room for the others.
    for (const each of new Set([name, ...queue.keys()])) {
      if (queue.has(each)) attempt([each]);
    }
  }
  waiting.value = queue;
}

function textsOf(writes: readonly PendingWrite[]): Record<string, string> {
  return Object.assign({}, ...writes.map(({ texts }) => texts));
}

/** Writes all the texts or none of them, and returns whether the browser took them. */
export function writeAllOrNone(texts: Readonly<Record<string, string>>): boolean {
  const done: { key: string; before: string | null }[] = [];
  try {
    const changes = Object.entries(texts).map(([name, text]) => {
      const key = KEY_PREFIX + name;
      const before = localStorage.getItem(key);
      return { key, before, text, growth: text.length - (before?.length ?? 0) };
    });
    // Those that shrink go first, to make room for the rest.
    for (const change of changes.sort((a, b) => a.growth - b.growth)) {
      localStorage.setItem(change.key, change.text);
      done.push(change);
    }
    return true;
  } catch {
    for (const { key, before } of done.reverse()) {
      if (before === null) localStorage.removeItem(key);
      else localStorage.setItem(key, before);
    }
    return false;
  }
}
