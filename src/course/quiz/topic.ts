/** What a project provides so that one of its questions can be asked about in a quiz. */
import type { Random } from "../../core/random.ts";
import type { Language } from "../../guests/code.ts";
import type { SinglePicture } from "../projects/pictures.ts";

/** What a function did on a case. */
export interface Outcome {
  /** What it returned. This is the student's to forge, so it has no known shape. */
  readonly value: unknown;
  /** Its calls to the tables that have a `log`, as the log's name and the arguments. */
  readonly calls: readonly (readonly [name: string, args: string])[];
}

/** A case that is small enough to be worked by hand. Its sentences put `code` between backticks. */
export interface TinyCase {
  /** The arguments, as a request of the service `calls` has them. */
  readonly args: readonly unknown[];
  /** The arguments as the sheet writes them, such as "position, 1". */
  readonly argsText: string;
  /** With the picture, these say all that the code can find out about the case. */
  readonly facts: readonly string[];
  readonly picture?: SinglePicture;
  /** Without this, the case is not used for `predict`, as when the answer is only yes or no. */
  readonly prediction?: {
    /** A question about the call. */
    readonly text: string;
    /** Null if this outcome makes a poor question, such as one whose answer is the obvious guess. */
    answer(outcome: Outcome): string | null;
  };
  /** Completes "The code …". By default it is "returns" and the value. */
  describe?(outcome: Outcome): string;
  /**
   * Why a changed function's outcome is wrong on this case, as the end of a sentence. Null if it may be right. By
   * default there is one right answer, which is the one that the student's own code gave.
   */
  flaw?(outcome: Outcome): string | null;
}

export interface Topic {
  /** The id of the project's question. */
  readonly question: string;
  /** The student's function, in camel case. */
  readonly name: string;
  /** Right solutions differ on its cases, by their orders of ties. Such a topic is preferred for `predict`. */
  readonly showsTies?: boolean;
  draw(random: Random, language: Language): TinyCase;
}
