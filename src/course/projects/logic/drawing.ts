/** What the questions share for making cases, and for making them smaller. */

const MAX_DRAWS = 2000;

/** Draws until a case is suitable. Each wish is met by many draws in a hundred, so the limit is only a safety net. */
export function drawUntil<Example>(draw: () => Example, isSuitable: (example: Example) => boolean): Example {
  let example = draw();
  for (let count = 1; count < MAX_DRAWS && !isSuitable(example); count++) example = draw();
  return example;
}

/** The list with each of its items left out in turn. */
export function withOneLess<Item>(items: readonly Item[]): Item[][] {
  return items.map((_, index) => items.filter((__, other) => other !== index));
}

export function withItem<Item>(items: readonly Item[], index: number, item: Item): Item[] {
  return items.map((old, other) => (other === index ? item : old));
}

/** Every choice of up to `most` of the items, each in the items' own order. */
export function subsetsOf<Item>(items: readonly Item[], most = items.length): Item[][] {
  const subsets: Item[][] = [[]];
  for (const item of items) {
    const longer = subsets.filter((subset) => subset.length < most).map((subset) => [...subset, item]);
    for (const subset of longer) subsets.push(subset);
  }
  return subsets;
}
