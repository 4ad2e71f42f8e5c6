function movesTo(state, parents) {
  const moves = [];
  for (let link = parents.get(state); link; link = parents.get(link.from)) moves.unshift(link.move);
  return moves;
}

/** States are marked when they are found, and the goal is tested then too. */
function searchMarkingEarly(problem, take) {
  if (problem.isGoal(problem.start)) return [];
  const parents = new Map([[problem.start, null]]);
  const frontier = [problem.start];
  while (frontier.length > 0) {
    const from = take(frontier);
    for (const [move, state] of problem.successors(from)) {
      if (parents.has(state)) continue;
      parents.set(state, { from, move });
      if (problem.isGoal(state)) return movesTo(state, parents);
      frontier.push(state);
    }
  }
  return null;
}

export function depthFirst(problem) {
  return searchMarkingEarly(problem, (stack) => stack.pop());
}

export function breadthFirst(problem) {
  return searchMarkingEarly(problem, (queue) => queue.shift());
}

export function uniformCost(problem) {
  return aStar(problem, () => 0);
}

export function aStar(problem, heuristic) {
  const costs = new Map([[problem.start, 0]]);
  const parents = new Map();
  const open = new Set([problem.start]);
  const priority = (state) => costs.get(state) + heuristic(state);
  while (open.size > 0) {
    const from = [...open].reduce((best, state) => (priority(state) < priority(best) ? state : best));
    if (problem.isGoal(from)) return movesTo(from, parents);
    open.delete(from);
    for (const [move, state, cost] of problem.successors(from)) {
      if (costs.has(state) && costs.get(state) <= costs.get(from) + cost) continue;
      costs.set(state, costs.get(from) + cost);
      parents.set(state, { from, move });
      open.add(state);
    }
  }
  return null;
}

/** A state is a tile, and a bit for each target that has been visited. */
function visitAll(start, targets, stepsFrom) {
  const bitOf = (tile) => (targets.includes(tile) ? 1 << targets.indexOf(tile) : 0);
  return {
    start: [start, bitOf(start)],
    isGoal: ([, bits]) => bits === 2 ** targets.length - 1,
    successors: ([tile, bits]) =>
      stepsFrom(tile).map(([move, next, cost = 1]) => [move, [next, bits | bitOf(next)], cost]),
  };
}

export function allDotsProblem(maze) {
  return visitAll(maze.start, maze.dots, maze.neighbors);
}

export function dotsHeuristic(tile, dots, maze) {
  let hardest = 0;
  for (const a of dots) {
    for (const b of dots) {
      const toEither = Math.min(maze.distance(tile, a), maze.distance(tile, b));
      hardest = Math.max(hardest, toEither + maze.distance(a, b));
    }
  }
  return hardest;
}

// ---------- Part 2 ----------

/** The heuristic keeps the walls and leaves out the mud. */
export function cornersProblem(maze) {
  const tables = maze.corners.map((corner) => flood(corner, maze.steps));
  function heuristic([tile, bits]) {
    const ways = maze.corners.flatMap((corner, index) =>
      bits & (1 << index) ? [] : [tables[index][tile] + heuristic([corner, bits | (1 << index)])],
    );
    return ways.length === 0 ? 0 : Math.min(...ways);
  }
  return { ...visitAll(maze.start, maze.corners, maze.steps), heuristic };
}

function flood(source, stepsFrom) {
  const distances = [];
  distances[source] = 0;
  const queue = [source];
  for (const tile of queue) {
    for (const [, next] of stepsFrom(tile)) {
      if (distances[next] !== undefined) continue;
      distances[next] = distances[tile] + 1;
      queue.push(next);
    }
  }
  return distances;
}

const WAYS = ["up", "left", "down", "right"];
const ACROSS = { up: 0, left: -1, down: 0, right: 1 };
const DOWNWARD = { up: -1, left: 0, down: 1, right: 0 };

