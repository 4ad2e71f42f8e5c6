/**
 * The base of the app's storage in the browser. Each file in `items/` calls `stored` to declare an item: a named value
 * that has a version and a schema, and that stays up to date across tabs.
 */

import { signal } from "@preact/signals";
import * as v from "valibot";
import { notify } from "../ui/notices.tsx";
import { cancelWrite, hasUnsavedChanges, isWaiting, KEY_PREFIX, RECENTLY_DELETED, write } from "./writes.ts";

/** A value in the browser's storage. Reading `value` in a component subscribes to it, and assigning it saves. */
export interface Stored<Value> {
  value: Value;
  /** False while the browser has refused the latest change. Ask before you tell the user that something is kept. */
  readonly isSaved: boolean;
  /** The value to build a change on. A tab that was asleep may not have heard what another has stored. */
  latest(): Value;
}

/** The schema of each declared item's stored text, by the item's name. */
export const ITEM_SCHEMAS = new Map<string, v.GenericSchema<string, unknown>>();

const NOT_SAVED = "Storage is full or blocked, so this is not saved.";

/** Whether the user has been warned of a failed write since storage last worked. */
let isWarned = false;

/**
 * A value kept in the browser. Storage that is blocked, full or corrupt never throws: the value then lives for this
 * visit alone. A format that changes gets a higher version, and a schema that also reads the older ones.
 */
export function stored<Value>(
  name: string,
  version: number,
  schema: v.GenericSchema<unknown, Value>,
  fallback: Value,
  area: "localStorage" | "sessionStorage" = "localStorage",
): Stored<Value> {
  const key = KEY_PREFIX + name;
  const envelope = v.object({ version: v.pipe(v.number(), v.maxValue(version)), data: schema });
  const itemSchema = v.pipe(v.string(), v.parseJson(), envelope);
  ITEM_SCHEMAS.set(name, itemSchema);
  const currentValue = signal(fallback);
  /** What the browser held when it was last read or written. */
  let knownText: string | null = null;
  /** Whether the browser holds a text that the schema rejects. */
  let isUnreadable = false;

  function latest(): Value {
    try {
      const text = globalThis[area].getItem(key);
      if (text !== knownText) {
        const parsed = v.safeParse(itemSchema, text);
        if (area === "localStorage") cancelWrite(name);
        knownText = text;
        isUnreadable = text !== null && !parsed.success;
        currentValue.value = parsed.success ? (parsed.output.data as Value) : fallback;
      }
    } catch {
      // Blocked storage has nothing to tell.
    }
    return currentValue.peek();
  }

  function save(data: Value): void {
    const text = JSON.stringify({ version, data });
    function onWritten(): void {
      knownText = text;
      isUnreadable = false;
    }
    if (area === "sessionStorage") {
      if (writeForThisTab(key, text)) onWritten();
      return;
    }
    // What this release cannot read may be a later release's, so it is set aside and never overwritten.
    const setAside = isUnreadable ? { [`${name}:unreadable`]: knownText as string } : {};
    write(name, { texts: { ...setAside, [name]: text }, onWritten });
    // A write to Recently deleted, the app's trash can, is followed by a removal, which may yet make room for it.
    if (name !== RECENTLY_DELETED) warnOnce();
  }

  latest();
  addEventListener("storage", (event) => event.key === key && latest());
  return {
    get value() {
      return currentValue.value;
    },
    set value(data) {
      currentValue.value = data;
      save(data);
    },
    get isSaved() {
      return !isWaiting(name);
    },
    latest,
  };
}

/** What a tab keeps for itself is only a convenience, so the user is not told if it fails. */
function writeForThisTab(key: string, text: string): boolean {
  try {
    sessionStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function warnOnce(): void {
  if (hasUnsavedChanges.peek() && !isWarned) notify(NOT_SAVED);
  isWarned = hasUnsavedChanges.peek();
}

/** Says that something is saved if the item's write succeeded, and otherwise that it is not. */
export function notifySaved(item: Pick<Stored<unknown>, "isSaved">, text: string): void {
  notify(item.isSaved ? text : NOT_SAVED);
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

let hasAsked = false;

/**
 * Asks the browser not to clear the app's storage. Firefox asks the user, so call it only when there is work to keep.
 */
export function askToKeepStorage(): void {
  if (!hasAsked) void navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
