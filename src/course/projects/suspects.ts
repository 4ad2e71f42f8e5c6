/** Names a cause only when it alone explains everything that a student's code has been seen to do. */
import type { Judgment } from "./question.ts";

/** On one small case, a mistake that we do not know can give the same answer as one that we do. */
const FAILURES_TO_BE_SURE = 6;

export class Suspects {
  private causes: readonly string[];
  private failures = 1;

  /** Starts from the causes that would explain the first failure. */
  constructor(causes: readonly string[] = []) {
    this.causes = [...new Set(causes)];
  }

  /** The one cause that is left, if there is just one. */
  get named(): string | undefined {
    return this.causes.length === 1 ? this.causes[0] : undefined;
  }

  get isEmpty(): boolean {
    return this.causes.length === 0;
  }

  /** Whether more cases are needed to choose between causes, or to trust the one that is left. */
  get isInDoubt(): boolean {
    return this.causes.length > 1 || (this.causes.length === 1 && this.failures < FAILURES_TO_BE_SURE);
  }

  /** Drops the causes that would have given another answer on this case. */
  weigh({ failure, ruledOut }: Judgment): void {
    if (this.isEmpty) return;
    if (failure) {
      this.failures++;
      this.causes = this.causes.filter((cause) => failure.causes?.includes(cause));
    } else {
      const impossible = ruledOut?.() ?? [];
      this.causes = this.causes.filter((cause) => !impossible.includes(cause));
    }
  }
}
