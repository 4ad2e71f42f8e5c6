/** Shows how much is done and how long is left while a command plays many games or checks students' work. */
import { formatNumber } from "../print.ts";

const REDRAW_MILLISECONDS = 250;
const BAR_WIDTH = 20;
const CLEAR_LINE = "\r\x1b[K";

/** A progress bar on standard error. It is drawn only if that is a terminal. */
export class ProgressBar {
  done = 0;
  readonly total: number;
  /** What is counted, in the plural, such as "games". */
  readonly things: string;

  private readonly started = performance.now();
  private readonly timer: NodeJS.Timeout | undefined;
  private drawn = false;

  constructor(total: number, things = "games") {
    this.things = things;
    this.total = total;
    if (process.stderr.isTTY) this.timer = setInterval(() => this.draw(), REDRAW_MILLISECONDS).unref();
  }

  /** Makes room for other output. The line comes back by itself. */
  clear(): void {
    if (this.drawn) process.stderr.write(CLEAR_LINE);
    this.drawn = false;
  }

  end(): void {
    clearInterval(this.timer);
    this.clear();
  }

  private draw(): void {
    const { done, total } = this;
    const seconds = (performance.now() - this.started) / 1000;
    const bar = "█".repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "░");
    const time = done === 0 ? `${duration(seconds)} so far` : `${duration((seconds * (total - done)) / done)} left`;
    const line = `${bar} ${formatNumber(Math.floor(done))} of ${formatNumber(total)} ${this.things}, ${time}`;
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    this.drawn = true;
  }
}

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${formatNumber(seconds / 3600, 1)} h`;
}
