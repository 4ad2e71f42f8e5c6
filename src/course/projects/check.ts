/** Marks a student's file: draws cases from a seed, judges each answer, and shrinks the first failure. */
import * as v from "valibot";
import { Random } from "../../core/random.ts";
import { type Fault, GuestFault } from "../../guests/fault.ts";
import { SHOWN_CHARACTERS } from "../../guests/messages.ts";
import { withRetryAlone } from "../../guests/retry.ts";
import { indexOfLargest } from "../../inference/distribution.ts";
import { hashText } from "../../replay/hash.ts";
import type { Student } from "./calls.ts";
import { describeFault, isUnwritten } from "./faults.ts";
import type { Picture } from "./pictures.ts";
import type { Ask, Case, Judgment, Project, Question } from "./question.ts";
import { simplerThan } from "./shrink.ts";

const MOST_SHRINKING_TRIES = 250;
const MOST_VOTING_TRIES = 40;
const SECONDS_FOR_A_QUESTION = 40;
const TOO_SLOW_IN_ALL = `Your code took more than ${SECONDS_FOR_A_QUESTION} seconds over this question.`;

const RESULTS = v.object({
  values: v.array(v.unknown()),
  log: v.array(v.tuple([v.union([v.string(), v.number()]), v.string()])),
});

export interface Mark {
  readonly id: string;
  readonly title: string;
  readonly passed: boolean;
  readonly score: number;
  readonly outOf: number;
  readonly message: string;
  /** The start of what the code printed, on the case that is shown. */
  readonly printed: string;
  readonly picture: Picture | null;
  /** The name of the mistake behind a wrong answer, if it could be told. The message starts with it. */
  readonly mistake?: string;
  /** Set if the file could not be loaded, so that the question was never put to it. */
  readonly didNotLoad?: boolean;
}

export interface Report {
  readonly project: string;
  readonly seed: number;
  readonly score: number;
  readonly outOf: number;
  readonly questions: readonly Mark[];
}

export async function checkProject(
  project: Project,
  student: Student,
  seed: number,
  onMark?: (mark: Mark) => void,
): Promise<Report> {
  const questions: Mark[] = [];
  for (const question of project.questions) {
    const examine = async (): Promise<{ mark: Mark; isUncertain: boolean }> => {
      const examination = new Examination(question, student);
      const mark = await examination.mark(seed);
      return { mark, isUncertain: examination.isUncertain };
    };
    const { mark } = await withRetryAlone(examine, ({ isUncertain }) => isUncertain);
    questions.push(mark);
    onMark?.(mark);
  }
  return {
    project: project.id,
    seed,
    score: totalOf(questions, "score"),
    outOf: totalOf(questions, "outOf"),
    questions,
  };
}

export function totalOf(marks: readonly Pick<Mark, "score" | "outOf">[], field: "score" | "outOf"): number {
  return rounded(marks.reduce((sum, mark) => sum + mark[field], 0));
}

function rounded(points: number): number {
  return Math.round(100 * points) / 100;
}

class NoAnswer extends Error {
  readonly fault: Fault;

  constructor(fault: Fault, message: string) {
    super(message);
    this.fault = fault;
  }
}

interface Attempt extends Judgment {
  readonly example: Case;
  readonly printed: string;
  readonly noAnswer?: NoAnswer;
}

class Examination {
  /** Whether the code had a fault that a crowded machine may have caused. */
  isUncertain = false;

  private readonly question: Question;
  private readonly student: Student;
  private secondsLeft = SECONDS_FOR_A_QUESTION;

  constructor(question: Question, student: Student) {
    this.question = question;
    this.student = student;
  }

  async mark(seed: number): Promise<Mark> {
    const { id, merit } = this.question;
    // Each question has its own draws, so that it is the same whichever others are asked.
    const cases = this.question.cases(Random.seeded(seed, "homework", Number.parseInt(hashText(id).slice(0, 5), 16)));
    const sums: number[] = [];
    let latest!: Attempt;
    for (const [index, example] of cases.entries()) {
      latest = await this.attempt(example);
      if (latest.failure || latest.noAnswer) {
        const smallest = await this.shrink(
          latest.failure ? await this.typicalOf(latest, cases.slice(index + 1)) : latest,
        );
        return this.markOf(0, this.describe(smallest), smallest);
      }
      for (const [at, figure] of (latest.tally ?? []).entries()) sums[at] = (sums[at] ?? 0) + figure;
    }
    const { share, message } = merit?.(sums) ?? { share: 1, message: `Right in all ${cases.length} cases.` };
    return this.markOf(share, message, latest);
  }

