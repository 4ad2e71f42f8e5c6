// Plain loops that change their lists in place, and other ways to train than those of the first solution.

function inner(left, right) {
  let result = 0;
  for (let i = 0; i < left.length; i++) result += left[i] * right[i];
  return result;
}

function addTo(target, source, times) {
  for (let i = 0; i < target.length; i++) target[i] += times * source[i];
}

function blank(size) {
  return new Array(size).fill(0);
}

function normalized(amounts) {
  const whole = amounts.reduce((a, b) => a + b);
  return amounts.map((amount) => amount / whole);
}

/** Always mends the example that is most wrong. */
export function perceptron(examples) {
  const w = blank(examples[0][0].length);
  for (;;) {
    const margins = examples.map(([x, y]) => y * inner(w, x));
    const worst = Math.min(...margins);
    if (worst > 0) return w;
    addTo(w, ...examples[margins.indexOf(worst)]);
  }
}

export function turnChances(turns, kinds, smoothing) {
  const tally = kinds.map(() => smoothing);
  for (const turn of turns) tally[kinds.indexOf(turn)]++;
  return new Map(normalized(tally).map((share, i) => [kinds[i], share]));
}

/** Scales the belief after every turn, and so needs no logarithms. */
export function naiveBayes(turns, examples, kinds, smoothing) {
  const groups = new Map();
  for (const [seen, name] of examples) groups.set(name, [...(groups.get(name) ?? []), seen]);
  const models = [...groups.values()].map((group) => turnChances(group.flat(), kinds, smoothing));
  let belief = normalized([...groups.values()].map((group) => group.length));
  for (const turn of turns) belief = normalized(belief.map((share, i) => share * models[i].get(turn)));
  return new Map([...groups.keys()].map((name, i) => [name, belief[i]]));
}

export function logLoss(w, examples) {
  let loss = 0;
  for (const [x, y] of examples) loss += Math.log1p(Math.exp(-y * inner(w, x)));
  return loss / examples.length;
}

function error(score, y) {
  return (Math.tanh(score / 2) - y) / 2;
}

export function lossGradient(w, examples) {
  const sums = blank(w.length);
  for (const [x, y] of examples) addTo(sums, x, error(inner(w, x), y));
  return sums.map((each) => each / examples.length);
}

export function descend(examples, rate, steps) {
  const trail = [blank(examples[0][0].length)];
  while (trail.length <= steps) {
    const w = [...trail.at(-1)];
    addTo(w, lossGradient(w, examples), -rate);
    trail.push(w);
  }
  return trail;
}

export function chooseDecay(training, heldOut, decays, rate, steps) {
  const report = [];
  let best = 0;
  for (const decay of decays) {
    const w = blank(training[0][0].length);
    for (let step = 0; step < steps; step++) {
      const slopes = lossGradient(w, training);
      for (let i = 0; i < w.length; i++) w[i] = (1 - rate * decay) * w[i] - rate * slopes[i];
    }
    report.push([logLoss(w, training), logLoss(w, heldOut)]);
    if (report.at(-1)[1] < report[best][1]) best = report.length - 1;
  }
  return [decays[best], report];
}

// ---------- Part 2 ----------

const RULES = {
  add: { value: (p, q) => p + q, slopes: () => [1, 1] },
  multiply: { value: (p, q) => p * q, slopes: (p, q) => [q, p] },
  tanh: { value: Math.tanh, slopes: (p) => [1 / Math.cosh(p) ** 2] },
  relu: { value: (p) => Math.max(p, 0), slopes: (p) => [Number(p > 0)] },
};

export function nodeValues(nodes) {
  const known = [];
  for (const [name, ...rest] of nodes) {
    known.push(name === "input" ? rest[0] : RULES[name].value(...rest.map((i) => known[i])));
  }
  return known;
}

export function measureSlopes(nodes, nudge) {
  const inputs = nodes.filter(([name]) => name === "input");
  return inputs.map((input) => {
    const original = input[1];
    input[1] = original + nudge;
    const above = nodeValues(nodes).pop();
    input[1] = original - nudge;
    const below = nodeValues(nodes).pop();
    input[1] = original;
    return (above - below) / nudge / 2;
  });
}

