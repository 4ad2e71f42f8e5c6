/** Searches with the rounds counted down when the player is next to move. */
function search(position, rounds, isChance) {
  if (position.status !== "playing" || (position.agent === 0 && rounds === 0)) return { value: position.evaluate() };
  const left = position.agent === 0 ? rounds - 1 : rounds;
  const options = position.legal.map((move) => ({
    move,
    value: search(position.successor(move), left, isChance).value,
  }));
  if (position.agent !== 0 && isChance) {
    let value = 0;
    for (const [index, option] of options.entries()) value += position.probabilities[index] * option.value;
    return { value };
  }
  options.sort((a, b) => a.value - b.value);
  return position.agent === 0 ? options.at(-1) : options[0];
}

export function minimax(position, depth) {
  return search(position, depth, false).value;
}

export function bestMove(position, depth) {
  return search(position, depth, false).move;
}

export function expectimax(position, depth) {
  return search(position, depth, true).value;
}

function maxValue(position, rounds, floor, beta) {
  if (rounds === 0 || position.legal.length === 0) return position.evaluate();
  let alpha = floor;
  for (const move of position.legal) {
    alpha = Math.max(alpha, minValue(position.successor(move), rounds, alpha, beta));
    if (alpha >= beta) break;
  }
  return alpha;
}

function minValue(position, rounds, alpha, ceiling) {
  if (position.legal.length === 0) return position.evaluate();
  let beta = ceiling;
  for (const move of position.legal) {
    const next = position.successor(move);
    const value = next.agent === 0 ? maxValue(next, rounds - 1, alpha, beta) : minValue(next, rounds, alpha, beta);
    beta = Math.min(beta, value);
    if (alpha >= beta) break;
  }
  return beta;
}

export function alphaBeta(position, depth) {
  return maxValue(position, depth, -Infinity, Infinity);
}

function distanceToNearest(from, tiles, maze) {
  return tiles.reduce((least, tile) => Math.min(least, maze.distance(from, tile)), 99);
}

export function evaluate(view, maze) {
  return view.score + 8 / (1 + distanceToNearest(view.player, view.dots, maze));
}

// ---------- Part 2 ----------

export function reflex(view, maze) {
  const values = {};
  for (const [move, tile] of maze.neighbors(view.player)) {
    const toGhost = distanceToNearest(tile, view.ghosts, maze);
    values[move] = 1 / (1 + distanceToNearest(tile, view.dots, maze)) - (toGhost <= 1 ? 10 / (1 + toGhost) : 0);
  }
  return values;
}

export function evaluateWithPellets({ status, score, player, ghosts, scared, dots, pellets }, maze) {
  if (status !== "playing") return status === "won" ? score : -3000;
  const prey = [];
  const threats = [];
  for (const [index, ghost] of ghosts.entries()) (scared[index] > 0 ? prey : threats).push(ghost);

  let plan = { worth: 0, pull: 2, targets: pellets };
  if (pellets.length === 0) plan = { worth: 100, pull: 0.5, targets: dots };
  else if (prey.length > 0) plan = { worth: 100, pull: 3, targets: prey };

  let room = 0;
  for (const tile of maze.tiles) {
    if (maze.distance(player, tile) < distanceToNearest(tile, threats, maze)) room += pellets.includes(tile) ? 12 : 1;
  }
  return score + plan.worth - plan.pull * distanceToNearest(player, plan.targets, maze) + 7 * Math.min(room, 12);
}

/** The tree is kept from one depth to the next, and each node's children are sorted by their latest values. */
export function deepen(position, budget) {
  let left = budget;
  const nodeOf = (from) => ({ position: from, edges: from.legal.map((move) => ({ move, child: null, rank: 0 })) });

  function visit(node, plies, floor, beta) {
    if (plies === 0) return node.position.evaluate();
    node.edges.sort((a, b) => b.rank - a.rank);
    let alpha = floor;
    for (const edge of node.edges) {
      if (edge.child === null) {
        if (left === 0) throw new RangeError("The budget is spent.");
        left--;
        edge.child = nodeOf(node.position.successor(edge.move));
      }
      const value = -visit(edge.child, plies - 1, -beta, -alpha);
      if (value > alpha) {
        alpha = value;
        edge.rank = 1 + Math.max(...node.edges.map(({ rank }) => rank));
        node.best = edge.move;
      }
      if (alpha >= beta) break;
    }
    return alpha;
  }

  const root = nodeOf(position);
  const results = [];
  try {
    for (let plies = 2; ; plies += 2) {
      const value = visit(root, plies, -Infinity, Infinity);
      results.push([root.best, value]);
    }
  } catch (error) {
    if (error instanceof RangeError) return results;
    throw error;
  }
}

/** Rewards are 1 and -1, for the agent that moved into a node. Untried moves are taken in a random order. */
export function monteCarlo(position, simulations, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const nodeOf = (from, parent) => ({ from, parent, children: new Map(), visits: 0, reward: 0 });
  const boundOf = (node) => node.reward / node.visits + 2 * Math.sqrt(Math.log(node.parent.visits) / node.visits);
  const root = nodeOf(position, null);
  while (root.visits < simulations) {
    let node = root;
    while (node.children.size > 0 && node.children.size === node.from.legal.length) {
      node = [...node.children.values()].reduce((best, child) => (boundOf(child) > boundOf(best) ? child : best));
    }
    const untried = node.from.legal.filter((move) => !node.children.has(move));
    if (untried.length > 0) {
      const move = pick(untried);
      node.children.set(move, nodeOf(node.from.successor(move), node));
      node = node.children.get(move);
    }
    let end = node.from;
    while (end.legal.length > 0) end = end.successor(pick(end.legal));
    for (; node !== null; node = node.parent) {
      node.visits++;
      node.reward += (end.status === "won") === (node.parent?.from.agent === 0) ? 1 : -1;
    }
  }
  return new Map([...root.children].map(([move, { visits }]) => [move, visits]));
}
