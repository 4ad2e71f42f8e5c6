const total = (values) => values.reduce((sum, value) => sum + value, 0);
const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);
const moved = (vector, factor, direction) => vector.map((value, index) => value + factor * direction[index]);
const sigmoid = (score) => 1 / (1 + Math.exp(-score));

function softmax(scores) {
  const largest = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - largest));
  return powers.map((power) => power / total(powers));
}

export function perceptron(examples) {
  let weights = examples[0][0].map(() => 0);
  let hasChanged = true;
  while (hasChanged) {
    hasChanged = false;
    for (const [features, label] of examples) {
      if (label * dot(weights, features) > 0) continue;
      weights = moved(weights, label, features);
      hasChanged = true;
    }
  }
  return weights;
}

export function turnChances(turns, kinds, smoothing) {
  const chances = {};
  for (const kind of kinds) {
    const count = turns.filter((turn) => turn === kind).length;
    chances[kind] = (count + smoothing) / (turns.length + smoothing * kinds.length);
  }
  return chances;
}

export function naiveBayes(turns, examples, kinds, smoothing) {
  const names = [...new Set(examples.map(([, name]) => name))];
  const logs = names.map((name) => {
    const ghosts = examples.filter((example) => example[1] === name);
    const pooled = ghosts.flatMap(([seen]) => seen);
    const chances = turnChances(pooled, kinds, smoothing);
    return Math.log(ghosts.length / examples.length) + total(turns.map((turn) => Math.log(chances[turn])));
  });
  const posterior = softmax(logs);
  return Object.fromEntries(names.map((name, index) => [name, posterior[index]]));
}

export function logLoss(weights, examples) {
  const losses = examples.map(([features, label]) => -Math.log(sigmoid(label * dot(weights, features))));
  return total(losses) / examples.length;
}

export function lossGradient(weights, examples) {
  let gradient = weights.map(() => 0);
  for (const [features, label] of examples) {
    const slope = -label * sigmoid(-label * dot(weights, features));
    gradient = moved(gradient, slope / examples.length, features);
  }
  return gradient;
}

export function descend(examples, rate, steps, decay = 0) {
  let weights = examples[0][0].map(() => 0);
  const history = [weights];
  for (let step = 0; step < steps; step++) {
    const gradient = moved(lossGradient(weights, examples), decay, weights);
    weights = moved(weights, -rate, gradient);
    history.push(weights);
  }
  return history;
}

export function chooseDecay(training, heldOut, decays, rate, steps) {
  const losses = decays.map((decay) => {
    const weights = descend(training, rate, steps, decay).at(-1);
    return [logLoss(weights, training), logLoss(weights, heldOut)];
  });
  const costs = losses.map((pair) => pair[1]);
  return [decays[costs.indexOf(Math.min(...costs))], losses];
}

// ---------- Part 2 ----------

export function nodeValues(nodes) {
  const values = [];
  for (const [kind, a, b] of nodes) {
    if (kind === "input") values.push(a);
    if (kind === "add") values.push(values[a] + values[b]);
    if (kind === "multiply") values.push(values[a] * values[b]);
    if (kind === "tanh") values.push(Math.tanh(values[a]));
    if (kind === "relu") values.push(Math.max(0, values[a]));
  }
  return values;
}

export function measureSlopes(nodes, nudge) {
  const slopes = [];
  for (const [index, [kind, value]] of nodes.entries()) {
    if (kind !== "input") continue;
    const outputAt = (input) => nodeValues(nodes.with(index, ["input", input])).at(-1);
    slopes.push((outputAt(value + nudge) - outputAt(value - nudge)) / (2 * nudge));
  }
  return slopes;
}

export function backpropagate(nodes) {
  const values = nodeValues(nodes);
  const gradients = nodes.map(() => 0).with(-1, 1);
  for (const index of [...nodes.keys()].reverse()) {
    const [kind, a, b] = nodes[index];
    const passBack = (operand, slope) => {
      gradients[operand] += slope * gradients[index];
    };
    if (kind === "add") {
      passBack(a, 1);
      passBack(b, 1);
    }
    if (kind === "multiply") {
      passBack(a, values[b]);
      passBack(b, values[a]);
    }
    if (kind === "tanh") passBack(a, 1 - values[index] ** 2);
    if (kind === "relu") passBack(a, values[a] > 0 ? 1 : 0);
  }
  return gradients;
}

function activations(hidden, features) {
  return [1, ...hidden.map((row) => Math.tanh(dot(row, features)))];
}

export function networkScore([hidden, output], features) {
  return dot(output, activations(hidden, features));
}

export function networkGradient([hidden, output], features, label) {
  const units = activations(hidden, features);
  const blame = -label * sigmoid(-label * dot(output, units));
  const ofHidden = hidden.map((_, unit) => {
    const atUnit = blame * output[unit + 1] * (1 - units[unit + 1] ** 2);
    return features.map((feature) => atUnit * feature);
  });
  return [ofHidden, units.map((unit) => blame * unit)];
}

const UNITS = 8;
const NETWORK_PASSES = 30;
const NETWORK_RATE = 0.1;

export function trainNetwork(examples, random) {
  const draw = (length) => Array.from({ length }, () => 2 * random() - 1);
  let hidden = Array.from({ length: UNITS }, () => draw(3));
  let output = draw(UNITS + 1);
  const snapshots = [];
  for (let pass = 0; pass < NETWORK_PASSES; pass++) {
    for (const [features, label] of examples) {
      const [ofHidden, ofOutput] = networkGradient([hidden, output], features, label);
      hidden = hidden.map((row, unit) => moved(row, -NETWORK_RATE, ofHidden[unit]));
      output = moved(output, -NETWORK_RATE, ofOutput);
    }
    snapshots.push([hidden, output]);
  }
  return snapshots;
}

export function moveChances(weights, options) {
  return softmax(options.map((features) => dot(weights, features)));
}

export function choiceGradient(weights, options, chosen) {
  const chances = moveChances(weights, options);
  return options.reduce((gradient, features, index) => moved(gradient, -chances[index], features), options[chosen]);
}

export function imitate(decisions) {
  let weights = decisions[0][0][0].map(() => 0);
  const snapshots = [];
  for (let pass = 0; pass < 20; pass++) {
    for (const [options, chosen] of decisions) weights = moved(weights, 0.1, choiceGradient(weights, options, chosen));
    snapshots.push(weights);
  }
  return snapshots;
}

export function reinforce(preferences, episode, discount, rate) {
  const table = [...preferences];
  let earned = 0;
  for (const [state, action, reward] of episode.toReversed()) {
    earned = reward + discount * earned;
    const direction = softmax(preferences[state]).map((chance, each) => Number(each === action) - chance);
    table[state] = moved(table[state], rate * earned, direction);
  }
  return table;
}

function drawAction(chances, random) {
  let left = random();
  for (const [action, chance] of chances.entries()) {
    left -= chance;
    if (left < 0) return action;
  }
  return 0;
}

export function learnPolicy(world, episodes, random) {
  let preferences = world.states.map(() => world.actions.map(() => 0));
  for (let count = 0; count < episodes; count++) {
    const episode = [];
    let state = world.reset();
    for (;;) {
      const action = drawAction(softmax(preferences[state]), random);
      const [next, reward, done] = world.step(world.actions[action]);
      episode.push([state, action, reward]);
      if (done) break;
      state = next;
    }
    preferences = reinforce(preferences, episode, 0.9, 0.5);
  }
  return preferences;
}