/** Each node gathers its gradient from the nodes that use it. */
export function backpropagate(nodes) {
  const known = nodeValues(nodes);
  const uses = nodes.map(() => []);
  nodes.forEach(([name, ...operands], user) => {
    if (name === "input") return;
    const slopes = RULES[name].slopes(...operands.map((i) => known[i]));
    for (let i = 0; i < operands.length; i++) uses[operands[i]].push({ user, slope: slopes[i] });
  });
  const result = blank(nodes.length);
  result[nodes.length - 1] = 1;
  for (let i = nodes.length - 2; i >= 0; i--) {
    for (const { user, slope } of uses[i]) result[i] += slope * result[user];
  }
  return result;
}

export function networkScore(network, x) {
  const [rows, top] = network;
  let score = top[0];
  for (let j = 0; j < rows.length; j++) score += top[j + 1] * Math.tanh(inner(rows[j], x));
  return score;
}

export function networkGradient(network, x, y) {
  const [rows, top] = network;
  const delta = error(networkScore(network, x), y);
  const forRows = [];
  const forTop = [delta];
  for (let j = 0; j < rows.length; j++) {
    const h = Math.tanh(inner(rows[j], x));
    forTop.push(delta * h);
    forRows.push(x.map((each) => delta * top[j + 1] * (1 - h * h) * each));
  }
  return [forRows, forTop];
}

/** Draws examples at random, with a rate that falls. */
export function trainNetwork(examples, random) {
  const rows = blank(10).map(() => blank(3).map(() => 3 * (random() - 0.5)));
  const top = blank(11);
  const film = [];
  for (let step = 1; step <= 3000; step++) {
    const [x, y] = examples[Math.floor(random() * examples.length)];
    const [forRows, forTop] = networkGradient([rows, top], x, y);
    const rate = 0.2 * (1.1 - step / 3000);
    for (let j = 0; j < rows.length; j++) addTo(rows[j], forRows[j], -rate);
    addTo(top, forTop, -rate);
    if (step % 200 === 0) film.push([rows.map((row) => [...row]), [...top]]);
  }
  return film;
}

function shares(scores) {
  return scores.map((own) => 1 / scores.reduce((whole, other) => whole + Math.exp(other - own), 0));
}

export function moveChances(w, options) {
  return shares(options.map((x) => inner(w, x)));
}

export function choiceGradient(w, options, chosen) {
  const result = blank(w.length);
  const p = moveChances(w, options);
  for (let i = 0; i < options.length; i++) addTo(result, options[i], (i === chosen ? 1 : 0) - p[i]);
  return result;
}

/** One step for each pass, on the mean gradient. */
export function imitate(decisions) {
  const film = [blank(decisions[0][0][0].length)];
  for (let step = 0; step < 60; step++) {
    const w = [...film[step]];
    for (const [options, chosen] of decisions)
      addTo(w, choiceGradient(film[step], options, chosen), 3 / decisions.length);
    film.push(w);
  }
  return film;
}

export function reinforce(preferences, episode, discount, rate) {
  const policy = preferences.map(shares);
  episode.forEach(([s, a], t) => {
    let gain = 0;
    for (let later = t; later < episode.length; later++) gain += discount ** (later - t) * episode[later][2];
    addTo(preferences[s], policy[s], -rate * gain);
    preferences[s][a] += rate * gain;
  });
  return preferences;
}

export function learnPolicy(world, episodes, random) {
  const table = world.states.map(() => blank(world.actions.length));
  for (let round = 0; round < episodes; round++) {
    const steps = [];
    let s = world.reset();
    let isOver = false;
    while (!isOver) {
      // Adding Gumbel noise to the preferences and taking the largest is a draw from their softmax.
      const noisy = table[s].map((preference) => preference - Math.log(-Math.log(random())));
      const a = noisy.indexOf(Math.max(...noisy));
      const outcome = world.step(world.actions[a]);
      steps.push([s, a, outcome[1]]);
      s = outcome[0];
      isOver = outcome[2];
    }
    reinforce(table, steps, 0.95, 0.3);
  }
  return table;
}
