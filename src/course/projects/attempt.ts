/**
 * Runs a student's code on one test case of a question, and has the question judge the result. That is one attempt. It
 * keeps what was asked and answered, so that a failure can be repeated in a debug script, a file that the student can
 * run. The code runs in a sandbox, which is called the guest. A fault is a crash or a passed limit there, as opposed to
 * a wrong answer.
 */
import * as v from "valibot";
import { Random } from "../../core/random.ts";
import { type Fault, GuestFault } from "../../guests/fault.ts";
import { SHOWN_CHARACTERS } from "../../guests/messages.ts";
import type { CallRequest } from "../../guests/services/calls.ts";
import { LIMITS, type Student } from "./calls.ts";
import { describeFault } from "./faults.ts";
import type { AnyQuestion, Ask, Judgment, TestCase } from "./question.ts";

const TOO_SLOW_IN_ALL = `Your code took more than ${LIMITS.questionSeconds} seconds over this question.`;

/** The shape of a reply: what each call returned, and the log of the code's calls to functions that we gave it. */
const CALL_RESULTS = v.object({
  values: v.array(v.unknown()),
  log: v.array(v.tuple([v.union([v.string(), v.number()]), v.string()])),
});

/** One round trip to the student's code. */
export interface Exchange {
  readonly requests: readonly CallRequest[];
  /** The seed for the random numbers of the student's language, such as `Math.random`. */
  readonly randomSeed: number;
  /** What each call returned. It is undefined if the code gave no answer. */
  values?: readonly unknown[];
}

/** The code gave no answer, as it threw an error or passed a limit. The message says why, in words for the student. */
export class NoAnswer extends Error {
  readonly fault: Fault;

  constructor(fault: Fault, message: string) {
    super(message);
    this.fault = fault;
  }
}

/** The question's judgment of one test case, with a record of how the code ran. */
export interface Attempt extends Judgment {
  /** The test case. It is plain data with a seed. */
  readonly example: TestCase;
  /** The start of what the code printed. */
  readonly printed: string;
  /** The round trips to the code. They are kept only if the case failed. */
  readonly exchanges: readonly Exchange[];
  /** This is set in place of a judgment if the code gave no answer. */
  readonly noAnswer?: NoAnswer;
}

/** Runs the attempts at one question, which share its allowance of processor time. */
export class AttemptRunner {
  /** Whether the code had a fault that a busy machine may have caused, such as a timeout. */
  isUncertain = false;

  private readonly question: AnyQuestion;
  /** The connection to the student's code in the guest. */
  private readonly student: Student;
  private secondsLeft: number = LIMITS.questionSeconds;

  constructor(question: AnyQuestion, student: Student) {
    this.question = question;
    this.student = student;
  }

  /** `progress` is told what fraction of a long case is done. */
  async run(example: TestCase, progress: (share: number) => void = () => {}): Promise<Attempt> {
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
        if (!v.is(CALL_RESULTS, answer)) throw new GuestFault({ code: "protocol" });
        const allCalls = requests.flatMap(({ calls }) => calls);
        exchange.values = allCalls.map((_, index) => answer.values[index]);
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
