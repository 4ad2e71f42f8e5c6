/**
 * Makes random homework questions on reinforcement learning: a discounted value, the Q-value of a step that may slip,
 * and one Q-learning update. A `floor` is a maze as a Markov decision process, with a state for each tile. An exit is a
 * tile that ends the game. A maker returns null to reject its numbers. Links that were handed out depend on the order
 * of the random draws; see draw.ts.
 *
 * A question has the facts that are `given`, a `figure`, what to `ask`, and the `expected` answer. Afterwards it shows
 * the `explanation`, in which a table's `keyRow` holds the answer, and the figure `solved`. `isDistinctAnswer` says
 * that an answer is far from 0, from 1 and from the wrong answers that are passed with it.
 */
import { DIRECTIONS, HEADINGS, LEFT, RIGHT } from "../../core/directions.ts";
import { pointOf } from "../../core/tiles.ts";
import { type BoardFigure, type Diagram, decimal, listed, mazeFigure, signed } from "../lessons/content.ts";
import { describeQUpdate, updatedQ } from "../lessons/questions/q-update.ts";
import { EXIT_SIGNS } from "../lessons/toys/values.ts";
import { times } from "../projects/grids.ts";
import { SlipperyMaze } from "../projects/learning/slippery.ts";
import { isDistinctAnswer, type QuestionMaker, randomSample } from "./draw.ts";

const DISCOUNTS = [0.5, 0.6, 0.7, 0.8, 0.9];
const ONE_TO_TWELVE = times(12, (index) => index + 1);
/** The values of the longest corridor converge within this many sweeps of value iteration. */
const SWEEPS_TO_CONVERGE = 10;

function floorFigure(floor: SlipperyMaze, textOf: (state: number) => string, legend: string): BoardFigure {
  const labels = floor.states.map((state) => ({ ...pointOf(floor.maze, floor.tiles[state]), text: textOf(state) }));
  return mazeFigure(floor.maze, { labels: labels.filter(({ text }) => text !== ""), legend });
}

/** The rewards of a walk to an exit, each with its discount: "−1 + 0.9 × (−1) + 0.9² × 10". */
function discountedSum(steps: number, stepReward: number, exitReward: number, discount: number): string {
  const terms = times(steps, (step) => {
    const reward = step === steps - 1 ? exitReward : stepReward;
    if (reward === 0) return [];
    if (step === 0) return [signed(reward)];
    const power = step === 1 ? "" : "⁰¹²³⁴⁵"[step];
    return [`${discount}${power} × ${reward < 0 ? `(${signed(reward)})` : reward}`];
  });
  return terms.flat().join(" + ");
}

const twoExits: QuestionMaker = (random) => {
  const toDot = 1 + random.below(3);
  const toStar = 2 + random.below(4);
  const discount = random.pick(DISCOUNTS);
  const stepReward = random.pick([0, -0.1, -0.2, -0.3, -0.5, -1]);
  // The two exits are a dot (.) at the left end and a star (o) at the right. P is the player.
  const row = `#.${" ".repeat(toDot - 1)}P${" ".repeat(toStar - 1)}o#`;
  const edge = "#".repeat(row.length);
  // The 0 is the chance that a step slips sideways.
  const floor = new SlipperyMaze([edge, row, edge], 0, stepReward);
  const values = floor.valuesAfter(SWEEPS_TO_CONVERGE, discount);
  if (!isDistinctAnswer(values[floor.start])) return null;

  // This gives the symbol that the figure shows on an exit. `floor.signs` has the maze's character for each tile.
  const signOf = (state: number): string | undefined => EXIT_SIGNS[floor.signs[floor.tiles[state]]];
  function walkRow(name: string, way: number, steps: number, exitReward: number): string[] {
    const rewards = times(steps, (step) => (step === steps - 1 ? exitReward : stepReward));
    const worth = rewards.reduceRight((later, reward) => reward + discount * later, 0);
    return [`${HEADINGS[way]}, to ${name}`, discountedSum(steps, stepReward, exitReward, discount), signed(worth)];
  }
  return {
    given: [
      `In a corridor, a dot is ${toDot} ${toDot === 1 ? "step" : "steps"} to your left and a star is ${toStar} steps to your right. The step onto the dot pays 1, and the step onto the star pays 10. Either ends the game. Every other step pays ${signed(stepReward)}.`,
      `The discount is ${discount}. The first step’s reward counts in full, the second’s is multiplied by the discount, the third’s by its square, and so on.`,
    ],
    figure: floorFigure(
      floor,
      (state) => signOf(state) ?? (state === floor.start ? "You" : ""),
      "● is the dot, and ★ the star.",
    ),
    ask: "What is your tile worth, with the best play?",
    expected: { kind: "number", value: values[floor.start] },
    explanation: [
      {
        caption: "A tile is worth as much as the best walk from it",
        head: ["Walk", "Rewards", "Worth"],
        rows: [walkRow("the dot", LEFT, toDot, 1), walkRow("the star", RIGHT, toStar, 10)],
        keyRow: floor.bestDirection(floor.start, values, discount) === LEFT ? 0 : 1,
      },
    ],
    solved: floorFigure(
      floor,
      (state) => signOf(state) ?? values[state].toFixed(1),
      "Each tile shows what it is worth.",
    ),
  };
};

