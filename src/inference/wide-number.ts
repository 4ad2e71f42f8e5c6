/**
 * Arithmetic on probabilities that cannot round to 0, however small they get, because they carry an exponent of their
 * own. Scaling by powers of two is exact, so unlike with logarithms every sum and product that an ordinary number could
 * hold comes out to the same last digit.
 */

/** The number stands for `digits` × SHIFT ^ `depth`, where `digits` is 0, or above SHIFT and at most 1. */
export interface WideNumber {
  readonly digits: number;
  readonly depth: number;
}

const SHIFT = 2 ** -256;

/** Turns `value` × SHIFT ^ `depth` into a wide number. `value` must be finite and not negative. */
export function widen(value: number, depth = 0): WideNumber {
  if (value === 0) return { digits: 0, depth: 0 };
  if (value > 1) return widen(value * SHIFT, depth - 1);
  return value > SHIFT ? { digits: value, depth } : widen(value / SHIFT, depth + 1);
}

/** Turns a wide number back into an ordinary one, which may be 0. */
export function narrow({ digits, depth }: WideNumber): number {
  return digits * SHIFT ** depth;
}

export function plus(a: WideNumber, b: WideNumber): WideNumber {
  if (a.digits === 0) return b;
  if (b.digits === 0) return a;
  return a.depth > b.depth ? plus(b, a) : widen(a.digits + b.digits * SHIFT ** (b.depth - a.depth), a.depth);
}

export function times(a: WideNumber, b: WideNumber): WideNumber {
  return widen(a.digits * b.digits, a.depth + b.depth);
}

export function dividedBy(a: WideNumber, b: WideNumber): WideNumber {
  return widen(a.digits / b.digits, a.depth - b.depth);
}
