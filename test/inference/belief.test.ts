import { expect, test } from "vitest";
import { Random } from "../../src/core/random.ts";
import { beliefFrom, update, withoutLogs } from "../../src/inference/belief.ts";

test("in plain numbers an update gives what it gives in logarithms, also past the smallest number and back", () => {
  const random = Random.seeded(1, "world");
  let slow = beliefFrom([1, 2, 0, 3]);
  let quick = withoutLogs(slow);
  for (let turn = 0; turn < 400; turn++) {
    // The first hypothesis falls to about 1e-400, and then recovers.
    const likelihoods = [0, 1, 2, 3].map((at) => (0.5 + random.next() / 2) * ((at === 0) === turn < 200 ? 0.01 : 1));
    slow = update(slow, (at) => likelihoods[at]).posterior;
    quick = update(quick, (at) => likelihoods[at]).posterior;
    if (turn === 100) expect(quick.logs).toBeNull();
    for (const [at, chance] of slow.chances.entries()) expect(quick.chances[at]).toBeCloseTo(chance, 12);
  }
  expect(quick.chances[0] / slow.chances[0]).toBeCloseTo(1, 9);
  expect(quick.chances[2]).toBe(0);
});

test("impossible evidence gives no belief, and leaves the prior as it was", () => {
  const prior = withoutLogs(beliefFrom([1, 0]));
  expect(update(prior, (at) => at)).toBeNull();
  expect([...prior.chances]).toEqual([1, 0]);
});
