/**
 * Gives the app the texts of the programming projects, which the build bundles from `projects/`. Each project has a
 * handout of instructions, and starter code for the student to complete.
 */

import type { Language } from "../../../guests/code.ts";
import { EXTENSIONS } from "./files/student-files.ts";

const FILES = import.meta.glob<string>("../../../../projects/**/*.{md,py,mjs}", {
  query: "?raw",
  import: "default",
  eager: true,
});

function textOf(path: string): string {
  return FILES[`../../../../projects/${path}`];
}

/** Returns the starter code for the whole project, both part 1 and part 2. */
export function starterOf(projectId: string, language: Language): string {
  return textOf(`${projectId}/starter.${EXTENSIONS[language]}`);
}

/** Returns the handout for the whole project, as Markdown. */
export function handoutOf(projectId: string): string {
  return textOf(`${projectId}/handout.md`);
}

/** The section on how code is checked, which follows every project's handout. */
export const CHECKING_GUIDE = textOf("checking.md");
