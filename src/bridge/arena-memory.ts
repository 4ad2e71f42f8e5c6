/** The one block of memory in which an arena reports to Python, and is told the actions. */
import { InputError } from "../core/errors.ts";
import type { Cells } from "./learning/sheet.ts";

const MAX_MEGABYTES = 2000;

/** For each game, as 64-bit numbers in this order. Python relies on the order. */
export const FIGURES = ["reward", "score", "tick", "seed", "maze", "seat", "terminated", "truncated", "illegal", "won"];

/** Memory that another process can map. */
export interface SharedMemory {
  readonly buffer: ArrayBuffer;
  /** What the other process opens it by. */
  readonly name: string;
  /** After this, any use of the buffer would crash the process. */
  close(): void;
}

/** Returns null where memory cannot be shared. */
export type ShareMemory = (byteLength: number) => SharedMemory | null;

export interface Contents {
  readonly count: number;
  readonly cells: "uint8" | "float32";
  /** Of one game's observation. */
  readonly shape: readonly number[];
  readonly actionCount: number;
}

/** It holds a row of each figure, a row of actions, every game's observation, and every game's mask. */
export class ArenaMemory {
  readonly bytes: Uint8Array;
  readonly figures: Float64Array;
  readonly actions: Float64Array;
  /** Null if the bytes must be sent with each reply. */
  readonly shared: SharedMemory | null;

  private readonly observations: Cells;
  private readonly masks: Uint8Array;
  private readonly cellCount: number;
  private readonly actionCount: number;

  constructor({ count, cells, shape, actionCount }: Contents, share: ShareMemory) {
    const CellArray = cells === "uint8" ? Uint8Array : Float32Array;
    this.cellCount = shape.reduce((product, side) => product * side);
    this.actionCount = actionCount;
    const numberBytes = (FIGURES.length + 1) * Float64Array.BYTES_PER_ELEMENT;
    const cellBytes = this.cellCount * CellArray.BYTES_PER_ELEMENT;
    const bytesEach = numberBytes + cellBytes + actionCount;
    const most = Math.floor((MAX_MEGABYTES * 2 ** 20) / bytesEach);
    if (count > most) {
      throw new InputError("bad-argument", `The number of environments must be a whole number from 1 to ${most}.`);
    }

    // Python holds a file open for each shared block, and a program may make single environments by the thousand.
    this.shared = count > 1 ? share(count * bytesEach) : null;
    const buffer = this.shared?.buffer ?? new ArrayBuffer(count * bytesEach);
    this.bytes = new Uint8Array(buffer);
    this.figures = new Float64Array(buffer, 0, count * FIGURES.length);
    this.actions = new Float64Array(buffer, this.figures.byteLength, count);
    this.observations = new CellArray(buffer, count * numberBytes, count * this.cellCount);
    this.masks = new Uint8Array(buffer, count * (numberBytes + cellBytes));
  }

  observationOf(index: number): Cells {
    return this.observations.subarray(index * this.cellCount, (index + 1) * this.cellCount);
  }

  maskOf(index: number): Uint8Array {
    return this.masks.subarray(index * this.actionCount, (index + 1) * this.actionCount);
  }
}
