/** The quick hash of a text that serves as the checksum of replays and links, and as a short key elsewhere. */

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/**
 * 32-bit FNV-1a over UTF-16 code units, as eight hex digits. It catches accidents and casual edits, not forgery.
 * Stored replays and links hold these very values.
 */
export function hashText(text: string): string {
  let hash = FNV_OFFSET;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
