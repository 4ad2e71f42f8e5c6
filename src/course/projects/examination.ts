/**
 * Marks one question. It draws cases from a seed and judges them in order. At the first failure it looks for the cause
 * in the other cases, shrinks the case, and describes it.
 */
import * as v from "valibot";
import { Random } from "../../core/random.ts";
import { hashText } from "../../replay/hash.ts";
import { type Attempt, Attempts } from "./attempt.ts";
import type { Student } from "./calls.ts";
import { type DebugScript, debugScriptOf } from "./debug/script.ts";
import { dependsOnCase } from "./faults.ts";
import { PICTURE, type Picture, type TitledGame } from "./pictures.ts";
import { type AnyQuestion, linesOf, type Merit, roundedPoints, type Seeded } from "./question.ts";
import { gamesToWatch } from "./recording.ts";
import { simplerCases } from "./shrink.ts";
import { Suspects } from "./suspects.ts";

const MAX_SHRINKING_TRIES = 250;
/** How many more sets of cases are drawn while a cause is in doubt. */
const MAX_EXTRA_DRAWS = 2;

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
  /** The games that are worth watching, if the question plays any. */
  readonly games: readonly TitledGame[];
  /** A script that puts the failing case to the student's code. */
  readonly debug: DebugScript | null;
  /** The name of the mistake behind a wrong answer, if it could be told. The message starts with it. */
  readonly mistake?: string;
  /** What the answer plainly shows, if no mistake is named. The message then starts with this. */
  readonly symptom?: string;
  /** Set if the file could not be loaded, so that the question was never put to it. */
  readonly didNotLoad?: boolean;
}

export class Examination {
  private readonly question: AnyQuestion;
  private readonly student: Student;
  private readonly attempts: Attempts;
  private readonly random: Random;

  constructor(question: AnyQuestion, student: Student, seed: number) {
    this.question = question;
    this.student = student;
    this.attempts = new Attempts(question, student);
    // Each question has its own draws, so that it is the same whichever others are asked.
    this.random = Random.seeded(seed, "homework", Number.parseInt(hashText(question.id).slice(0, 5), 16));
  }

  /** Whether the code had a fault that a crowded machine may have caused. */
  get isUncertain(): boolean {
    return this.attempts.isUncertain;
  }

  async mark(onProgress: (done: number, total: number) => void): Promise<Mark> {
    const cases = this.question.cases(this.random);
    const passes: Attempt[] = [];
    for (const [index, example] of cases.entries()) {
      onProgress(index, cases.length);
      const attempt = await this.attempts.make(example, (share) => onProgress(index + share, cases.length));
      if (attempt.failure || attempt.noAnswer) return this.markFailure(attempt, passes, cases);
      passes.push(attempt);
    }
    onProgress(cases.length, cases.length);
    return this.markMerit(passes);
  }

  /** Whether the code earns all the points. This stops at the first failure, and looks for no cause. */
  async passes(): Promise<boolean> {
    const passes: Attempt[] = [];
    for (const example of this.question.cases(this.random)) {
      const attempt = await this.attempts.make(example);
      if (attempt.failure || attempt.noAnswer) return false;
      passes.push(attempt);
    }
    return this.markMerit(passes).passed;
  }

  private markMerit(passes: readonly Attempt[]): Mark {
    const tallies = passes.map(({ tally = [] }) => tally);
    const sums: number[] = [];
    for (const tally of tallies) {
      for (const [at, figure] of tally.entries()) sums[at] = (sums[at] ?? 0) + figure;
    }
    const allRight: Merit = { share: 1, message: `Right in all ${passes.length} cases.` };
    const { share, message, about, picture } = this.question.merit?.(sums, tallies) ?? allRight;

    const shown = (about && passes[about.index]) ?? passes[passes.length - 1];
    const gameShown = shown.games?.at(-1);
    const games = gamesToWatch(
      passes.flatMap((attempt) => attempt.games ?? []),
      about && gameShown && { game: gameShown, title: about.title },
    );
    return { ...this.markOf(share, message, shown, picture), games };
  }

