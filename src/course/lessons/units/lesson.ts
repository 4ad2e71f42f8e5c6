/**
 * The shape of a lesson in the app, which each lesson in this folder fills in. Its steps are questions to predict and
 * toys, which are interactive figures to play with.
 */
import { formatChance } from "../../../inference/wording.ts";
import type { Block, Illustration } from "../content.ts";
import type { Expected, Question } from "../question.ts";
import type { Toy } from "../toys/toy.ts";

/** A step asks for a prediction before it shows anything, or hands over a toy. */
export type Step = Prediction | Play;

export interface Prediction {
  readonly title: string;
  readonly question: Question;
  /** What to learn from the answer. */
  readonly moral: string;
}

export interface Play {
  readonly title: string;
  readonly given: readonly Block[];
  readonly toy: Toy;
}

export interface Lesson {
  /** One line that makes you want to know. */
  readonly teaser: string;
  /** Its picture in the list, which must give no answer away. */
  readonly cover: Illustration;
  readonly steps: readonly Step[];
  readonly takeaways: readonly string[];
  /** The game that the lesson explains, and what to look for in it. */
  readonly game?: {
    readonly id: string;
    readonly title: string;
    readonly params?: Record<string, string>;
    readonly tip: string;
  };
  /** Or the project that it leads into. */
  readonly project?: { readonly id: string; readonly tip: string };
}

/** For a guess rather than a sum: the right option is whichever is nearest the chance that the engine worked out. */
export function roughly(chance: number, guesses: readonly number[]): Expected {
  const label = (guess: number): string => `about ${formatChance(guess, "percent")}`;
  const nearest = guesses.reduce((best, guess) => (Math.abs(guess - chance) < Math.abs(best - chance) ? guess : best));
  return { kind: "choice", options: guesses.map(label), value: label(nearest) };
}
