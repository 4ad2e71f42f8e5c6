/** An asynchronous `map` with a limit on concurrency. Marking and quizzes use it to work on many students at once. */

/**
 * Runs `work` on at most `jobs` items at once, and returns the results in the order of the items. After an error, no
 * more items are started. The running ones finish before the first error is thrown, so nothing is left running.
 */
export async function mapInJobs<Item, Result>(
  items: readonly Item[],
  jobs: number,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  // All the jobs take their items from this one iterator.
  const waiting = items.entries();
  const errors: unknown[] = [];
  async function runJob(): Promise<void> {
    for (const [index, item] of waiting) {
      if (errors.length > 0) return;
      results[index] = await work(item);
    }
  }
  const running = Array.from({ length: jobs }, () => runJob().catch((error) => errors.push(error)));
  await Promise.all(running);
  if (errors.length > 0) throw errors[0];
  return results;
}