export function ghostMove(ghost, player, isScared, puzzle) {
  const open = puzzle.neighbors(ghost.tile).map(([move]) => move);
  if (open.length === 1) return open[0];
  const back = ghost.heading && WAYS[(WAYS.indexOf(ghost.heading) + 2) % 4];
  const lead = isScared || ghost.name === "blinky" ? 0 : 4;
  const [ghostX, ghostY] = puzzle.place(ghost.tile);
  const [playerX, playerY] = puzzle.place(player.tile);
  let best = null;
  for (const move of WAYS.filter((way) => open.includes(way) && way !== back)) {
    const dx = ghostX + ACROSS[move] - playerX - lead * ACROSS[player.heading];
    const dy = ghostY + DOWNWARD[move] - playerY - lead * DOWNWARD[player.heading];
    const distance = dx * dx + dy * dy;
    if (best === null || (isScared ? distance > best.distance : distance < best.distance)) best = { move, distance };
  }
  return best.move;
}

export function solvePuzzle(puzzle) {
  const exitsOf = (tile) => ({ ...Object.fromEntries(puzzle.neighbors(tile)), stop: tile });

  function survives(game) {
    const others = game.ghosts.filter((ghost) => ghost.tile !== game.tile);
    const isCaught = others.length < game.ghosts.length && game.turn > game.lastScaredTurn;
    game.ghosts = others;
    return !isCaught;
  }

  function play(before, move) {
    const game = { ...before, tile: exitsOf(before.tile)[move], turn: before.turn + 1 };
    game.moves = [...before.moves, move];
    if (move !== "stop") game.heading = move;
    if (!survives(game)) return null;
    if (game.food.includes(game.tile) && puzzle.pellets.includes(game.tile)) game.lastScaredTurn = game.turn + 5;
    game.food = game.food.filter((tile) => tile !== game.tile);
    game.isWon = !puzzle.dots.some((dot) => game.food.includes(dot));
    if (game.isWon) return game;
    game.ghosts = game.ghosts.map((ghost) => {
      const heading = ghostMove(ghost, game, game.turn <= game.lastScaredTurn, puzzle);
      return { ...ghost, heading, tile: exitsOf(ghost.tile)[heading] };
    });
    return survives(game) ? game : null;
  }

  const ghosts = puzzle.ghosts.map(([name, tile]) => ({ name, tile, heading: null }));
  const food = [...puzzle.dots, ...puzzle.pellets];
  const known = new Set();
  let layer = [{ tile: puzzle.start, heading: "left", ghosts, food, turn: 0, lastScaredTurn: 0, moves: [] }];
  while (layer.length > 0) {
    const games = layer.flatMap((game) => Object.keys(exitsOf(game.tile)).flatMap((move) => play(game, move) ?? []));
    const won = games.findLast((game) => game.isWon);
    if (won) return won.moves;
    layer = games.filter((game) => {
      const fright = Math.max(0, game.lastScaredTurn - game.turn);
      const key = JSON.stringify([game.tile, game.heading, game.ghosts, game.food, fright]);
      return !known.has(key) && known.add(key);
    });
  }
  return null;
}

/** Simulated annealing over reversals, from the dots in the order that they came in. */
export function planRoute(maze) {
  const route = [maze.start, ...maze.dots];
  const tables = [];
  for (const tile of route) tables[tile] = flood(tile, maze.neighbors);
  const gap = (from, to) => (to < route.length ? tables[route[from]][route[to]] : 0);
  const tries = 8 * maze.dots.length ** 2;
  for (let tried = 0; tried < tries; tried++) {
    const temperature = 2 * (1 - tried / tries);
    const ends = [1, 1].map((least) => least + Math.floor(Math.random() * maze.dots.length));
    const first = Math.min(...ends);
    const last = Math.max(...ends);
    const rise = gap(first - 1, last) + gap(first, last + 1) - gap(first - 1, first) - gap(last, last + 1);
    if (rise > 0 && Math.random() > Math.exp(-rise / temperature)) continue;
    route.splice(first, last - first + 1, ...route.slice(first, last + 1).reverse());
  }
  return route.slice(1);
}
