function walk(position, depth, ghostValue) {
  if (depth === 0 || position.legal.length === 0) return position.evaluate();
  const values = position.legal.map((move) => {
    const child = position.successor(move);
    return walk(child, child.agent === 0 ? depth - 1 : depth, ghostValue);
  });
  return position.agent === 0 ? Math.max(...values) : ghostValue(values, position.probabilities);
}

export const minimax = (position, depth) => walk(position, depth, (values) => Math.min(...values));

export const expectimax = (position, depth) =>
  walk(position, depth, (values, chances) => values.reduce((sum, value, i) => sum + value * chances[i], 0));

export function bestMove(position, depth) {
  const values = position.legal.map((move) => minimax(position.successor(move), depth));
  return position.legal[values.indexOf(Math.max(...values))];
}

export function alphaBeta(position, depth, alpha = -Infinity, beta = Infinity) {
  if (depth < 1 || position.status !== "playing") return position.evaluate();
  const isMax = position.agent === 0;
  let value = isMax ? -Infinity : Infinity;
  for (const move of position.legal) {
    const child = position.successor(move);
    const window = isMax ? [Math.max(alpha, value), beta] : [alpha, Math.min(beta, value)];
    value = (isMax ? Math.max : Math.min)(value, alphaBeta(child, depth - (child.agent === 0), ...window));
    if (isMax ? value > beta : value < alpha) break;
  }
  return value;
}

export function evaluate({ status, player, ghosts, dots }, maze) {
  if (status !== "playing") return status === "won" ? 1000 : -2000;
  const nearest = (tiles) => Math.min(...tiles.map((tile) => maze.distance(player, tile)));
  return -50 * dots.length - nearest(dots) - (nearest(ghosts) < 2 ? 0.5 : 0);
}

// ---------- Part 2 ----------

function nearestOf(tile, tiles, maze) {
  return Math.min(...tiles.map((other) => maze.distance(tile, other)));
}

export function reflex(view, maze) {
  const options = [...maze.neighbors(view.player), ["stop", view.player]];
  const values = options.map(([move, tile]) => {
    const danger = nearestOf(tile, view.ghosts, maze) < 2 ? 1000 : 0;
    return [move, -danger - nearestOf(tile, view.dots, maze)];
  });
  return Object.fromEntries(values);
}

/** Hunts while there are pellets, and spends the last of them on the dots. */
export function evaluateWithPellets(view, maze) {
  if (view.status === "lost") return -10000;
  if (view.status === "won") return view.score;
  const prey = view.ghosts.filter((_, index) => view.scared[index] > 0);
  const threats = view.ghosts.filter((_, index) => view.scared[index] === 0);
  const away = (tiles) => nearestOf(view.player, tiles, maze);
  let value = view.score;
  if (view.pellets.length === 0) value += 100 - 0.5 * away(view.dots);
  else if (prey.length > 0) value += 100 - 4 * away(prey);
  else value -= 2 * away(view.pellets);
  const isMine = (tile) => threats.every((ghost) => maze.distance(ghost, tile) > maze.distance(view.player, tile));
  if (!view.pellets.some(isMine)) value -= 8 * Math.max(0, 10 - maze.tiles.filter(isMine).length);
  return value;
}

/** The move that was best after each line of play is tried first the next time. */
export function deepen(root, budget) {
  const bestMoves = new Map();
  let spent = 0;

  function search(position, plies, line, alpha, beta) {
    if (plies === 0) return position.evaluate();
    const sign = position.agent === 0 ? 1 : -1;
    const favorite = bestMoves.get(line);
    const moves = [...position.legal].sort((a, b) => (b === favorite) - (a === favorite));
    let best = -sign * Infinity;
    for (const move of moves) {
      if (spent === budget) return null;
      spent++;
      const window = sign > 0 ? [Math.max(alpha, best), beta] : [alpha, Math.min(beta, best)];
      const value = search(position.successor(move), plies - 1, line + move, ...window);
      if (value === null) return null;
      if (sign * value > sign * best) {
        best = value;
        bestMoves.set(line, move);
      }
      if (sign > 0 ? best >= beta : best <= alpha) break;
    }
    return best;
  }

  const results = [];
  for (let rounds = 1; ; rounds++) {
    const value = search(root, 2 * rounds, "", -Infinity, Infinity);
    if (value === null) return results;
    results.push([bestMoves.get(""), value]);
  }
}

export function monteCarlo(start, simulations, random) {
  const nodeOf = (position) => ({ position, children: [], visits: 0, wins: 0 });

  function playOut(from) {
    let position = from;
    while (position.status === "playing") {
      position = position.successor(position.legal[Math.floor(random() * position.legal.length)]);
    }
    return position.status === "won" ? 1 : 0;
  }

  function select(node) {
    const bounds = node.children.map((child) => {
      const rate = child.wins / child.visits;
      const own = node.position.agent === 0 ? rate : 1 - rate;
      return own + Math.sqrt(Math.log(node.visits) / child.visits);
    });
    return node.children[bounds.indexOf(Math.max(...bounds))];
  }

  function simulate(node) {
    const { position, children } = node;
    const isLeaf = position.status !== "playing" || (node.visits === 0 && node !== root);
    let result;
    if (isLeaf) {
      result = playOut(position);
    } else if (children.length < position.legal.length) {
      children.push(nodeOf(position.successor(position.legal[children.length])));
      result = simulate(children.at(-1));
    } else {
      result = simulate(select(node));
    }
    node.visits++;
    node.wins += result;
    return result;
  }

  const root = nodeOf(start);
  for (let done = 0; done < simulations; done++) simulate(root);
  return Object.fromEntries(root.children.map((child, index) => [start.legal[index], child.visits]));
}