  private async markFailure(first: Attempt, passes: readonly Attempt[], cases: readonly Seeded[]): Promise<Mark> {
    const suspects = new Suspects(first.failure?.causes);
    for (const pass of passes) suspects.weigh(pass);
    await this.gatherEvidence(suspects, cases, passes.length + 1);
    const smallest = await this.shrink(first, suspects);

    const mistake = suspects.named;
    const message = this.describe(smallest, mistake);
    return {
      ...this.markOf(0, message, smallest),
      debug: this.isWorthDebugging(smallest) ? debugScriptOf(this.question.id, smallest, message, this.student) : null,
      games: gamesToWatch(smallest.games ?? []),
      mistake,
      symptom: mistake === undefined ? smallest.failure?.symptom : undefined,
      didNotLoad: smallest.noAnswer?.fault.whileLoading || undefined,
    };
  }

  private markOf(share: number, message: string, shown: Attempt, picture = shown.picture?.()): Mark {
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
  private async gatherEvidence(suspects: Suspects, cases: readonly Seeded[], triedCount: number): Promise<void> {
    const tried = new Set(cases.slice(0, triedCount).map((example) => JSON.stringify(example)));
    for (let draw = 0; draw === 0 || (draw <= MAX_EXTRA_DRAWS && suspects.isInDoubt); draw++) {
      for (const example of draw === 0 ? cases : this.question.cases(this.random)) {
        if (suspects.isEmpty || (draw > 0 && !suspects.isInDoubt)) return;
        const key = JSON.stringify(example);
        if (tried.has(key)) continue;
        tried.add(key);
        const attempt = await this.attempts.make(example);
        if (!this.isRepeatable(attempt)) return;
        suspects.weigh(attempt);
      }
    }
  }

  /** Takes each simpler case that still fails in the same way. Every case that is tried is evidence too. */
  private async shrink(first: Attempt, suspects: Suspects): Promise<Attempt> {
    let smallest = first;
    let triesLeft = MAX_SHRINKING_TRIES;
    let hasShrunk = this.isRepeatable(first);
    while (hasShrunk) {
      hasShrunk = false;
      for (const example of simplerCases(this.question, smallest.example)) {
        const next = await this.attempts.make(example);
        suspects.weigh(next);
        triesLeft--;
        if (triesLeft === 0 || !this.isRepeatable(next)) return smallest;
        hasShrunk = first.failure ? Boolean(next.failure) : next.noAnswer?.fault.code === first.noAnswer?.fault.code;
        if (hasShrunk) {
          smallest = next;
          break;
        }
      }
    }
    return smallest;
  }

  private isRepeatable({ noAnswer }: Attempt): boolean {
    return !noAnswer || dependsOnCase(noAnswer.fault, this.student);
  }

  /** Code that fills the memory gets no script, as nothing would stop it outside the sandbox. */
  private isWorthDebugging(attempt: Attempt): boolean {
    const fault = attempt.noAnswer?.fault;
    const runsOn = (fault?.code === "timeout" || fault?.code === "recursion") && !fault.whileLoading;
    return runsOn || this.isRepeatable(attempt);
  }

  private describe(attempt: Attempt, mistake: string | undefined): string {
    const { example, failure, noAnswer } = attempt;
    const drawing = [...linesOf(this.question, example).map((line) => `    ${line}`), this.question.legend];
    if (!failure) return [noAnswer?.message, ...(this.isRepeatable(attempt) ? drawing : [])].join("\n");
    const headline = mistake ?? failure.symptom ?? "Your answer is wrong in this case.";
    return [headline, ...drawing, `Expected: ${failure.expected}.`, `Got: ${failure.got}.`].join("\n");
  }
}
