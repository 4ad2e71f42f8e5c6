/**
 * The topics of a quiz on a student's own code for the Search project. A topic names one of the student's functions,
 * and draws random inputs (cases) for it: a graph, a corridor or a room that is small enough to work by hand.
 *
 * A case's `facts` describe the input to the student, and its `prediction` asks what the code does with that input. Its
 * `flaw` says why an outcome is wrong, for a question in which a line of the code has been changed. A topic `showsTies`
 * if right solutions differ by how they break ties.
 */
import type { Random } from "../../../core/random.ts";
import type { Language } from "../../../guests/code.ts";
import { lookupTable } from "../../projects/calls.ts";
import { argumentText, literalText } from "../notation.ts";
import type { CallOutcome, QuizTopic, TinyCase } from "../topic.ts";
import { drawCorridor } from "./corridor.ts";
import { answerUnlessObvious, drawInteger, redrawUntil, tablePicture, upTo, WHAT_IT_RETURNS } from "./parts.ts";
import { costOf, GOAL_STATE, SearchGraph, START_STATE } from "./search-graph.ts";

const MAX_ARROW_COST = 4;
/** A search that expands fewer states is too easy to predict. */
const MIN_EXPANDED_STATES = 3;

interface SearchTask {
  readonly graph: SearchGraph;
  readonly hasCosts: boolean;
  /** Whether the path must be a cheapest one. */
  readonly isOptimal: boolean;
  /** For A*: the heuristic's value at each state. */
  readonly estimates?: ReadonlyMap<string, number>;
}

/** The states that the code expanded, in order. Only its calls to `successors` are logged. */
function expandedIn({ calls }: CallOutcome): string[] {
  return calls.map(([, state]) => state);
}

function searchCase(search: SearchTask, language: Language): TinyCase {
  const { graph, hasCosts, estimates } = search;
  const startSuccessors = argumentText(graph.successorsOf(START_STATE), language);
  const facts = [
    `The start is \`"${START_STATE}"\` and the goal is \`"${GOAL_STATE}"\`. ${hasCosts ? "Each arrow has its cost." : "Each step costs 1."}`,
    `\`successors\` lists a state's arrows by the letters that they lead to, in alphabetical order. For ${START_STATE} it gives \`${startSuccessors}\`.`,
  ];
  if (estimates) facts.push("The number beside a state's name is its `heuristic`.");
  return {
    args: estimates ? [graph.asProblem(), lookupTable(estimates)] : [graph.asProblem()],
    argsText: estimates ? "problem, heuristic" : "problem",
    facts,
    picture: graph.picture(hasCosts, estimates && ((state) => `${state} ${estimates.get(state)}`)),
    prediction: {
      text: "Which states does it expand, in order? To expand a state is to call `successors` on it.",
      answer(outcome) {
        const order = expandedIn(outcome).join("");
        const guesses = [graph.states.join(""), `${START_STATE}ABCDE`];
        const isObvious = order.length < MIN_EXPANDED_STATES || guesses.some((guess) => guess.startsWith(order));
        return isObvious ? null : expandedIn(outcome).join(", ");
      },
    },
    describe: (outcome) =>
      `expands ${expandedIn(outcome).join(", ") || "nothing"} and returns \`${literalText(outcome.value, language)}\``,
    flaw: (outcome) => flawOf(search, outcome),
  };
}

/** Says why a search went wrong, as the end of a sentence. Returns null if it may be right. */
function flawOf({ graph, isOptimal, estimates }: SearchTask, outcome: CallOutcome): string | null {
  const path = graph
    .pathsBetween(START_STATE, GOAL_STATE)
    .find((arrows) => JSON.stringify(arrows.map(({ to }) => to.toLowerCase())) === JSON.stringify(outcome.value));
  if (!path) return "it returns no way to the goal, though there is one";
  const expanded = expandedIn(outcome);
  const repeated = expanded.find((state, step) => expanded.indexOf(state) < step);
  if (repeated) return `it expands ${repeated} twice`;
  if (!isOptimal) return null;

  const bestCost = graph.leastCost(START_STATE, GOAL_STATE);
  if (costOf(path) > bestCost) return `its path costs ${costOf(path)}, and the best costs ${bestCost}`;
  const priorityOf = (state: string): number => graph.leastCost(START_STATE, state) + (estimates?.get(state) ?? 0);
  const early = expanded.find((state, step) =>
    expanded.slice(step).some((later) => priorityOf(later) < priorityOf(state)),
  );
  if (early) return `it expands ${early} before a state of lower priority`;
  const needless = expanded.find((state) => priorityOf(state) > bestCost);
  return needless ? `it expands ${needless}, which cannot be on the best path` : null;
}

/** Whether the paths to the goal differ in length, so that expanding states in a wrong order changes the result. */
function hasDetour(graph: SearchGraph): boolean {
  return new Set(graph.pathsBetween(START_STATE, GOAL_STATE).map((path) => path.length)).size > 1;
}

/** Draws a graph in which no path with the fewest steps is the cheapest, and two states tie in cost from the start. */
function drawCostlyGraph(random: Random): SearchGraph {
  return SearchGraph.draw(random, MAX_ARROW_COST, (graph) => {
    const bestCost = graph.leastCost(START_STATE, GOAL_STATE);
    const paths = graph.pathsBetween(START_STATE, GOAL_STATE);
    const minSteps = Math.min(...paths.map((path) => path.length));
    const costsBelowGoal = graph.states
      .map((state) => graph.leastCost(START_STATE, state))
      .filter((cost) => cost < bestCost);
    const cheapestIsLonger = paths.every((path) => path.length > minSteps || costOf(path) > bestCost);
    const hasTie = new Set(costsBelowGoal).size < costsBelowGoal.length;
    return cheapestIsLonger && hasTie;
  });
}

