function total(numbers) {
  let result = 0;
  for (const number of numbers) result += number;
  return result;
}

function normalize(weights) {
  const all = total(weights);
  return weights.map((weight) => weight / all);
}

function indexOfLeast(numbers) {
  return numbers.lastIndexOf(Math.min(...numbers));
}

export function posterior(prior, readings, sensor) {
  const logs = prior.map(
    (p, cell) => Math.log(p) + total(readings.map((r) => Math.log(sensor.chance(r.color, r.spot, cell)))),
  );
  return normalize(logs.map(Math.exp));
}

export function bestSpot(belief, sensor) {
  function doubtLeft(spot, color) {
    const joint = belief.map((p, cell) => p * sensor.chance(color, spot, cell));
    const chanceOfColor = total(joint);
    return total(joint.map((p) => (p === 0 ? 0 : p * Math.log2(chanceOfColor / p))));
  }
  return indexOfLeast(belief.map((_, spot) => total(sensor.colors.map((color) => doubtLeft(spot, color)))));
}

export function predict(belief, moves) {
  const next = new Array(belief.length).fill(0);
  belief.forEach((p, from) => {
    for (const move of p > 0 ? moves(from) : []) next[move[0]] += move[1] * p;
  });
  return next;
}

function advance(weights, turn) {
  return predict(weights, turn.moves).map((p, state) => p * turn.likelihood(state));
}

export function exactFilter(prior, turns) {
  if (turns.length === 0) return [];
  const belief = normalize(advance(prior, turns[0]));
  return [belief, ...exactFilter(belief, turns.slice(1))];
}

/** Systematic resampling: one random offset, and then even steps through the weights. */
function resample(items, weights, count, random) {
  const stride = total(weights) / count;
  const drawn = [];
  let ahead = random() * stride;
  for (const [index, item] of items.entries()) {
    for (ahead -= weights[index]; ahead < 0 && drawn.length < count; ahead += stride) drawn.push(item);
  }
  return drawn;
}

function pick(options, random) {
  let draw = random();
  for (const [value, chance] of options) {
    if (draw < chance) return value;
    draw -= chance;
  }
  return options[0][0];
}

export function particleFilter(prior, turns, count, random) {
  const states = [...prior.keys()];
  const crowds = [resample(states, prior, count, random)];
  for (const turn of turns) {
    const moves = states.map((state) => turn.moves(state));
    const likelihoods = states.map((state) => turn.likelihood(state));
    const moved = crowds.at(-1).map((state) => pick(moves[state], random));
    const survivors = moved.some((state) => likelihoods[state] > 0) ? moved : states;
    const weights = survivors.map((state) => likelihoods[state]);
    crowds.push(resample(survivors, weights, count, random));
  }
  return crowds.slice(1);
}

// ---------- Part 2 ----------

const namesIn = (factor) => Object.keys(factor[0][0]);

function groupBy(factor, names) {
  const groups = new Map();
  for (const row of factor) {
    const key = names.map((name) => row[0][name]).join("|");
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(row);
  }
  return groups;
}

/** A hash join, which leaves out the rows that are 0. */
export function join(first, second) {
  const shared = namesIn(first).filter((name) => namesIn(second).includes(name));
  const partners = groupBy(second, shared);
  const rows = [...groupBy(first, shared)].flatMap(([key, group]) =>
    group.flatMap(([a, x]) => (partners.get(key) ?? []).map(([b, y]) => [{ ...b, ...a }, x * y])),
  );
  return rows.filter(([, number]) => number > 0);
}

export function sumOut(factor, variable) {
  const others = namesIn(factor).filter((name) => name !== variable);
  return [...groupBy(factor, others).values()].map((group) => [
    Object.fromEntries(others.map((name) => [name, group[0][0][name]])),
    total(group.map(([, number]) => number)),
  ]);
}

