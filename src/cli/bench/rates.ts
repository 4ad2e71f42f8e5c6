/**
 * Measures how fast a piece of work runs, for `ghostlight bench` and the benchmarks. By default it counts processor
 * time.
 */

const LAPS = 20;

/**
 * The time used by all of this process's threads. Unlike the clock's time, this does not grow when other programs are
 * busy.
 */
export function processorMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Divides a time into laps, counts the work done in each, and keeps the best rate, so that warming up is left out. */
export class Stopwatch {
  /** The best lap's rate, in units of work a second. */
  bestRate = 0;

  private readonly lapMilliseconds: number;
  private readonly now: () => number;
  private lapStarted: number;
  private units = 0;
  private laps = 0;

  constructor(seconds: number, now: () => number = processorMilliseconds) {
    this.now = now;
    this.lapStarted = now();
    this.lapMilliseconds = (1000 * seconds) / LAPS;
  }

  get done(): boolean {
    return this.laps >= LAPS;
  }

  count(units: number): void {
    const now = this.now();
    this.units += units;
    if (this.done || now - this.lapStarted < this.lapMilliseconds) return;
    this.bestRate = Math.max(this.bestRate, (1000 * this.units) / (now - this.lapStarted));
    this.lapStarted = now;
    this.units = 0;
    this.laps++;
  }
}

/** Repeats `work`, which returns how many units it did, and returns its best rate in units a second. */
export function bestRate(seconds: number, work: () => number): number {
  const stopwatch = new Stopwatch(seconds);
  while (!stopwatch.done) stopwatch.count(work());
  return stopwatch.bestRate;
}
