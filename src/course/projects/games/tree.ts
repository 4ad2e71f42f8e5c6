/**
 * Builds the game tree of a position of Classroom, the turn-based maze chase, and works out its value by minimax, by
 * expectimax or with a known mistake. The Games programming project gives such trees to a student's search, and
 * compares the values.
 */
import { type ForwardModel, forwardModel } from "../../../bots/forward-model.ts";
import { Random } from "../../../core/random.ts";
import { classroom } from "../../../games/classroom/index.ts";
import { sum } from "../../../inference/distribution.ts";
import { lookupTable } from "../calls.ts";
import { Grid } from "../grids.ts";
import type { MazeCase } from "../question.ts";

/** A position in a game tree. */
export interface GameTreeNode {
  /** Its place in a depth-first walk. */
  readonly id: number;
  /** How many moves lie between the root and here. */
  readonly ply: number;
  /**
   * Whose turn it is (agent 0 is the player, and the others are ghosts), with the legal moves and their probabilities.
   */
  readonly model: Pick<ForwardModel, "agent" | "status" | "legal" | "probabilities">;
  /** What the evaluation function says of the position. */
  readonly estimate: number;
  readonly children: readonly GameTreeNode[];
}

/** The tree of a test case, `steps` rounds deep. In a round, the player and every ghost move once. */
export function gameTreeOf({ rows, steps, seed }: MazeCase): GameTreeNode {
  // Up to four of the maze's ghosts play. A directional ghost moves at random, but mostly toward the player.
  const state = classroom.start({ maze: new Grid(rows).maze, options: { ghosts: "directional", ghostCount: 4 }, seed });
  // "homework" names the seed's stream of random numbers that the course's questions draw from.
  const random = Random.seeded(seed, "homework");
  let count = 0;
  function grow(model: ForwardModel, ply: number): GameTreeNode {
    const id = count++;
    // The noise keeps positions apart, so that a wrong method seldom gives the right number.
    const estimate = model.score + random.below(20);
    const moves = ply < steps * (1 + state.ghosts.length) ? model.legal : [];
    return { id, ply, model, estimate, children: moves.map((move) => grow(model.successor(move), ply + 1)) };
  }
  return grow(forwardModel(classroom, state, random.clone()), 0);
}

export function nodesOf(node: GameTreeNode): GameTreeNode[] {
  return [node, ...node.children.flatMap(nodesOf)];
}

export function isLeaf({ children }: GameTreeNode): boolean {
  return children.length === 0;
}

/**
 * A node as the student's code is given it. Each `lookupTable` becomes a function that looks up its arguments.
 * `evaluate` takes none, so its one key is empty, and its calls are logged by the node's id.
 */
export function positionForStudent({ id, model, estimate, children }: GameTreeNode): object {
  const { agent, status, legal, probabilities } = model;
  const successor = lookupTable(children.map((child, index) => [legal[index] as string, positionForStudent(child)]));
  return { agent, status, legal, probabilities, successor, evaluate: lookupTable([["", estimate]], id) };
}

/** How a node's value comes from those of its children. */
export type BackupRule = (values: number[], node: GameTreeNode) => number;

export const smallest: BackupRule = (values) => Math.min(...values);
export const largest: BackupRule = (values) => Math.max(...values);
export const weightedMean: BackupRule = (values, { model }) =>
  sum(values.map((value, index) => value * model.probabilities[index]));

/** A way to work out a tree's value: the right one for a question, or one with a mistake. */
export interface ValueMethod {
  /** The rule for a node at which a ghost moves. */
  readonly ghost: BackupRule;
  /** By default the player takes the largest value. */
  readonly player?: BackupRule;
  /** Nodes this many moves from the root are evaluated. By default only the leaves are. */
  readonly plies?: number;
  /** A mistake: a game that ends before this ply is not evaluated, but is backed up from no children. */
  readonly missesEndBefore?: number;
}

export function valueBy(method: ValueMethod, node: GameTreeNode): number {
  const { ghost, player = largest, plies = Number.POSITIVE_INFINITY, missesEndBefore = 0 } = method;
  if (node.ply >= plies || (isLeaf(node) && node.ply >= missesEndBefore)) return node.estimate;
  const values = node.children.map((child) => valueBy(method, child));
  const backUp = node.model.agent === 0 ? player : ghost;
  return backUp(values, node);
}

/**
 * Ranks the nodes by when a search reached them, given the ids that it evaluated in order. A node's rank is that of the
 * first evaluation at or under it. A node with no such evaluation has no rank.
 */
export function visitOrderOf(root: GameTreeNode, evaluated: readonly number[]): Map<GameTreeNode, number> {
  const ranksById = new Map([...new Set(evaluated)].map((id, rank) => [id, rank]));
  const ranks = new Map<GameTreeNode, number>();
  function visit(node: GameTreeNode): number {
    const rank = Math.min(ranksById.get(node.id) ?? Number.POSITIVE_INFINITY, ...node.children.map(visit));
    if (Number.isFinite(rank)) ranks.set(node, rank);
    return rank;
  }
  visit(root);
  return ranks;
}
