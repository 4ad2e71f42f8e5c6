/**
 * Marks a student's code on one question of a programming project. It makes random test cases from a seed, and judges
 * them in order. At the first failure it uses the other cases to find out which known mistake is the cause, shrinks the
 * failing case to a small one, and describes it. A case is called `example` in the code, as `case` is a keyword.
 *
 * An `Attempt` is one run of the code on one case. It has a `failure` if the answer was wrong, and `noAnswer` if the
 * code threw an error or passed a limit. A `Student` is the loaded code.
 */
import * as v from "valibot";
import { Random } from "../../core/random.ts";
import { hashText } from "../../replay/hash.ts";
import { type Attempt, AttemptRunner } from "./attempt.ts";
import type { Student } from "./calls.ts";
import { type DebugScript, debugScriptOf } from "./debug/script.ts";
import { dependsOnCase } from "./faults.ts";
import { PICTURE, type Picture, type TitledGame } from "./pictures.ts";
import { PossibleCauses } from "./possible-causes.ts";
import { type AnyQuestion, linesOf, type PartialCredit, roundedPoints, type TestCase } from "./question.ts";
import { gamesToWatch } from "./recording.ts";
import { simplerCases } from "./shrink.ts";

const MAX_SHRINKING_TRIES = 250;
/** How many fresh sets of cases may be made while the cause of a failure is in doubt. */
const MAX_EXTRA_CASE_SETS = 2;

/** The points and the feedback for one question. The id and the title are the question's. */
export interface QuestionMark {
  readonly id: string;
  readonly title: string;
  /** Whether the code earned all the points. */
  readonly passed: boolean;
  readonly score: number;
  /** The highest possible score. */
  readonly outOf: number;
  readonly message: string;
  /** The start of what the code printed, on the case that is shown. */
  readonly printed: string;
  readonly picture: Picture | null;
  /** The games that are worth watching, if the question plays any. */
  readonly games: readonly TitledGame[];
  /** A script that puts the failing case to the student's code. */
  readonly debug: DebugScript | null;
  /** The name of the mistake behind a wrong answer, if it could be told. The message starts with it. */
  readonly mistake?: string;
  /** What the answer plainly shows, if no mistake is named. The message then starts with this. */
  readonly symptom?: string;
  /** This is set if the file could not be loaded, so that the question was never put to it. */
  readonly didNotLoad?: boolean;
}

/** One marking of one question. */
export class Examination {
  private readonly question: AnyQuestion;
  private readonly student: Student;
  private readonly runner: AttemptRunner;
  private readonly random: Random;

  constructor(question: AnyQuestion, student: Student, seed: number) {
    this.question = question;
    this.student = student;
    this.runner = new AttemptRunner(question, student);
    // Each question has its own random stream among those named "homework", so that its cases are the same whichever
    // other questions are asked.
    const streamNumber = Number.parseInt(hashText(question.id).slice(0, 5), 16);
    this.random = Random.seeded(seed, "homework", streamNumber);
  }

  /** Whether the code had a fault that a busy machine may have caused, such as a timeout. */
  get isUncertain(): boolean {
    return this.runner.isUncertain;
  }

  async mark(onProgress: (done: number, total: number) => void): Promise<QuestionMark> {
    const cases = this.question.cases(this.random);
    const passes: Attempt[] = [];
    for (const [index, example] of cases.entries()) {
      onProgress(index, cases.length);
      const attempt = await this.runner.run(example, (share) => onProgress(index + share, cases.length));
      if (attempt.failure || attempt.noAnswer) return this.markFailure(attempt, passes, cases);
      passes.push(attempt);
    }
    onProgress(cases.length, cases.length);
    return this.markWithoutFailure(passes);
  }

  /** Whether the code earns all the points. This stops at the first failure, and looks for no cause. */
  async passes(): Promise<boolean> {
    const passes: Attempt[] = [];
    for (const example of this.question.cases(this.random)) {
      const attempt = await this.runner.run(example);
      if (attempt.failure || attempt.noAnswer) return false;
      passes.push(attempt);
    }
    return this.markWithoutFailure(passes).passed;
  }

  /**
   * No case has failed, but the question may still give only partial credit. Each case has a tally, which is a list of
   * figures such as games won, and the question's `merit` turns those into a share of the points.
   */
  private markWithoutFailure(passes: readonly Attempt[]): QuestionMark {
    const tallies = passes.map(({ tally = [] }) => tally);
    const sums: number[] = [];
    for (const tally of tallies) {
      for (const [at, figure] of tally.entries()) sums[at] = (sums[at] ?? 0) + figure;
    }
    const allRight: PartialCredit = { share: 1, message: `Right in all ${passes.length} cases.` };
    // `featured` is the case that the message is about, if there is one.
    const { share, message, about: featured, picture } = this.question.merit?.(sums, tallies) ?? allRight;

    const shown = (featured && passes[featured.index]) ?? passes[passes.length - 1];
    const gameShown = shown.games?.at(-1);
    const games = gamesToWatch(
      passes.flatMap((attempt) => attempt.games ?? []),
      featured && gameShown && { game: gameShown, title: featured.title },
    );
    return { ...this.buildMark(share, message, shown, picture), games };
  }

