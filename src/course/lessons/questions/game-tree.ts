/**
 * The game trees, diagrams and tables of the lesson and the homework on minimax. A tree has two levels: the player's
 * move and one ghost's reply. It is searched and drawn by the same code as in the programming project on games.
 */
import type { Heading } from "../../../core/directions.ts";
import { leavesEvaluated } from "../../projects/games/pruning.ts";
import {
  type GameTreeNode,
  isLeaf,
  nodesOf,
  smallest,
  type ValueMethod,
  valueBy,
  weightedMean,
} from "../../projects/games/tree.ts";
import { treePicture } from "../../projects/games/tree-picture.ts";
import type { PictureOf, TreePictureNode } from "../../projects/pictures.ts";
import { type Diagram, listed, signed, type TextTable } from "../content.ts";

/** A `ValueMethod` says how a ghost's node gets its value from those of its children. */
export const MINIMAX: ValueMethod = { ghost: smallest };
export const EXPECTIMAX: ValueMethod = { ghost: weightedMean };

/** One of the player's moves. `leaves` has the value of the position after each of the ghost's replies. */
export interface MoveOption {
  readonly move: Heading | "stop";
  readonly leaves: readonly number[];
  /** The chance of each reply. By default they are equally likely. */
  readonly chances?: readonly number[];
}

export const TREE_RULE =
  "You move (▲), and then a ghost replies (▼). Each leaf says how good that outcome is for you. Higher is better.";
const TREE_LEGEND = "▲ is your move, and ▼ the ghost’s reply.";

/**
 * Builds the tree. A node's `ply` is its depth, its `model` says who moves (agent 0 is the player) and which moves
 * there are, and a leaf's `estimate` is its value.
 */
function rootOf(options: readonly MoveOption[]): GameTreeNode {
  const status = "playing";
  let nextId = 0;
  function leafOf(estimate: number): GameTreeNode {
    return { id: nextId++, ply: 2, model: { status, agent: 0, legal: [], probabilities: [] }, estimate, children: [] };
  }
  function replyTo({ leaves, chances }: MoveOption): GameTreeNode {
    const probabilities = leaves.map((_, index) => chances?.[index] ?? 1 / leaves.length);
    // Nothing depends on which way a reply goes, so replies have no names.
    const model = { status, agent: 1, legal: leaves.map(() => ""), probabilities } as const;
    return { id: nextId++, ply: 1, model, estimate: 0, children: leaves.map(leafOf) };
  }
  const model: GameTreeNode["model"] = { status, agent: 0, legal: options.map(({ move }) => move), probabilities: [] };
  return { id: nextId++, ply: 0, model, estimate: 0, children: options.map(replyTo) };
}

/** The value of each of the player's moves. */
export function moveValuesOf(options: readonly MoveOption[], method: ValueMethod): number[] {
  return rootOf(options).children.map((child) => valueBy(method, child));
}

/** A leaf that a search evaluates. */
export interface LeafVisit {
  readonly id: number;
  readonly option: MoveOption;
  /** The index of this leaf among the option's leaves. */
  readonly reply: number;
}

/** The leaves that a search from left to right evaluates, in order. */
export function leafVisitsOf(options: readonly MoveOption[], prunes: boolean): LeafVisit[] {
  const root = rootOf(options);
  // With no ranks to reorder them, children are searched from left to right.
  const visitRanks = new Map<GameTreeNode, number>();
  const needed = leavesEvaluated(root, visitRanks, { cutsOnTies: true });
  const leaves = root.children.flatMap(({ children }, index) =>
    children.map(({ id }, reply) => ({ id, option: options[index], reply })),
  );
  return leaves.filter(({ id }) => !prunes || needed.has(id));
}

export function describeOptions(options: readonly MoveOption[]): string {
  const sentences = options.map(({ move, leaves, chances }) => {
    const outcomes = leaves.map((leaf, index) => signed(leaf) + (chances ? ` with chance ${chances[index]}` : ""));
    return `After ${move}, the replies lead to ${listed(outcomes)}.`;
  });
  return sentences.join(" ");
}

/**
 * The nodes as they are drawn, called branches. A leaf has its number as its `label`, and an inner node as its `value`.
 * `edge` names the move from the parent, `tint` colors the best line, and `step` is null for a node that the search did
 * not reach.
 */
