/**
 * Works on so many items at once, and keeps their order. After a fault no more are begun, and those that are under way
 * are let finish, so that nothing is left running when the fault is thrown.
 */
export async function mapInJobs<Item, Result>(
  items: readonly Item[],
  jobs: number,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const waiting = items.entries();
  const faults: unknown[] = [];
  async function workInTurn(): Promise<void> {
    for (const [index, item] of waiting) {
      if (faults.length > 0) return;
      results[index] = await work(item);
    }
  }
  await Promise.all(Array.from({ length: jobs }, () => workInTurn().catch((fault) => faults.push(fault))));
  if (faults.length > 0) throw faults[0];
  return results;
}
