/**
 * The small neural network that the lesson on neural networks trains. It has two inputs, one hidden layer of ReLU
 * neurons and one output, and it learns by gradient descent.
 */
import type { Random } from "../../../core/random.ts";
import { sum } from "../../../inference/distribution.ts";
import { times } from "../../projects/grids.ts";

export interface Neuron {
  readonly weights: readonly number[];
  readonly bias: number;
}

export interface TinyNetwork {
  /** With no hidden neurons, the output reads the inputs themselves. */
  readonly hidden: readonly Neuron[];
  readonly output: Neuron;
}

export interface LabeledInputs {
  readonly inputs: readonly number[];
  readonly label: boolean;
}

const INPUT_COUNT = 2;

export function weightedSum({ weights, bias }: Neuron, inputs: readonly number[]): number {
  return weights.reduce((total, weight, index) => total + weight * inputs[index], bias);
}

/** The neuron with `amount` times each input added to that input's weight. The bias counts as the weight of a 1. */
export function nudged({ weights, bias }: Neuron, inputs: readonly number[], amount: number): Neuron {
  return { weights: weights.map((weight, index) => weight + amount * inputs[index]), bias: bias + amount };
}

/** What the output neuron reads. */
export function featuresOf({ hidden }: TinyNetwork, inputs: readonly number[]): readonly number[] {
  return hidden.length === 0 ? inputs : hidden.map((neuron) => Math.max(0, weightedSum(neuron, inputs)));
}

export function outputOf(network: TinyNetwork, inputs: readonly number[]): number {
  return weightedSum(network.output, featuresOf(network, inputs));
}

export function randomNetwork(hiddenCount: number, random: Random): TinyNetwork {
  const neuronOf = (count: number): Neuron => ({ weights: times(count, () => 2 * random.next() - 1), bias: 0 });
  return { hidden: times(hiddenCount, () => neuronOf(INPUT_COUNT)), output: neuronOf(hiddenCount || INPUT_COUNT) };
}

function sigmoid(value: number): number {
  return 1 / (1 + Math.exp(-value));
}

/** The mean of −ln of the chance that the network gives to the right label. */
export function lossOf(network: TinyNetwork, examples: readonly LabeledInputs[]): number {
  const losses = examples.map(({ inputs, label }) => {
    const output = outputOf(network, inputs);
    const chanceOfLabel = sigmoid(label ? output : -output);
    return -Math.log(chanceOfLabel);
  });
  return sum(losses) / examples.length;
}

/** One step down the gradient of the loss, which is found by backpropagation. */
export function afterGradientStep(network: TinyNetwork, examples: readonly LabeledInputs[], rate: number): TinyNetwork {
  let { hidden, output } = network;
  for (const { inputs, label } of examples) {
    const features = featuresOf(network, inputs);
    const error = sigmoid(weightedSum(network.output, features)) - Number(label);
    const amount = (-rate * error) / examples.length;
    output = nudged(output, features, amount);
    // A hidden neuron's gradient is scaled by its weight in the output. It is 0 where the ReLU gave 0.
    hidden = hidden.map((neuron, index) =>
      features[index] > 0 ? nudged(neuron, inputs, amount * network.output.weights[index]) : neuron,
    );
  }
  return { hidden, output };
}
