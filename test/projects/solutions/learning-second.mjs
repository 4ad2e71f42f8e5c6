function qOf(mdp, state, action, values, discount) {
  return mdp.outcomes(state, action).reduce((q, [to, p, reward]) => q + p * reward + p * discount * values[to], 0);
}

function argMax(items, measure) {
  let best = null;
  for (const item of items) if (best === null || measure(item) >= measure(best)) best = item;
  return best;
}

export function bestAction(state, mdp, values, discount) {
  return argMax(mdp.actions(state), (action) => qOf(mdp, state, action, values, discount));
}

export function valueIteration(mdp, discount, sweeps) {
  let values = new Float64Array(mdp.states.length);
  for (let left = sweeps; left > 0; left--) {
    const before = values;
    values = before.map((_, state) => {
      const action = bestAction(state, mdp, before, discount);
      return action === null ? 0 : qOf(mdp, state, action, before, discount);
    });
  }
  return values;
}

export function settingsFor(wish) {
  const isFar = wish.startsWith("far");
  const discount = isFar ? 0.95 : 0.2;
  if (wish.endsWith("pits")) return [discount, 0];
  return [discount, isFar ? 0.3 : 0.1];
}

export function qLearning(q, steps, rate, discount) {
  const table = q.map((row) => ({ ...row }));
  for (const step of steps) {
    const next = table[step.nextState];
    const future = next[argMax(Object.keys(next), (action) => next[action])] ?? 0;
    const row = table[step.state];
    row[step.action] = (1 - rate) * row[step.action] + rate * (step.reward + discount * future);
  }
  return table;
}

export function chooseAction(values, epsilon, random) {
  const actions = Object.keys(values);
  const draw = random();
  if (draw >= epsilon) return argMax(actions, (action) => values[action]);
  return actions[Math.floor((draw / epsilon) * actions.length)];
}

export function updateWeights(weights, features, reward, nextMoves, rate, discount) {
  const entries = Object.entries(weights);
  const q = (move) => entries.reduce((total, [name, weight]) => total + weight * move[name], 0);
  const future = nextMoves.length > 0 ? q(argMax(nextMoves, q)) : 0;
  const step = rate * (reward + discount * future - q(features));
  return new Map(entries.map(([name, weight]) => [name, weight + step * features[name]]));
}

// ---------- Part 2 ----------

/** Solves the linear equations by Gauss-Jordan elimination. Their diagonal dominates, so no rows need swapping. */
export function evaluatePolicy(mdp, policy, discount) {
  const count = policy.length;
  const matrix = policy.map((action, state) => {
    const row = new Array(count + 1).fill(0);
    row[state] = 1;
    for (const [to, p, reward] of action ? mdp.outcomes(state, action) : []) {
      row[to] -= discount * p;
      row[count] += p * reward;
    }
    return row;
  });
  for (const pivot of mdp.states) {
    for (const other of mdp.states.filter((state) => state !== pivot)) {
      const ratio = matrix[other][pivot] / matrix[pivot][pivot];
      matrix[other] = matrix[other].map((entry, column) => entry - ratio * matrix[pivot][column]);
    }
  }
  return matrix.map((row, state) => row[count] / row[state]);
}

export function policyIteration(mdp, policy, discount) {
  const values = evaluatePolicy(mdp, policy, discount);
  const next = mdp.states.map((state) => bestAction(state, mdp, values, discount));
  const gains = next.map((action, state) => (action ? qOf(mdp, state, action, values, discount) - values[state] : 0));
  return Math.max(...gains) < 1e-9 ? [policy] : [policy, ...policyIteration(mdp, next, discount)];
}

/** Explores by optimism: an action that has not been tried looks as good as any can be. */
export function learnByPlaying(world, episodes) {
  const q = world.states.map(() => world.actions.map(() => 10));
  const ways = [...world.actions.keys()];
  function playEpisode(rate) {
    let state = world.reset();
    for (;;) {
      const row = q[state];
      const way = argMax(ways, (each) => row[each]);
      const [next, reward, done] = world.step(world.actions[way]);
      const isExit = done && Math.abs(reward) >= 1;
      row[way] += rate * (reward + (isExit ? 0 : 0.98 * Math.max(...q[next])) - row[way]);
      if (done) return;
      state = next;
    }
  }
  for (let episode = 0; episode < episodes; episode++) playEpisode(episode < 50 ? 0.1 : 0.05);
}

export function features({ player, ghost, dots }, move, maze) {
  const [, tile] = maze.neighbors(player).find(([name]) => name === move);
  const nearest = (from) => dots.reduce((least, dot) => Math.min(least, maze.distance(from, dot)), Infinity);
  return { always: true, closer: nearest(tile) < nearest(player), exposed: maze.distance(ghost, tile) < 2 };
}
