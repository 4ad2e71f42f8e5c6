/**
 * Sends a question to a guest as a line of JSON, and waits for the line that answers it. A guest is a process or worker
 * that runs users' code, and its host is the program that started it. A bot that is a program of its own is
 * reached in the same way.
 */
import { quote } from "../bots/bot-error.ts";
import { parseLooseJson } from "../bots/loose-json.ts";
import { type Fault, GuestFault } from "./fault.ts";

// Node and browsers both have these, and this layer has the types of neither.
declare function setInterval(tick: () => void, milliseconds: number): unknown;
declare function clearInterval(timer: unknown): void;

const MAX_TICK_MILLISECONDS = 100;

/** A thread, a process or a worker. It carries lines, and knows nothing of what they mean. */
export interface Transport {
  send(line: string): void;
  /** Stops the other end at once. */
  abort(): void;
  /** Closes the other end's input, and gives it some time to save its work and leave. */
  dismiss?(milliseconds: number): Promise<"left" | "killed">;
}

export interface TransportListener {
  onLine(line: string): void;
  /** The other end has gone, or cannot be listened to any more. */
  onDown(fault: Fault): void;
}

/** What the host does with the lines that come before an answer. A request needs a reply, and an event does not. */
export interface Handlers {
  /** Returns the reply to send. */
  onRequest?(request: object): object;
  onEvent?(event: unknown): void;
}

interface OpenQuestion extends Handlers {
  resolve(answer: unknown): void;
  reject(error: unknown): void;
  silentMilliseconds: number;
}

export class Connection {
  private readonly transport: Transport;
  private question: OpenQuestion | null = null;
  private fault: GuestFault | null = null;
  /** Whether the other end failed between two questions, so that the next one has to report it. */
  private isFaultUnreported = false;

  constructor(openTransport: (listener: TransportListener) => Transport) {
    this.transport = openTransport({
      onLine: (line) => this.receive(line.trim()),
      onDown: (fault) => this.fail(fault),
    });
  }

  get isDown(): boolean {
    return this.fault !== null;
  }

  /** Whether the connection is down, with no failure left to report to the host. */
  get isFinished(): boolean {
    return this.isDown && !this.isFaultUnreported;
  }

  /** Whether a question is waiting for its answer. */
  get isAsked(): boolean {
    return this.question !== null;
  }

  /**
   * Sends a line and returns its answer, or throws a GuestFault. The other side is ended if it is silent for
   * `backstopSeconds`. These are counted in a timer's ticks and not by the clock, so a laptop's sleep adds nothing.
   */
  ask(message: object, backstopSeconds: number, handlers: Handlers = {}): Promise<unknown> {
    this.isFaultUnreported = false;
    if (this.fault) return Promise.reject(this.fault);
    const tenthOfBackstopMs = Math.floor(100 * backstopSeconds);
    const period = Math.max(1, Math.min(MAX_TICK_MILLISECONDS, tenthOfBackstopMs));
    const timer = setInterval(() => {
      if (!this.question) return;
      this.question.silentMilliseconds += period;
      // The fault is uncertain because a slow machine, and not the code, may be to blame.
      if (this.question.silentMilliseconds > 1000 * backstopSeconds) this.fail({ code: "timeout", isUncertain: true });
    }, period);
    const answer = new Promise((resolve, reject) => {
      this.question = { ...handlers, resolve, reject, silentMilliseconds: 0 };
      this.transport.send(JSON.stringify(message));
    });
    return answer.finally(() => clearInterval(timer));
  }

  abort(): void {
    this.fail({ code: "exited", detail: "was stopped" });
    this.isFaultUnreported = false;
  }

  async dismiss(milliseconds: number): Promise<"left" | "killed"> {
    const how = await this.transport.dismiss?.(milliseconds);
    this.abort();
    return how ?? "left";
  }

  private receive(line: string): void {
    if (this.fault || line === "") return;
    let message: unknown;
    try {
      message = parseLooseJson(line);
    } catch {
      this.refuse(`${quote(line)}, which is not JSON (an action needs its quotes, and notes go to standard error)`);
      return;
    }
    const { question } = this;
    const fields = typeof message === "object" && message !== null ? message : {};
    if (!question) {
      this.refuse(`a second line for one move: ${quote(message)}`);
    } else if (question.onRequest && "request" in fields) {
      const { onRequest } = question;
      this.serve(() => this.transport.send(JSON.stringify(onRequest(fields))), fields);
    } else if (question.onEvent && "event" in fields) {
      question.silentMilliseconds = 0;
      this.serve(() => question.onEvent?.(fields.event), fields);
    } else {
      this.question = null;
      question.resolve(message);
    }
  }

  /** However odd a request or an event is, it costs only the code that sent it. */
  private serve(handle: () => void, message: object): void {
    try {
      handle();
    } catch {
      this.refuse(`a request that cannot be answered: ${quote(message)}`);
    }
  }

  private refuse(what: string): void {
    this.fail({ code: "protocol", detail: what });
  }

  private fail(fault: Fault): void {
    if (!this.fault) {
      this.fault = new GuestFault(fault);
      this.isFaultUnreported = this.question === null;
    }
    this.question?.reject(this.fault);
    this.question = null;
    this.transport.abort();
  }
}
