/**
 * Whether three questions fit one page, and in what size of type. Nothing here can measure text, so heights are
 * estimated from the style in pages.ts. They are in pixels at the full size.
 */
import type { QuizQuestion } from "./question.ts";

export const QUESTION_COUNT = 3;
export const PICTURE_WIDTH = 270;

/** What both A4 and Letter have inside their margins, less the sheet's heading. */
const PAGE_WIDTH = 718;
const PAGE_HEIGHT = 925;
const ROW_HEIGHT = 12.5;
const CHARACTER_WIDTH = 6.1;
/** The line numbers, and the gap between the code and the picture. */
const GUTTERS_WIDTH = 40;
/** A question's words, the facts of its case, and the line for its answer. */
const WORDS_HEIGHT = 125;
const PICTURE_HEIGHT = 160;
const TREE_LEVEL_HEIGHT = 62;
/** Code is left off a sheet if it would need smaller type than this share of the full size. */
const SMALLEST_SCALE = 0.78;
const SCALE_STEP = 0.02;

type Shown = Pick<QuizQuestion, "listings" | "picture">;

/** The index of the first question that shows the same code. A sheet prints that code only once. */
export function firstShowing(questions: readonly Shown[], index: number): number {
  const code = JSON.stringify(questions[index].listings);
  return questions.findIndex(({ listings }) => JSON.stringify(listings) === code);
}

function pictureHeight({ picture }: Shown): number {
  if (picture?.kind !== "tree") return PICTURE_HEIGHT;
  return TREE_LEVEL_HEIGHT * (1 + Math.max(...picture.branches.map(({ depth }) => depth)));
}

function codeHeight({ listings }: Shown, scale: number): number {
  const charactersInRow = (PAGE_WIDTH / scale - PICTURE_WIDTH - GUTTERS_WIDTH) / CHARACTER_WIDTH;
  const lines = listings.flatMap((listing) => listing.lines);
  const rows = lines.reduce((sum, { text }) => sum + Math.ceil(text.length / charactersInRow), listings.length - 1);
  return rows * ROW_HEIGHT;
}

/** Room is left for the questions that are still to come. */
export function fitsPage(questions: readonly Shown[], scale = SMALLEST_SCALE): boolean {
  let height = QUESTION_COUNT * WORDS_HEIGHT + (QUESTION_COUNT - questions.length) * PICTURE_HEIGHT;
  for (const [index, question] of questions.entries()) {
    const isRepeated = firstShowing(questions, index) < index;
    height += Math.max(pictureHeight(question), isRepeated ? 0 : codeHeight(question, scale));
  }
  return height * scale <= PAGE_HEIGHT;
}

/** The largest size of type at which the questions fit, as a share of the full size. */
export function scaleFor(questions: readonly Shown[]): number {
  let scale = 1;
  while (!fitsPage(questions, scale)) scale -= SCALE_STEP;
  return scale;
}
