import { Random } from "../../../core/random.ts";
import type { Point } from "../../../core/tiles.ts";
import { shuffled, times } from "../../projects/grids.ts";
import { type Example, examplesAt, examplesDiagram, REACH, regionsOf } from "../questions/clyde.ts";
import { descended, type Labeled, lossOf, type Network, outputOf, randomNetwork } from "./network.ts";
import type { Toy } from "./toy.ts";

const HIDDEN_COUNTS = [0, 2, 4, 8];
const TRAINING_COUNT = 80;
const HELD_OUT_COUNT = 40;
const RATE = 0.5;
/** Gradient descent does best on inputs of about 1, so offsets are divided by this. */
const INPUT_SCALE = 5;

const EXAMPLES = shuffled(examplesAt(times(2 * REACH + 1, (index) => index - REACH)), Random.seeded(0, "world"))
  .slice(0, TRAINING_COUNT + HELD_OUT_COUNT)
  .map((example, index) => ({ ...example, isHeldOut: index >= TRAINING_COUNT }));

const inputsAt = ({ x, y }: Point): number[] => [x / INPUT_SCALE, y / INPUT_SCALE];
const labeled = (example: Example): Labeled => ({ inputs: inputsAt(example), label: example.chases });
const TRAINING = EXAMPLES.slice(0, TRAINING_COUNT).map(labeled);
const HELD_OUT = EXAMPLES.slice(TRAINING_COUNT).map(labeled);

function rightCount(network: Network, examples: readonly Labeled[]): number {
  return examples.filter(({ inputs, label }) => outputOf(network, inputs) > 0 === label).length;
}

export function untrainedToy(hiddenCount: number, seed: number): Toy {
  return trainingToy(randomNetwork(hiddenCount, Random.seeded(seed, "model")), seed, 0);
}

/** A network learns Clyde's rule from examples, and is tested on others. */
function trainingToy(network: Network, seed: number, steps: number): Toy {
  function train(count: number): Toy {
    let trained = network;
    for (let step = 0; step < count; step++) trained = descended(trained, TRAINING, RATE);
    return trainingToy(trained, seed, steps + count);
  }
  const regions = regionsOf(EXAMPLES, (point) => outputOf(network, inputsAt(point)));
  const training = `${rightCount(network, TRAINING)} of ${TRAINING_COUNT} training examples`;
  const heldOut = `${rightCount(network, HELD_OUT)} of ${HELD_OUT_COUNT} held-out ones`;
  return {
    figure: examplesDiagram(EXAMPLES, "The shading is what the network says.", { regions }),
    status: `After ${steps} steps the loss is ${lossOf(network, TRAINING).toFixed(2)}. It is right on ${training}, and on ${heldOut}.`,
    working: [],
    buttons: [
      [
        ...[20, 200].map((count) => ({ label: `${count} steps`, press: () => train(count) })),
        { label: "Start anew", press: () => untrainedToy(network.hidden.length, seed + 1) },
      ],
      HIDDEN_COUNTS.map((count) => ({
        label: `${count} hidden`,
        pressed: count === network.hidden.length,
        press: () => untrainedToy(count, seed),
      })),
    ],
  };
}
