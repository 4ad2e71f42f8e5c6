import { signal } from "@preact/signals";
import * as v from "valibot";
import { notify } from "../ui/notices.tsx";

/** Everything that the app stores has a key that starts with this, and the form {"version": N, "data": …}. */
export const KEY_PREFIX = "ghostlight:";

/** Reading `value` in a component subscribes to it; assigning it saves. */
export interface Stored<Value> {
  value: Value;
}

let warned = false;

/**
 * A value kept in the browser. Storage that is blocked, full or corrupt never throws: the value then lives for this
 * visit alone. A format that changes gets a higher version, and a schema that also reads the older ones.
 */
export function stored<Value>(
  name: string,
  version: number,
  schema: v.GenericSchema<unknown, Value>,
  fallback: Value,
): Stored<Value> {
  const key = KEY_PREFIX + name;
  const envelope = v.object({ version: v.pipe(v.number(), v.maxValue(version)), data: schema });
  let unreadable: string | null = null;

  function load(): Value {
    try {
      unreadable = localStorage.getItem(key);
      const { data } = v.parse(envelope, JSON.parse(unreadable ?? ""));
      unreadable = null;
      return data as Value;
    } catch {
      return fallback;
    }
  }

  function save(data: Value): void {
    try {
      // What this release cannot read may be a later release's, so it is set aside and never overwritten.
      if (unreadable) localStorage.setItem(`${key}:unreadable`, unreadable);
      unreadable = null;
      localStorage.setItem(key, JSON.stringify({ version, data }));
    } catch {
      if (!warned) notify("Browser storage is full or blocked, so nothing is kept after you leave.");
      warned = true;
    }
  }

  const current = signal(load());
  addEventListener("storage", (event) => {
    if (event.key === key) current.value = load();
  });
  return {
    get value() {
      return current.value;
    },
    set value(data) {
      current.value = data;
      save(data);
    },
  };
}
