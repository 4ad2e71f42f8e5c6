/**
 * Checks the Neural networks project's two questions on naive Bayes. A ghost has one of four personalities, and each
 * turn that it takes at a junction is noted as one of a few kinds, such as "flee". First the student estimates the
 * chance of each kind, with Laplace smoothing. Then the student infers the personality of an unknown ghost, the
 * stranger, from its turns and those of known ghosts.
 */
import type { Random } from "../../../core/random.ts";
import { PERSONALITIES, type Personality } from "../../../games/hunt/motion.ts";
import { sum } from "../../../inference/distribution.ts";
import { itemOf, numberToPlot } from "../answer-parts.ts";
import { verbatim } from "../calls.ts";
import { Grid, shuffled, times } from "../grids.ts";
import { drawLoopMaze } from "../loop-maze.ts";
import type { Picture, Tint } from "../pictures.ts";
import type { Question, TestCase } from "../question.ts";
import { judgeExactly, shorterLists } from "./exact.ts";
import { TURN_KINDS, type TurnKind, watchGhost } from "./turns.ts";
import { softmax } from "./vectors.ts";

const MAX_TURNS_SHOWN = 10;
/** The product of so many chances is too small for a floating-point number. */
const TURNS_TO_UNDERFLOW = 1200;
/** The color of each personality's line in the chart, by its name in the pictures' palette. */
const TINTS: Readonly<Record<Personality, Tint>> = { chaser: "bad", ambusher: "cool", shy: "lamp", wanderer: "good" };

type KnownGhost = readonly [turns: readonly TurnKind[], personality: Personality];

interface TurnsCase extends TestCase {
  readonly turns: readonly TurnKind[];
  readonly smoothing: number;
}

interface StrangerCase extends TurnsCase {
  readonly examples: readonly KnownGhost[];
  /** The stranger's real personality. */
  readonly truth: Personality;
  /** The function is also asked after each of the stranger's turns, to show how its chances move. */
  readonly asksAfterEachTurn?: boolean;
}

/** How wrong code differs from naive Bayes. With no field set, it is the right calculation. */
interface Mistake {
  chanceOf?(count: number, turns: readonly TurnKind[], smoothing: number): number;
  /** A personality's share of the prior, from its ghosts. */
  weightOf?(ghosts: readonly KnownGhost[]): number;
  readonly usesLastGhost?: boolean;
  readonly ignoresRepeats?: boolean;
  /** The chances, from the logarithms of the products. */
  finish?(logs: readonly number[]): number[];
}

/** Known mistakes, by the message that the student gets. */
const COUNTING_MISTAKES: Readonly<Record<string, Mistake>> = {
  "You leave out the smoothing.": { chanceOf: (count, turns) => count / turns.length },
  "You add the smoothing to each count, but not to the total.": {
    chanceOf: (count, turns, smoothing) => (count + smoothing) / turns.length,
  },
  "You add the smoothing to the total only once. Every kind adds its own.": {
    chanceOf: (count, turns, smoothing) => (count + smoothing) / (turns.length + smoothing),
  },
  "Your total has the smoothing only of the kinds that were seen.": {
    chanceOf: (count, turns, smoothing) => (count + smoothing) / (turns.length + smoothing * new Set(turns).size),
  },
  "Your total gains 1 for each kind. Each kind adds `smoothing` to it.": {
    chanceOf: (count, turns, smoothing) => (count + smoothing) / (turns.length + TURN_KINDS.length),
  },
  "You always smooth by 1, whatever `smoothing` is.": { chanceOf: (count, turns) => smoothed(count, turns, 1) },
};

const BAYES_MISTAKES: Readonly<Record<string, Mistake>> = {
  ...COUNTING_MISTAKES,
  "You leave out the prior: some personalities have more ghosts than others.": { weightOf: () => 1 },
  "Your prior counts turns. It should count ghosts.": {
    weightOf: (ghosts) => sum(ghosts.map(([turns]) => turns.length)),
  },
  "You learn from only the last ghost of each personality. Pool the turns of them all.": { usesLastGhost: true },
  "You use each kind of the stranger's turns once. A kind that comes again counts again.": { ignoresRepeats: true },
  "Your chances are not scaled to add up to 1.": { finish: (logs) => logs.map(Math.exp) },
  "With this many turns your numbers round to 0. Add logarithms, and take away the largest before you undo them.": {
    finish(logs) {
      const products = logs.map(Math.exp);
      return products.map((product) => product / sum(products));
    },
  },
};

