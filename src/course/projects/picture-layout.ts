/** The colors and positions that the app's pictures share with those on a page of feedback. */
import type { Branch } from "./pictures.ts";

export const TINTS = { lamp: "#c98a1c", cool: "#7a4df5", good: "#1f9d62", bad: "#d2404f" };
export const LEAF_PIXELS = 30;
/** The height of one level of a game tree, where leaves stand 1 apart. */
export const LEVEL = 1.5;

export interface TreeNode extends Branch {
  x: number;
  readonly firstLeaf: number;
  readonly parent: TreeNode | undefined;
}

/** Each node stands over the middle of its leaves. */
export function layOutTree(branches: readonly Branch[]): { nodes: TreeNode[]; leaves: number; height: number } {
  const nodes: TreeNode[] = [];
  const ancestors: TreeNode[] = [];
  let leaves = 0;
  for (const [index, branch] of branches.entries()) {
    const node = { ...branch, x: leaves, firstLeaf: leaves, parent: ancestors[branch.depth - 1] };
    nodes.push(node);
    ancestors.splice(branch.depth, ancestors.length, node);
    const hasChildren = (branches[index + 1]?.depth ?? 0) > branch.depth;
    if (hasChildren) continue;
    for (const each of ancestors) each.x = (each.firstLeaf + leaves) / 2;
    leaves++;
  }
  const deepest = nodes.reduce((most, { depth }) => Math.max(most, depth), 0);
  return { nodes, leaves, height: LEVEL * deepest + 1 };
}
