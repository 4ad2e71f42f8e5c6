/** Runs a student's function, and edited copies of it, on tiny cases. One guest serves them all. */
import * as v from "valibot";
import { GuestFault } from "../../guests/fault.ts";
import type { CallRequest } from "../../guests/services/calls.ts";
import { LIMITS, type Student } from "../projects/calls.ts";
import { Examination } from "../projects/examination.ts";
import type { AnyQuestion } from "../projects/question.ts";
import { type Site, withProbes } from "./code/probes.ts";
import type { Source } from "./code/syntax.ts";
import { tidied } from "./notation.ts";
import type { Step } from "./question.ts";
import type { Outcome, TinyCase } from "./topic.ts";

/** A run that logs more than this is taken to go on for ever. It is some ten times what anyone could do by hand. */
const MAX_LOGGED = 1000;
/** The time limit of changed code. It is only met by an endless loop that has no probe in it. */
const SECONDS = 1;
/** Such a fault is slow, or costs a new guest. After so many, nothing more is tried. */
const MAX_COSTLY_FAULTS = 4;
const COSTLY_FAULTS = ["timeout", "memory", "exited", "flood", "protocol"];
/** A changed file must fail the checker on so many seeds, so that its failure is no matter of luck. */
const CHECKER_SEEDS = 3;

const RESULTS = v.object({
  values: v.array(v.unknown()),
  log: v.array(v.tuple([v.union([v.string(), v.number()]), v.string()])),
});

/** A value that a probe has noted. */
export interface Note {
  readonly site: Site;
  /** It is empty if the value cannot be shown. */
  readonly text: string;
  /** How many statements had been begun by then. */
  readonly stepCount: number;
  /** How much of the run's `working` had happened by then, this note included. */
  readonly workingLength: number;
}

export interface Run extends Outcome {
  readonly stepCount: number;
  readonly notes: readonly Note[];
  readonly working: readonly Step[];
}

export class Runner {
  /** Whether the code had a fault that a crowded machine may have caused. */
  isUncertain = false;

  private readonly student: Student;
  private readonly seed: number;
  private costlyFaults = 0;

  constructor(student: Student, seed: number) {
    this.student = student;
    this.seed = seed;
  }

  async passes(question: AnyQuestion): Promise<boolean> {
    const examination = new Examination(question, this.student, this.seed);
    const passes = await examination.passes();
    this.isUncertain ||= examination.isUncertain;
    return passes;
  }

  /** Running out of the quiz's short time proves nothing, so it does not count as failing. */
  async failsChecker(question: AnyQuestion, source: string): Promise<boolean> {
    const faultsBefore = this.costlyFaults;
    const changed: Student = {
      ...this.student,
      ask: (requests, seed) => {
        const variants = requests.map((request) => ({ ...request, variant: { source } }));
        return this.student.ask(variants, seed, SECONDS).catch((error) => {
          this.countFault(error);
          throw error;
        });
      },
    };
    for (let offset = 0; offset < CHECKER_SEEDS; offset++) {
      const passes = await new Examination(question, changed, this.seed + offset).passes();
      if (passes || this.costlyFaults > faultsBefore) return false;
    }
    return true;
  }

  /**
   * Runs an excerpt with probes. Null if it gives no answer. A shaken run has other random numbers and another order
   * of sets, neither of which a student could know.
   */
  run(source: Source, name: string, tiny: TinyCase, isShaken = false): Promise<Run | null> {
    const { program, sites } = withProbes(source, name);
    const variant = { source: program, reversesSets: isShaken };
    return this.call({ name, calls: [tiny.args], variant }, sites, isShaken ? 2 : 1, SECONDS);
  }

  /** Runs a whole file as it is. */
  runFile(source: string, name: string, tiny: TinyCase): Promise<Outcome | null> {
    return this.call({ name, calls: [tiny.args], variant: { source } }, [], 3, LIMITS.loadSeconds);
  }

  private async call(
    request: CallRequest,
    sites: readonly Site[],
    randomSeed: number,
    seconds: number,
  ): Promise<Run | null> {
    if (this.costlyFaults >= MAX_COSTLY_FAULTS) return null;
    try {
      const { answer } = await this.student.ask([{ ...request, mostLoggedCalls: MAX_LOGGED }], randomSeed, seconds);
      return v.is(RESULTS, answer) ? runOf(answer, sites) : null;
    } catch (error) {
      this.countFault(error);
      return null;
    }
  }

  /** A fault of the machine is thrown on. */
  private countFault(error: unknown): void {
    if (!(error instanceof GuestFault)) throw error;
    if (COSTLY_FAULTS.includes(error.fault.code)) this.costlyFaults++;
    this.isUncertain ||= error.fault.isUncertain === true;
  }
}

function runOf({ values, log }: v.InferOutput<typeof RESULTS>, sites: readonly Site[]): Run {
  const calls: [string, string][] = [];
  const notes: Note[] = [];
  const working: Step[] = [];
  let stepCount = 0;
  for (const [label, logged] of log) {
    if (typeof label === "string") {
      calls.push([label, logged]);
      working.push({ line: null, text: `${label}(${logged})` });
      continue;
    }
    const site = sites[label - 1];
    if (!site) {
      stepCount++;
      continue;
    }
    const text = tidied(logged);
    if (text !== "") {
      working.push({
        line: site.line,
        text: site.variable === null ? `returns ${text}` : `${site.variable} = ${text}`,
      });
    }
    notes.push({ site, text, stepCount, workingLength: working.length });
  }
  return { value: values[0] ?? null, calls, stepCount, notes, working };
}
