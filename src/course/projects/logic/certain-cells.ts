/**
 * Checks the Logic project's question on Ghost Buster, the game in which ghosts hide on a board. A reading on a cell
 * gives a color for the distance to the nearest ghost, and is never wrong here. Each color stands for a band, which is
 * a range of distances, numbered from the nearest. The student writes the readings as clauses, and then sorts out the
 * cells that certainly hold a ghost and those that cannot.
 *
 * `ask` calls the student's code. A wrong answer lists as `causes` the known mistakes that would give it, and a right
 * one lists as `ruledOut` those that would not. A function named `draw…` picks at random, and draws no picture.
 */
import * as v from "valibot";
import type { Random } from "../../../core/random.ts";
import { COLORS, colorBandAt } from "../../../inference/sensors.ts";
import { lookupTable } from "../calls.ts";
import { shuffled, times } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import { type Ask, causesAmong, formatValue, type Judgment, type Question, type TestCase } from "../question.ts";
import { type Cell, Rectangle, storyPicture } from "./cells.ts";
import { formatAsTyped } from "./clauses.ts";
import { exposes, judgeEncoding, type Model, type Specification } from "./encoding.ts";
import { drawUntil, subsetsOf, withOneLess } from "./random-cases.ts";

interface Board extends TestCase {
  readonly width: number;
  readonly height: number;
  /** Where the ghosts really are. */
  readonly ghosts: readonly Cell[];
  /** Where the readings are taken. */
  readonly spots: readonly Cell[];
}

/** How wrong clauses differ from the rules. */
interface Mistake {
  /** The clauses allow more ghosts than there are, or fewer. */
  readonly allowsMore?: boolean;
  readonly allowsFewer?: boolean;
  /** Whether ghosts in these bands of distance would give a reading of this band. */
  fits?(bands: readonly number[], bandRead: number): boolean;
}

const isNearest = (bands: readonly number[], bandRead: number): boolean => Math.min(...bands) === bandRead;

/** Known mistakes, by the message that the student gets. */
const MISTAKES: Readonly<Record<string, Mistake>> = {
  "Your clauses allow more ghosts than there are.": { allowsMore: true },
  "Your clauses allow fewer ghosts than there are.": { allowsFewer: true },
  "Your clauses never say how many ghosts there are.": { allowsMore: true, allowsFewer: true },
  "Your clauses allow a ghost nearer than the color says. A reading is of the nearest ghost.": {
    fits: (bands, bandRead) => bands.includes(bandRead),
  },
  "Your clauses clear the nearer cells, but never say that some ghost is at the color's distance.": {
    fits: (bands, bandRead) => Math.min(...bands) >= bandRead,
  },
  "Your clauses put every ghost at the color's distance. All but the nearest may be farther.": {
    fits: (bands, bandRead) => bands.length > 0 && bands.every((band) => band === bandRead),
  },
  "Your clauses allow only one ghost at the color's distance. There may be several.": {
    fits: (bands, bandRead) => isNearest(bands, bandRead) && bands.filter((band) => band === bandRead).length === 1,
  },
};

/** Makes a function that gives the band of each ghost, as seen from this spot. */
function bandsFrom({ width, height }: Board, spot: Cell): (ghosts: readonly Cell[]) => number[] {
  const rectangle = new Rectangle(width, height);
  const bands = rectangle.cells.map((cell) => colorBandAt(...rectangle.offset(spot, cell)));
  return (ghosts) => ghosts.map((ghost) => bands[ghost - 1]);
}

function readingsOf(board: Board): { cell: Cell; color: string }[] {
  return board.spots.map((cell) => {
    const bandsOf = bandsFrom(board, cell);
    const nearestBand = Math.min(...bandsOf(board.ghosts));
    return { cell, color: COLORS[nearestBand] };
  });
}

