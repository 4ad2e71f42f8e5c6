/** A Classroom position's game tree, written out for the student, and the sums that can be done on it. */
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
  readonly ply: number;
  readonly model: ForwardModel;
  readonly estimate: number;
  readonly children: readonly Node[];
}

export function treeOf({ rows, steps, seed }: Case): Node {
  const state = classroom.start({ maze: new Grid(rows).maze, options: { ghosts: "directional", ghostCount: 4 }, seed });
  const random = Random.seeded(seed, "homework");
  let count = 0;
  function grow(model: ForwardModel, ply: number): Node {
    const id = count++;
    // The noise keeps positions apart, so that a wrong sum seldom gives the right number.
    const estimate = model.score + random.below(20);
    const moves = ply < steps * (1 + state.ghosts.length) ? model.legal : [];
    return { id, ply, model, estimate, children: moves.map((move) => grow(model.successor(move), ply + 1)) };
  }
  return grow(forwardModel(classroom, state, random.clone()), 0);
}

export function nodesOf(node: Node): Node[] {
  return [node, ...node.children.flatMap(nodesOf)];
}

export function asPosition({ id, model, estimate, children }: Node): object {
  const { agent, status, legal, probabilities } = model;
  const successor = table(children.map((child, at) => [legal[at] as string, asPosition(child)]));
  return { agent, status, legal, probabilities, successor, evaluate: table([["", estimate]], id) };
}

/** How a node's value comes from those of its children. */
export type Backup = (values: number[], node: Node) => number;

export const least: Backup = (values) => Math.min(...values);
export const most: Backup = (values) => Math.max(...values);
export const expected: Backup = (values, { model }) => sum(values.map((value, at) => value * model.probabilities[at]));

export interface Sum {
  readonly ghost: Backup;
  readonly player?: Backup;
  readonly plies?: number;
}

export function valueBy(way: Sum, node: Node): number {
  const { ghost, player = most, plies } = way;
  if (node.children.length === 0 || node.ply === plies) return node.estimate;
  return (node.model.agent === 0 ? player : ghost)(
    node.children.map((child) => valueBy(way, child)),
    node,
  );
}

/**
 * The leaves that the most cautious alpha-beta reads, if it takes children in an order. It does not cut on a tie, so
 * every correct one reads these at most.
 */
export function leavesRead(root: Node, inOrder: (children: readonly Node[]) => readonly Node[]): Set<number> {
  const read = new Set<number>();
  function search(node: Node, alpha: number, beta: number): number {
    if (node.children.length === 0) {
      read.add(node.id);
      return node.estimate;
    }
    const isMax = node.model.agent === 0;
    let value = isMax ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
    for (const child of inOrder(node.children)) {
      const below = isMax ? search(child, Math.max(alpha, value), beta) : search(child, alpha, Math.min(beta, value));
      value = isMax ? Math.max(value, below) : Math.min(value, below);
      if (isMax ? value > beta : value < alpha) break;
    }
    return value;
  }
  search(root, Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY);
  return read;
}