/** Drops the observed variables from the factors. */
export function eliminate(factors, evidence, order) {
  const pool = new Set();
  for (let factor of factors) {
    for (const name of namesIn(factor).filter((each) => each in evidence)) {
      const matching = factor.filter(([assignment]) => assignment[name] === evidence[name]);
      factor = sumOut(matching, name);
    }
    pool.add(factor);
  }
  function takeProduct(isWanted) {
    let product = [[{}, 1]];
    for (const factor of [...pool].filter(isWanted)) {
      product = join(product, factor);
      pool.delete(factor);
    }
    return product;
  }
  const steps = order.map((variable) => {
    const product = takeProduct((factor) => namesIn(factor).includes(variable));
    const made = sumOut(product, variable);
    pool.add(made);
    return made;
  });
  const last = takeProduct(() => true);
  const chances = normalize(last.map(([, number]) => number));
  return [...steps, last.map(([assignment], row) => [assignment, chances[row]])];
}

/** The rule of least fill: it takes the variable that brings the fewest strangers together. */
export function chooseOrder(scopes, sizes, query) {
  const hidden = Object.keys(sizes).filter((name) => name !== query);
  if (hidden.length === 0) return [];
  const meet = (a, b) => scopes.some((scope) => scope.includes(a) && scope.includes(b));
  const around = (name) => Object.keys(sizes).filter((other) => other !== name && meet(name, other));
  const fill = (names) => total(names.map((a) => names.filter((b) => !meet(a, b)).length));
  const chosen = hidden[indexOfLeast(hidden.map((name) => fill(around(name))))];
  const { [chosen]: _, ...rest } = sizes;
  const left = [around(chosen), ...scopes.filter((scope) => !scope.includes(chosen))];
  return [chosen, ...chooseOrder(left, rest, query)];
}

/** Fills in one variable at a time, for all the samples. */
export function weightedSamples(net, evidence, count, random) {
  const samples = Array.from({ length: count }, () => [{ ...evidence }, 1]);
  for (const variable of net) {
    for (const sample of samples) {
      const [assignment] = sample;
      const options = variable.chances(...variable.parents.map((parent) => assignment[parent]));
      const seen = evidence[variable.name];
      if (seen === undefined) assignment[variable.name] = pick(options, random);
      else sample[1] *= total(options.map(([value, chance]) => (value === seen ? chance : 0)));
    }
  }
  return samples;
}

export function inferPersonality(prior, suspects) {
  const histories = suspects.map(({ chance, turns }) => {
    let weights = prior;
    return turns.map((turn) => {
      weights = advance(weights, turn);
      return chance * total(weights);
    });
  });
  return histories[0].map((_, turn) => normalize(histories.map((history) => history[turn])));
}

/** Minimizes the expected distance to the nearest ghost, with a price on standing next to one. */
export class Hunter {
  beliefs = new Map();

  constructor(maze, prior) {
    this.maze = maze;
    this.prior = prior;
  }

  act({ player, targets, ghosts, busts }) {
    const { tiles, neighbors, distance } = this.maze;
    const beliefs = ghosts.map(({ name, turn }) => {
      this.beliefs.set(name, turn === null ? this.prior : normalize(advance(this.beliefs.get(name), turn)));
      return this.beliefs.get(name);
    });
    const chanceOn = (belief, tile) => total(belief.slice(tiles.indexOf(tile), tiles.lastIndexOf(tile) + 1));
    const misses = targets.map((tile) => beliefs.reduce((miss, belief) => miss * (1 - chanceOn(belief, tile)), 1));
    const best = indexOfLeast(misses);
    if (misses[best] < 0.25 + 0.07 * (busts - ghosts.length)) return targets[best];

    const options = [...neighbors(player), ["wait", player]];
    const costs = options.map(([, from]) => {
      const steps = tiles.map((tile) => distance(from, tile));
      const mean = (belief, measure) => total(belief.map((p, state) => p * measure(steps[state])));
      const away = Math.min(...beliefs.map((belief) => mean(belief, (count) => count)));
      return away + 12 * total(beliefs.map((belief) => mean(belief, (count) => Number(count < 2))));
    });
    return options[indexOfLeast(costs)][0];
  }
}
