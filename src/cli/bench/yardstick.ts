/**
 * Measures the machine itself with a fixed piece of work, the yardstick, so that the figures of `ghostlight bench` and
 * other benchmarks can be compared between machines.
 */
import { bestRate, processorMilliseconds } from "./rates.ts";

const SIDE = 64;
const CELLS = SIDE * SIDE;
const STEPS_PER_WALK = 5_000_000;
const FIBONACCI_MULTIPLIER = 0x9e3779b1;

/** One cell in eight is a rock, spread evenly by Fibonacci hashing. */
const ROCKS = new Uint8Array(CELLS).map((_, cell) => Number(Math.imul(cell, FIBONACCI_MULTIPLIER) >>> 29 === 0));
const STRIDES = [1, CELLS - 1, SIDE, CELLS - SIDE];

/**
 * Steps a second of a fixed piece of work: a random walk on a torus, where each step is one draw, one look-up and
 * one branch. Dividing by it gives figures that can be compared between a fast machine and a slow one.
 */
export function yardstickRate(seconds: number): number {
  let cell = 1;
  return bestRate(seconds, () => {
    cell = walkFrom(cell);
    return STEPS_PER_WALK;
  });
}

/** The rate of one short walk, for a benchmark that runs it between laps of its own. */
export function yardstickLap(): number {
  const started = processorMilliseconds();
  lapCell = walkFrom(lapCell);
  return (1000 * STEPS_PER_WALK) / (processorMilliseconds() - started);
}

/** Where the last lap ended. Keeping it stops the compiler from dropping the walk. */
let lapCell = 1;

function walkFrom(start: number): number {
  let cell = start & (CELLS - 1);
  let bits = FIBONACCI_MULTIPLIER | 0;
  for (let left = STEPS_PER_WALK; left > 0; left--) {
    // Marsaglia's xorshift32.
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    const ahead = (cell + STRIDES[bits & 3]) & (CELLS - 1);
    if (ROCKS[ahead] === 0) cell = ahead;
  }
  return cell;
}
