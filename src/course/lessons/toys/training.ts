/**
 * The toy (interactive figure) of the lesson on neural networks. A small network learns from examples when the ghost
 * Clyde chases the player, and is tested on examples that were held out. An example is the player's offset from Clyde,
 * labeled with whether he chases. A `Toy` never changes: a button's `press` returns the next one.
 */
import { Random } from "../../../core/random.ts";
import type { Point } from "../../../core/tiles.ts";
import { shuffled, times } from "../../projects/grids.ts";
import {
  type ClydeExample,
  examplesAt,
  examplesDiagram,
  MAX_OFFSET_TILES,
  predictedRegions,
} from "../questions/clyde.ts";
import { afterGradientStep, type LabeledInputs, lossOf, outputOf, randomNetwork, type TinyNetwork } from "./network.ts";
import type { Toy } from "./toy.ts";

/** The sizes of hidden layer that the student can choose from. */
const HIDDEN_COUNTS = [0, 2, 4, 8];
const TRAINING_COUNT = 80;
const HELD_OUT_COUNT = 40;
const LEARNING_RATE = 0.5;
/** Gradient descent does best on inputs of about 1, so offsets are divided by this. */
const INPUT_SCALE = 5;

const OFFSETS = times(2 * MAX_OFFSET_TILES + 1, (index) => index - MAX_OFFSET_TILES);
// One seed gives several streams of random numbers. "world" picks the examples, and "model" the starting weights.
const EXAMPLES = shuffled(examplesAt(OFFSETS), Random.seeded(0, "world"))
  .slice(0, TRAINING_COUNT + HELD_OUT_COUNT)
  .map((example, index) => ({ ...example, isHeldOut: index >= TRAINING_COUNT }));

const inputsAt = ({ x, y }: Point): number[] => [x / INPUT_SCALE, y / INPUT_SCALE];
const labeled = (example: ClydeExample): LabeledInputs => ({ inputs: inputsAt(example), label: example.chases });
const TRAINING = EXAMPLES.slice(0, TRAINING_COUNT).map(labeled);
const HELD_OUT = EXAMPLES.slice(TRAINING_COUNT).map(labeled);

function rightCount(network: TinyNetwork, examples: readonly LabeledInputs[]): number {
  return examples.filter(({ inputs, label }) => {
    const prediction = outputOf(network, inputs) > 0;
    return prediction === label;
  }).length;
}

export function untrainedToy(hiddenCount: number, seed: number): Toy {
  return trainingToy(randomNetwork(hiddenCount, Random.seeded(seed, "model")), seed, 0);
}

/** `steps` counts the steps of gradient descent that the network has had. */
function trainingToy(network: TinyNetwork, seed: number, steps: number): Toy {
  function train(count: number): Toy {
    let trained = network;
    for (let step = 0; step < count; step++) trained = afterGradientStep(trained, TRAINING, LEARNING_RATE);
    return trainingToy(trained, seed, steps + count);
  }
  const regions = predictedRegions(EXAMPLES, (point) => outputOf(network, inputsAt(point)));
  const training = `${rightCount(network, TRAINING)} of ${TRAINING_COUNT} training examples`;
  const heldOut = `${rightCount(network, HELD_OUT)} of ${HELD_OUT_COUNT} held-out ones`;
  return {
    figure: examplesDiagram(EXAMPLES, "The shading is what the network says.", { regions }),
    status: `After ${steps} steps the loss is ${lossOf(network, TRAINING).toFixed(2)}. It is right on ${training}, and on ${heldOut}.`,
    explanation: [],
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
