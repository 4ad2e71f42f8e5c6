/**
 * Turns a replay's inputs (the player's actions, with their times) into bits for the arithmetic coder, and back. Each
 * bit has a context from which the coder learns to predict it. An action is predicted from the action before, and the
 * wait for the next from whether that was a turn, a reversal or straight on. Deflate cannot learn this, and needs half
 * as much space again for a bot that keeps changing direction.
 */
import type { BitCoder } from "./arithmetic.ts";

/**
 * An input as two numbers: the ticks since the input before (at least 1), and its action's index in the sorted list of
 * actions.
 */
export type NumericInput = readonly [wait: number, action: number];

/** This many bits can hold a wait as long as the longest replay. */
const MAX_WAIT_BITS = 23;
/**
 * A situation is the previous action or turn. Only this many get contexts of their own, which covers the four headings
 * and stopping.
 */
const SITUATIONS = 5;

// An input is coded as three fields: the position of the wait's highest bit, its lower bits, and the action.
const WAIT_SIZE = 0;
const WAIT = 1;
const ACTION = 2;
const FIELD_COUNT = 3;

/** Returns a function that writes or reads one input on each call. When it reads, its argument is ignored. */
export function inputCoder(coder: BitCoder, actionCount: number): (input?: NumericInput) => NumericInput {
  const actionBits = bitLength(Math.max(0, actionCount - 1));
  let lastAction = 0;
  let lastTurn = 0;

  const contextOf = (field: number, situation: number, prefix: number): number =>
    (prefix * SITUATIONS + Math.min(situation, SITUATIONS - 1)) * FIELD_COUNT + field;

  /** Writes or reads a number, highest bit first. Each bit is coded in the context of those above it. */
  function codeNumber(field: number, situation: number, bits: number, value: number): number {
    // `prefix` is a 1 followed by the bits so far. The context also holds the number's length, which is under 32.
    let prefix = 1;
    for (let bit = bits - 1; bit >= 0; bit--) {
      prefix = 2 * prefix + coder(contextOf(field, situation, prefix * 32 + bits), (value >> bit) & 1);
    }
    return prefix - 2 ** bits;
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
    // Sorted, the headings are down, left, right, up. So this gives 0 for straight on and 3 for a reversal.
    lastTurn = action ^ lastAction;
    lastAction = action;
    return [wait, action];
  };
}

function bitLength(value: number): number {
  return 32 - Math.clz32(value);
}
