import { expect, test } from "vitest";
import { Random } from "../../../src/core/random.ts";
import { exampleAt } from "../../../src/course/lessons/questions/clyde.ts";
import { afterGradientStep, lossOf, randomNetwork } from "../../../src/course/lessons/toys/network.ts";

test("an example says that Clyde chases just where he is more than 8 away", () => {
  for (let dy = -9; dy <= 9; dy++) {
    for (let dx = -9; dx <= 9; dx++) expect(exampleAt(dx, dy).chases).toBe(Math.abs(dx) + Math.abs(dy) > 8);
  }
});

test.each([0, 3])("with %i hidden neurons, a step goes down the gradient that finite differences give", (count) => {
  const random = Random.seeded(1, "model");
  const network = randomNetwork(count, random);
  const examples = Array.from({ length: 10 }, (_, index) => ({
    inputs: [random.next() - 0.5, random.next() - 0.5],
    label: index % 3 === 0,
  }));
  const neuronsOf = ({ hidden, output }) => [...hidden, output];
  const stepped = neuronsOf(afterGradientStep(network, examples, 1));
  const loss = lossOf(network, examples);
  const nudge = 1e-7;
  function slopeAt(holder, key) {
    const old = holder[key];
    holder[key] = old + nudge;
    const slope = (lossOf(network, examples) - loss) / nudge;
    holder[key] = old;
    return slope;
  }
  for (const [index, neuron] of neuronsOf(network).entries()) {
    expect(neuron.bias - stepped[index].bias).toBeCloseTo(slopeAt(neuron, "bias"), 5);
    for (const [at, weight] of neuron.weights.entries()) {
      expect(weight - stepped[index].weights[at]).toBeCloseTo(slopeAt(neuron.weights, at), 5);
    }
  }
});
