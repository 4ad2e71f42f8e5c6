/** A true queue, whose one mistake is that it tests only successors. */
const START_UNTESTED = `export function breadthFirst(problem) {
  const seen = new Set([problem.start]);
  const queue = [[problem.start, []]];
  for (const [state, moves] of queue) {
    for (const [move, next] of problem.successors(state)) {
      if (problem.isGoal(next)) return [...moves, move];
      if (!seen.has(next)) queue.push([next, [...moves, move]]);
      seen.add(next);
    }
  }
  return null;
}`;

/** To lower a priority it cuts the old entry out of the middle of a binary heap, and does not mend the heap. */
const BROKEN_HEAP = `export function uniformCost(problem) {
  const heap = [];
  let serial = 0;
  const isBefore = (a, b) => a.cost < b.cost || (a.cost === b.cost && a.serial < b.serial);
  function push(state, cost) {
    const entry = { state, cost, serial: serial++ };
    let at = heap.length;
    while (at > 0 && isBefore(entry, heap[(at - 1) >> 1])) {
      heap[at] = heap[(at - 1) >> 1];
      at = (at - 1) >> 1;
    }
    heap[at] = entry;
  }
  function pop() {
    const top = heap[0];
    const last = heap.pop();
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && isBefore(heap[child + 1], heap[child])) child++;
      if (!isBefore(heap[child], last)) break;
      heap[at] = heap[child];
      at = child;
    }
    if (heap.length > 0) heap[at] = last;
    return top.state;
  }
  const best = new Map([[problem.start, { cost: 0, moves: [] }]]);
  push(problem.start, 0);
  while (heap.length > 0) {
    const state = pop();
    const { cost, moves } = best.get(state);
    if (problem.isGoal(state)) return moves;
    for (const [move, next, step] of problem.successors(state)) {
      const old = heap.findIndex((entry) => entry.state === next);
      if (best.has(next) && (old < 0 || cost + step >= best.get(next).cost)) continue;
      if (old >= 0) heap.splice(old, 1);
      best.set(next, { cost: cost + step, moves: [...moves, move] });
      push(next, cost + step);
    }
  }
  return null;
}`;

const SECOND = "search-second.mjs";
const TOUR = "Math.min(...left.map((corner) => gap(tile, corner) + tour(arrive(left, corner))))";
const PUZZLE_KEY = "const keyOf = (state) => JSON.stringify(state);";
const IMPROVING = "let hasImproved = true;";

