import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { BotError, botThrew } from "../../bots/bot-error.ts";
import { tookTooLong } from "./failure.ts";
import { type BotSource, type Match, startSeconds } from "./player.ts";
import { Pulse } from "./pulse.ts";
import type { Report, Task, WorkerSetup } from "./worker.ts";

const WATCH_MILLISECONDS = 20;

/** One worker thread, from its start until it is stopped or its bot brings it down. */
export class BotThread {
  readonly pulse = new Pulse();
  /** Whether the bot has been loaded. */
  ready = false;

  private readonly worker: Worker;
  private readonly port: MessagePort;
  private readonly watch: NodeJS.Timeout | undefined;
  private readonly onReport: (report: Report) => void;
  private exitedFrom: Error | undefined;

  constructor(match: Match, bot: BotSource, onReport: (report: Report) => void, onDown: (error: BotError) => void) {
    const { port1, port2 } = new MessageChannel();
    const workerData: WorkerSetup = { match, bot, port: port2, pulse: this.pulse.memory };
    const down = (explain: () => BotError): void => {
      this.stop();
      onDown(explain());
    };
    this.onReport = onReport;
    this.port = port1.on("message", (report) => this.receive(report));
    this.worker = new Worker(new URL("worker.js", import.meta.url), { workerData, transferList: [port2] })
      .on("error", (error) => down(() => botThrew(error)))
      .on("exit", (code) =>
        down(() => new BotError("exited", `The bot exited with status ${code}.`, { cause: this.exitedFrom })),
      );
    if (bot.kind === "file") this.watch = this.watchClock(match, (seconds) => down(() => tookTooLong(seconds)));
  }

  send(task: Task): void {
    this.pulse.finished = task.from;
    this.port.postMessage(task);
  }

  /** Ends the thread, after hearing all that it has sent. */
  stop(): void {
    clearInterval(this.watch);
    this.worker
      .removeAllListeners("exit")
      .removeAllListeners("error")
      .on("error", () => {});
    void this.worker.terminate();
    for (let next = receiveMessageOnPort(this.port); next; next = receiveMessageOnPort(this.port))
      this.receive(next.message);
    this.port.close();
  }

  private receive(report: Report): void {
    if (report.type === "ready") this.ready = true;
    else if (report.type === "exiting") this.exitedFrom = report.from;
    else this.onReport(report);
  }

  /** Counts looks instead of reading a clock, so that time spent suspended is not held against the bot. */
  private watchClock(match: Match, onTimeout: (seconds: number) => void): NodeJS.Timeout {
    const period = Math.max(1, Math.min(WATCH_MILLISECONDS, Math.floor(match.moveSeconds * 100)));
    let watched = 0;
    let waited = 0;
    return setInterval(() => {
      const { move } = this.pulse;
      waited = move === watched ? waited + period : 0;
      watched = move;
      const limit = this.ready ? match.moveSeconds : startSeconds(match);
      if (waited >= limit * 1000 && (!this.ready || (move !== 0 && this.pulse.flag(move)))) onTimeout(limit);
    }, period);
  }
}
