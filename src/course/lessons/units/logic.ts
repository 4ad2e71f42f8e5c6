/**
 * The text and questions of the lesson on propositional logic: entailment, model checking and unit propagation. Its
 * facts are about four ghosts and their pen, the ghosts' house. The last step is a toy: an interactive figure.
 *
 * A question states the facts in `given`, shows `figure`, and puts `ask`. Once it is answered, `solved` replaces the
 * figure, and the step's `moral` says what to learn. The `teaser` and the `cover` picture stand for the lesson in the
 * list of lessons.
 */
import type { Point } from "../../../core/tiles.ts";
import { nameCell } from "../../../games/ghost-buster/board.ts";
import { type Clause, isSatisfied, type Literal, propagate } from "../../projects/logic/clauses.ts";
import type { PictureTable, TreePictureNode } from "../../projects/pictures.ts";
import { type Diagram, listed } from "../content.ts";
import type { WorkedQuestion } from "../question.ts";
import { gridBoard, gridFigure } from "../questions/bayes.ts";
import { CLASSIC_GHOST_NAMES } from "../questions/targeting.ts";
import { cellsInEveryModel, knowledgeFigure, modelsLeft, modelsToy, NEAREST_RULE, readingsOf } from "../toys/models.ts";
import type { Lesson } from "./lesson.ts";

/** Each variable says that one ghost is out of the pen. Its negation says that the ghost is in. */
const BLINKY = 1;
const PINKY = 2;
const INKY = 3;
const CLYDE = 4;

const placeOf = (literal: Literal): string => (literal > 0 ? "out" : "in");
const inWords = (literal: Literal): string => `${CLASSIC_GHOST_NAMES[Math.abs(literal) - 1]} ${placeOf(literal)}`;

function tableDiagram(table: PictureTable, legend: string): Diagram {
  return { picture: { kind: "tables", legend, frames: [{ caption: "", tables: [table] }] } };
}

function entailmentQuestion(): WorkedQuestion {
  const rule: Clause = [-BLINKY, PINKY];
  const sighting: Clause = [PINKY];
  const models = [-BLINKY, BLINKY].flatMap((blinky) => [-PINKY, PINKY].map((pinky) => [blinky, pinky]));
  const holds = (clause: Clause, model: Literal[]): boolean => isSatisfied(clause, new Set(model));
  const possibleModels = models.filter((model) => holds(rule, model) && holds(sighting, model));
  const places = new Set(possibleModels.map(([blinky]) => placeOf(blinky)));
  const checkedRows = models.map((model) => ({
    cells: [...model.map(placeOf), ...[rule, sighting].map((clause) => `${holds(clause, model)}`)],
    tint: possibleModels.includes(model) ? ("good" as const) : undefined,
  }));
  return {
    given: [
      "You know a rule: if Blinky is out of the pen, then so is Pinky. And you have just seen that Pinky is out.",
      "A model is one way that the world could be. With two ghosts there are four.",
    ],
    figure: tableDiagram(
      { title: "", columns: ["Blinky", "Pinky"], rows: models.map((model) => ({ cells: model.map(placeOf) })) },
      "Each row is a model.",
    ),
    ask: "Where is Blinky?",
    expected: {
      kind: "choice",
      options: ["out", "in", "you cannot tell"],
      value: places.size === 1 ? [...places][0] : "you cannot tell",
    },
    explanation: [
      "The rule is false only where Blinky is out without Pinky. What you saw is false wherever Pinky is in.",
      `That leaves ${possibleModels.length} models, and they disagree about Blinky. Had you seen Pinky in the pen, only one would be left, with Blinky in too.`,
    ],
    solved: tableDiagram(
      { title: "", columns: ["Blinky", "Pinky", "Rule", "Seen"], rows: checkedRows },
      "The models in bold agree with all that you know.",
    ),
  };
}

// The second question hides two ghosts on a grid of 5 by 3 cells. A reading, taken on one cell, is a color that tells
// the distance to the nearest ghost. With "exact" sensors it is never wrong.
const BOARD = gridBoard("exact", 5, 3);
const HIDDEN_GHOSTS = [
  { x: 1, y: 2 },
  { x: 4, y: 2 },
];
const SENSOR_CELLS = [
  { x: 0, y: 0 },
  { x: 3, y: 0 },
  { x: 0, y: 1 },
];
const READINGS = readingsOf(HIDDEN_GHOSTS, SENSOR_CELLS);
const READINGS_FIGURE = gridFigure(BOARD, {
  readings: READINGS,
  legend: "A badge is a reading, with its color’s initial.",
});

