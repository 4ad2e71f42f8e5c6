/**
 * Makes a small random directed graph, on which a quiz asks a student to follow their own search code by hand. It has
 * seven lettered states. Their places in the picture are numbered: 0 is the start, 1 to 3 are the row below it, and 4
 * to 6 are the bottom row, which holds the goal.
 */
import type { Random } from "../../../core/random.ts";
import { lookupTable } from "../../projects/calls.ts";
import { shuffled } from "../../projects/grids.ts";
import type { SinglePicture } from "../../projects/pictures.ts";
import { drawInteger, redrawUntil } from "./parts.ts";

export const START_STATE = "S";
export const GOAL_STATE = "G";
/** The row of each place. */
const ROW_OF_PLACE = [0, 1, 1, 1, 2, 2, 2];
/**
 * "14" is an arrow from place 1 to place 4. The arrows of one group would cross or overlap, so a graph has at most one
 * from each group.
 */
const ARROW_GROUPS = [
  ["01"],
  ["02"],
  ["03"],
  ["14"],
  ["25"],
  ["36"],
  ["15", "24"],
  ["26", "35"],
  ["12", "21"],
  ["23", "32"],
  ["45", "54"],
  ["56", "65"],
];
const ARROW_COUNT = 9;

export interface SearchArrow {
  readonly from: string;
  readonly to: string;
  readonly cost: number;
}

export class SearchGraph {
  /** The states by their places, which is not alphabetical order. */
  readonly states: readonly string[];
  /** The arrows, in the alphabetical order of the states that they lead to. */
  readonly arrows: readonly SearchArrow[];

  constructor(random: Random, maxCost: number) {
    const states = [START_STATE, ...shuffled([..."ABCDE"], random)];
    const goalPlace = drawInteger(random, 4, 6);
    states.splice(goalPlace, 0, GOAL_STATE);
    this.states = states;
    this.arrows = shuffled(ARROW_GROUPS, random)
      .slice(0, ARROW_COUNT)
      .map((group) => [...random.pick(group)].map((place) => states[Number(place)]))
      .map(([from, to]) => ({ from, to, cost: drawInteger(random, 1, maxCost) }))
      .sort((a, b) => a.to.charCodeAt(0) - b.to.charCodeAt(0));
  }

  /** Picks a random graph that passes `isGood`, in which every state can be reached and the start offers a choice. */
  static draw(random: Random, maxCost: number, isGood: (graph: SearchGraph) => boolean): SearchGraph {
    const isValidCase = (graph: SearchGraph): boolean =>
      graph.arrowsFrom(START_STATE).length > 1 &&
      graph.arrowsFrom(GOAL_STATE).length === 0 &&
      graph.states.every((state) => graph.pathsBetween(START_STATE, state).length > 0);
    return redrawUntil(
      () => new SearchGraph(random, maxCost),
      (graph) => isValidCase(graph) && isGood(graph),
    );
  }

  arrowsFrom(state: string): SearchArrow[] {
    return this.arrows.filter(({ from }) => from === state);
  }

  /** All the paths that visit no state twice. */
  pathsBetween(start: string, end: string, visited: readonly string[] = []): SearchArrow[][] {
    if (start === end) return [[]];
    return this.arrowsFrom(start)
      .filter(({ to }) => !visited.includes(to))
      .flatMap((arrow) => this.pathsBetween(arrow.to, end, [...visited, start]).map((rest) => [arrow, ...rest]));
  }

  /** The cost is infinite if there is no path. */
  leastCost(start: string, end: string): number {
    return Math.min(...this.pathsBetween(start, end).map(costOf));
  }

  /** A move is named after the state that it leads to. */
  successorsOf(state: string): [move: string, state: string, cost: number][] {
    return this.arrowsFrom(state).map(({ to, cost }) => [to.toLowerCase(), to, cost]);
  }

  /** The graph as the student's code receives it. Its methods are tables of results, and `successors` is logged. */
  asProblem(): object {
    return {
      start: START_STATE,
      isGoal: lookupTable(this.states.map((state) => [state, state === GOAL_STATE])),
      successors: lookupTable(
        this.states.map((state) => [state, this.successorsOf(state)]),
        "successors",
      ),
    };
  }

  picture(showsCosts: boolean, labelOf = (state: string): string => state): SinglePicture {
    const { states } = this;
    return {
      kind: "graph",
      legend: "",
      nodes: states.map((state, place) => ({ label: labelOf(state), layer: ROW_OF_PLACE[place] })),
      edges: this.arrows.map(({ from, to, cost }) => ({
        from: states.indexOf(from),
        to: states.indexOf(to),
        label: showsCosts ? `${cost}` : "",
      })),
      frames: [{ caption: "", notes: [] }],
    };
  }
}

export function costOf(path: readonly SearchArrow[]): number {
  return path.reduce((sum, { cost }) => sum + cost, 0);
}
