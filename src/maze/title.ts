/** Cleans the title that a user gave a maze, so that it fits on one line of a maze file or a page. */

export const MAX_TITLE_LENGTH = 80;

/** Makes a title into one short line. It counts code points, each of which may be two UTF-16 units long. */
export function tidyTitle(text: string): string {
  return [...text.trim().slice(0, 2 * MAX_TITLE_LENGTH)]
    .slice(0, MAX_TITLE_LENGTH)
    .join("")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}
