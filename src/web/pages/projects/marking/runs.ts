/**
 * Settings for running many students' code in the browser, which marking and the making of quizzes share: how many run
 * at once, and the key under which a result is cached.
 */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { GuestCode } from "../../../../guests/code.ts";

/**
 * How many workers run at once. A Python worker takes a few hundred megabytes, and the page needs a core of its
 * own.
 */
export const PARALLEL_JOBS = Math.min(4, Math.max(1, navigator.hardwareConcurrency - 1));

/** Two runs have the same key only if they have the same seed and exactly the same files. */
export function cacheKeyOf(code: GuestCode, seed: number): string {
  const fileHashes = Object.entries(code.files).map(([path, bytes]) => [path, bytesToHex(sha256(bytes))]);
  return JSON.stringify([seed, code.main, fileHashes]);
}