function smoothed(count: number, turns: readonly TurnKind[], smoothing: number): number {
  return (count + smoothing) / (turns.length + smoothing * TURN_KINDS.length);
}

function countOf(kind: TurnKind, turns: readonly TurnKind[]): number {
  return turns.filter((turn) => turn === kind).length;
}

function chancesOf(
  turns: readonly TurnKind[],
  smoothing: number,
  { chanceOf = smoothed }: Mistake,
): Record<string, number> {
  return Object.fromEntries(TURN_KINDS.map((kind) => [kind, chanceOf(countOf(kind, turns), turns, smoothing)]));
}

function personalitiesIn(examples: readonly KnownGhost[]): Personality[] {
  return PERSONALITIES.filter((name) => examples.some(([, personality]) => personality === name));
}

function posteriorOf({ examples, turns, smoothing }: StrangerCase, mistake: Mistake): Record<string, number> {
  const { weightOf = (ghosts) => ghosts.length, usesLastGhost, ignoresRepeats, finish = softmax } = mistake;
  const names = personalitiesIn(examples);
  const evidence = ignoresRepeats ? [...new Set(turns)] : turns;
  const logs = names.map((name) => {
    const ghosts = examples.filter(([, personality]) => personality === name);
    const pooled = (usesLastGhost ? ghosts.slice(-1) : ghosts).flatMap(([seen]) => seen);
    const chances = chancesOf(pooled, smoothing, mistake);
    const logPrior = Math.log(weightOf(ghosts) / weightOf(examples));
    const logLikelihood = sum(evidence.map((turn) => Math.log(chances[turn])));
    return logPrior + logLikelihood;
  });
  const posterior = finish(logs);
  return Object.fromEntries(names.map((name, index) => [name, posterior[index]]));
}

function showTurns(turns: readonly TurnKind[]): string {
  const hidden = turns.length - MAX_TURNS_SHOWN;
  return turns.slice(0, MAX_TURNS_SHOWN).join(" ") + (hidden > 0 ? ` and ${hidden} more` : "");
}

function drawGrid(random: Random): Grid {
  const junctionsAcross = 7;
  const junctionsDown = 5;
  return new Grid(drawLoopMaze(random, junctionsAcross, junctionsDown));
}

export const turnChances: Question<TurnsCase> = {
  id: "turn-chances",
  title: "Chances from counts",
  points: 2,
  legend: `The kinds are ${TURN_KINDS.join(", ")}.`,
  cases(random) {
    const grid = drawGrid(random);
    return [2, 3, 4, 6, 12, 20].map((count, index) => ({
      turns: watchGhost(grid, random.pick(PERSONALITIES), count, random),
      smoothing: [1, 2, 0.5][index % 3],
      seed: random.below(2 ** 31),
    }));
  },
  show: ({ turns, smoothing }) => [`turns: ${showTurns(turns)}`, `smoothing: ${smoothing}`],
  // The checker shrinks a failing case by trying these smaller ones.
  *simpler(testCase) {
    for (const turns of shorterLists(testCase.turns)) yield { ...testCase, turns };
  },
  async judge({ turns, smoothing }, ask) {
    // `ask` calls the student's function `name` once for each list of arguments in `calls`.
    const { values } = await ask({ name: "turnChances", calls: [[turns, TURN_KINDS, smoothing]] });
    const solve = (mistake: Mistake = {}) => [chancesOf(turns, smoothing, mistake)];
    function picture(): Picture {
      const rows = TURN_KINDS.map((kind) => ({
        cells: [kind, `${countOf(kind, turns)}`, numberToPlot(itemOf(values[0], kind)).toFixed(3)],
      }));
      const table = { title: "One ghost's turns", columns: ["Kind", "Seen", "Your chance"], rows };
      const frames = [{ caption: `The smoothing is ${smoothing}.`, tables: [table] }];
      return { kind: "tables", legend: "A kind that was never seen still has a chance.", frames };
    }
    // `subjects` names each answer in the feedback.
    return { ...judgeExactly({ values, subjects: ["the chances"], mistakes: COUNTING_MISTAKES, solve }), picture };
  },
};

