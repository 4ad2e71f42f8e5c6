/** Allocates the small arrays that belief.ts needs for every update, faster than `new Float64Array` does. */

const BLOCK_LENGTH = 4096;

let block = new ArrayBuffer(0);
let entriesUsed = BLOCK_LENGTH;

/**
 * A new table of zeros. Giving a table a buffer of its own takes longer than applying Bayes' rule to it, so short
 * ones are cut from a shared block, which is freed with the last of them.
 */
export function zeros(length: number): Float64Array {
  if (length === 0 || length > BLOCK_LENGTH / 4) return new Float64Array(length);
  if (entriesUsed + length > BLOCK_LENGTH) {
    block = new ArrayBuffer(BLOCK_LENGTH * Float64Array.BYTES_PER_ELEMENT);
    entriesUsed = 0;
  }
  const table = new Float64Array(block, entriesUsed * Float64Array.BYTES_PER_ELEMENT, length);
  entriesUsed += length;
  return table;
}
