/**
 * Adaptive binary arithmetic coding, which keeps replay links short. The writer and the reader both narrow a 32-bit
 * range by the odds that they have seen so far in a bit's context, so a predictable bit costs almost nothing. A context
 * is any number that the caller gives to bits of one kind. Links that users have stored depend on these exact steps.
 */

/**
 * An encoder writes the bit that it is given, and a decoder ignores it and reads one. Both return the bit, so the same
 * calling code can write and read.
 */
export type BitCoder = (context: number, bit: number) => number;

/** Returns the bytes for all the bits that `writeBits` gives to its coder. */
export function encodeBits(writeBits: (coder: BitCoder) => void): number[] {
  const bytes: number[] = [];
  const range = new Range((byte) => bytes.push(byte));
  writeBits((context, bit) => range.narrow(context, () => bit));
  // The reader takes missing bytes for 0, so the top byte of the upper end names a point inside the range.
  return [...bytes, range.high >>> 24];
}

export function bitDecoder(bytes: Uint8Array): BitCoder {
  let point = 0;
  let next = 0;
  const shiftIn = (): void => {
    point = ((point << 8) | (bytes[next++] ?? 0)) >>> 0;
  };
  while (next < 4) shiftIn();
  const range = new Range(shiftIn);
  return (context) => range.narrow(context, (split) => (point <= split ? 0 : 1));
}

/** Both bits start with a small weight, so that neither is ever impossible, and gain weight each time they occur. */
const FIRST_WEIGHT = 2;
const WEIGHT_PER_OCCURRENCE = 5;

class Range {
  low = 0;
  high = 0xffffffff;

  /** For each context, the weights of the bits 0 and 1. */
  private readonly weights = new Map<number, [number, number]>();
  private readonly onSettled: (byte: number) => void;

  constructor(onSettled: (byte: number) => void) {
    this.onSettled = onSettled;
  }

  /** Splits the range by the context's odds, and keeps the part of the bit that `choose` returns. */
  narrow(context: number, choose: (split: number) => number): number {
    const weights = this.weights.get(context) ?? [FIRST_WEIGHT, FIRST_WEIGHT];
    this.weights.set(context, weights);
    const split = this.low + Math.floor((this.high - this.low) * (weights[0] / (weights[0] + weights[1])));
    const bit = choose(split);
    weights[bit] += WEIGHT_PER_OCCURRENCE;
    if (bit === 0) this.high = split;
    else this.low = split + 1;
    // Once both ends have the same top byte, that byte can no longer change, and is shifted out.
    while (this.low >>> 24 === this.high >>> 24) {
      this.onSettled(this.low >>> 24);
      this.low = (this.low << 8) >>> 0;
      this.high = ((this.high << 8) | 0xff) >>> 0;
    }
    return bit;
  }
}
