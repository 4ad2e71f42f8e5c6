/**
 * Tells the teacher which of the files that students handed in were not marked, and why, so that no work is overlooked.
 */

/** A file or a folder that played no part in anyone's mark. */
export interface UnusedFile {
  readonly path: string;
  /** The end of a sentence that starts "It is not used, as". */
  readonly reason: string;
}

/** The reason that is given for litter: files that tools leave behind, such as __pycache__ and .DS_Store. */
export const LEFT_BY_TOOL = "it was left by a tool";

/** A sentence for each file, but none for what tools leave behind. */
export function describeUnused(unused: readonly UnusedFile[]): string[] {
  return unused
    .filter(({ reason }) => reason !== LEFT_BY_TOOL)
    .map(({ path, reason }) => `${path} is not used, as ${reason}.`);
}
