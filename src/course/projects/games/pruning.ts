/**
 * Judges whether a student's alpha-beta search pruned all that it could, for the Games programming project. It runs
 * alpha-beta on the same tree in the student's own order of moves, and compares the leaves that were evaluated. The
 * player (agent 0) maximizes, and the ghosts minimize.
 */
import { causesAmong, type WrongAnswer } from "../question.ts";
import { type GameTreeNode, isLeaf, nodesOf, visitOrderOf } from "./tree.ts";

/** A way to prune. With no field set it is alpha-beta at its most cautious, which does not cut on a tie. */
interface Pruning {
  readonly cutsOnTies?: boolean;
  readonly neverCutsAt?: readonly ("player" | "ghost")[];
  /** A child is given only its parent's own best value, and no bound from higher up. */
  readonly forgetsBounds?: boolean;
}

/** Known ways to prune too little, each under the sentence that tells the student of it. */
const MISTAKES: Readonly<Record<string, Pruning>> = {
  "You prune nothing. Tighten alpha or beta after each child, and hand both down.": {
    neverCutsAt: ["player", "ghost"],
  },
  "You prune among the ghosts' moves, but never among your own.": { neverCutsAt: ["player"] },
  "You prune among your own moves, but never among the ghosts'.": { neverCutsAt: ["ghost"] },
  "You prune only by the parent's best value. Hand both alpha and beta down, all the way from the root.": {
    forgetsBounds: true,
  },
};

/**
 * The ids of the leaves that a search evaluates. It takes children by their rank in `visitOrder`, and those with none
 * last.
 */
export function leavesEvaluated(
  root: GameTreeNode,
  visitOrder: ReadonlyMap<GameTreeNode, number>,
  pruning: Pruning,
): Set<number> {
  const { cutsOnTies, neverCutsAt = [], forgetsBounds } = pruning;
  const rankOf = (node: GameTreeNode): number => visitOrder.get(node) ?? Number.MAX_SAFE_INTEGER;
  const evaluated = new Set<number>();
  function search(node: GameTreeNode, alpha: number, beta: number): number {
    if (isLeaf(node)) {
      evaluated.add(node.id);
      return node.estimate;
    }
    const isPlayer = node.model.agent === 0;
    const mayCut = !neverCutsAt.includes(isPlayer ? "player" : "ghost");
    const handedAlpha = forgetsBounds ? Number.NEGATIVE_INFINITY : alpha;
    const handedBeta = forgetsBounds ? Number.POSITIVE_INFINITY : beta;
    let value = isPlayer ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
    for (const child of [...node.children].sort((a, b) => rankOf(a) - rankOf(b))) {
      if (isPlayer) value = Math.max(value, search(child, Math.max(handedAlpha, value), handedBeta));
      else value = Math.min(value, search(child, handedAlpha, Math.min(handedBeta, value)));
      const excess = isPlayer ? value - beta : alpha - value;
      if (mayCut && (excess > 0 || (cutsOnTies && excess === 0))) break;
    }
    return value;
  }
  search(root, Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY);
  return evaluated;
}

/**
 * `evaluated` has the ids of the positions that the student's search evaluated, in order. A failure's `causes` are the
 * known mistakes that give just those leaves, and `ruledOut` gives the others.
 */
export function judgePruning(
  root: GameTreeNode,
  evaluated: readonly number[],
  depth: number,
): { readonly failure: WrongAnswer | null; ruledOut(): string[] } {
  const leaves = new Set(nodesOf(root).flatMap((node) => (isLeaf(node) ? node.id : [])));
  const studentLeaves = [...new Set(evaluated)].filter((id) => leaves.has(id));
  const visitOrder = visitOrderOf(root, studentLeaves);
  function fits(mistake: Pruning): boolean {
    const variants = [false, true].map((cutsOnTies) => leavesEvaluated(root, visitOrder, { ...mistake, cutsOnTies }));
    return variants.some((ids) => ids.size === studentLeaves.length && studentLeaves.every((id) => ids.has(id)));
  }
  const ruledOut = (): string[] => causesAmong(MISTAKES, (mistake) => !fits(mistake));

  const needed = leavesEvaluated(root, visitOrder, {});
  if (studentLeaves.every((id) => needed.has(id))) return { failure: null, ruledOut };
  const failure = {
    expected: `${needed.size} leaves evaluated at most, at depth ${depth} and in your order of moves`,
    got: `${studentLeaves.length} of ${leaves.size}`,
    symptom: "You prune too little: you evaluate a position that cannot change the value.",
    causes: causesAmong(MISTAKES, fits),
  };
  return { failure, ruledOut };
}
