function search(problem, take, heuristic = () => 0) {
  const frontier = [{ state: problem.start, moves: [], cost: 0, priority: 0 }];
  const explored = new Set();
  while (frontier.length > 0) {
    const { state, moves, cost } = take(frontier);
    if (problem.isGoal(state)) return moves;
    if (explored.has(state)) continue;
    explored.add(state);
    for (const [move, next, step] of problem.successors(state)) {
      const node = { state: next, moves: [...moves, move], cost: cost + step };
      frontier.push({ ...node, priority: node.cost + heuristic(next) });
    }
  }
  return null;
}

const cheapest = (frontier) => frontier.sort((a, b) => b.priority - a.priority).pop();

export const depthFirst = (problem) => search(problem, (frontier) => frontier.pop());
export const breadthFirst = (problem) => search(problem, (frontier) => frontier.shift());
export const uniformCost = (problem) => search(problem, cheapest);
export const aStar = (problem, heuristic) => search(problem, cheapest, heuristic);

export function allDotsProblem(maze) {
  const after = (state, tile) => ({ tile, left: state.left.filter((dot) => dot !== tile) });
  return {
    start: { tile: maze.start, left: maze.dots },
    isGoal: (state) => state.left.length === 0,
    successors: (state) => maze.neighbors(state.tile).map(([move, tile]) => [move, after(state, tile), 1]),
  };
}

export function dotsHeuristic(tile, dots, maze) {
  if (dots.length === 0) return 0;
  const edges = dots.flatMap((a, i) => dots.slice(0, i).map((b) => [maze.distance(a, b), a, b]));
  const groups = new Map(dots.map((dot) => [dot, dot]));
  let total = Math.min(...dots.map((dot) => maze.distance(tile, dot)));
  for (const [length, a, b] of edges.sort((x, y) => x[0] - y[0])) {
    const [from, to] = [groups.get(a), groups.get(b)];
    if (from !== to) total += length;
    for (const dot of dots) if (groups.get(dot) === from) groups.set(dot, to);
  }
  return total;
}

// ---------- Part 2 ----------

export function cornersProblem(maze) {
  const arrive = (left, tile) => ({ tile, left: left.filter((corner) => corner !== tile) });

  function gap(from, to) {
    const [fromX, fromY] = maze.place(from);
    const [toX, toY] = maze.place(to);
    return Math.abs(fromX - toX) + Math.abs(fromY - toY);
  }

  function tour({ tile, left }) {
    if (left.length === 0) return 0;
    return Math.min(...left.map((corner) => gap(tile, corner) + tour(arrive(left, corner))));
  }

  return {
    start: arrive(maze.corners, maze.start),
    isGoal: ({ left }) => left.length === 0,
    successors: ({ tile, left }) => maze.steps(tile).map(([move, next, cost]) => [move, arrive(left, next), cost]),
    heuristic: (state) => tour(state),
  };
}

const TIE_ORDER = ["up", "left", "down", "right"];
const OPPOSITE = { up: "down", down: "up", left: "right", right: "left" };
const STEP = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

export function ghostMove(ghost, player, isScared, puzzle) {
  const ahead = ghost.name === "pinky" && !isScared ? 4 : 0;
  const [playerX, playerY] = puzzle.place(player.tile);
  const targetX = playerX + ahead * STEP[player.heading][0];
  const targetY = playerY + ahead * STEP[player.heading][1];
  const all = puzzle.neighbors(ghost.tile);
  const onward = all.filter(([move]) => move !== OPPOSITE[ghost.heading]);
  const choices = (onward.length > 0 ? onward : all).map(([move, tile]) => {
    const [x, y] = puzzle.place(tile);
    const distance = (x - targetX) ** 2 + (y - targetY) ** 2;
    return { move, cost: isScared ? -distance : distance };
  });
  choices.sort((a, b) => a.cost - b.cost || TIE_ORDER.indexOf(a.move) - TIE_ORDER.indexOf(b.move));
  return choices[0].move;
}

/** The state after one turn, or null if the player is caught. */
function playTurn(state, move, tile, puzzle) {
  const player = { tile, heading: move === "stop" ? state.player.heading : move };
  if (state.scared === 0 && state.ghosts.some((ghost) => ghost.tile === tile)) return null;
  const dots = state.dots.filter((dot) => dot !== tile);
  if (dots.length === 0) return { dots };
  const scared = state.pellets.includes(tile) ? 6 : state.scared;
  const ghosts = [];
  for (const ghost of state.ghosts.filter((each) => each.tile !== tile)) {
    const way = ghostMove(ghost, player, scared > 0, puzzle);
    const [heading, next] = puzzle.neighbors(ghost.tile).find(([each]) => each === way);
    if (next !== tile) ghosts.push({ name: ghost.name, tile: next, heading });
    else if (scared === 0) return null;
  }
  const pellets = state.pellets.filter((pellet) => pellet !== tile);
  return { player, ghosts, dots, pellets, scared: Math.max(0, scared - 1) };
}

export function solvePuzzle(puzzle) {
  const start = {
    player: { tile: puzzle.start, heading: "left" },
    ghosts: puzzle.ghosts.map(([name, tile]) => ({ name, tile, heading: null })),
    dots: puzzle.dots,
    pellets: puzzle.pellets,
    scared: 0,
  };
  const keyOf = (state) => JSON.stringify(state);
  const seen = new Set([keyOf(start)]);
  const queue = [{ state: start, line: [] }];
  for (const { state, line } of queue) {
    const options = [...puzzle.neighbors(state.player.tile), ["stop", state.player.tile]];
    for (const [move, tile] of options) {
      const next = playTurn(state, move, tile, puzzle);
      if (next === null) continue;
      if (next.dots.length === 0) return [...line, move];
      if (seen.has(keyOf(next))) continue;
      seen.add(keyOf(next));
      queue.push({ state: next, line: [...line, move] });
    }
  }
  return null;
}

function distancesFrom(start, maze) {
  const distances = new Map([[start, 0]]);
  for (const [tile, distance] of distances) {
    for (const [, next] of maze.neighbors(tile)) {
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

/** Nearest dot first, and then 2-opt until no reversal helps. */
export function planRoute(maze) {
  const tables = new Map([maze.start, ...maze.dots].map((tile) => [tile, distancesFrom(tile, maze)]));
  const between = (from, to) => (to === undefined ? 0 : tables.get(from).get(to));
  const route = [maze.start];
  const waiting = [...maze.dots];
  while (waiting.length > 0) {
    const gaps = waiting.map((dot) => between(route.at(-1), dot));
    route.push(...waiting.splice(gaps.indexOf(Math.min(...gaps)), 1));
  }
  let hasImproved = true;
  while (hasImproved) {
    hasImproved = false;
    for (let first = 1; first < route.length; first++) {
      for (let last = first + 1; last < route.length; last++) {
        const before = between(route[first - 1], route[first]) + between(route[last], route[last + 1]);
        const after = between(route[first - 1], route[last]) + between(route[first], route[last + 1]);
        if (after >= before) continue;
        route.splice(first, last - first + 1, ...route.slice(first, last + 1).reverse());
        hasImproved = true;
      }
    }
  }
  return route.slice(1);
}
