/**
 * Works out which known mistake is in a student's code, for the feedback on a programming project. Each cause is a
 * sentence that describes one mistake. Every test case that is judged can rule some causes out, and a cause is named
 * only if it alone explains all that the code has been seen to do.
 */
import type { Judgment } from "./question.ts";

/**
 * How many failing cases a cause must explain before we stop looking. On one small case, a mistake that we do not know
 * can give the same answer as one that we do.
 */
const FAILURES_TO_BE_SURE = 6;

export class PossibleCauses {
  private causes: readonly string[];
  private failureCount = 1;

  /** Starts from the causes that would explain the first failure. */
  constructor(causes: readonly string[] = []) {
    this.causes = [...new Set(causes)];
  }

  /** The one cause that is left, if there is just one. */
  get onlyCause(): string | undefined {
    return this.causes.length === 1 ? this.causes[0] : undefined;
  }

  get isEmpty(): boolean {
    return this.causes.length === 0;
  }

  /** Whether more cases are needed to choose between causes, or to trust the one that is left. */
  get isInDoubt(): boolean {
    return this.causes.length > 1 || (this.causes.length === 1 && this.failureCount < FAILURES_TO_BE_SURE);
  }

  /**
   * Drops the causes that would have given another answer on a case. A case that failed lists the causes that fit its
   * wrong answer, and a case that passed lists those that it rules out.
   */
  narrowBy({ failure, ruledOut }: Judgment): void {
    if (this.isEmpty) return;
    if (failure) {
      this.failureCount++;
      this.causes = this.causes.filter((cause) => failure.causes?.includes(cause));
    } else {
      const impossible = ruledOut?.() ?? [];
      this.causes = this.causes.filter((cause) => !impossible.includes(cause));
    }
  }
}
