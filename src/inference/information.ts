/**
 * Computes the expected information gain of reading the sensors at a spot: how many bits the reading will tell about
 * where the ghost is. A sensor's truth is what it would report with no noise, such as a band of distances.
 */

import type { Point } from "../core/tiles.ts";
import { type Distribution, entropyBits } from "./distribution.ts";
import type { Sensors } from "./readings.ts";
import type { Sensor } from "./sensors.ts";

/**
 * What readings taken at one spot can say about a ghost that is in one of several places. Places with the same
 * truths are alike from there, so they are worked on as a group, and there are far fewer groups than places.
 */
export interface Vantage {
  /** Each place's group. */
  readonly groupOf: Int32Array;
  /** By group, the chance of each reading. Readings are numbered alike in all the groups. */
  readonly likelihoods: readonly Float64Array[];
  /** By group, the entropy of those chances: the part of a reading's surprise that is mere noise. */
  readonly noiseBits: readonly number[];
}

/** Works out, for a ghost in each of the `places`, the chance of every reading at `spot`. */
export function vantageAt(sensors: Sensors, spot: Point, places: readonly Point[]): Vantage {
  const inUse: Sensor<unknown>[] = Object.values(sensors).filter((sensor) => sensor !== undefined);
  const groups = new Map<string, number>();
  const truthsByGroup: number[][] = [];
  const groupOf = Int32Array.from(places, ({ x, y }) => {
    const truths = inUse.map((sensor) => sensor.truthAt(x - spot.x, y - spot.y));
    const key = truths.join();
    const known = groups.get(key);
    if (known !== undefined) return known;
    const group = truthsByGroup.length;
    truthsByGroup.push(truths);
    groups.set(key, group);
    return group;
  });

  // Each sensor in turn splits every reading so far into one for each of its own values.
  let joint = truthsByGroup.map(() => [1]);
  inUse.forEach((sensor, index) => {
    const rows = truthsByGroup.map((truths) => sensor.outcomes(truths[index]));
    const allValues = [...new Set(rows.flatMap(({ values, chances }) => values.filter((_, at) => chances[at] > 0)))];
    joint = rows.map(({ values, chances }, group) => {
      const own = allValues.map((value) => chances[values.indexOf(value)] ?? 0);
      return joint[group].flatMap((soFar) => own.map((chance) => soFar * chance));
    });
  });
  return { groupOf, likelihoods: joint.map((row) => Float64Array.from(row)), noiseBits: joint.map(entropyBits) };
}

/** How many bits a reading is expected to take off the belief's entropy: the reading's own entropy, less its noise. */
export function gainFrom({ groupOf, likelihoods, noiseBits }: Vantage, belief: Distribution): number {
  const groupChances = new Float64Array(likelihoods.length);
  for (let place = 0; place < groupOf.length; place++) groupChances[groupOf[place]] += belief[place];
  const readingChances = new Float64Array(likelihoods[0].length);
  let noise = 0;
  for (let group = 0; group < likelihoods.length; group++) {
    const chance = groupChances[group];
    const row = likelihoods[group];
    noise += chance * noiseBits[group];
    for (let reading = 0; reading < row.length; reading++) readingChances[reading] += chance * row[reading];
  }
  // Rounding can take a gain of nothing just below 0.
  return Math.max(0, entropyBits(readingChances) - noise);
}

/** The expected information gain, in bits, of one reading at `spot`. The belief gives the chance of each place. */
export function informationGain(sensors: Sensors, spot: Point, places: readonly Point[], belief: Distribution): number {
  return gainFrom(vantageAt(sensors, spot, places), belief);
}