const CROSSING = ["#####", "## ##", "# P #", "## ##", "#####"];

const slipperyStep: QuestionMaker = (random) => {
  const slipChance = random.pick([0.2, 0.4]);
  const discount = random.pick(DISCOUNTS);
  const stepReward = random.pick([-1, -2]);
  const way = random.pick(DIRECTIONS);
  const floor = new SlipperyMaze(CROSSING, slipChance, stepReward);
  const values = randomSample(random, ONE_TO_TWELVE, floor.states.length);
  const outcomes = floor.outcomes[floor.start][way];
  const q = floor.qsIn(floor.start, values, discount)[way];
  const floorWithoutSlips = new SlipperyMaze(CROSSING, 0, stepReward);
  if (!isDistinctAnswer(q, floorWithoutSlips.qsIn(floor.start, values, discount)[way])) return null;

  const nameOf = (state: number): string => floor.nameOf(floor.tiles[state]);
  const around = floor.states.filter((state) => state !== floor.start);
  const figure = floorFigure(
    floor,
    (state) => (state === floor.start ? "You" : `${values[state]}`),
    "Each tile shows what it is worth.",
  );
  const rows = outcomes.map(([next, chance]) => [
    nameOf(next),
    decimal(chance),
    `${signed(stepReward)} + ${discount} × ${values[next]} = ${signed(stepReward + discount * values[next])}`,
  ]);
  return {
    given: [
      `You are on ${nameOf(floor.start)}. Around you, ${listed(around.map((state) => `${nameOf(state)} is worth ${values[state]}`))}.`,
      `A step goes the way that you choose with chance ${decimal(1 - slipChance)}, and slips to each side with chance ${slipChance / 2}. It never goes backward. Every step pays ${signed(stepReward)}, and the discount is ${discount}.`,
      "The Q of a move is the mean, over where it may land, of the reward plus the discount times that tile’s worth.",
    ],
    figure,
    ask: `What is the Q of going ${HEADINGS[way]}?`,
    expected: { kind: "number", value: q },
    explanation: [
      { caption: "Where the step may land", head: ["Tile", "Chance", "Reward + discount × worth"], rows },
      `Multiply each by its chance, and add them up: ${signed(q)}.`,
    ],
    solved: figure,
  };
};

function qDiagram(rows: Readonly<Record<string, readonly number[]>>): Diagram {
  const cells = Object.entries(rows).map(([name, qs]) => ({ cells: [name, ...qs.map(decimal)] }));
  const table = { title: "", columns: ["Tile", ...HEADINGS], rows: cells };
  return { picture: { kind: "tables", legend: "The Q of each move.", frames: [{ caption: "", tables: [table] }] } };
}

const qUpdate: QuestionMaker = (random) => {
  const here = randomSample(random, ONE_TO_TWELVE, DIRECTIONS.length);
  const there = randomSample(random, ONE_TO_TWELVE, DIRECTIONS.length);
  const way = random.pick(DIRECTIONS);
  const sample = {
    old: here[way],
    reward: random.pick([-1, 1, 2, 5]),
    bestNext: Math.max(...there),
    rate: random.pick([0.1, 0.2, 0.3, 0.4]),
    discount: random.pick(DISCOUNTS),
  };
  const q = updatedQ(sample);
  if (!isDistinctAnswer(q, sample.old, updatedQ({ ...sample, bestNext: there[way] }))) return null;
  const inWords = (qs: number[]): string => listed(qs.map((each, index) => `${HEADINGS[index]} ${each}`));
  return {
    given: [
      `A Q-learner’s values on tile A are ${inWords(here)}. On tile B they are ${inWords(there)}.`,
      `It goes ${HEADINGS[way]} from A, is paid ${signed(sample.reward)}, and lands on B. The discount is ${sample.discount}, and the learning rate is ${sample.rate}.`,
      "The target is the reward plus the discount times the highest Q where it lands. The rate is the share of the way that Q moves to the target.",
    ],
    figure: qDiagram({ A: here, B: there }),
    ask: `What is the new Q of going ${HEADINGS[way]} from A?`,
    expected: { kind: "number", value: q },
    explanation: describeQUpdate(sample),
    solved: qDiagram({ A: here.with(way, q), B: there }),
  };
};

export const VALUE_QUESTIONS: readonly QuestionMaker[] = [twoExits, slipperyStep, qUpdate];
