/** A Classroom position's game tree, written out for the student, and the ways to work out its value. */
import { type ForwardModel, forwardModel } from "../../../bots/forward-model.ts";
import { Random } from "../../../core/random.ts";
import { classroom } from "../../../games/classroom/index.ts";
import { sum } from "../../../inference/distribution.ts";
import { table } from "../calls.ts";
import { Grid } from "../grids.ts";
import type { Case } from "../question.ts";

export interface Node {
  /** Its place in a depth-first walk. */
  readonly id: number;
  /** How many moves lie between the root and here. */
  readonly ply: number;
  readonly model: Pick<ForwardModel, "agent" | "status" | "legal" | "probabilities">;
  readonly estimate: number;
  readonly children: readonly Node[];
}

export function treeOf({ rows, steps, seed }: Case): Node {
  const state = classroom.start({ maze: new Grid(rows).maze, options: { ghosts: "directional", ghostCount: 4 }, seed });
  const random = Random.seeded(seed, "homework");
  let count = 0;
  function grow(model: ForwardModel, ply: number): Node {
    const id = count++;
    // The noise keeps positions apart, so that a wrong method seldom gives the right number.
    const estimate = model.score + random.below(20);
    const moves = ply < steps * (1 + state.ghosts.length) ? model.legal : [];
    return { id, ply, model, estimate, children: moves.map((move) => grow(model.successor(move), ply + 1)) };
  }
  return grow(forwardModel(classroom, state, random.clone()), 0);
}

export function nodesOf(node: Node): Node[] {
  return [node, ...node.children.flatMap(nodesOf)];
}

export function isLeaf({ children }: Node): boolean {
  return children.length === 0;
}

/** The student's position. Each call of `evaluate` is logged by the node's id. */
export function asPosition({ id, model, estimate, children }: Node): object {
  const { agent, status, legal, probabilities } = model;
  const successor = table(children.map((child, index) => [legal[index] as string, asPosition(child)]));
  return { agent, status, legal, probabilities, successor, evaluate: table([["", estimate]], id) };
}

/** How a node's value comes from those of its children. */
export type Backup = (values: number[], node: Node) => number;

export const smallest: Backup = (values) => Math.min(...values);
export const largest: Backup = (values) => Math.max(...values);
export const weightedMean: Backup = (values, { model }) =>
  sum(values.map((value, index) => value * model.probabilities[index]));

/** A way to work out a tree's value: the right one for a question, or one with a mistake. */
export interface Method {
  readonly ghost: Backup;
  /** By default the player takes the largest value. */
  readonly player?: Backup;
  /** Nodes so many moves from the root are evaluated. By default only the leaves are. */
  readonly plies?: number;
  /** A game that ends before so many moves is not evaluated, but backed up from no children. */
  readonly missesEndBefore?: number;
}

export function valueBy(method: Method, node: Node): number {
  const { ghost, player = largest, plies = Number.POSITIVE_INFINITY, missesEndBefore = 0 } = method;
  if (node.ply >= plies || (isLeaf(node) && node.ply >= missesEndBefore)) return node.estimate;
  const values = node.children.map((child) => valueBy(method, child));
  return (node.model.agent === 0 ? player : ghost)(values, node);
}

/** For each node with an evaluated position under it, how many other positions had been evaluated before the first. */
export function stepsOf(root: Node, evaluated: readonly number[]): Map<Node, number> {
  const stepsById = new Map([...new Set(evaluated)].map((id, step) => [id, step]));
  const steps = new Map<Node, number>();
  function visit(node: Node): number {
    const step = Math.min(stepsById.get(node.id) ?? Number.POSITIVE_INFINITY, ...node.children.map(visit));
    if (Number.isFinite(step)) steps.set(node, step);
    return step;
  }
  visit(root);
  return steps;
}
