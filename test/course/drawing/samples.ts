/** A picture of each kind, about as large as the projects make them. */

/** Every node has three children. A leaf's label is its number, and the leaves of each last child are pruned. */
export function gameTree(depth) {
  const branches = [];
  let leaves = 0;
  let step = 0;
  function grow(level, edge, isPruned) {
    const isLeaf = level === depth;
    const own = isLeaf ? { label: `${leaves++}` } : { label: "", value: `${100 + branches.length}` };
    branches.push({ depth: level, agent: level % 2, edge, step: isPruned ? null : step, ...own });
    if (isLeaf && !isPruned) step++;
    for (const move of isLeaf ? [] : ["up", "left", "stay"]) {
      grow(level + 1, move, isPruned || (move === "stay" && level === depth - 1));
    }
  }
  grow(0, undefined, false);
  return { kind: "tree", legend: "▲ is your move.", branches };
}

const range = (length) => Array.from({ length }, (_, index) => index);
const WIDE_ROWS = range(21).map((y) =>
  range(31)
    .map((x) => (x % 30 === 0 || y % 20 === 0 || (x % 2 === 0 && y % 2 === 0) ? "#" : x + y === 2 ? "P" : "."))
    .join(""),
);
const valuesAfter = (sweep) =>
  [8, 9, 10, 11, 15, 17, 19].map((tile) => ({
    tile,
    tint: tile === 19 ? "bad" : "good",
    strength: (sweep * tile) / 60,
    text: ((tile === 19 ? -sweep : sweep * tile) / 60).toFixed(2),
    arrow: tile < 12 ? "right" : "up",
  }));

export const SAMPLES = {
  maze: {
    kind: "maze",
    legend: "The figures are values.",
    rows: ["#######", "#P   +#", "# # #-#", "#######"],
    frames: [1, 2, 3].map((sweep) => ({
      caption: `After sweep ${sweep}.`,
      boards: ["Yours", "The right ones"].map((title) => ({ title, marks: valuesAfter(sweep) })),
    })),
  },
  route: {
    kind: "maze",
    legend: "The line is your route.",
    rows: WIDE_ROWS,
    frames: [{ caption: "", boards: [{ title: "", marks: [], path: [32, 40, 164, 180, 552] }] }],
  },
  tree: gameTree(4),
  chart: {
    kind: "chart",
    legend: "A learning curve.",
    xLabel: "episode",
    yLabel: "reward",
    lines: [
      {
        name: "each episode",
        tint: "cool",
        style: "dots",
        points: range(60).map((x) => [x, 9 * x - ((x * 97) % 300)]),
      },
      { name: "the mean", tint: "lamp", points: range(60).map((x) => [x, 9 * x - 150]) },
      { name: "the bar", tint: "good", style: "dashed", points: [0, 59].map((x) => [x, 300]) },
    ],
  },
  points: {
    kind: "points",
    legend: "The line is your boundary.",
    xLabel: "distance",
    yLabel: "speed",
    xRange: [-1, 1],
    yRange: [0, 10],
    groups: ["flees", "chases"],
    points: range(40).map((at) => ({
      x: at / 20 - 1,
      y: (at * 7) % 10,
      group: Number(at > 20),
      isHeldOut: at % 5 === 0,
    })),
    frames: [
      { caption: "At first.", line: [0, 0, 0] },
      {
        caption: "In the end.",
        line: [20, 1, -5],
        regions: range(8).map(() => [0, 0, 1, 1]),
        marked: [3],
      },
    ],
  },
  tables: {
    kind: "tables",
    legend: "Two factors.",
    frames: [1, 2].map((step) => ({
      caption: `Join ${step}.`,
      tables: ["Yours", "The right one"].map((title) => ({
        title,
        columns: ["Ghost", "Reading", "P"],
        rows: [{ cells: ["(1, 2)", "red", "0.25"], tint: "bad" }, { cells: ["(2, 2)", "green", `0.${step}`] }],
      })),
    })),
  },
  graph: {
    kind: "graph",
    legend: "Values and gradients.",
    nodes: ["x", "w", "b", "×", "+", "loss"].map((label, at) => ({ label, layer: Math.max(0, at - 2) })),
    edges: [
      { from: 0, to: 3, label: "2" },
      { from: 1, to: 3 },
      { from: 2, to: 4 },
      { from: 3, to: 4 },
      { from: 1, to: 5 },
      { from: 4, to: 5 },
    ],
    frames: [
      { caption: "Forward.", notes: [] },
      { caption: "Backward.", notes: range(6).map((node) => ({ node, lines: ["= 1.5", "∂ -0.25"], tint: "lamp" })) },
    ],
  },
};
