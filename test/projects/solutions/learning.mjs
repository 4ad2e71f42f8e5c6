const largest = (numbers) => (numbers.length === 0 ? 0 : Math.max(...numbers));

function worths(mdp, state, values, discount) {
  return mdp.actions(state).map((action) => {
    let total = 0;
    for (const [next, chance, reward] of mdp.outcomes(state, action))
      total += chance * (reward + discount * values[next]);
    return total;
  });
}

export function valueIteration(mdp, discount, sweeps) {
  const values = mdp.states.map(() => 0);
  for (let sweep = 0; sweep < sweeps; sweep++) {
    const old = [...values];
    for (const state of mdp.states) values[state] = largest(worths(mdp, state, old, discount));
  }
  return values;
}

export function bestAction(state, mdp, values, discount) {
  const each = worths(mdp, state, values, discount);
  return mdp.actions(state)[each.indexOf(largest(each))];
}

export function settingsFor(wish) {
  const near = { "near by the pits": [0.1, 0], "near by the top": [0.3, 0.2] };
  return { ...near, "far by the pits": [0.9, 0], "far by the top": [0.9, 0.2] }[wish];
}

export function qLearning(q, steps, rate, discount) {
  for (const { state, action, reward, nextState } of steps) {
    q[state][action] += rate * (reward + discount * largest(Object.values(q[nextState])) - q[state][action]);
  }
  return q;
}

export function chooseAction(values, epsilon, random) {
  const actions = Object.keys(values).sort((a, b) => values[b] - values[a]);
  return random() < epsilon ? actions[Math.floor(random() * actions.length)] : actions[0];
}

export function updateWeights(weights, features, reward, nextMoves, rate, discount) {
  const value = (move) => Object.keys(move).reduce((sum, name) => sum + weights[name] * move[name], 0);
  const error = () => reward + discount * largest(nextMoves.map(value)) - value(features);
  const difference = error();
  for (const name in weights) weights[name] += rate * difference * features[name];
  return weights;
}

// ---------- Part 2 ----------

export function evaluatePolicy(mdp, policy, discount) {
  const values = mdp.states.map(() => 0);
  const rows = mdp.states.map((state) => (policy[state] === null ? [] : mdp.outcomes(state, policy[state])));
  let change;
  do {
    change = 0;
    for (const state of mdp.states) {
      let value = 0;
      for (const [after, chance, reward] of rows[state]) value += chance * (reward + discount * values[after]);
      change = Math.max(change, Math.abs(value - values[state]));
      values[state] = value;
    }
  } while (change > 1e-5);
  return values;
}

export function policyIteration(mdp, policy, discount) {
  const policies = [policy];
  for (;;) {
    const current = policies.at(-1);
    const values = evaluatePolicy(mdp, current, discount);
    const improved = current.map((action, state) => {
      const qs = worths(mdp, state, values, discount);
      const isBeaten = largest(qs) > qs[mdp.actions(state).indexOf(action)] + 0.001;
      return isBeaten ? bestAction(state, mdp, values, discount) : action;
    });
    if (improved.every((action, state) => action === current[state])) return policies;
    policies.push(improved);
  }
}

export function learnByPlaying(world, episodes, random) {
  const q = world.states.map(() => Object.fromEntries(world.actions.map((action) => [action, 0])));
  for (let episode = 0; episode < episodes; episode++) {
    const epsilon = Math.min(1, (episodes - 100 - episode) / 150);
    let state = world.reset();
    for (let isOver = false; !isOver; ) {
      const action = chooseAction(q[state], epsilon, random);
      const [nextState, reward, done] = world.step(action);
      qLearning(q, [{ state, action, reward, nextState }], 0.2, 0.95);
      state = nextState;
      isOver = done;
    }
  }
}

export function features(position, move, maze) {
  const tile = new Map(maze.neighbors(position.player)).get(move);
  const toDot = Math.min(...position.dots.map((dot) => maze.distance(tile, dot)));
  const danger = Number(maze.distance(tile, position.ghost) <= 1);
  return { bias: 1, danger, toDot: toDot / 10 };
}
