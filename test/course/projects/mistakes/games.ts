const SECOND = "games-second.mjs";
const NEXT_ROUND = "child.agent === 0 ? depth - 1 : depth";
const CUT = "if (isMax ? value > beta : value < alpha) break;";
const DANGER = "nearestOf(tile, view.ghosts, maze) < 2 ? 1000 : 0";
const OWN_RATE = "node.position.agent === 0 ? rate : 1 - rate";

/** An evaluation function that is the score, and what the expression adds to it. `away` measures from the player. */
function scorePlus(expression) {
  return `export function evaluateWithPellets(view, maze) {
    const away = (tiles) => (tiles.length === 0 ? 0 : nearestOf(view.player, tiles, maze));
    return view.score + ${expression};
  }`;
}

/** Random games from each first move, with no tree. The simulations all go to the move that has won most so far. */
const FLAT_MONTE_CARLO = ["const isLeaf = position.status", "const isLeaf = node !== root || position.status"];

export default [
  { question: "minimax", change: [NEXT_ROUND, "depth - 1"], cause: "each agent's move as a round" },
  { question: "minimax", change: [NEXT_ROUND, "position.agent === 0 ? depth - 1 : depth"], cause: "your own move" },
  { question: "minimax", change: [NEXT_ROUND, "position.agent === 1 ? depth - 1 : depth"], cause: "first ghost's" },
  { question: "minimax", change: ["Math.min(...values)", "Math.max(...values)"], cause: "help you" },
  { question: "minimax", change: ["Math.min(...values)", "Math.min(0, ...values)"] },
  { question: "minimax", change: ["depth === 0 || position.legal.length === 0", "depth === 0"], cause: "has ended" },
  {
    question: "best-move",
    change: ["position.legal[values.indexOf(Math.max(...values))]", "Math.max(...values)"],
    says: "the move that is wanted",
  },
  {
    question: "best-move",
    change: ["minimax(position.successor(move), depth)", "position.successor(move).evaluate()"],
    cause: "without letting the ghosts answer",
  },
  { question: "best-move", change: ["values.indexOf(Math.max(...values))", "values.indexOf(Math.min(...values))"] },
  { question: "alpha-beta", change: [CUT, ""], cause: "prune nothing" },
  { question: "alpha-beta", change: [CUT, "if (!isMax && value < alpha) break;"], cause: "never among your own" },
  {
    question: "alpha-beta",
    change: [
      "[Math.max(alpha, value), beta] : [alpha, Math.min(beta, value)]",
      "[value, Infinity] : [-Infinity, value]",
    ],
    cause: "only by the parent's",
  },
  {
    question: "alpha-beta",
    change: ["[alpha, Math.min(beta, value)]", "[-Infinity, Math.min(beta, value)]"],
    says: "prune too little",
  },
  { question: "alpha-beta", change: ["value > beta : value < alpha", "value < beta : value > alpha"] },
  { question: "expectimax", change: ["value * chances[i]", "value / values.length"], cause: "plain mean" },
  { question: "expectimax", change: ["value * chances[i]", "(value * chances[i]) / values.length"] },
  { question: "evaluation", change: ["-50 * dots.length - nearest(dots)", "-50 * dots.length"], says: "stall" },

  { question: "reflex", change: [DANGER, "0"], says: "You are caught", mostShare: 0.5 },
  { question: "reflex", change: [DANGER, "view.ghosts.includes(tile) ? 1000 : 0"], says: "You are caught" },
  { question: "reflex", change: ["nearestOf(tile, view.dots", "nearestOf(view.player, view.dots"], says: "stall" },
  { question: "reflex", change: ["-danger - nearestOf", "-danger + nearestOf"], mostShare: 0 },
  { question: "reflex", change: ["Object.fromEntries(values)", "values[0][0]"], says: "a value for each move" },
  { question: "two-ghosts", define: scorePlus("-away(view.dots)"), mostShare: 0.5 },
  { question: "two-ghosts", define: scorePlus("-away(view.dots) / 2 - 30 * (away(view.ghosts) < 2)"), mostShare: 0.5 },
  { question: "two-ghosts", define: scorePlus("-away([...view.dots, ...view.pellets])"), mostShare: 0.5 },
  {
    question: "two-ghosts",
    define: scorePlus("-away([...view.dots, ...view.pellets]) / 2 - 10 * view.pellets.length"),
    mostShare: 0.5,
    says: "Scared ghosts are worth the most",
  },
  { question: "two-ghosts", change: ["value += 100 - 4 * away(prey)", "value -= 4 * away(prey)"] },
  { question: "deepening", change: ["bestMoves.get(line);", "null;"], mostShare: 0.4 },
  { question: "deepening", change: ["bestMoves.get(line);", 'line === "" && bestMoves.get(line);'] },
  { question: "deepening", change: ["if (sign > 0 ? best >= beta : best <= alpha) break;", ""], mostShare: 0.4 },
  {
    question: "deepening",
    change: [
      "if (value === null) return null;",
      'if (value === null) return line === "" && best > -Infinity ? best : null;',
    ],
    says: /deepest search|your move/,
  },
  {
    question: "deepening",
    change: ["if (spent === budget) return null;", 'if (line === "" && spent >= budget) return null;'],
    says: "more than the budget",
  },
  { question: "deepening", change: ["2 * rounds", "rounds"], cause: "one move at a time" },
  {
    question: "deepening",
    file: SECOND,
    change: ["if (value > alpha) {", "if (value >= alpha) {"],
    says: "your move does not have that value",
  },
  { question: "monte-carlo", change: FLAT_MONTE_CARLO, mostShare: 0.4 },
  { question: "monte-carlo", change: [OWN_RATE, "rate"], mostShare: 0.4, says: "does well in random play" },
  { question: "monte-carlo", change: [OWN_RATE, "node.position.agent === 0 ? 1 - rate : rate"], mostShare: 0.4 },
  { question: "monte-carlo", change: ["own + Math.sqrt(Math.log(node.visits) / child.visits)", "own"] },
  { question: "monte-carlo", change: ["child.visits]", "child.wins]"], says: "add up to" },
];
