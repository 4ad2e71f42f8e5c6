/**
 * Runs a student's function, and edited copies of it, on the small inputs that a quiz asks about. The code is first
 * given probes, which are added calls that count its statements and log its variables (see code/probes.ts). All runs
 * share one guest, which is the separate process or worker that holds the student's code. A `TinyCase` is one such
 * input, and a request's `variant` is the source to run in place of the student's main file.
 */
import * as v from "valibot";
import { GuestFault } from "../../guests/fault.ts";
import type { CallRequest } from "../../guests/services/calls.ts";
import { LIMITS, type Student } from "../projects/calls.ts";
import { Examination } from "../projects/examination.ts";
import type { AnyQuestion } from "../projects/question.ts";
import { type ProbeSite, withProbes } from "./code/probes.ts";
import type { ParsedSource } from "./code/syntax.ts";
import { tidyNumbers } from "./notation.ts";
import type { QuizRunStep } from "./question.ts";
import type { CallOutcome, TinyCase } from "./topic.ts";

/** A run that logs more is taken to be an endless loop. This is about ten times what anyone could follow by hand. */
const MAX_LOG_ENTRIES = 1000;
/** The time limit of a run. Only an endless loop that has no probe in it reaches this limit. */
const MAX_RUN_SECONDS = 1;
/** A costly fault is slow, or makes it necessary to start a new guest. After this many, nothing more is run. */
const MAX_COSTLY_FAULTS = 4;
/** A "flood" is too much printing, and "protocol" means that the guest wrote something that is not an answer. */
const COSTLY_FAULTS = ["timeout", "memory", "exited", "flood", "protocol"];
/** A changed file must fail the project's checker on this many seeds, so that its failure is not just bad luck. */
const CHECKER_SEED_COUNT = 3;
/** The student's code gets other random numbers in each kind of run, so that an answer that depends on them shows. */
const RANDOM_SEEDS = { plain: 1, perturbed: 2, wholeFile: 3 };

const GUEST_ANSWER = v.object({
  values: v.array(v.unknown()),
  /** Each entry is either a probe's number with a value, or a called function's name with its arguments. */
  log: v.array(v.tuple([v.union([v.string(), v.number()]), v.string()])),
});

/** A value that a probe has logged. */
export interface LoggedValue {
  readonly site: ProbeSite;
  /** It is empty if the value cannot be shown. */
  readonly text: string;
  /** How many statements had been begun by then. */
  readonly stepCount: number;
  /** How many entries the run's `working` had by then, including the one for this value. */
  readonly workingLength: number;
}

/** What a function did on one input, step by step. */
export interface TracedRun extends CallOutcome {
  /** How many statements were run. */
  readonly stepCount: number;
  readonly loggedValues: readonly LoggedValue[];
  /** The calls and values in the order in which they happened, as the answer key prints them. */
  readonly working: readonly QuizRunStep[];
}

export class CaseExecutor {
  /** Whether the code had a fault, such as a timeout, that a busy machine may have caused. */
  isUncertain = false;

  private readonly student: Student;
  private readonly seed: number;
  private costlyFaults = 0;

  /** `student` sends calls to the guest. */
  constructor(student: Student, seed: number) {
    this.student = student;
    this.seed = seed;
  }

  /** Whether the student's code passes one of the project's questions, by the checker that marks it. */
  async passes(question: AnyQuestion): Promise<boolean> {
    const examination = new Examination(question, this.student, this.seed);
    const passes = await examination.passes();
    this.isUncertain ||= examination.isUncertain;
    return passes;
  }

  /** Whether a changed file fails a question. A timeout proves nothing under so short a limit, so it does not count. */
  async failsChecker(question: AnyQuestion, source: string): Promise<boolean> {
    const faultsBefore = this.costlyFaults;
    const changedStudent: Student = {
      ...this.student,
      ask: (requests, seed) => {
        const variants = requests.map((request) => ({ ...request, variant: { source } }));
        return this.student.ask(variants, seed, MAX_RUN_SECONDS).catch((error) => {
          this.countFault(error);
          throw error;
        });
      },
    };
    for (let offset = 0; offset < CHECKER_SEED_COUNT; offset++) {
      const passes = await new Examination(question, changedStudent, this.seed + offset).passes();
      if (passes || this.costlyFaults > faultsBefore) return false;
    }
    return true;
  }

  /**
   * Runs an excerpt of the student's file with probes. Returns null if it gives no answer. A perturbed run gets other
   * random numbers and another order of sets. A student cannot know those, so a fair answer is the same in both runs.
   */
  run(source: ParsedSource, name: string, tinyCase: TinyCase, isPerturbed = false): Promise<TracedRun | null> {
    const { program, sites } = withProbes(source, name);
    const variant = { source: program, reversesSets: isPerturbed };
    const randomSeed = isPerturbed ? RANDOM_SEEDS.perturbed : RANDOM_SEEDS.plain;
    return this.call({ name, calls: [tinyCase.args], variant }, sites, randomSeed, MAX_RUN_SECONDS);
  }

  /** Runs a whole file as it is. */
  runFile(source: string, name: string, tinyCase: TinyCase): Promise<CallOutcome | null> {
    const request = { name, calls: [tinyCase.args], variant: { source } };
    return this.call(request, [], RANDOM_SEEDS.wholeFile, LIMITS.loadSeconds);
  }

  private async call(
    request: CallRequest,
    sites: readonly ProbeSite[],
    randomSeed: number,
    seconds: number,
  ): Promise<TracedRun | null> {
    if (this.costlyFaults >= MAX_COSTLY_FAULTS) return null;
    try {
      const limitedRequest = { ...request, mostLoggedCalls: MAX_LOG_ENTRIES };
      const { answer } = await this.student.ask([limitedRequest], randomSeed, seconds);
      return v.is(GUEST_ANSWER, answer) ? runOf(answer, sites) : null;
    } catch (error) {
      this.countFault(error);
      return null;
    }
  }

  /** Counts a fault of the student's code. Any other error is thrown again. */
  private countFault(error: unknown): void {
    if (!(error instanceof GuestFault)) throw error;
    if (COSTLY_FAULTS.includes(error.fault.code)) this.costlyFaults++;
    this.isUncertain ||= error.fault.isUncertain === true;
  }
}

function runOf({ values, log }: v.InferOutput<typeof GUEST_ANSWER>, sites: readonly ProbeSite[]): TracedRun {
  const calls: [string, string][] = [];
  const loggedValues: LoggedValue[] = [];
  const working: QuizRunStep[] = [];
  let stepCount = 0;
  for (const [label, loggedText] of log) {
    if (typeof label === "string") {
      calls.push([label, loggedText]);
      working.push({ line: null, text: `${label}(${loggedText})` });
      continue;
    }
    // Sites are numbered from 1. The label 0 has no site, and only counts a statement.
    const site = sites[label - 1];
    if (!site) {
      stepCount++;
      continue;
    }
    const text = tidyNumbers(loggedText);
    if (text !== "") {
      working.push({
        line: site.line,
        text: site.variable === null ? `returns ${text}` : `${site.variable} = ${text}`,
      });
    }
    loggedValues.push({ site, text, stepCount, workingLength: working.length });
  }
  return { value: values[0] ?? null, calls, stepCount, loggedValues, working };
}
