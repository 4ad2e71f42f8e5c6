/**
 * Packs data into text for a link, and unpacks it. The form is VERSION.BODY.CHECKSUM, where the body is deflated and in
 * base64url. The checksum comes last, so a link that was cut off can be told from one that was edited, and none ends in
 * punctuation that a chat app would drop.
 */
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { Deflate, Inflate } from "fflate";
import { MAX_FILE_BYTES } from "../core/limits.ts";
import { decodeText, encodeText } from "../core/text.ts";
import { hashText } from "../replay/hash.ts";
import { cutOff, edited, tooLarge, tooNew } from "../replay/refusals.ts";

const VERSION = 1;
const CHECKSUM_LENGTH = 8;
/** Base64 adds a third to data that does not deflate. */
const MAX_PACKED_CHARACTERS = MAX_FILE_BYTES * 1.5;
/** Deflate expands about a thousandfold at most, so a slice this long cannot overshoot the limit by much. */
const SLICE_BYTES = 4096;

/** The result needs no escaping in a URL. */
export function packText(text: string): string {
  return packBytes(encodeText(text));
}

/** Throws an InputError whose code is cut-off, edited, too-large or newer-version. */
export function unpackText(packed: string): string {
  return decodeText(unpackBytes(packed));
}

/**
 * Unpacking gives the parts back joined. Each part is deflated in blocks of its own, because text compresses worse when
 * it shares a block with data that is already compressed.
 */
export function packBytes(...parts: Uint8Array[]): string {
  if (parts.reduce((size, part) => size + part.length, 0) > MAX_FILE_BYTES) throw tooLarge("link");
  const chunks: Uint8Array[] = [];
  const stream = new Deflate({ level: 9 }, (chunk) => chunks.push(chunk));
  parts.forEach((part, index) => {
    if (index > 0) stream.flush();
    stream.push(part, index === parts.length - 1);
  });
  const body = toBase64url(Uint8Array.from(chunks.flatMap((chunk) => [...chunk])));
  return `${VERSION}.${body}.${hashText(body)}`;
}

export function unpackBytes(packed: string): Uint8Array {
  if (packed.length > MAX_PACKED_CHARACTERS) throw tooLarge("link");
  // Mail wraps long lines, and a link at the end of a sentence picks up its punctuation.
  const parts = packed
    .replace(/\s/g, "")
    .replace(/[.,;:!?)\]>"']{1,4}$/, "")
    .split(".");
  const [version, body, checksum = ""] = parts;
  if (/^\d{1,4}$/.test(version) && Number(version) > VERSION) throw tooNew("link", "format", Number(version), VERSION);
  if (version !== "" && version !== `${VERSION}`) throw edited("link", "it does not start as Ghostlight's links do");
  if (parts.length <= 3 && checksum.length < CHECKSUM_LENGTH) throw cutOff("link");
  if (parts.length > 3 || version === "" || checksum !== hashText(body)) throw edited("link");
  const bytes = inflate(body);
  if (!bytes) throw tooLarge("link");
  return bytes;
}

/** Returns null as soon as the size limit is passed. */
function inflate(body: string): Uint8Array | null {
  const bytes = new Uint8Array(MAX_FILE_BYTES);
  let size = 0;
  const stream = new Inflate((chunk) => {
    if (size + chunk.length <= MAX_FILE_BYTES) bytes.set(chunk, size);
    size += chunk.length;
  });
  try {
    const deflated = fromBase64url(body);
    for (let at = 0; at < deflated.length && size <= MAX_FILE_BYTES; at += SLICE_BYTES) {
      stream.push(deflated.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= deflated.length);
    }
  } catch {
    throw edited("link", "it cannot be unpacked");
  }
  return size > MAX_FILE_BYTES ? null : bytes.slice(0, size);
}
