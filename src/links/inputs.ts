/**
 * A replay's inputs as bits with contexts that suit a maze: an action follows from the one before, and the wait for
 * the next from whether that was a turn, a turn-about or straight on. Deflate cannot learn that, and needs half as
 * much again for a bot that dithers.
 */
import type { BitCoder } from "./arithmetic.ts";

/** An input as two numbers: the ticks since the one before (at least 1), and its place in the sorted list of actions. */
export type Step = readonly [wait: number, action: number];

/** Enough for the longest replay. */
const MAX_WAIT_BITS = 23;
/** Only this many earlier actions get contexts of their own, which covers the four headings and stopping. */
const SITUATIONS = 5;
const WAIT_SIZE = 0;
const WAIT = 1;
const ACTION = 2;

/** Returns a function that writes or reads one step a call. When reading, its argument is ignored. */
export function stepCoder(coder: BitCoder, actionCount: number): (step?: Step) => Step {
  const actionBits = bitLength(Math.max(0, actionCount - 1));
  let lastAction = 0;
  let lastTurn = 0;

  const contextOf = (field: number, situation: number, node: number): number =>
    (node * SITUATIONS + Math.min(situation, SITUATIONS - 1)) * 3 + field;

  /** Writes or reads a number, highest bit first. Each bit is coded in the context of those above it. */
  function codeNumber(field: number, situation: number, bits: number, value: number): number {
    let node = 1;
    for (let bit = bits - 1; bit >= 0; bit--) {
      node = 2 * node + coder(contextOf(field, situation, node * 32 + bits), (value >> bit) & 1);
    }
    return node - 2 ** bits;
  }

  return ([givenWait, givenAction] = [1, 0]) => {
    let size = 0;
    // The wait's size comes first, in unary.
    while (size < MAX_WAIT_BITS) {
      const isLonger = givenWait >> (size + 1) > 0;
      if (!coder(contextOf(WAIT_SIZE, lastTurn, size), Number(isLonger))) break;
      size++;
    }
    const wait = 2 ** size + codeNumber(WAIT, lastTurn, size, givenWait);
    const action = codeNumber(ACTION, lastAction, actionBits, givenAction);
    // Sorted, the headings are down, left, right, up: 0 is straight on and 3 a turn-about.
    lastTurn = action ^ lastAction;
    lastAction = action;
    return [wait, action];
  };
}

function bitLength(value: number): number {
  return 32 - Math.clz32(value);
}
