const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const entropy = (chances) => -sum(chances.map((p) => (p > 0 ? p * Math.log(p) : 0)));

function scaled(weights) {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

export function posterior(prior, readings, sensor) {
  let belief = prior;
  for (const { color, spot } of readings)
    belief = scaled(belief.map((p, cell) => p * sensor.chance(color, spot, cell)));
  return belief;
}

export function bestSpot(belief, sensor) {
  const gains = belief.map((_, spot) => {
    const rows = belief.map((_, cell) => sensor.colors.map((color) => sensor.chance(color, spot, cell)));
    const colors = sensor.colors.map((_, at) => sum(rows.map((row, cell) => row[at] * belief[cell])));
    return entropy(colors) - sum(rows.map((row, cell) => belief[cell] * entropy(row)));
  });
  return gains.indexOf(Math.max(...gains));
}

export function predict(belief, moves) {
  const after = belief.map(() => 0);
  for (const [state, p] of belief.entries()) for (const [next, chance] of moves(state)) after[next] += p * chance;
  return after;
}

export function exactFilter(prior, turns) {
  let belief = prior;
  return turns.map(({ moves, likelihood }) => {
    const weigh = (chances) => scaled(chances.map((p, state) => p * likelihood(state)));
    belief = weigh(predict(belief, moves));
    return belief;
  });
}

function draw(weights, random) {
  let left = random() * sum(weights);
  return weights.findIndex((weight) => {
    left -= weight;
    return left < 0;
  });
}

export function particleFilter(prior, turns, count, random) {
  const crowdFrom = (weights) => Array.from({ length: count }, () => draw(weights, random));
  let crowd = crowdFrom(prior);
  return turns.map((turn) => {
    const weights = prior.map(() => 0);
    const [moves, likelihoods] = [turn.moves, turn.likelihood].map((of) => prior.map((_, state) => of(state)));
    for (const state of crowd) {
      const chances = moves[state].map(([, chance]) => chance);
      const [next] = moves[state][draw(chances, random)];
      weights[next] += likelihoods[next];
    }
    crowd = crowdFrom(sum(weights) > 0 ? weights : likelihoods);
    return crowd;
  });
}

// ---------- Part 2 ----------

const agree = (a, b) => Object.keys(a).every((name) => !(name in b) || a[name] === b[name]);

export function join(first, second) {
  const rows = [];
  for (const [a, x] of first) for (const [b, y] of second) if (agree(a, b)) rows.push([{ ...a, ...b }, x * y]);
  return rows;
}

export function sumOut(factor, variable) {
  const rows = new Map();
  for (const [{ [variable]: _, ...rest }, number] of factor) {
    const key = JSON.stringify(rest);
    const soFar = rows.get(key)?.[1] ?? 0;
    rows.set(key, [rest, soFar + number]);
  }
  return [...rows.values()];
}

function normalized(factor) {
  const total = sum(factor.map(([, number]) => number));
  return factor.map(([assignment, number]) => [assignment, number / total]);
}

export function eliminate(factors, evidence, order) {
  let left = factors.map((factor) => factor.filter(([assignment]) => agree(assignment, evidence)));
  const made = [];
  for (const variable of order) {
    const used = left.filter((factor) => variable in factor[0][0]);
    const result = sumOut(used.reduce(join), variable);
    left = [...left.filter((factor) => !used.includes(factor)), result];
    made.push(result);
  }
  return [...made, normalized(left.reduce(join))];
}

export function chooseOrder(scopes, sizes, query) {
  let current = scopes;
  const joined = (name) => [...new Set(current.filter((scope) => scope.includes(name)).flat())];
  const rows = (name) => joined(name).reduce((product, each) => product * sizes[each], 1);
  const waiting = Object.keys(sizes).filter((name) => name !== query);
  const order = [];
  while (waiting.length > 0) {
    waiting.sort((a, b) => rows(a) - rows(b));
    const next = waiting.shift();
    const made = joined(next).filter((name) => name !== next);
    current = [...current.filter((scope) => !scope.includes(next)), made];
    order.push(next);
  }
  return order;
}

export function weightedSamples(net, evidence, count, random) {
  return Array.from({ length: count }, () => {
    const sample = {};
    let weight = 1;
    for (const { name, parents, chances } of net) {
      const options = chances(...parents.map((parent) => sample[parent]));
      const odds = options.map(([, chance]) => chance);
      sample[name] = name in evidence ? evidence[name] : options[draw(odds, random)][0];
      const chanceOfValue = new Map(options).get(sample[name]);
      if (name in evidence) weight *= chanceOfValue;
    }
    return [sample, weight];
  });
}

export function inferPersonality(prior, suspects) {
  const beliefs = suspects.map(() => prior);
  const weights = suspects.map(({ chance }) => chance);
  return suspects[0].turns.map((_, turn) => {
    for (const [index, { turns }] of suspects.entries()) {
      const { moves, likelihood } = turns[turn];
      const joint = predict(beliefs[index], moves).map((p, state) => p * likelihood(state));
      weights[index] *= sum(joint);
      beliefs[index] = scaled(joint);
    }
    return scaled(weights);
  });
}

export class Hunter {
  constructor(maze, prior) {
    this.maze = maze;
    this.prior = prior;
    this.beliefs = {};
  }

  track({ name, turn }) {
    this.beliefs[name] = turn ? exactFilter(this.beliefs[name], [turn])[0] : this.prior;
    const byTile = new Map();
    for (const [state, p] of this.beliefs[name].entries()) {
      const tile = this.maze.tiles[state];
      if (p > 0.001) byTile.set(tile, (byTile.get(tile) ?? 0) + p);
    }
    return byTile;
  }

  act(view) {
    const ghosts = view.ghosts.map((ghost) => this.track(ghost));
    const hit = (tile) => sum(ghosts.map((byTile) => byTile.get(tile) ?? 0));
    const [target] = [...view.targets].sort((a, b) => hit(b) - hit(a));
    if (hit(target) >= 0.55) return target;

    const expected = (byTile, from, worth) =>
      sum([...byTile].map(([to, p]) => p * worth(this.maze.distance(from, to))));
    const merit = ([, from]) => {
      const nearness = ghosts.map((byTile) => expected(byTile, from, (steps) => 0.85 ** Math.abs(steps - 2)));
      const risk = ghosts.map((byTile) => expected(byTile, from, (steps) => Number(steps <= 1)));
      return Math.max(...nearness) - 3 * sum(risk);
    };
    const options = [["wait", view.player], ...this.maze.neighbors(view.player)];
    const merits = options.map(merit);
    return options[merits.indexOf(Math.max(...merits))][0];
  }
}
