/** Converts between bytes and text in the same way for the app, the command line and the library. */
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

export { utf8fromStringLoose as encodeText } from "@exodus/bytes/utf8.js";

/** The text of a file: UTF-8, or the UTF-16 that a byte-order mark announces. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
