/**
 * Works out whether one student's quiz fits on one printed page, and in what size of type. Text cannot be measured
 * without a browser, so sizes are estimated from the CSS in pages.ts. They are in pixels, and a scale below 1 shrinks
 * the whole page.
 */
import type { QuizQuestion } from "./question.ts";

export const QUESTION_COUNT = 3;
export const PICTURE_WIDTH = 270;

/** The area that both A4 and Letter paper have inside their margins, below the sheet's heading. */
const PAGE_WIDTH = 718;
const PAGE_HEIGHT = 925;
const CODE_ROW_HEIGHT = 12.5;
const CHARACTER_WIDTH = 6.1;
/** The width of the line numbers plus the gap between the code and the picture. */
const GUTTERS_WIDTH = 40;
/** The height of a question's text, including the facts that it gives and the line for the answer. */
const QUESTION_TEXT_HEIGHT = 125;
const PICTURE_HEIGHT = 160;
const TREE_LEVEL_HEIGHT = 62;
/** Code is left off a sheet if it would only fit at a smaller scale than this. */
const MIN_SCALE = 0.78;
const SCALE_STEP = 0.02;

/** The parts of a question whose height varies: its listings of code, and the picture beside them. */
type CodeAndPicture = Pick<QuizQuestion, "listings" | "picture">;

/** The index of the first question that shows the same code. A sheet prints that code only once. */
export function firstShowing(questions: readonly CodeAndPicture[], index: number): number {
  const code = JSON.stringify(questions[index].listings);
  return questions.findIndex(({ listings }) => JSON.stringify(listings) === code);
}

function pictureHeight({ picture }: CodeAndPicture): number {
  if (picture?.kind !== "tree") return PICTURE_HEIGHT;
  return TREE_LEVEL_HEIGHT * (1 + Math.max(...picture.branches.map(({ depth }) => depth)));
}

function codeHeight({ listings }: CodeAndPicture, scale: number): number {
  const charactersInRow = (PAGE_WIDTH / scale - PICTURE_WIDTH - GUTTERS_WIDTH) / CHARACTER_WIDTH;
  const lines = listings.flatMap((listing) => listing.lines);
  const codeRows = lines.reduce((sum, { text }) => sum + Math.ceil(text.length / charactersInRow), 0);
  // Each listing after the first has a row that names its file.
  const fileNameRows = listings.length - 1;
  return (codeRows + fileNameRows) * CODE_ROW_HEIGHT;
}

/** If there are fewer than QUESTION_COUNT questions, room is left for those that are still to come. */
export function fitsPage(questions: readonly CodeAndPicture[], scale = MIN_SCALE): boolean {
  let height = QUESTION_COUNT * QUESTION_TEXT_HEIGHT + (QUESTION_COUNT - questions.length) * PICTURE_HEIGHT;
  for (const [index, question] of questions.entries()) {
    const isRepeated = firstShowing(questions, index) < index;
    height += Math.max(pictureHeight(question), isRepeated ? 0 : codeHeight(question, scale));
  }
  return height * scale <= PAGE_HEIGHT;
}

/** The largest size of type at which the questions fit, as a share of the full size. */
export function scaleFor(questions: readonly CodeAndPicture[]): number {
  let scale = 1;
  while (!fitsPage(questions, scale)) scale -= SCALE_STEP;
  return scale;
}
