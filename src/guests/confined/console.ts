/**
 * Captures the console output of users' JavaScript where it runs confined: in the command line's sandbox, or in a
 * worker in the browser.
 */

const METHODS = ["log", "info", "warn", "error", "debug", "table", "dir", "trace"] as const;

/** Sends what the code logs to `print`. Objects are written as JSON, so that they read alike in every runtime. */
export function replaceConsole(print: (text: string) => void): void {
  for (const method of METHODS) console[method] = (...values: unknown[]) => print(`${values.map(show).join(" ")}\n`);
}

function show(value: unknown): string {
  if (typeof value !== "object" || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, (_key, part) => (part instanceof Map || part instanceof Set ? [...part] : part));
  } catch {
    return "(an object that is not plain data)";
  }
}