/** Makes a random case. Each known ghost takes at least `turnsEach` turns, and fewer than twice as many. */
function drawStranger(grid: Grid, turnsEach: number, strangersTurns: number, random: Random): StrangerCase {
  // Uneven numbers of ghosts and of turns show whether the prior is used, and what it counts.
  const ghostCounts = [1, 2, 3, 2];
  const names = shuffled(PERSONALITIES, random).flatMap((name, index) => times(ghostCounts[index], () => name));
  const examples = shuffled(names, random).map((name): KnownGhost => {
    return [watchGhost(grid, name, turnsEach + random.below(turnsEach), random), name];
  });
  const truth = random.pick(PERSONALITIES);
  const turns = watchGhost(grid, truth, strangersTurns, random);
  return { examples, turns, truth, smoothing: random.pick([0.5, 1, 2]), seed: random.below(2 ** 31) };
}

function chartOf({ examples, truth }: StrangerCase, counts: readonly number[], answers: readonly unknown[]): Picture {
  const lines = personalitiesIn(examples).map((name) => ({
    name,
    tint: TINTS[name],
    points: counts.map((count, call): [number, number] => [count, numberToPlot(itemOf(answers[call], name))]),
    style: counts.length === 1 ? ("dots" as const) : undefined,
  }));
  const legend = `Your chance for each personality. The stranger's true one is "${truth}".`;
  return { kind: "chart", legend, xLabel: "Turns seen", yLabel: "Chance", lines };
}

export const naiveBayes: Question<StrangerCase> = {
  id: "naive-bayes",
  title: "Naive Bayes",
  points: 4,
  legend: "The known ghosts come first, each with its turns.",
  cases(random) {
    const grid = drawGrid(random);
    return [
      ...[1, 2, 3, 6, 8].map((count) => drawStranger(grid, 3, count, random)),
      drawStranger(grid, 5, TURNS_TO_UNDERFLOW, random),
      { ...drawStranger(grid, 40, 30, random), asksAfterEachTurn: true },
    ];
  },
  show: ({ examples, turns, smoothing }) => [
    ...examples.map(([seen, personality]) => `${personality}: ${showTurns(seen)}`),
    `the stranger: ${showTurns(turns)}`,
    ...(turns.length > 100 ? ["(a product of so many chances can round to 0)"] : []),
    `smoothing: ${smoothing}`,
  ],
  *simpler(testCase) {
    if (testCase.asksAfterEachTurn) yield { ...testCase, asksAfterEachTurn: false };
    // A few turns short of rounding to 0, a product has lost only some digits, and that would hide the cause.
    if (testCase.turns.length < TURNS_TO_UNDERFLOW) {
      for (const turns of shorterLists(testCase.turns)) yield { ...testCase, turns };
    }
    for (const examples of shorterLists(testCase.examples)) yield { ...testCase, examples };
    for (const [index, [seen, personality]] of testCase.examples.entries()) {
      if (seen.length > 1) yield { ...testCase, examples: testCase.examples.with(index, [seen.slice(1), personality]) };
    }
  },
  async judge(testCase, ask) {
    const { examples, turns, smoothing, asksAfterEachTurn } = testCase;
    const counts = asksAfterEachTurn ? times(turns.length + 1, (count) => count) : [turns.length];
    const calls = counts.map((count) => [turns.slice(0, count)]);
    // The `common` arguments follow each call's own. `verbatim` passes one as plain JSON data.
    const { values } = await ask({ name: "naiveBayes", calls, common: [verbatim(examples), TURN_KINDS, smoothing] });
    const subjects = counts.map((count) => (asksAfterEachTurn ? `the chances after ${count} turns` : "the chances"));
    const solve = (mistake: Mistake = {}) =>
      counts.map((count) => posteriorOf({ ...testCase, turns: turns.slice(0, count) }, mistake));
    const picture = (): Picture => chartOf(testCase, counts, values);
    return { ...judgeExactly({ values, subjects, mistakes: BAYES_MISTAKES, solve }), picture };
  },
};
