/**
 * A variant is an edited copy of a student's main file, which a quiz on that code runs without starting a new process.
 * The copy may log its variables, and this file writes their values as text. python/ghostlight/_guest/variant.py does
 * the same for Python.
 */

export interface Variant {
  /** The edited file's text. It is loaded anew for each request, so no run sees what an earlier one left. */
  readonly source: string;
  /**
   * Whether to make Python's `set` list its items backward. That reveals an answer that depends on a set's order, which
   * a student could not work out by hand.
   */
  readonly reversesSets?: boolean;
}

/**
 * A variant may call this with a value and the number of its site, which is the place in the code that is watched. The
 * call logs the site with the value's text, and returns the value. Site 0 logs no text, and only counts as a step.
 */
export const NOTE_FUNCTION = "_quiz_note";

/** A value is shown only if it has at most this many parts, counting every list and item in it. */
const MAX_PARTS = 60;

class CannotShow extends Error {}

/** A value as a student would write it. The text is empty if the value is large, or is not plain data. */
export function valueText(whole: unknown): string {
  let partsLeft = MAX_PARTS;
  function list(items: Iterable<unknown>): string {
    return Array.from(items, textOf).join(", ");
  }
  function textOf(value: unknown): string {
    partsLeft--;
    if (partsLeft < 0 || typeof value === "function") throw new CannotShow();
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value !== "object" || value === null) return String(value);
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${list(value as unknown[])}]`;
    if (value instanceof Set) return `{${list(value)}}`;
    if (value instanceof Map)
      return `{${[...value].map(([key, part]) => `${textOf(key)}: ${textOf(part)}`).join(", ")}}`;
    if (Object.getPrototypeOf(value) !== Object.prototype) throw new CannotShow();
    const fields = Object.entries(value).map(([key, part]) => `${key}: ${textOf(part)}`);
    return `{${fields.join(", ")}}`;
  }
  try {
    return textOf(whole);
  } catch (error) {
    if (error instanceof CannotShow) return "";
    throw error;
  }
}
