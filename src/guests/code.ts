/**
 * Describes someone else's code, such as a student's project or a tournament entry, in the form that is sent to the
 * process or worker that runs it.
 */

export const LANGUAGES = ["python", "js"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The Python of the sandbox and of the app, which is the Python that marks are given on. */
export const PYTHON_VERSION = "3.14";

export interface GuestCode {
  readonly language: Language;
  /** The file to load. It is a key of `files`. */
  readonly main: string;
  /**
   * The main file with its helpers and data, by their paths from the folder that holds the main file. Paths use `/`.
   * They are bytes, because a Python file may name its own encoding.
   */
  readonly files: Readonly<Record<string, Uint8Array>>;
}
