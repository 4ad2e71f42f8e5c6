/** The handouts and starters in `projects/`, which the command line copies into a student's folder. */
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

/** It holds both parts. */
export function starterOf(projectId: string, language: Language): string {
  return textOf(`${projectId}/starter.${EXTENSIONS[language]}`);
}

/** It holds both parts. */
export function handoutOf(projectId: string): string {
  return textOf(`${projectId}/handout.md`);
}

export const ON_CHECKING = textOf("checking.md");
