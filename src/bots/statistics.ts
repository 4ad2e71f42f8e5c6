/** Computes the mean scores and win rates of bots, with their 95% confidence intervals. */

/** A 95% confidence interval: its low end, then its high end. */
export type Interval = readonly [number, number];

/** The 97.5th percentile of the standard normal distribution. */
const Z = 1.959964;
/** Student's t at 1 to 4 degrees of freedom, where the series below is too rough. */
const SMALL_T = [12.7062, 4.30265, 3.18245, 2.77645];

/** The mean of a stream of numbers and its uncertainty, in constant memory (Welford's method). */
export class RunningMean {
  count = 0;
  // A plain sum keeps the mean of whole numbers exact, which a running mean would not.
  private sum = 0;
  private squaredDeviations = 0;

  get mean(): number {
    return this.count === 0 ? 0 : this.sum / this.count;
  }

  add(value: number): void {
    const before = this.mean;
    this.count++;
    this.sum += value;
    this.squaredDeviations += (value - before) * (value - this.mean);
  }

  /** The mean's interval, which is null until there are two values. */
  interval(): Interval | null {
    if (this.count < 2) return null;
    const margin = studentT(this.count - 1) * Math.sqrt(this.squaredDeviations / (this.count - 1) / this.count);
    return [this.mean - margin, this.mean + margin];
  }
}

/** Wilson's interval for a share, which stays honest at no wins and at no losses. Null with no trials. */
export function shareInterval(successes: number, trials: number): Interval | null {
  if (trials === 0) return null;
  const center = successes + Z ** 2 / 2;
  const margin = Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4);
  const scale = trials + Z ** 2;
  const low = successes === 0 ? 0 : (center - margin) / scale;
  const high = successes === trials ? 1 : (center + margin) / scale;
  return [low, high];
}

/** The 97.5th percentile of Student's t distribution, by the Cornish-Fisher series. */
function studentT(degreesOfFreedom: number): number {
  return (
    SMALL_T[degreesOfFreedom - 1] ??
    Z +
      2.37227 / degreesOfFreedom +
      2.8225 / degreesOfFreedom ** 2 +
      2.5558 / degreesOfFreedom ** 3 +
      1.5895 / degreesOfFreedom ** 4
  );
}