export default [
  { question: "depth-first", change: ["frontier.pop()", "frontier.shift()"], cause: "as a queue does" },
  { question: "depth-first", change: ["if (explored.has(state)) continue;", ""], says: /twice|for ever/ },
  { question: "depth-first", change: ["moves: [...moves, move]", "moves: moves.push(move) && moves"] },
  { question: "breadth-first", change: ["frontier.shift()", "frontier.pop()"], cause: "as a stack does" },
  { question: "breadth-first", change: ["(frontier) => frontier.shift()", "cheapest"], cause: "the cheapest state" },
  { question: "breadth-first", change: ["[...moves, move]", "[move, ...moves]"], cause: "backwards" },
  { question: "breadth-first", change: ["[...moves, move]", "[...moves, next]"], says: "You return states" },
  { question: "breadth-first", change: ["return null;", "return [];"], says: "no way" },
  { question: "breadth-first", change: ["return moves;", "return moves.slice(1);"] },
  { question: "breadth-first", define: START_UNTESTED, cause: "never test the start", says: "P itself is a goal" },
  {
    question: "uniform-cost",
    change: ["frontier.push({", "if (problem.isGoal(next)) return node.moves; frontier.push({"],
    cause: "when you push",
  },
  {
    question: "uniform-cost",
    change: ["frontier.push({", "if (!frontier.some((each) => each.state === next)) frontier.push({"],
    cause: "first way",
  },
  { question: "uniform-cost", change: ["cost + step", "cost + 1"], cause: "You count moves" },
  { question: "uniform-cost", change: ["cost + step", "step"], cause: "the last step" },
  { question: "uniform-cost", change: ["b.priority - a.priority", "a.priority - b.priority"] },
  { question: "uniform-cost", change: ["b.priority - a.priority", "String(b.priority).localeCompare(a.priority)"] },
  { question: "uniform-cost", define: BROKEN_HEAP, says: /in order of cost|cannot be on the best path/ },
  { question: "a-star", change: ["cheapest, heuristic)", "cheapest)"], cause: "never add the heuristic" },
  { question: "a-star", change: ["node.cost + heuristic(next)", "heuristic(next)"], cause: "heuristic alone" },
  { question: "a-star", change: ["heuristic(next)", "heuristic(state)"], cause: "state that you expand" },
  { question: "a-star", change: ["heuristic(next)", "2 * heuristic(next)"] },
  {
    question: "a-star",
    change: ["{ ...node, priority:", "{ ...node, cost: node.cost + heuristic(next), priority:"],
    cause: "pile up",
  },
  {
    question: "a-star",
    file: SECOND,
    change: ["costs.has(state) && costs.get(state) <= costs.get(from) + cost", "costs.has(state)"],
    cause: "first way",
  },
  {
    question: "all-dots",
    change: ["({ tile, left:", "({ tile, moves: [state.moves, tile], left:"],
    says: "hold too much",
  },
  { question: "all-dots", change: ["left.length === 0", "left.length < maze.dots.length"], cause: "reach any dot" },
  { question: "all-dots", change: ["dot !== tile", "dot !== state.tile"], cause: "when you leave it" },
  {
    question: "all-dots",
    change: ["state.left.filter((dot) => dot !== tile)", "maze.dots.filter((dot) => dot !== tile)"],
    says: "No dot is left",
  },
  { question: "dots-heuristic", change: ["if (from !== to) total", "total"], says: "not admissible" },
  { question: "dots-heuristic", change: ["return total;", "return tile % 2 ? total : 0;"], says: "not consistent" },
  { question: "dots-heuristic", change: ["return total;", "return dots.length;"], says: "It is consistent" },

  {
    question: "corners",
    change: ["start: arrive(maze.corners, maze.start)", "start: { tile: maze.start, left: maze.corners }"],
    cause: "the corner that you start on",
  },
  { question: "corners", change: ["arrive(left, next), cost]", "arrive(left, next), 1]"], cause: "costs 1" },
  { question: "corners", change: ["({ left }) => left.length === 0", "({ left }) => left.length < 4"], cause: "any" },
  { question: "corners", change: ["arrive(left, next), cost]", "arrive(maze.corners, next), cost]"] },
  {
    question: "corners",
    change: ["arrive(left, next), cost]", "{ ...arrive(left, next), move }, cost]"],
    says: "hold too much",
  },
  {
    question: "corners-heuristic",
    change: [TOUR, "left.reduce((sum, corner) => sum + gap(tile, corner), 0)"],
    says: /not admissible|not consistent/,
  },
  {
    question: "corners-heuristic",
    change: [TOUR, "Math.max(...left.map((corner) => gap(tile, corner)))"],
    mostShare: 0.5,
  },
  {
    question: "corners-heuristic",
    change: [TOUR, "Math.min(...left.map((corner) => gap(tile, corner)))"],
    mostShare: 0.25,
  },
  {
    question: "corners-heuristic",
    change: ["if (left.length === 0) return 0;", "if (left.length === 0) return 1;"],
    says: "not admissible",
  },
  { question: "ghost-move", change: ["onward.length > 0 ? onward : all", "all"], cause: "may turn back" },
  { question: "ghost-move", change: ["onward.length > 0 ? onward : all", "onward"], says: "TypeError" },
  {
    question: "ghost-move",
    change: ["(x - targetX) ** 2 + (y - targetY) ** 2", "Math.abs(x - targetX) + Math.abs(y - targetY)"],
    cause: "Manhattan",
  },
  {
    question: "ghost-move",
    change: [" || TIE_ORDER.indexOf(a.move) - TIE_ORDER.indexOf(b.move)", ""],
    cause: "order of the neighbors",
  },
  { question: "ghost-move", change: ['"pinky" && !isScared', '"pinky"'], cause: "her usual target" },
  { question: "ghost-move", change: ["!isScared ? 4 : 0", "!isScared ? 0 : 0"], cause: "Pinky aims at the player" },
  { question: "ghost-move", change: ["up: [0, -1], down: [0, 1]", "up: [0, 1], down: [0, -1]"] },
  {
    question: "outwit",
    change: ["puzzle.ghosts.map(([name, tile]) => ({ name, tile, heading: null }))", "[]"],
    cause: "no ghosts",
    mostShare: 0,
  },
  { question: "outwit", change: [', ["stop", state.player.tile]]', "]"], cause: "never wait" },
  { question: "outwit", change: ["pellets: puzzle.pellets", "pellets: []"], cause: "pellets did nothing" },
  { question: "outwit", change: [PUZZLE_KEY, "const keyOf = (state) => String([state.player.tile, state.dots]);"] },
  { question: "outwit", change: ["? 6 : state.scared", "? 7 : state.scared"], cause: "too long" },
  { question: "outwit", change: ["? 6 : state.scared", "? 5 : state.scared"], cause: "too early" },
  {
    question: "outwit",
    change: ["if (state.scared === 0 && state.ghosts.some((ghost) => ghost.tile === tile)) return null;", ""],
    says: "you are caught",
  },
  { question: "long-route", change: [IMPROVING, "let hasImproved = false;"], mostShare: 0.5 },
  { question: "long-route", define: "export const planRoute = (maze) => maze.dots;", mostShare: 0 },
  { question: "long-route", change: ["return route.slice(1);", "return route;"], says: "holds the start" },
  {
    question: "long-route",
    change: ["last < route.length; last++", "last < Math.min(route.length, first + 3); last++"],
  },
  {
    question: "long-route",
    change: ["tables.get(from).get(to)", "Math.abs((from % 31) - (to % 31)) + Math.abs(~~(from / 31) - ~~(to / 31))"],
  },
];
