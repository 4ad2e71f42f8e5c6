/**
 * Captures the console output of users' code where it runs confined: in the command line's sandbox, or in a worker in
 * the browser.
 */

const PRINTING_METHODS = [
  "log",
  "info",
  "warn",
  "error",
  "debug",
  "table",
  "dir",
  "dirxml",
  "trace",
  "group",
  "groupCollapsed",
];

/**
 * Sends what the code logs to `print`. Objects are written as JSON, so that they read alike in every runtime. None of
 * the runtime's own methods is left, as Deno's would write into the pipe that carries the code's answers.
 */
export function replaceConsole(print: (text: string) => void): void {
  const log = (...values: unknown[]): void => print(`${values.map(show).join(" ")}\n`);
  const counts = new Map<string, number>();
  const startTimes = new Map<string, number>();

  function timeLog(label = "default", ...values: unknown[]): void {
    const startTime = startTimes.get(label);
    if (startTime !== undefined) log(`${label}: ${Math.round(performance.now() - startTime)} ms`, ...values);
  }

  for (const name of Object.keys(console)) Reflect.set(console, name, PRINTING_METHODS.includes(name) ? log : () => {});
  Object.assign(console, {
    assert(condition: unknown, ...values: unknown[]) {
      if (!condition) log("Assertion failed.", ...values);
    },
    count(label = "default") {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = "default") => void counts.delete(label),
    time: (label = "default") => void startTimes.set(label, performance.now()),
    timeLog,
    timeEnd: timeLog,
  });
}

function show(value: unknown): string {
  if (typeof value !== "object" || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, (_key, part) => (part instanceof Map || part instanceof Set ? [...part] : part));
  } catch {
    return "(an object that is not plain data)";
  }
}