  private async markFailure(
    first: Attempt,
    passes: readonly Attempt[],
    cases: readonly TestCase[],
  ): Promise<QuestionMark> {
    const possibleCauses = new PossibleCauses(first.failure?.causes);
    for (const pass of passes) possibleCauses.narrowBy(pass);
    await this.gatherEvidence(possibleCauses, cases, passes.length + 1);
    const smallest = await this.shrink(first, possibleCauses);

    const mistake = possibleCauses.onlyCause;
    const message = this.describe(smallest, mistake);
    return {
      ...this.buildMark(0, message, smallest),
      debug: this.isWorthDebugging(smallest) ? debugScriptOf(this.question.id, smallest, message, this.student) : null,
      games: gamesToWatch(smallest.games ?? []),
      mistake,
      symptom: mistake === undefined ? smallest.failure?.symptom : undefined,
      didNotLoad: smallest.noAnswer?.fault.whileLoading || undefined,
    };
  }

  /** `share` is the fraction of the points that was earned, and `shown` is the attempt that the feedback shows. */
  private buildMark(share: number, message: string, shown: Attempt, picture = shown.picture?.()): QuestionMark {
    const { id, title, points } = this.question;
    return {
      id,
      title,
      passed: share === 1,
      score: roundedPoints(share * points),
      outOf: points,
      message,
      printed: shown.printed,
      // A student's numbers can be infinite, and such a picture could be neither drawn nor stored.
      picture: v.is(PICTURE, picture) ? picture : null,
      games: [],
      debug: null,
    };
  }

  /** Tries the cases that are left, and fresh ones too for as long as the cause is in doubt. */
  private async gatherEvidence(
    possibleCauses: PossibleCauses,
    cases: readonly TestCase[],
    triedCount: number,
  ): Promise<void> {
    const tried = new Set(cases.slice(0, triedCount).map((example) => JSON.stringify(example)));
    for (let set = 0; set <= MAX_EXTRA_CASE_SETS; set++) {
      const isExtraSet = set > 0;
      if (isExtraSet && !possibleCauses.isInDoubt) return;
      for (const example of isExtraSet ? this.question.cases(this.random) : cases) {
        if (possibleCauses.isEmpty || (isExtraSet && !possibleCauses.isInDoubt)) return;
        const key = JSON.stringify(example);
        if (tried.has(key)) continue;
        tried.add(key);
        const attempt = await this.runner.run(example);
        if (!this.isWorthRetrying(attempt)) return;
        possibleCauses.narrowBy(attempt);
      }
    }
  }

  /** Takes each simpler case that still fails in the same way. Every case that is tried is evidence too. */
  private async shrink(first: Attempt, possibleCauses: PossibleCauses): Promise<Attempt> {
    let smallest = first;
    let triesLeft = MAX_SHRINKING_TRIES;
    let hasShrunk = this.isWorthRetrying(first);
    while (hasShrunk) {
      hasShrunk = false;
      for (const example of simplerCases(this.question, smallest.example)) {
        const next = await this.runner.run(example);
        possibleCauses.narrowBy(next);
        triesLeft--;
        if (triesLeft === 0 || !this.isWorthRetrying(next)) return smallest;
        hasShrunk = first.failure ? Boolean(next.failure) : next.noAnswer?.fault.code === first.noAnswer?.fault.code;
        if (hasShrunk) {
          smallest = next;
          break;
        }
      }
    }
    return smallest;
  }

  /** Whether to try more cases after this one. Some faults are slow to repeat, or are the same in every case. */
  private isWorthRetrying({ noAnswer }: Attempt): boolean {
    return !noAnswer || dependsOnCase(noAnswer.fault, this.student);
  }

  /** Code that fills the memory gets no script, as nothing would stop it outside the sandbox. */
  private isWorthDebugging(attempt: Attempt): boolean {
    const fault = attempt.noAnswer?.fault;
    const neverEnds = (fault?.code === "timeout" || fault?.code === "recursion") && !fault.whileLoading;
    return neverEnds || this.isWorthRetrying(attempt);
  }

  private describe(attempt: Attempt, mistake: string | undefined): string {
    const { example, failure, noAnswer } = attempt;
    const drawing = [...linesOf(this.question, example).map((line) => `    ${line}`), this.question.legend];
    if (!failure) return [noAnswer?.message, ...(this.isWorthRetrying(attempt) ? drawing : [])].join("\n");
    const headline = mistake ?? failure.symptom ?? "Your answer is wrong in this case.";
    return [headline, ...drawing, `Expected: ${failure.expected}.`, `Got: ${failure.got}.`].join("\n");
  }
}
