/**
 * Reads the starter code and the reference solutions that ship with Ghostlight, which students' submissions are
 * compared with. The build bundles them with the teacher's marking page.
 */

const REPOSITORY_ROOT = "../../../../../";
const FILES = import.meta.glob<string>(
  ["../../../../../projects/*/starter.*", "../../../../../test/projects/solutions/*.{py,mjs}"],
  { query: "?raw", import: "default", eager: true },
);

/** `path` starts at the root of the repository, as in "projects/search/starter.py". */
export async function readShipped(path: string): Promise<string> {
  return FILES[REPOSITORY_ROOT + path];
}
