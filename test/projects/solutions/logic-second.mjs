// Another way: one assignment with a trail, a queue of arcs, and encodings with helper variables.
const MOVES = ["up", "down", "left", "right", "stop"];
const NEAREST = { red: 0, orange: 1, yellow: 3, green: 5 };
const FARTHEST = { red: 0, orange: 2, yellow: 4, green: Infinity };
const WORDS = {
  not: (value) => !value,
  and: (...values) => !values.includes(false),
  or: (...values) => values.includes(true),
  implies: (premise, conclusion) => premise <= conclusion,
  iff: (left, right) => left === right,
};

const at = (cell, time) => 100 * time + cell;
const go = (move, time) => 100 * time + 91 + MOVES.indexOf(move);
const not = (literal) => -literal;
let nextHelper = 10_000;

export function isTrue(sentence, model) {
  if (!Array.isArray(sentence)) return model[sentence];
  return WORDS[sentence[0]](...sentence.slice(1).map((part) => isTrue(part, model)));
}

export function entails(knowledge, query) {
  const doubt = ["and", ...knowledge, ["not", query]];
  const symbols = [...new Set(doubt.flat(Infinity))].filter((word) => !(word in WORDS));
  for (let bits = 0; bits < 2 ** symbols.length; bits++) {
    const model = Object.fromEntries(symbols.map((symbol, index) => [symbol, ((bits >> index) & 1) === 1]));
    if (isTrue(doubt, model)) return false;
  }
  return true;
}

/** Each of `count` seats is taken by a true literal, and each seat's literal comes after that of the seat before. */
export function atLeast(count, literals) {
  const clauses = [];
  let before = null;
  for (let seat = 0; seat < count; seat++) {
    const takes = literals.map(() => nextHelper++);
    clauses.push(takes);
    for (const [index, literal] of literals.entries()) {
      clauses.push([-takes[index], literal]);
      if (before) clauses.push([-takes[index], ...before.slice(0, index)]);
    }
    before = takes;
  }
  return clauses;
}

export function atMost(count, literals) {
  return atLeast(literals.length - count, literals.map(not));
}

export function exactlyOne(literals) {
  const pairs = literals.flatMap((one, index) => literals.slice(0, index).map((other) => [-one, -other]));
  return [literals, ...pairs];
}

export function traceSatisfy(clauses) {
  const variables = [...new Set(clauses.flat().map(Math.abs))].sort((a, b) => b - a);
  const trail = new Set();
  const guesses = [];
  function propagate() {
    for (let size = -1; size < trail.size; ) {
      size = trail.size;
      for (const clause of clauses) {
        const left = clause.filter((literal) => !trail.has(-literal));
        if (left.length === 0) return false;
        if (left.length === 1) trail.add(left[0]);
      }
    }
    return true;
  }
  function extend(path) {
    if (!propagate()) return false;
    const variable = variables.find((each) => !trail.has(each) && !trail.has(-each));
    if (variable === undefined) return true;
    const size = trail.size;
    return [-variable, variable].some((literal) => {
      for (const late of [...trail].slice(size)) trail.delete(late);
      trail.add(literal);
      guesses.push(path.concat(literal));
      return extend(guesses.at(-1));
    });
  }
  return [extend([]) ? [...trail] : null, guesses];
}

export const satisfy = (clauses) => traceSatisfy(clauses)[0];

export function busterClauses(board, readings) {
  const clauses = atLeast(board.ghosts, board.cells).concat(atMost(board.ghosts, board.cells));
  for (const { cell, color } of readings) {
    const within = (reach) => board.cells.filter((other) => board.distance(cell, other) <= reach);
    clauses.push(...atLeast(1, within(FARTHEST[color])), ...atMost(0, within(NEAREST[color] - 1)));
  }
  return clauses;
}

export function sortCells(cells, canBe) {
  const entailed = [...cells, ...cells.map(not)].filter((literal) => !canBe(-literal));
  return [entailed.filter((literal) => literal > 0), entailed.filter((literal) => literal < 0).map(not)];
}

// ---------- Part 2 ----------

export function makeConsistent(given, rules) {
  const domains = given.map((domain) => new Set(domain));
  const changed = [...domains.keys()];
  for (const head of changed) {
    for (const { first, second, pairs } of rules) {
      if (first !== head && second !== head) continue;
      const tail = first === head ? second : first;
      const side = first === head ? 0 : 1;
      const supported = pairs.filter((pair) => domains[head].has(pair[side])).map((pair) => pair[1 - side]);
      for (const cell of domains[tail]) {
        if (supported.includes(cell)) continue;
        domains[tail].delete(cell);
        changed.push(tail);
      }
      if (domains[tail].size === 0) return null;
    }
  }
  return domains;
}

/** It takes the ghosts in order, and so also guesses for a ghost that has one cell left. */
export function placeGhosts(given, rules) {
  const guesses = [];
  const stack = [{ path: [], domains: given }];
  while (stack.length > 0) {
    const { path, domains } = stack.pop();
    if (path.length > 0) guesses.push(path);
    const narrowed = makeConsistent(domains, rules);
    if (!narrowed) continue;
    const ghost = path.length;
    if (ghost === given.length) return [path.map(([, cell]) => cell), guesses];
    for (const cell of narrowed[ghost])
      stack.push({ path: [...path, [ghost, cell]], domains: narrowed.with(ghost, [cell]) });
  }
  return [null, guesses];
}

/** It never says that you are in one place only: it rules out every place that the moves may not lead to. */
export function routeClauses(maze, start, goal, patrol) {
  const steps = patrol.length - 1;
  const clauses = [[at(start, 0)]];
  for (let time = 0; time < steps; time++) {
    clauses.push(...exactlyOne(MOVES.map((move) => go(move, time))));
    for (const cell of maze.cells) {
      const safe = maze.exits(cell).filter(([, next]) => next !== patrol[time] && next !== patrol[time + 1]);
      clauses.push([-at(cell, time), ...safe.map(([move]) => go(move, time))]);
      for (const [move, next] of safe) clauses.push([at(next, time + 1), -go(move, time), -at(cell, time)]);
    }
  }
  return clauses.concat(maze.cells.filter((cell) => cell !== goal).map((cell) => [-at(cell, steps)]));
}

export function positionClauses(maze, walls, moves) {
  const clauses = [];
  for (const [time, felt] of walls.entries()) {
    const fits = (cell) =>
      maze.exits(cell).length + felt.length === 5 && maze.exits(cell).every(([move]) => !felt.includes(move));
    clauses.push(...exactlyOne(maze.cells.map((cell) => at(cell, time))));
    clauses.push(maze.cells.filter(fits).map((cell) => at(cell, time)));
  }
  for (const cell of maze.cells) {
    for (const [move, next] of maze.exits(cell))
      for (const time of moves.keys()) if (moves[time] === move) clauses.push([at(cell, time), -at(next, time + 1)]);
    for (const [time, move] of moves.entries())
      for (const [way, next] of maze.exits(cell)) if (way === move) clauses.push([-at(cell, time), at(next, time + 1)]);
  }
  return clauses;
}

export function mapClauses(room, visits) {
  const outside = nextHelper++;
  const clauses = [[outside]];
  for (const { cell, walls } of visits) {
    const sides = [...room.neighbors(cell), outside, outside, outside, outside].slice(0, 4);
    clauses.push([-cell], ...atMost(walls, sides), ...atLeast(walls, sides));
  }
  return clauses;
}
