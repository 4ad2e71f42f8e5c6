/** A search problem of seven lettered states: the start, and two rows of three below it. */
import type { Random } from "../../../core/random.ts";
import { table } from "../../projects/calls.ts";
import { shuffled } from "../../projects/grids.ts";
import type { SinglePicture } from "../../projects/pictures.ts";
import { between, drawUntil } from "./parts.ts";

export const START = "S";
export const GOAL = "G";
const LAYERS = [0, 1, 1, 1, 2, 2, 2];
/** Pairs of places that an arrow may join without crossing another. From each group, one is drawn, or none. */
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

export interface Arrow {
  readonly from: string;
  readonly to: string;
  readonly cost: number;
}

export class SearchGraph {
  /** In reading order, which is not alphabetical. */
  readonly states: readonly string[];
  /** In the alphabetical order of where they lead. */
  readonly arrows: readonly Arrow[];

  constructor(random: Random, mostCost: number) {
    const states = [START, ...shuffled([..."ABCDE"], random)];
    states.splice(between(random, 4, 6), 0, GOAL);
    this.states = states;
    this.arrows = shuffled(ARROW_GROUPS, random)
      .slice(0, ARROW_COUNT)
      .map((group) => [...random.pick(group)].map((place) => states[Number(place)]))
      .map(([from, to]) => ({ from, to, cost: between(random, 1, mostCost) }))
      .sort((a, b) => (a.to < b.to ? -1 : Number(a.to > b.to)));
  }

  /** Every state can be reached, and the start offers a choice. */
  static draw(random: Random, mostCost: number, isGood: (graph: SearchGraph) => boolean): SearchGraph {
    const isSound = (graph: SearchGraph): boolean =>
      graph.arrowsFrom(START).length > 1 &&
      graph.arrowsFrom(GOAL).length === 0 &&
      graph.states.every((state) => graph.pathsBetween(START, state).length > 0);
    return drawUntil(
      () => new SearchGraph(random, mostCost),
      (graph) => isSound(graph) && isGood(graph),
    );
  }

  arrowsFrom(state: string): Arrow[] {
    return this.arrows.filter(({ from }) => from === state);
  }

  /** Those that visit no state twice. */
  pathsBetween(start: string, end: string, visited: readonly string[] = []): Arrow[][] {
    if (start === end) return [[]];
    return this.arrowsFrom(start)
      .filter(({ to }) => !visited.includes(to))
      .flatMap((arrow) => this.pathsBetween(arrow.to, end, [...visited, start]).map((rest) => [arrow, ...rest]));
  }

  /** It is infinite if there is no way. */
  leastCost(start: string, end: string): number {
    return Math.min(...this.pathsBetween(start, end).map(costOf));
  }

  /** A move is named after the state that it leads to. */
  successorsOf(state: string): [move: string, state: string, cost: number][] {
    return this.arrowsFrom(state).map(({ to, cost }) => [to.toLowerCase(), to, cost]);
  }

  asProblem(): object {
    return {
      start: START,
      isGoal: table(this.states.map((state) => [state, state === GOAL])),
      successors: table(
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
      nodes: states.map((state, place) => ({ label: labelOf(state), layer: LAYERS[place] })),
      edges: this.arrows.map(({ from, to, cost }) => ({
        from: states.indexOf(from),
        to: states.indexOf(to),
        label: showsCosts ? `${cost}` : "",
      })),
      frames: [{ caption: "", notes: [] }],
    };
  }
}

export function costOf(path: readonly Arrow[]): number {
  return path.reduce((sum, { cost }) => sum + cost, 0);
}
