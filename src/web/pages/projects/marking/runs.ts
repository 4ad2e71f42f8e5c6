/** What marking and quizzing share when they run a class's code in this tab. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { GuestCode } from "../../../../guests/code.ts";

/** Each Python takes some hundred megabytes, and the page needs a core of its own. */
export const JOBS = Math.min(4, Math.max(1, navigator.hardwareConcurrency - 1));

/** What a result is cached under. */
export function keyOfRun(code: GuestCode, seed: number): string {
  const contents = Object.entries(code.files).map(([path, bytes]) => [path, bytesToHex(sha256(bytes))]);
  return JSON.stringify([seed, code.main, contents]);
}
