// Expectimax, or minimax, over the forward model. It plays every game with visible ghosts.
//   ghostlight run classroom --bot examples/expectimax.mjs --games 20
const DEPTH = 2;

// Expectimax weighs each of a ghost's moves by its probability. For minimax, return Math.min(...values) instead.
const overGhostMoves = (values, probabilities) => values.reduce((sum, value, i) => sum + value * probabilities[i], 0);

export default function createBot({ random }) {
  return {
    act({ legal }, model) {
      const values = Object.fromEntries(legal.map((action) => [action, search(model.successor(action), DEPTH - 1)]));
      const best = legal.filter((action) => values[action] === Math.max(...Object.values(values)));
      // Eating a dot now and eating it next turn tie. Always taking the first of a tie could put it off for ever.
      return { action: best[Math.floor(random() * best.length)], values };
    },
  };
}

/** The value of a position, looking `depth` more of the player's moves ahead. */
function search(model, depth) {
  const playersTurn = model.agent === 0;
  if (model.status !== "playing" || (playersTurn && depth === 0)) return evaluate(model);
  const values = model.legal.map((move) => search(model.successor(move), playersTurn ? depth - 1 : depth));
  return playersTurn ? Math.max(...values) : overGhostMoves(values, model.probabilities);
}

/** The part to improve first: these distances ignore walls, and nothing here hunts a scared ghost. */
function evaluate(model) {
  const { score, lives, player, dots } = model.observe();
  const toDot = dots.reduce((least, dot) => Math.min(least, distance(player, dot)), Number.POSITIVE_INFINITY);
  return score + 1000 * lives + 5 / (1 + toDot);
}

function distance(a, b) {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