/** What the clauses must mean. Variable n says that a ghost is on cell n, so a model lists the cells with ghosts. */
function specificationOf(board: Board): Specification<Mistake> {
  const { cells } = new Rectangle(board.width, board.height);
  return {
    variables: cells,
    mistakes: MISTAKES,
    models({ allowsMore, allowsFewer, fits = isNearest } = {}) {
      const { length } = board.ghosts;
      let models = subsetsOf(cells, allowsMore ? cells.length : length);
      if (!allowsFewer) models = models.filter((model) => model.length >= length);
      for (const spot of board.spots) {
        const bandsOf = bandsFrom(board, spot);
        const bandRead = Math.min(...bandsOf(board.ghosts));
        models = models.filter((model) => fits(bandsOf(model), bandRead));
      }
      return models;
    },
    describe: (model) => (model.length > 0 ? `ghosts on just the cells ${formatAsTyped(model)}` : "every cell empty"),
  };
}

interface SortedCells {
  readonly certain: Cell[];
  readonly possible: Cell[];
  readonly impossible: Cell[];
}

function sortCells(cells: readonly Cell[], models: readonly Model[]): SortedCells {
  const countOf = (cell: Cell): number => models.filter((model) => model.includes(cell)).length;
  return {
    certain: cells.filter((cell) => countOf(cell) === models.length),
    possible: cells.filter((cell) => countOf(cell) > 0),
    impossible: cells.filter((cell) => countOf(cell) === 0),
  };
}

/**
 * Checks the student's `sortCells`. In place of a solver it is given `canBe`, which says for n whether cell n can hold
 * a ghost, and for −n whether that cell can be empty.
 */
async function judgeSorting(cells: readonly Cell[], models: readonly Model[], ask: Ask): Promise<Judgment> {
  const { certain, possible, impossible } = sortCells(cells, models);
  const canBe = lookupTable([
    ...cells.map((cell) => [cell, possible.includes(cell)] as const),
    ...cells.map((cell) => [-cell, !certain.includes(cell)] as const),
  ]);
  const [answer] = (await ask({ name: "sortCells", calls: [[cells, canBe]] })).values;
  const lists = v.is(v.array(v.array(v.number())), answer) ? answer : [];
  const returnedText = formatAsTyped(lists.map((list) => [...list].sort((a, b) => a - b)));
  const uncertain = cells.filter((cell) => !certain.includes(cell));
  const mistakes = {
    "You call a cell certain if it can hold a ghost. It is certain only if it cannot be empty.": [possible, impossible],
    "You call a cell impossible if it can be empty. It is impossible only if it cannot hold a ghost.": [
      certain,
      uncertain,
    ],
    "You ask what can be so. To prove a thing, show that its opposite cannot be.": [possible, uncertain],
    "Your two lists are the wrong way round. The certain cells come first.": [impossible, certain],
  };
  if (returnedText === formatAsTyped([certain, impossible]))
    return { ruledOut: () => causesAmong(mistakes, (mistake) => formatAsTyped(mistake) !== returnedText) };
  const expected = `the certain cells ${formatAsTyped(certain)}, and the impossible cells ${formatAsTyped(impossible)}`;
  const symptom = "Your clauses are right, but you sort the cells wrongly.";
  const causes = causesAmong(mistakes, (mistake) => formatAsTyped(mistake) === returnedText);
  return { failure: { expected, got: formatValue(answer), symptom, causes } };
}

function drawBoard(random: Random, width: number, height: number, ghostCount: number, readingCount: number): Board {
  const { cells } = new Rectangle(width, height);
  const ghosts = shuffled(cells, random).slice(0, ghostCount);
  const spots = shuffled(cells, random).slice(0, readingCount);
  return { width, height, ghosts, spots, seed: random.below(2 ** 31) };
}

/** Whether one ghost's cell is certain although no reading was taken there, while another ghost's is still in doubt. */
function takesReasoning(board: Board): boolean {
  const { variables, models } = specificationOf(board);
  const { certain } = sortCells(variables, models());
  return certain.length < board.ghosts.length && certain.some((cell) => !board.spots.includes(cell));
}