function certainCellQuestion(): WorkedQuestion {
  const models = modelsLeft(BOARD, READINGS);
  const [certain] = cellsInEveryModel(BOARD, models);
  const others = models.flat().filter((cell: Point) => cell !== certain);
  const counts = READINGS.map((reading, index) => [
    `${nameCell(reading)} is ${reading.color}`,
    `${modelsLeft(BOARD, READINGS.slice(0, index + 1)).length}`,
  ]);
  return {
    given: [
      `Two ghosts hide on different cells. ${NEAREST_RULE}`,
      `You read ${listed(READINGS.map((reading) => `${reading.color} on ${nameCell(reading)}`))}.`,
    ],
    figure: READINGS_FIGURE,
    ask: "Which cell must hold a ghost?",
    expected: { kind: "tile", value: certain },
    explanation: [
      `Each yellow clears every cell within 2 of it. Orange needs a ghost within 2, and only ${nameCell(certain)} is left. The other ghost is on ${others.map(nameCell).join(" or ")}.`,
      {
        caption: `Two ghosts can be placed in ${modelsLeft(BOARD, []).length} ways`,
        head: ["Once you know that", "Models left"],
        rows: counts,
      },
    ],
    solved: knowledgeFigure(BOARD, READINGS),
  };
}

const CLAUSES: readonly Clause[] = [
  [BLINKY, PINKY],
  [-BLINKY, INKY],
  [-INKY, CLYDE],
  [-CLYDE, -BLINKY],
  [-PINKY, CLYDE],
];

function outcomeOf(guess: Literal): string {
  const { literals, falseClause } = propagate(CLAUSES, [guess]);
  if (falseClause) return "a dead end";
  return CLAUSES.every((clause) => isSatisfied(clause, literals)) ? "a model" : "another guess";
}

/**
 * A guess, with the literals that it forces in a chain below it. A node's `step` is the frame of the picture in which
 * it is reached, so 0 shows them all at once.
 */
function chainOf(guess: Literal): TreePictureNode[] {
  const { literals, falseClause } = propagate(CLAUSES, [guess]);
  const chain = [...literals].map(
    (literal, index): TreePictureNode => ({ depth: 1 + index, label: inWords(literal), step: 0, isForced: index > 0 }),
  );
  return [...chain, { depth: 1 + chain.length, label: outcomeOf(guess), step: 0, tint: falseClause ? "bad" : "good" }];
}

const propagationQuestion: WorkedQuestion = {
  given: [
    "Each new fact doubles the models, so a solver does not list them. It keeps clauses, each of which needs one true part.",
    "It guesses one fact. When a clause then has only one part left that can be true, that part is forced.",
  ],
  figure: tableDiagram(
    {
      title: "",
      columns: ["Clause", "This", "or this"],
      rows: CLAUSES.map((clause, index) => ({ cells: [`${index + 1}`, ...clause.map(inWords)] })),
    },
    "All five clauses must be true.",
  ),
  ask: "Guess that Blinky is out, and follow all that is forced. What do you reach?",
  expected: { kind: "choice", options: ["a model", "a dead end", "another guess"], value: outcomeOf(BLINKY) },
  explanation: [
    "“Blinky in or Inky out” forces Inky out. Then “Inky in or Clyde out” forces Clyde out. Now both parts of “Clyde in or Blinky in” are false.",
    "So Blinky is in. That forces Pinky out and then Clyde out, and every clause is true wherever Inky is.",
  ],
  solved: {
    picture: {
      kind: "tree",
      branches: [{ depth: 0, label: "guess", step: 0 }, ...chainOf(BLINKY), ...chainOf(-BLINKY)],
      legend: "A dotted step is forced.",
    },
    description: `Blinky out leads to ${outcomeOf(BLINKY)}, and Blinky in to ${outcomeOf(-BLINKY)}.`,
  },
};

/** The random seed that hides the toy's two ghosts. */
const TOY_SEED = 1;

export const logicLesson: Lesson = {
  teaser: "No chances and no hunches. Rule out what cannot be, and see what is left.",
  cover: READINGS_FIGURE,
  steps: [
    {
      title: "What follows?",
      question: entailmentQuestion(),
      moral: "What you know entails a claim only if the claim is true in every model that is left. “If” runs one way.",
    },
    {
      title: "Sure without seeing",
      question: certainCellQuestion(),
      moral:
        "No reading points at that cell, and yet together they entail it. Testing every model is called model checking.",
    },
    {
      title: "One guess, and the rest is forced",
      question: propagationQuestion,
      moral:
        "Following what is forced is unit propagation. With a guess whenever nothing is forced, it is the solver DPLL.",
    },
    {
      title: "Corner them both",
      given: [`Two ghosts hide here. Pick cells to read. How few readings leave a single model? ${NEAREST_RULE}`],
      toy: modelsToy(TOY_SEED),
    },
  ],
  takeaways: [
    "To know something is to rule models out.",
    "A claim is entailed when it is true in every model that is left. Often neither it nor its opposite is.",
    "To prove a claim, suppose its opposite and show that every way on is a dead end.",
  ],
  project: { id: "logic", tip: "Now write model checking and DPLL yourself, and teach them the rules of the ghosts." },
};
