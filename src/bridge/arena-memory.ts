/**
 * An arena (arena.ts) steps many games at once for Python's reinforcement-learning environments. This file lays out the
 * one block of memory from which Python reads the results of a step, and into which it writes the next actions.
 * python/ghostlight/envs/memory.py is the other side.
 */
import { InputError } from "../core/errors.ts";
import type { ObservationCells } from "./learning/observation-buffer.ts";

const MAX_MEGABYTES = 2000;

/**
 * The numbers that are reported for each game after a step. Python relies on this order. "maze" is the index of the
 * game's maze, and "seat" is the player whose observation is in the memory. The last four are 0 or 1, and "illegal"
 * says that the latest action was not legal.
 */
export const STATS = ["reward", "score", "tick", "seed", "maze", "seat", "terminated", "truncated", "illegal", "won"];

/** Memory that another process can map. */
export interface SharedMemory {
  readonly buffer: ArrayBuffer;
  /** The name by which the other process opens the memory. */
  readonly name: string;
  /** After this, any use of the buffer would crash the process. */
  close(): void;
}

/** Allocates shared memory, or returns null on a system that cannot share it. */
export type ShareMemory = (byteLength: number) => SharedMemory | null;

/** The sizes that decide how the memory is laid out. */
export interface MemoryShape {
  /** The number of games. */
  readonly count: number;
  /** The type of each number (cell) in an observation. */
  readonly cells: "uint8" | "float32";
  /** The dimensions of one game's observation. */
  readonly shape: readonly number[];
  readonly actionCount: number;
}

/**
 * The memory holds, in this order: a row for each of `STATS`, a row of actions, every game's observation, and every
 * game's mask of legal actions. A row has one 64-bit number for each game.
 */
export class ArenaMemory {
  readonly bytes: Uint8Array;
  readonly stats: Float64Array;
  readonly actions: Float64Array;
  /** Null if the memory is not shared, so that its bytes must be sent with each reply. */
  readonly shared: SharedMemory | null;

  private readonly observations: ObservationCells;
  private readonly masks: Uint8Array;
  private readonly cellCount: number;
  private readonly actionCount: number;

  constructor({ count, cells, shape, actionCount }: MemoryShape, share: ShareMemory) {
    const CellArray = cells === "uint8" ? Uint8Array : Float32Array;
    this.cellCount = shape.reduce((product, side) => product * side);
    this.actionCount = actionCount;
    const numberBytes = (STATS.length + 1) * Float64Array.BYTES_PER_ELEMENT;
    const cellBytes = this.cellCount * CellArray.BYTES_PER_ELEMENT;
    const bytesPerGame = numberBytes + cellBytes + actionCount;
    const maxCount = Math.floor((MAX_MEGABYTES * 2 ** 20) / bytesPerGame);
    if (count > maxCount) {
      throw new InputError("bad-argument", `The number of environments must be a whole number from 1 to ${maxCount}.`);
    }

    // Python holds a file open for each shared block, and a program may make single environments by the thousand.
    this.shared = count > 1 ? share(count * bytesPerGame) : null;
    const buffer = this.shared?.buffer ?? new ArrayBuffer(count * bytesPerGame);
    this.bytes = new Uint8Array(buffer);
    this.stats = new Float64Array(buffer, 0, count * STATS.length);
    this.actions = new Float64Array(buffer, this.stats.byteLength, count);
    this.observations = new CellArray(buffer, count * numberBytes, count * this.cellCount);
    this.masks = new Uint8Array(buffer, count * (numberBytes + cellBytes));
  }

  observationOf(index: number): ObservationCells {
    return this.observations.subarray(index * this.cellCount, (index + 1) * this.cellCount);
  }

  maskOf(index: number): Uint8Array {
    return this.masks.subarray(index * this.actionCount, (index + 1) * this.actionCount);
  }
}
