/**
 * What `project quiz` can ask about a student's own code for the Search project. Each topic draws a graph, a corridor
 * or a room that is small enough to work by hand.
 */
import type { Random } from "../../../core/random.ts";
import type { Language } from "../../../guests/code.ts";
import { table } from "../../projects/calls.ts";
import { argumentText, literal } from "../notation.ts";
import type { Outcome, TinyCase, Topic } from "../topic.ts";
import { drawCorridor } from "./corridor.ts";
import { between, drawUntil, tablePicture, unlessAmong, upTo, WHAT_IT_RETURNS } from "./parts.ts";
import { costOf, GOAL, SearchGraph, START } from "./search-graph.ts";

const MAX_COST = 4;
const FEWEST_EXPANDED = 3;

interface Search {
  readonly graph: SearchGraph;
  readonly hasCosts: boolean;
  /** Whether the path must be a cheapest one. */
  readonly isOptimal: boolean;
  readonly estimates?: ReadonlyMap<string, number>;
}

function expandedIn({ calls }: Outcome): string[] {
  return calls.map(([, state]) => state);
}

function searchCase(search: Search, language: Language): TinyCase {
  const { graph, hasCosts, estimates } = search;
  const first = argumentText(graph.successorsOf(START), language);
  const facts = [
    `The start is \`"${START}"\` and the goal is \`"${GOAL}"\`. ${hasCosts ? "Each arrow has its cost." : "Each step costs 1."}`,
    `\`successors\` lists a state's arrows by the letters that they lead to, in alphabetical order. For ${START} it gives \`${first}\`.`,
  ];
  if (estimates) facts.push("The number beside a state's name is its `heuristic`.");
  return {
    args: estimates ? [graph.asProblem(), table(estimates)] : [graph.asProblem()],
    argsText: estimates ? "problem, heuristic" : "problem",
    facts,
    picture: graph.picture(hasCosts, estimates && ((state) => `${state} ${estimates.get(state)}`)),
    prediction: {
      text: "Which states does it expand, in order? To expand a state is to call `successors` on it.",
      answer(outcome) {
        const order = expandedIn(outcome).join("");
        const guesses = [graph.states.join(""), `${START}ABCDE`];
        const isObvious = order.length < FEWEST_EXPANDED || guesses.some((guess) => guess.startsWith(order));
        return isObvious ? null : expandedIn(outcome).join(", ");
      },
    },
    describe: (outcome) =>
      `expands ${expandedIn(outcome).join(", ") || "nothing"} and returns \`${literal(outcome.value, language)}\``,
    flaw: (outcome) => flawOf(search, outcome),
  };
}

function flawOf({ graph, isOptimal, estimates }: Search, outcome: Outcome): string | null {
  const path = graph
    .pathsBetween(START, GOAL)
    .find((arrows) => JSON.stringify(arrows.map(({ to }) => to.toLowerCase())) === JSON.stringify(outcome.value));
  if (!path) return "it returns no way to the goal, though there is one";
  const expanded = expandedIn(outcome);
  const again = expanded.find((state, step) => expanded.indexOf(state) < step);
  if (again) return `it expands ${again} twice`;
  if (!isOptimal) return null;

  const least = graph.leastCost(START, GOAL);
  if (costOf(path) > least) return `its path costs ${costOf(path)}, and the best costs ${least}`;
  const priorityOf = (state: string): number => graph.leastCost(START, state) + (estimates?.get(state) ?? 0);
  const early = expanded.find((state, step) =>
    expanded.slice(step).some((later) => priorityOf(later) < priorityOf(state)),
  );
  if (early) return `it expands ${early} before a state of lower priority`;
  const needless = expanded.find((state) => priorityOf(state) > least);
  return needless ? `it expands ${needless}, which cannot be on the best path` : null;
}

/** There are ways to the goal of two different lengths, so that a wrong order of work shows. */
function hasDetour(graph: SearchGraph): boolean {
  return new Set(graph.pathsBetween(START, GOAL).map((path) => path.length)).size > 1;
}

/** The cheapest way is not one of the shortest, and two states are equally far from the start. */
function drawCostlyGraph(random: Random): SearchGraph {
  return SearchGraph.draw(random, MAX_COST, (graph) => {
    const least = graph.leastCost(START, GOAL);
    const paths = graph.pathsBetween(START, GOAL);
    const fewest = Math.min(...paths.map((path) => path.length));
    const nearer = graph.states.map((state) => graph.leastCost(START, state)).filter((cost) => cost < least);
    return paths.every((path) => path.length > fewest || costOf(path) > least) && new Set(nearer).size < nearer.length;
  });
}

/** A consistent heuristic: the true cost, less the same amount everywhere. A dead end looks as good as it may. */
function drawEstimates(graph: SearchGraph, random: Random): Map<string, number> {
  const slack = between(random, 1, 2);
  const most = graph.leastCost(START, GOAL);
  return new Map(
    graph.states.map((state) => [state, Math.max(0, Math.min(most, graph.leastCost(state, GOAL)) - slack)]),
  );
}

function drawHeuristicCase(random: Random, language: Language): TinyCase {
  const { player, dots, maze, fact, picture } = drawUntil(
    () => drawCorridor(random, 3, 0),
    ({ player, dots }) => dots[0] < player && player < dots[2],
  );
  const nearerEnd = Math.min(player - dots[0], dots[2] - player);
  const trueCost = nearerEnd + dots[2] - dots[0];
  return {
    args: [player, dots, maze],
    argsText: `${player}, ${literal(dots, language)}, maze`,
    facts: [fact],
    picture,
    prediction: { text: WHAT_IT_RETURNS, answer: ({ value }) => unlessAmong(value, [0, dots.length], language) },
    flaw({ value }) {
      if (typeof value !== "number" || value < 0) return "a heuristic is a number, and not a negative one";
      return value > trueCost ? `${trueCost} moves eat all the dots, and a heuristic may not guess more` : null;
    },
  };
}

const ROOM_SIDE = 5;
const ROOM_STEPS = { up: -ROOM_SIDE, left: -1, down: ROOM_SIDE, right: 1 };

/** The ghost stands away from the edge, so it has all four ways out. */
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
  const puzzle = { neighbors: table([[ghost.tile, steps]]), place: table(tiles.map((tile) => [tile, placeOf(tile)])) };
  const cellOf = (tile: number): string =>
    `${tile}${tile === ghost.tile ? " G" : ""}${tile === player.tile ? " P" : ""}`;
  return {
    args: [ghost, player, isScared, puzzle],
    argsText: `ghost, player, ${literal(isScared, language)}, puzzle`,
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

function plainSearch(isOptimal: boolean): Topic["draw"] {
  return (random, language) =>
    searchCase({ graph: SearchGraph.draw(random, 1, hasDetour), hasCosts: false, isOptimal }, language);
}

export const SEARCH_TOPICS: readonly Topic[] = [
  { question: "depth-first", name: "depthFirst", showsTies: true, draw: plainSearch(false) },
  { question: "breadth-first", name: "breadthFirst", showsTies: true, draw: plainSearch(true) },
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
