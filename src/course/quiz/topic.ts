/**
 * A quiz asks a student about the code that they wrote for a programming project. A topic is one function of the
 * project that can be asked about, with a way to draw random inputs (cases) that are small enough to work by hand. This
 * file defines the types, and topics/ has the topics of each project.
 */
import type { Random } from "../../core/random.ts";
import type { Language } from "../../guests/code.ts";
import type { SinglePicture } from "../projects/pictures.ts";

/** What the student's function did on a case. */
export interface CallOutcome {
  /** What the function returned. A student's code can return anything, so this has no known shape. */
  readonly value: unknown;
  /** The calls that it made to those of its arguments' functions that are logged, such as `successors`. */
  readonly calls: readonly (readonly [name: string, args: string])[];
}

/** One input that is small enough to work by hand. In its sentences, code stands between backticks. */
export interface TinyCase {
  /** The arguments, in the form in which guests/services/calls.ts passes them to the student's code. */
  readonly args: readonly unknown[];
  /** The arguments as the quiz shows them to the student, such as "position, 1". */
  readonly argsText: string;
  /** Sentences that, with the picture, tell the student all that the code can find out about the case. */
  readonly facts: readonly string[];
  readonly picture?: SinglePicture;
  /** Asks what the code does on this case. It is left out where that could be guessed, as with a yes or a no. */
  readonly prediction?: {
    /** A question about the call. */
    readonly text: string;
    /** The right answer. It is null if this outcome makes a poor question, as when the answer is the obvious guess. */
    answer(outcome: CallOutcome): string | null;
  };
  /** Completes the sentence "The code …". By default that is "returns" and the value. */
  describe?(outcome: CallOutcome): string;
  /**
   * One kind of quiz question changes a line of the student's function. This says why the outcome is then wrong, as the
   * end of a sentence. Returns null if it may be right. By default the only right outcome is the one that the student's
   * own code gave.
   */
  flaw?(outcome: CallOutcome): string | null;
}

export interface QuizTopic {
  /** The id of the project's question. */
  readonly question: string;
  /** The student's function, in camel case. */
  readonly name: string;
  /**
   * Whether right solutions differ on these cases, because they break ties in different orders. The answer then depends
   * on the student's own code, so such a topic is preferred for a prediction.
   */
  readonly showsTies?: boolean;
  draw(random: Random, language: Language): TinyCase;
}