  private markOf(share: number, message: string, { printed, picture, failure, noAnswer }: Attempt): Mark {
    const { id, title, points: outOf } = this.question;
    const score = rounded(share * outOf);
    const cause = { mistake: failure?.mistake, didNotLoad: noAnswer?.fault.whileLoading || undefined };
    return { id, title, passed: share === 1, score, outOf, message, printed, picture: picture?.() ?? null, ...cause };
  }

  private async attempt(example: Case): Promise<Attempt> {
    let printed = "";
    // Code that draws random numbers gets the same ones whenever it is given this case.
    const randomSeeds = Random.seeded(example.seed, "guest");
    const ask: Ask = async (request) => {
      try {
        const reply = await this.student.ask(request, randomSeeds.below(2 ** 31));
        printed ||= reply.printed.slice(0, SHOWN_CHARACTERS);
        this.secondsLeft -= reply.seconds;
        if (this.secondsLeft < 0) throw new NoAnswer({ code: "timeout" }, TOO_SLOW_IN_ALL);
        const { answer } = reply;
        if (!v.is(RESULTS, answer)) throw new GuestFault({ code: "protocol" });
        return { values: request.calls.map((_, at) => answer.values[at]), log: answer.log };
      } catch (error) {
        if (!(error instanceof GuestFault)) throw error;
        printed ||= error.printed.slice(0, SHOWN_CHARACTERS);
        this.isUncertain ||= error.fault.isUncertain === true;
        throw new NoAnswer(error.fault, describeFault(error.fault, request.name, this.student));
      }
    };
    try {
      return { ...(await this.question.judge(example, ask)), example, printed };
    } catch (error) {
      if (error instanceof NoAnswer) return { example, printed, noAnswer: error };
      throw error;
    }
  }

  /** On one small case two mistakes can give the same answer, so several failures vote on the name. */
  private async typicalOf(first: Attempt, others: readonly Case[]): Promise<Attempt> {
    const failed = [first];
    for (const example of [...others].reverse().slice(0, MOST_VOTING_TRIES)) {
      const next = await this.attempt(example);
      if (next.noAnswer) break;
      if (next.failure) failed.push(next);
    }
    const votesFor = ({ failure }: Attempt): number =>
      failed.filter((other) => other.failure?.mistake === failure?.mistake).length;
    return failed[indexOfLargest(failed.map(votesFor))];
  }

  /** Takes each simpler case that still fails in the same way. */
  private async shrink(first: Attempt): Promise<Attempt> {
    const { isSound } = this.question;
    let smallest = first;
    let triesLeft = MOST_SHRINKING_TRIES;
    for (let goesOn = dependsOnCase(first); goesOn && isSound; ) {
      goesOn = false;
      for (const example of simplerThan(smallest.example)) {
        if (!isSound(example)) continue;
        const next = await this.attempt(example);
        if (--triesLeft === 0 || !dependsOnCase(next)) return smallest;
        const keepsItsName = next.failure?.mistake === first.failure?.mistake;
        goesOn = first.failure
          ? Boolean(next.failure) && keepsItsName
          : next.noAnswer?.fault.code === first.noAnswer?.fault.code;
        if (!goesOn) continue;
        smallest = next;
        break;
      }
    }
    return smallest;
  }

  private describe(attempt: Attempt): string {
    const { example, failure, noAnswer } = attempt;
    const drawing = [...example.rows.map((row) => `    ${row}`), this.question.legend];
    if (!failure) return [noAnswer?.message, ...(dependsOnCase(attempt) ? drawing : [])].join("\n");
    const { mistake = "Your answer is wrong in this case.", expected, got } = failure;
    return [mistake, ...drawing, `Expected: ${expected}.`, `Got: ${got}.`].join("\n");
  }
}

/** The other faults are slow to repeat, or the same in every case. */
function dependsOnCase({ noAnswer }: Attempt): boolean {
  if (!noAnswer) return true;
  const { fault } = noAnswer;
  return ["threw", "lookup", "endless"].includes(fault.code) && !fault.whileLoading && !isUnwritten(fault);
}
