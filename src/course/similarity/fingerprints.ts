/**
 * Makes the fingerprints by which copied code is found among students' submissions. A fingerprint is the hash of a few
 * tokens in a row. A name is hashed as the distance back to its previous use within those tokens, so `a = a + b`
 * matches `x = x + y`, and does not match `x = y + z`. No renaming changes a fingerprint.
 *
 * Every fingerprint is kept. Tools for long programs keep only a sample (winnowing), but these are a page or two long.
 */
import type { Language } from "../../guests/code.ts";
import { hashText } from "../../replay/hash.ts";
import { type Token, tokenRunsOf } from "./tokens.ts";

export const TOKENS_IN_A_FINGERPRINT = 12;

export interface Fingerprint {
  readonly hash: number;
  /** The tokens of the function or top-level statement that the fingerprint lies in. */
  readonly run: readonly Token[];
  /** The index in `run` of the fingerprint's first token. */
  readonly start: number;
}

export function* fingerprintsIn(source: string, language: Language): Generator<Fingerprint> {
  for (const run of tokenRunsOf(source, language)) {
    const codes = codesOf(run);
    for (let start = 0; start + TOKENS_IN_A_FINGERPRINT <= run.length; start++) {
      yield { hash: hashOf(codes, start), run, start };
    }
  }
}

/** These codes stand for any variable, and any property, at its first use in a fingerprint. */
const FIRST_VARIABLE = 0;
const FIRST_PROPERTY = -1;

interface TokenCode {
  /** The number that is hashed for the token, unless it is a name that the fingerprint has already used. */
  readonly code: number;
  /** How many tokens back the same name was last used. */
  readonly distance: number;
}

function codesOf(run: readonly Token[]): TokenCode[] {
  const lastUses = new Map<string, number>();
  return run.map(({ text, isName }, index) => {
    if (!isName) return { code: Number.parseInt(hashText(text), 16), distance: Number.POSITIVE_INFINITY };
    const distance = index - (lastUses.get(text) ?? Number.NEGATIVE_INFINITY);
    lastUses.set(text, index);
    return { code: text.startsWith(".") ? FIRST_PROPERTY : FIRST_VARIABLE, distance };
  });
}

/** Two hashes make one of 52 bits, because the million fingerprints of a large class would collide in 32. */
function hashOf(codes: readonly TokenCode[], start: number): number {
  let high = 1;
  let low = 2;
  for (let place = 0; place < TOKENS_IN_A_FINGERPRINT; place++) {
    const { code, distance } = codes[start + place];
    const value = distance <= place ? distance : code;
    high = mix(high ^ value, 0x85ebca6b);
    low = mix(low ^ value, 0xc2b2ae35);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

/** Scrambles 32 bits. The multipliers that it is given are those of MurmurHash3. */
function mix(bits: number, multiplier: number): number {
  const product = Math.imul(bits + 1, multiplier);
  return product ^ (product >>> 15);
}
