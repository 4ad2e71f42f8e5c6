/** As much of a browser as the router and the stored items need. Import it before them. */
import { setMaxListeners } from "node:events";

const items = new Map();
const window = new EventTarget();
setMaxListeners(0, window);

/** `isFull` refuses every write. `room` is a quota in characters, as a real browser has. */
export const storage = { items, isFull: false, room: Infinity };

export function charactersStored() {
  return [...items.values()].reduce((sum, text) => sum + text.length, 0);
}

const methods = {
  getItem: (key) => items.get(key) ?? null,
  removeItem: (key) => items.delete(key),
  setItem(key, text) {
    const growth = text.length - (items.get(key)?.length ?? 0);
    const isOverQuota = storage.room < Infinity && growth > 0 && charactersStored() + growth > storage.room;
    if (storage.isFull || isOverQuota) throw new DOMException("No room", "QuotaExceededError");
    items.set(key, text);
  },
};

Object.assign(globalThis, {
  addEventListener: window.addEventListener.bind(window),
  removeEventListener: window.removeEventListener.bind(window),
  dispatchEvent: window.dispatchEvent.bind(window),
  StorageEvent: class extends Event {
    constructor(type, { key }) {
      super(type);
      this.key = key;
    }
  },
  location: { hash: "" },
  history: { state: null },
  // The stored items are its only enumerable properties.
  localStorage: new Proxy(
    {},
    {
      get: (_, name) => methods[name] ?? items.get(name),
      ownKeys: () => [...items.keys()],
      getOwnPropertyDescriptor: (_, key) => ({ value: items.get(key), enumerable: true, configurable: true }),
    },
  ),
});
globalThis.navigator ??= {};
