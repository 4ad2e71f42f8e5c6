/**
 * The shape of a lesson in the app, which each lesson in this folder fills in. Its steps are questions to predict and
 * toys, which are interactive figures to play with.
 */
import { formatChance } from "../../../inference/wording.ts";
import type { Illustration, TextBlock } from "../content.ts";
import type { ExpectedAnswer, WorkedQuestion } from "../question.ts";
import type { Toy } from "../toys/toy.ts";

/** A step asks the student to predict something before it shows the answer, or gives them a toy. */
export type LessonStep = PredictionStep | ToyStep;

export interface PredictionStep {
  readonly title: string;
  readonly question: WorkedQuestion;
  /** What to learn from the answer. */
  readonly moral: string;
}

export interface ToyStep {
  readonly title: string;
  /** The text that introduces the toy. */
  readonly given: readonly TextBlock[];
  readonly toy: Toy;
}

export interface Lesson {
  /** One line for the list of lessons, to make the student curious. */
  readonly teaser: string;
  /** The lesson's picture in that list, which must give no answer away. */
  readonly cover: Illustration;
  readonly steps: readonly LessonStep[];
  readonly takeaways: readonly string[];
  /** The game that the lesson explains, and what to look for in it. */
  readonly game?: {
    readonly id: string;
    readonly title: string;
    readonly params?: Record<string, string>;
    readonly tip: string;
  };
  /** The programming project that the lesson leads into, if it has no game. */
  readonly project?: { readonly id: string; readonly tip: string };
}

/**
 * Makes a multiple-choice answer for a chance that the student is to estimate. The right option is the guess that is
 * nearest to `chance`.
 */
export function nearestGuess(chance: number, guesses: readonly number[]): ExpectedAnswer {
  const label = (guess: number): string => `about ${formatChance(guess, "percent")}`;
  const nearest = guesses.reduce((best, guess) => (Math.abs(guess - chance) < Math.abs(best - chance) ? guess : best));
  return { kind: "choice", options: guesses.map(label), value: label(nearest) };
}
