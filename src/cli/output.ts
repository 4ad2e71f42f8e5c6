/**
 * Defines the commands' exit statuses, and prepares text for the terminal: JSON, error messages and users' own text.
 */

import type { InputError } from "../core/errors.ts";

/** The command ran, and the answer is no: a faulty maze, a replay that does not match, a bot that failed. */
export const EXIT_NO = 1;
/** Wrong usage or an unreadable file. An InputError that reaches the top ends this way. */
export const EXIT_USAGE = 2;

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value));
}

/** Users' text with its control characters made harmless, so that it cannot drive the terminal. */
export function terminalSafe(text: string): string {
  return text.replace(/\p{Cc}/gu, "\uFFFD");
}

/** An error's message, prefixed with the file, line and column that it is about. */
export function withFileLocation(path: string, { message, place }: Pick<InputError, "message" | "place">): string {
  const location = [path, place?.line, place?.column].filter((part) => part !== undefined).join(":");
  return `${location}: ${message}`;
}

/** A word of a command for the user to copy, quoted if their shell needs that. */
export function shellQuoted(word: string): string {
  if (process.platform === "win32") return /^[\w.:\\/-]+$/.test(word) ? word : `"${word}"`;
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