function branchesOf(
  options: readonly MoveOption[],
  method: ValueMethod,
  visits: readonly LeafVisit[],
): TreePictureNode[] {
  const root = rootOf(options);
  const evaluated = visits.map(({ id }) => id);
  // In a partial search, a node that was not fully searched is drawn with a bound in place of its value.
  const isPartial = evaluated.length < nodesOf(root).filter(isLeaf).length;
  const { branches } = treePicture(root, method, evaluated, isPartial) as PictureOf<"tree">;
  return branches.map((branch) => ({ ...branch, edge: branch.edge?.trim() }));
}

function diagramOf(branches: TreePictureNode[], description: string, legend: string): Diagram {
  const withMinusSigns = branches.map((branch) => ({
    ...branch,
    label: branch.label.replace("-", "−"),
    value: branch.value?.replace("-", "−"),
  }));
  return { picture: { kind: "tree", branches: withMinusSigns, legend }, description };
}

/** A diagram that shows the leaves, and a question mark for every value above them. */
export function unsolvedTree(options: readonly MoveOption[], method: ValueMethod): Diagram {
  const prunes = false;
  const branches = branchesOf(options, method, leafVisitsOf(options, prunes)).map((branch) => ({
    ...branch,
    value: branch.value && "?",
    tint: undefined,
  }));
  return diagramOf(branches, describeOptions(options), TREE_LEGEND);
}

export function solvedTree(options: readonly MoveOption[], method: ValueMethod, prunes = false): Diagram {
  const branches = branchesOf(options, method, leafVisitsOf(options, prunes));
  const legend = `${TREE_LEGEND} The best line is lit.${prunes ? " Dashed branches are pruned." : ""}`;
  return diagramOf(branches, describeOptions(options), legend);
}

/** What a search knows after some visits. The leaves that it has not evaluated are hidden. */
export function partlySearchedTree(
  options: readonly MoveOption[],
  method: ValueMethod,
  visits: readonly LeafVisit[],
): Diagram {
  const branches = branchesOf(options, method, visits).map((branch) => {
    const isHidden = branch.step === null;
    const isInnerNode = branch.label === "";
    if (isInnerNode) return { ...branch, value: branch.value ?? "?", tint: undefined };
    return { ...branch, label: isHidden ? "?" : branch.label, tint: undefined };
  });
  const seen = visits.map(({ option, reply }) => `${option.leaves[reply]} after ${option.move}`);
  const legend = `${TREE_LEGEND} Dashed branches have not been evaluated.`;
  return diagramOf(branches, `Leaves evaluated: ${listed(seen) || "none"}.`, legend);
}

/** How each move's value follows from its leaves. The best move's row is highlighted. */
export function valuesTable(options: readonly MoveOption[], method: ValueMethod): TextTable {
  const values = moveValuesOf(options, method);
  function describeBackup({ leaves, chances }: MoveOption): string {
    if (method === MINIMAX) return `the least of ${listed(leaves.map(signed))}`;
    if (!chances) return `(${leaves.join(" + ")}) ÷ ${leaves.length}`;
    return leaves.map((leaf, index) => `${chances[index]} × ${leaf}`).join(" + ");
  }
  return {
    caption: "You take the move of the highest value",
    head: ["Move", "The ghost’s reply gives", "Value"],
    rows: options.map((option, index) => [option.move, describeBackup(option), signed(values[index])]),
    keyRow: values.indexOf(Math.max(...values)),
  };
}

/** Alpha when the search reaches `option`: the best minimax value among the moves before it. */
export function alphaBefore(options: readonly MoveOption[], option: MoveOption): number {
  return Math.max(...moveValuesOf(options, MINIMAX).slice(0, options.indexOf(option)));
}

export function pruningTable(options: readonly MoveOption[]): TextTable {
  const visits = leafVisitsOf(options, true);
  const rows = options.map((option, index) => {
    const seen = visits.filter((visit) => visit.option === option).map(({ reply }) => option.leaves[reply]);
    const alpha = alphaBefore(options, option);
    const prunedCount = option.leaves.length - seen.length;
    const outcome =
      prunedCount > 0 ? `${seen.at(-1)} ≤ ${alpha}, so prune ${prunedCount}` : `worth ${Math.min(...seen)}`;
    return [option.move, index === 0 ? "none yet" : `${alpha}`, seen.join(", "), outcome];
  });
  return {
    caption: "Alpha is the most that you are already sure of",
    head: ["Move", "Alpha", "Leaves", "Result"],
    rows,
  };
}
