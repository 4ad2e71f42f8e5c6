/**
 * Measures the machine itself with a fixed piece of work, the yardstick, so that the figures of `ghostlight bench` and
 * other benchmarks can be compared between machines.
 */
import { bestRate, processorMilliseconds } from "./rates.ts";

const GRID_SIDE = 64;
const CELL_COUNT = GRID_SIDE * GRID_SIDE;
const STEPS_PER_WALK = 5_000_000;
const FIBONACCI_MULTIPLIER = 0x9e3779b1;

/** One cell in eight is blocked. They are spread evenly by Fibonacci hashing. */
const IS_BLOCKED = new Uint8Array(CELL_COUNT).map((_, cell) =>
  Number(Math.imul(cell, FIBONACCI_MULTIPLIER) >>> 29 === 0),
);
/** What a step right, left, down or up adds to a cell's index, modulo the number of cells. */
const STEP_OFFSETS = [1, CELL_COUNT - 1, GRID_SIDE, CELL_COUNT - GRID_SIDE];

/**
 * Measures the yardstick in steps a second. It is a random walk on a grid that wraps around, where each step is one
 * random number, one look-up and one branch.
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
  let cell = start & (CELL_COUNT - 1);
  let bits = FIBONACCI_MULTIPLIER | 0;
  for (let stepsLeft = STEPS_PER_WALK; stepsLeft > 0; stepsLeft--) {
    // Marsaglia's xorshift32.
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    const ahead = (cell + STEP_OFFSETS[bits & 3]) & (CELL_COUNT - 1);
    if (IS_BLOCKED[ahead] === 0) cell = ahead;
  }
  return cell;
}
