export default [
  {
    question: "minimax",
    change: ["child.agent === 0 ? depth - 1 : depth", "depth - 1"],
    cause: "each agent's move as a round",
  },
  { question: "minimax", change: ["Math.min(...values)", "Math.max(...values)"], cause: "help you" },
  {
    question: "minimax",
    change: ["depth === 0 || position.legal.length === 0", "depth === 0"],
    says: /has ended|skip a branch/,
  },
  {
    question: "best-move",
    change: ["position.legal[values.indexOf(Math.max(...values))]", "Math.max(...values)"],
    cause: "the move that is wanted",
  },
  { question: "alpha-beta", change: ["if (isMax ? value > beta : value < alpha) break;", ""], says: "prune nothing" },
  {
    question: "alpha-beta",
    change: ["[alpha, Math.min(beta, value)]", "[-Infinity, Math.min(beta, value)]"],
    says: /prune (too little|nothing)/,
  },
  { question: "alpha-beta", change: ["value > beta : value < alpha", "value < beta : value > alpha"] },
  { question: "expectimax", change: ["value * chances[i]", "value / values.length"], cause: "plain mean" },
  { question: "evaluation", change: ["-50 * dots.length - nearest(dots)", "-50 * dots.length"], says: "stall" },
];
