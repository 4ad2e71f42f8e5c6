/**
 * Reads and plots what a student's training function returns in the Neural networks project: a list of snapshots, which
 * are copies of the model from during the training. The last is graded, and the others only make the loss curves.
 */
import type { PictureOf } from "../pictures.ts";

const MAX_SNAPSHOTS_PLOTTED = 20;

export interface ModelSnapshot<Model> {
  /** Its place in the student's list, from 1. */
  readonly number: number;
  readonly model: Model;
}

/** Some of the snapshots, evenly spread and with the last. It is null unless the answer is a list of models. */
export function readSnapshots<Model>(
  answer: unknown,
  isModel: (value: unknown) => value is Model,
): ModelSnapshot<Model>[] | null {
  if (!Array.isArray(answer) || answer.length === 0 || !answer.every(isModel)) return null;
  const gap = Math.ceil(answer.length / MAX_SNAPSHOTS_PLOTTED);
  const snapshots = answer.map((model, index) => ({ number: index + 1, model }));
  return snapshots.filter(({ number }, index) => index % gap === 0 || number === answer.length);
}

export function lossCurves<Model, Data>(
  snapshots: readonly ModelSnapshot<Model>[],
  { training, test }: { readonly training: Data; readonly test: Data },
  lossOf: (model: Model, data: Data) => number,
): PictureOf<"chart"> {
  const pointsOn = (data: Data): [number, number][] =>
    snapshots.map(({ number, model }) => [number, lossOf(model, data)]);
  const style = snapshots.length === 1 ? "dots" : "solid";
  return {
    kind: "chart",
    legend: "The loss of your snapshots, on what they learned from and on what your code never saw.",
    xLabel: "Snapshot",
    yLabel: "Loss",
    lines: [
      // The tints are named colors, one warm and one cool.
      { name: "Training", tint: "lamp", points: pointsOn(training), style },
      { name: "Held out", tint: "cool", points: pointsOn(test), style },
    ],
  };
}