/**
 * Draws a consistent heuristic: the true cost less the same slack everywhere. No state's estimate is above the start's,
 * which keeps it finite at a dead end.
 */
function drawEstimates(graph: SearchGraph, random: Random): Map<string, number> {
  const slack = drawInteger(random, 1, 2);
  const costFromStart = graph.leastCost(START_STATE, GOAL_STATE);
  function estimateOf(state: string): number {
    const cappedCost = Math.min(costFromStart, graph.leastCost(state, GOAL_STATE));
    return Math.max(0, cappedCost - slack);
  }
  return new Map(graph.states.map((state) => [state, estimateOf(state)]));
}

/** The player stands between dots in a corridor. The student's heuristic estimates the moves that eat them all. */
function drawHeuristicCase(random: Random, language: Language): TinyCase {
  const dotCount = 3;
  const ghostCount = 0;
  const { player, dots, maze, fact, picture } = redrawUntil(
    () => drawCorridor(random, dotCount, ghostCount),
    ({ player, dots }) => dots[0] < player && player < dots[2],
  );
  const nearerEnd = Math.min(player - dots[0], dots[2] - player);
  const trueCost = nearerEnd + dots[2] - dots[0];
  return {
    args: [player, dots, maze],
    argsText: `${player}, ${literalText(dots, language)}, maze`,
    facts: [fact],
    picture,
    prediction: {
      text: WHAT_IT_RETURNS,
      answer: ({ value }) => answerUnlessObvious(value, [0, dots.length], language),
    },
    flaw({ value }) {
      if (typeof value !== "number" || value < 0) return "a heuristic is a number, and not a negative one";
      return value > trueCost ? `${trueCost} moves eat all the dots, and a heuristic may not guess more` : null;
    },
  };
}

const ROOM_SIDE = 5;
const ROOM_STEPS = { up: -ROOM_SIDE, left: -1, down: ROOM_SIDE, right: 1 };

/** The student's function chooses a ghost's move in an open room. The ghost is by no wall, so it has four moves. */
function drawGhostCase(random: Random, language: Language): TinyCase {
  const tiles = upTo(ROOM_SIDE ** 2);
  const placeOf = (tile: number): number[] => [tile % ROOM_SIDE, Math.floor(tile / ROOM_SIDE)];
  const isInside = (tile: number): boolean => placeOf(tile).every((at) => at > 0 && at < ROOM_SIDE - 1);
  const moves = Object.keys(ROOM_STEPS);
  const name = random.pick(["blinky", "pinky"]);
  const ghost = { name, tile: random.pick(tiles.filter(isInside)), heading: random.pick(moves) };
  const player = { tile: random.pick(tiles.filter((tile) => tile !== ghost.tile)), heading: random.pick(moves) };
  const isScared = random.below(4) === 0;
  const steps = Object.entries(ROOM_STEPS).map(([move, offset]) => [move, ghost.tile + offset]);
  const puzzle = {
    neighbors: lookupTable([[ghost.tile, steps]]),
    place: lookupTable(tiles.map((tile) => [tile, placeOf(tile)])),
  };
  const cellOf = (tile: number): string =>
    `${tile}${tile === ghost.tile ? " G" : ""}${tile === player.tile ? " P" : ""}`;
  return {
    args: [ghost, player, isScared, puzzle],
    argsText: `ghost, player, ${literalText(isScared, language)}, puzzle`,
    facts: [
      `The ghost G is \`"${name}"\`, and its \`heading\` is \`"${ghost.heading}"\`. That of the player P is \`"${player.heading}"\`.`,
      `\`place(tile)\` is [column, row]. \`neighbors(${ghost.tile})\` is \`${argumentText(steps, language)}\`.`,
    ],
    picture: tablePicture(
      ["", ...upTo(ROOM_SIDE).map(String)],
      upTo(ROOM_SIDE).map((row) => [
        `row ${row}`,
        ...upTo(ROOM_SIDE).map((column) => cellOf(row * ROOM_SIDE + column)),
      ]),
    ),
  };
}

function unitCostCases({ isOptimal }: Pick<SearchTask, "isOptimal">): QuizTopic["draw"] {
  return (random, language) =>
    searchCase({ graph: SearchGraph.draw(random, 1, hasDetour), hasCosts: false, isOptimal }, language);
}

export const SEARCH_TOPICS: readonly QuizTopic[] = [
  { question: "depth-first", name: "depthFirst", showsTies: true, draw: unitCostCases({ isOptimal: false }) },
  { question: "breadth-first", name: "breadthFirst", showsTies: true, draw: unitCostCases({ isOptimal: true }) },
  {
    question: "uniform-cost",
    name: "uniformCost",
    showsTies: true,
    draw: (random, language) =>
      searchCase({ graph: drawCostlyGraph(random), hasCosts: true, isOptimal: true }, language),
  },
  {
    question: "a-star",
    name: "aStar",
    showsTies: true,
    draw(random, language) {
      const graph = drawCostlyGraph(random);
      return searchCase({ graph, hasCosts: true, isOptimal: true, estimates: drawEstimates(graph, random) }, language);
    },
  },
  { question: "dots-heuristic", name: "dotsHeuristic", draw: drawHeuristicCase },
  { question: "ghost-move", name: "ghostMove", draw: drawGhostCase },
];
