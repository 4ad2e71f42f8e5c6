/** Helps the Logic project's questions to draw random test cases, and to shrink a failing case to a smaller one. */

const MAX_DRAWS = 2000;

/** Draws random cases until one is suitable. Suitable cases are common, so the limit on draws is only a safety net. */
export function drawUntil<TestCase>(draw: () => TestCase, isSuitable: (testCase: TestCase) => boolean): TestCase {
  let testCase = draw();
  for (let count = 1; count < MAX_DRAWS && !isSuitable(testCase); count++) testCase = draw();
  return testCase;
}

/** The list with each of its items left out in turn. */
export function withOneLess<Item>(items: readonly Item[]): Item[][] {
  return items.map((_, index) => items.filter((__, other) => other !== index));
}

/** A copy of the list with one item replaced. */
export function withItem<Item>(items: readonly Item[], index: number, item: Item): Item[] {
  return items.map((old, other) => (other === index ? item : old));
}

/** Every choice of up to `maxSize` of the items, each in the items' own order. */
export function subsetsOf<Item>(items: readonly Item[], maxSize = items.length): Item[][] {
  const subsets: Item[][] = [[]];
  for (const item of items) {
    const longer = subsets.filter((subset) => subset.length < maxSize).map((subset) => [...subset, item]);
    for (const subset of longer) subsets.push(subset);
  }
  return subsets;
}
