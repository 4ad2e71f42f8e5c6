/** Game trees of one round against one ghost, searched and drawn by the code of the project `games`. */
import type { Heading } from "../../../core/directions.ts";
import { leavesEvaluated } from "../../projects/games/pruning.ts";
import { isLeaf, type Method, type Node, nodesOf, smallest, valueBy, weightedMean } from "../../projects/games/tree.ts";
import { treePicture } from "../../projects/games/tree-picture.ts";
import type { Branch, PictureOf } from "../../projects/pictures.ts";
import { type Diagram, listed, signed, type Table } from "../content.ts";

export const MINIMAX: Method = { ghost: smallest };
export const EXPECTIMAX: Method = { ghost: weightedMean };

/** One of your moves, and what each of the ghost's replies to it leads to. */
export interface Option {
  readonly move: Heading | "stop";
  readonly leaves: readonly number[];
  /** The chance of each reply. By default they are equally likely. */
  readonly chances?: readonly number[];
}

export const TREE_RULE =
  "You move (▲), and then a ghost replies (▼). Each leaf says how good that outcome is for you. Higher is better.";
const TREE_LEGEND = "▲ is your move, and ▼ the ghost’s reply.";

function rootOf(options: readonly Option[]): Node {
  const status = "playing";
  let count = 0;
  function leafOf(estimate: number): Node {
    return { id: count++, ply: 2, model: { status, agent: 0, legal: [], probabilities: [] }, estimate, children: [] };
  }
  function replyTo({ leaves, chances }: Option): Node {
    const probabilities = leaves.map((_, index) => chances?.[index] ?? 1 / leaves.length);
    // Nothing depends on which way a reply goes, so replies have no names.
    const model = { status, agent: 1, legal: leaves.map(() => ""), probabilities } as const;
    return { id: count++, ply: 1, model, estimate: 0, children: leaves.map(leafOf) };
  }
  const model: Node["model"] = { status, agent: 0, legal: options.map(({ move }) => move), probabilities: [] };
  return { id: count++, ply: 0, model, estimate: 0, children: options.map(replyTo) };
}

/** What each of your moves is worth. */
export function valuesOf(options: readonly Option[], method: Method): number[] {
  return rootOf(options).children.map((child) => valueBy(method, child));
}

/** A leaf that a search evaluates. */
export interface Visit {
  readonly id: number;
  readonly option: Option;
  /** Its place among the option's leaves. */
  readonly reply: number;
}

/** The leaves that a search from left to right evaluates, in order. */
export function visitsOf(options: readonly Option[], prunes: boolean): Visit[] {
  const root = rootOf(options);
  const needed = leavesEvaluated(root, new Map(), { cutsOnTies: true });
  const leaves = root.children.flatMap(({ children }, index) =>
    children.map(({ id }, reply) => ({ id, option: options[index], reply })),
  );
  return leaves.filter(({ id }) => !prunes || needed.has(id));
}

export function describeOptions(options: readonly Option[]): string {
  const sentences = options.map(({ move, leaves, chances }) => {
    const outcomes = leaves.map((leaf, index) => signed(leaf) + (chances ? ` with chance ${chances[index]}` : ""));
    return `After ${move}, the replies lead to ${listed(outcomes)}.`;
  });
  return sentences.join(" ");
}

function branchesOf(options: readonly Option[], method: Method, visits: readonly Visit[]): Branch[] {
  const root = rootOf(options);
  const evaluated = visits.map(({ id }) => id);
  const isPartial = evaluated.length < nodesOf(root).filter(isLeaf).length;
  const { branches } = treePicture(root, method, evaluated, isPartial) as PictureOf<"tree">;
  return branches.map((branch) => ({ ...branch, edge: branch.edge?.trim() }));
}

function diagramOf(branches: Branch[], description: string, legend: string): Diagram {
  const withMinusSigns = branches.map((branch) => ({
    ...branch,
    label: branch.label.replace("-", "−"),
    value: branch.value?.replace("-", "−"),
  }));
  return { picture: { kind: "tree", branches: withMinusSigns, legend }, description };
}

/** The leaves alone, with every value above them still to find. */
export function unsolvedTree(options: readonly Option[], method: Method): Diagram {
  const branches = branchesOf(options, method, visitsOf(options, false)).map((branch) => ({
    ...branch,
    value: branch.value && "?",
    tint: undefined,
  }));
  return diagramOf(branches, describeOptions(options), TREE_LEGEND);
}

export function solvedTree(options: readonly Option[], method: Method, prunes = false): Diagram {
  const branches = branchesOf(options, method, visitsOf(options, prunes));
  const legend = `${TREE_LEGEND} The best line is lit.${prunes ? " Dashed branches are pruned." : ""}`;
  return diagramOf(branches, describeOptions(options), legend);
}

/** What a search knows after some visits. The leaves that it has not evaluated are hidden. */
export function partlySearchedTree(options: readonly Option[], method: Method, visits: readonly Visit[]): Diagram {
  const branches = branchesOf(options, method, visits).map((branch) => {
    const isHidden = branch.step === null;
    const known = branch.label === "" ? { value: branch.value ?? "?" } : { label: isHidden ? "?" : branch.label };
    return { ...branch, ...known, tint: undefined };
  });
  const seen = visits.map(({ option, reply }) => `${option.leaves[reply]} after ${option.move}`);
  const legend = `${TREE_LEGEND} Dashed branches have not been evaluated.`;
  return diagramOf(branches, `Leaves evaluated: ${listed(seen) || "none"}.`, legend);
}

/** How each move's value follows from its leaves. The best move's row is the key. */
export function valuesTable(options: readonly Option[], method: Method): Table {
  const values = valuesOf(options, method);
  function sumOf({ leaves, chances }: Option): string {
    if (method === MINIMAX) return `the least of ${listed(leaves.map(signed))}`;
    if (!chances) return `(${leaves.join(" + ")}) ÷ ${leaves.length}`;
    return leaves.map((leaf, index) => `${chances[index]} × ${leaf}`).join(" + ");
  }
  return {
    caption: "You take the move of the highest value",
    head: ["Move", "The ghost’s reply gives", "Value"],
    rows: options.map((option, index) => [option.move, sumOf(option), signed(values[index])]),
    keyRow: values.indexOf(Math.max(...values)),
  };
}

/** The most that the moves before this one make you sure of. */
export function alphaBefore(options: readonly Option[], option: Option): number {
  return Math.max(...valuesOf(options, MINIMAX).slice(0, options.indexOf(option)));
}

export function pruningTable(options: readonly Option[]): Table {
  const visits = visitsOf(options, true);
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