function pictureOf(board: Board, answers: readonly unknown[]): Picture | null {
  const rectangle = new Rectangle(board.width, board.height);
  const readings = readingsOf(board);
  const captions = [
    `Ghosts in hiding: ${board.ghosts.length}.`,
    ...readings.map(({ cell, color }) => `Cell ${cell} reads ${color}.`),
  ];
  const steps = captions.map((caption, count) => ({
    caption,
    answer: answers[count],
    variableOf: (cell: Cell) => cell,
    rows: rectangle.rows((cell) => (board.spots.slice(0, count).includes(cell) ? "R" : " ")),
  }));
  const legend = "R marks a reading. By your clauses, a ghost is possible on ? and ruled out on ·.";
  return storyPicture({ rectangle, cells: rectangle.cells, steps, rows: rectangle.rows(), knownAs: "ghost", legend });
}

export const certainCells: Question<Board> = {
  id: "certain-cells",
  title: "Ghost Buster, for certain",
  points: 4,
  legend: "These are the numbers of the cells.",
  cases(random) {
    const hasColor = (color: string) => (board: Board) => readingsOf(board).some((each) => each.color === color);
    return [
      ...COLORS.map((color) => drawUntil(() => drawBoard(random, 8, 1, 1, 1), hasColor(color))),
      // For each known mistake, a board on which that mistake changes the models.
      ...Object.values(MISTAKES).map((mistake) =>
        drawUntil(
          () => drawBoard(random, 4, 2, 2, 2),
          (board) => exposes(specificationOf(board), mistake),
        ),
      ),
      // Green has no upper limit, and so differs from the other colors on a long board.
      drawUntil(
        () => drawBoard(random, 10, 1, 2, 1),
        (board) => hasColor("green")(board) && board.spots[0] <= 2,
      ),
      drawUntil(() => drawBoard(random, 4, 2, 3, 3), takesReasoning),
      drawUntil(() => drawBoard(random, 4, 3, 2, 4), takesReasoning),
    ];
  },
  show(board) {
    const readings = readingsOf(board).map(({ cell, color }) => `${color} at ${cell}`);
    return [
      `ghosts: ${board.ghosts.length}`,
      `readings: ${readings.join(", ") || "none"}`,
      ...new Rectangle(board.width, board.height).numbered(),
    ];
  },
  *simpler(board) {
    if (board.height > 1) yield { ...board, height: board.height - 1 };
    if (board.height === 1) yield { ...board, width: board.width - 1 };
    for (const spots of withOneLess(board.spots)) yield { ...board, spots };
    for (const ghosts of withOneLess(board.ghosts)) yield { ...board, ghosts };
  },
  isValidCase: ({ width, height, ghosts, spots }) =>
    ghosts.length > 0 && Math.max(...ghosts, ...spots) <= width * height,
  async judge(board, ask) {
    const rectangle = new Rectangle(board.width, board.height);
    const { cells } = rectangle;
    const distances = cells.flatMap((a) => cells.map((b) => [`${a},${b}`, rectangle.distance(a, b)] as const));
    const given = { cells, ghosts: board.ghosts.length, distance: lookupTable(distances) };
    const readings = readingsOf(board);
    const calls = times(readings.length + 1, (count) => [given, readings.slice(0, count)]);
    const { values } = await ask({ name: "busterClauses", calls });
    const picture = (): Picture | null => pictureOf(board, values);
    const specification = specificationOf(board);
    const encoding = judgeEncoding(values.at(-1), specification);
    // Only the last call, with all the readings, is judged, so `calls` gives its index as the one that went wrong.
    if (encoding.failure) return { picture, failure: { ...encoding.failure, calls: [readings.length] } };
    const sorting = await judgeSorting(cells, specification.models(), ask);
    const ruledOut = (): string[] => [encoding, sorting].flatMap((judgment) => judgment.ruledOut?.() ?? []);
    return { picture, failure: sorting.failure, ruledOut };
  },
};
