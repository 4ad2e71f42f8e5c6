// The textbook's way: recursion over simplified clauses, and encodings with no helper variables.
const MOVES = ["up", "down", "left", "right", "stop"];
const COLORS = ["red", "orange", "yellow", "green"];

const at = (cell, time) => 100 * time + cell;
const go = (move, time) => 100 * time + 91 + MOVES.indexOf(move);

export function isTrue(sentence, model) {
  if (typeof sentence === "string") return model[sentence];
  const [word, ...parts] = sentence;
  const values = parts.map((part) => isTrue(part, model));
  if (word === "not") return !values[0];
  if (word === "and") return values.every(Boolean);
  if (word === "or") return values.some(Boolean);
  if (word === "implies") return !values[0] || values[1];
  return values[0] === values[1];
}

const symbolsIn = (sentence) => (typeof sentence === "string" ? [sentence] : sentence.slice(1).flatMap(symbolsIn));

export function entails(knowledge, query) {
  let models = [{}];
  for (const symbol of new Set([...knowledge, query].flatMap(symbolsIn)))
    models = models.flatMap((model) => [false, true].map((value) => ({ ...model, [symbol]: value })));
  const worlds = models.filter((model) => knowledge.every((sentence) => isTrue(sentence, model)));
  return worlds.every((model) => isTrue(query, model));
}

function groupsOf(size, items) {
  if (size <= 0) return [[]];
  return items.flatMap((item, index) => groupsOf(size - 1, items.slice(index + 1)).map((rest) => [item, ...rest]));
}

export function atLeast(count, literals) {
  return groupsOf(literals.length - count + 1, literals);
}

export function atMost(count, literals) {
  return groupsOf(count + 1, literals).map((group) => group.map((literal) => -literal));
}

export function exactlyOne(literals) {
  return [...atLeast(1, literals), ...atMost(1, literals)];
}

function assume(clauses, literal) {
  const left = clauses.filter((clause) => !clause.includes(literal));
  return left.map((clause) => clause.filter((other) => other !== -literal));
}

function search(clauses, path, guesses) {
  if (clauses.some((clause) => clause.length === 0)) return null;
  if (clauses.length === 0) return [];
  const unit = clauses.find((clause) => clause.length === 1);
  if (unit) {
    const rest = search(assume(clauses, unit[0]), path, guesses);
    return rest && [unit[0], ...rest];
  }
  const [first] = clauses[0];
  for (const literal of [first, -first]) {
    guesses.push([...path, literal]);
    const found = search(assume(clauses, literal), [...path, literal], guesses);
    if (found) return [literal, ...found];
  }
  return null;
}

export function satisfy(clauses) {
  return search(clauses, [], []);
}

export function traceSatisfy(clauses) {
  const guesses = [];
  return [search(clauses, [], guesses), guesses];
}

export function busterClauses({ cells, ghosts, distance }, readings) {
  const clauses = [...atLeast(ghosts, cells), ...atMost(ghosts, cells)];
  for (const reading of readings) {
    const band = COLORS.indexOf(reading.color);
    const bandOf = (cell) => Math.min(Math.ceil(distance(reading.cell, cell) / 2), 3);
    for (const cell of cells) if (bandOf(cell) < band) clauses.push([-cell]);
    clauses.push(cells.filter((cell) => bandOf(cell) === band));
  }
  return clauses;
}

export function sortCells(cells, canBe) {
  const certain = cells.filter((cell) => !canBe(-cell));
  const impossible = cells.filter((cell) => !canBe(cell));
  return [certain, impossible];
}

// ---------- Part 2 ----------

export function makeConsistent(given, rules) {
  const domains = [...given];
  let size;
  do {
    size = domains.flat().length;
    for (const { first, second, pairs } of rules) {
      const left = pairs.filter(([a, b]) => domains[first].includes(a) && domains[second].includes(b));
      domains[first] = domains[first].filter((cell) => left.some(([a]) => a === cell));
      domains[second] = domains[second].filter((cell) => left.some(([, b]) => b === cell));
    }
  } while (domains.flat().length < size);
  return domains.some((domain) => domain.length === 0) ? null : domains;
}

export function placeGhosts(start, rules) {
  const guesses = [];
  function place(wide, path) {
    const domains = makeConsistent(wide, rules);
    if (!domains) return null;
    const ghost = domains.findIndex((domain) => domain.length > 1);
    if (ghost < 0) return domains.flat();
    for (const cell of domains[ghost]) {
      const guess = [...path, [ghost, cell]];
      guesses.push(guess);
      const placement = place(domains.with(ghost, [cell]), guess);
      if (placement) return placement;
    }
    return null;
  }
  return [place(start, []), guesses];
}

export function routeClauses(maze, start, goal, patrol) {
  const steps = patrol.length - 1;
  const clauses = [[at(start, 0)], [at(goal, steps)]];
  for (const time of patrol.keys()) clauses.push(...exactlyOne(maze.cells.map((place) => at(place, time))));
  for (let time = 0; time < steps; time++) {
    clauses.push(...exactlyOne(MOVES.map((move) => go(move, time))));
    clauses.push([-at(patrol[time], time + 1)]);
    clauses.push([-at(patrol[time + 1], time + 1)]);
    for (const cell of maze.cells) {
      const exits = new Map(maze.exits(cell));
      for (const move of MOVES) {
        if (exits.has(move)) clauses.push([-at(cell, time), -go(move, time), at(exits.get(move), time + 1)]);
        else clauses.push([-at(cell, time), -go(move, time)]);
      }
    }
  }
  return clauses;
}

export function positionClauses(maze, walls, moves) {
  const clauses = [];
  for (const [time, felt] of walls.entries()) {
    clauses.push(...exactlyOne(maze.cells.map((cell) => at(cell, time))));
    for (const cell of maze.cells) {
      const exits = new Map(maze.exits(cell));
      const fits = MOVES.every((side) => felt.includes(side) !== exits.has(side));
      if (!fits) clauses.push([-at(cell, time)]);
      else if (time < moves.length) clauses.push([-at(cell, time), at(exits.get(moves[time]), time + 1)]);
    }
  }
  return clauses;
}

export function mapClauses(room, visits) {
  return visits.flatMap(({ cell, walls }) => {
    const around = room.neighbors(cell);
    const inside = walls - (4 - around.length);
    return [[-cell], ...atLeast(inside, around), ...atMost(inside, around)];
  });
}
