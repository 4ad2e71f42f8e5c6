/** Puts one case to a student's code, and keeps what was asked and answered. */
import * as v from "valibot";
import { Random } from "../../core/random.ts";
import { type Fault, GuestFault } from "../../guests/fault.ts";
import { SHOWN_CHARACTERS } from "../../guests/messages.ts";
import type { CallRequest } from "../../guests/services/calls.ts";
import { LIMITS, type Student } from "./calls.ts";
import { describeFault } from "./faults.ts";
import type { AnyQuestion, Ask, Judgment, Seeded } from "./question.ts";

const TOO_SLOW_IN_ALL = `Your code took more than ${LIMITS.questionSeconds} seconds over this question.`;

const RESULTS = v.object({
  values: v.array(v.unknown()),
  log: v.array(v.tuple([v.union([v.string(), v.number()]), v.string()])),
});

/** One round trip to the student's code. */
export interface Exchange {
  readonly requests: readonly CallRequest[];
  /** What the language's own random numbers were seeded with. */
  readonly randomSeed: number;
  /** Undefined if the code gave no answer. */
  values?: readonly unknown[];
}

/** The code gave no answer. The message says why, in words for the student. */
export class NoAnswer extends Error {
  readonly fault: Fault;

  constructor(fault: Fault, message: string) {
    super(message);
    this.fault = fault;
  }
}

export interface Attempt extends Judgment {
  readonly example: Seeded;
  readonly printed: string;
  /** The round trips of a case that failed. */
  readonly exchanges: readonly Exchange[];
  readonly noAnswer?: NoAnswer;
}

/** Makes the attempts at one question, which share its allowance of processor time. */
export class Attempts {
  /** Whether the code had a fault that a crowded machine may have caused. */
  isUncertain = false;

  private readonly question: AnyQuestion;
  private readonly student: Student;
  private secondsLeft: number = LIMITS.questionSeconds;

  constructor(question: AnyQuestion, student: Student) {
    this.question = question;
    this.student = student;
  }

  async make(example: Seeded, progress: (share: number) => void = () => {}): Promise<Attempt> {
    const { question, student } = this;
    const exchanges: Exchange[] = [];
    let printed = "";
    // Code that draws random numbers gets the same ones whenever it is given this case.
    const randomSeeds = Random.seeded(example.seed, "guest");

    const ask: Ask = async (...requests) => {
      const exchange: Exchange = { requests, randomSeed: randomSeeds.below(2 ** 31) };
      exchanges.push(exchange);
      try {
        const reply = await student.ask(requests, exchange.randomSeed, question.seconds ?? LIMITS.seconds);
        printed ||= reply.printed.slice(0, SHOWN_CHARACTERS);
        this.secondsLeft -= reply.seconds;
        if (this.secondsLeft < 0) throw new NoAnswer({ code: "timeout" }, TOO_SLOW_IN_ALL);
        const { answer } = reply;
        if (!v.is(RESULTS, answer)) throw new GuestFault({ code: "protocol" });
        exchange.values = requests.flatMap(({ calls }) => calls).map((_, at) => answer.values[at]);
        return { values: exchange.values, log: answer.log };
      } catch (error) {
        if (!(error instanceof GuestFault)) throw error;
        printed ||= error.printed.slice(0, SHOWN_CHARACTERS);
        this.isUncertain ||= error.fault.isUncertain === true;
        throw new NoAnswer(error.fault, describeFault(error.fault, { student, question, example, requests }));
      }
    };

    try {
      const judgment = await question.judge(example, ask, progress);
      return { ...judgment, example, printed, exchanges: judgment.failure ? exchanges : [] };
    } catch (error) {
      if (error instanceof NoAnswer) return { example, printed, exchanges, noAnswer: error };
      throw error;
    }
  }
}
