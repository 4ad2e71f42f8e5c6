const SCHEDULE = "Math.min(1, (episodes - 100 - episode) / 150)";
const FEATURES = "return { bias: 1, danger, toDot: toDot / 10 };";
const EVALUATION = "value += chance * (reward + discount * values[after]);";

export default [
  { question: "value-iteration", change: ["const old = [...values];", "const old = values;"], cause: "during a sweep" },
  {
    question: "value-iteration",
    change: ["(reward + discount * values[next])", "discount * (reward + values[next])"],
    cause: "discount the reward",
  },
  { question: "value-iteration", change: ["sweep < sweeps", "sweep <= sweeps"], cause: "one sweep too many" },
  {
    question: "value-iteration",
    change: ["let sweep = 0; sweep < sweeps", "let sweep = 1; sweep < sweeps"],
    cause: "too few",
  },
  { question: "value-iteration", change: ["total += chance", "total = chance"] },
  { question: "value-iteration", change: ["discount * values[next]", "discount * values[state]"] },
  { question: "value-iteration", change: ["Math.max(...numbers)", "Math.min(...numbers)"] },

  { question: "policy", change: ["(reward + discount * values[next])", "values[next]"], cause: "leave out the reward" },
  { question: "policy", change: ["mdp.actions(state)[each.indexOf(largest(each))]", "each.indexOf(largest(each))"] },
  { question: "policy", change: ["total += chance", "total = chance"] },

  { question: "tuning", change: ["[0.9, 0.2]", "[0.9, 0]"], says: "The exit is right" },
  { question: "tuning", change: ["[0.1, 0]", "[0.8, 0]"], says: "the other exit" },
  { question: "tuning", change: ["[0.9, 0]", "[1, 0]"], says: "less than 1" },

  { question: "q-learning", change: [" - q[state][action])", ")"], cause: "add to the old value" },
  { question: "q-learning", change: ["Math.max(...numbers)", "Math.max(0, ...numbers)"], cause: "maximum at 0" },
  { question: "q-learning", change: ["Object.values(q[nextState])", "Object.values(q[state])"], cause: "step left" },
  { question: "q-learning", change: ["q[state][action] += rate", "q[state][action] = rate"] },
  { question: "q-learning", change: ["of steps) {", "of steps.slice(0, 1)) {"] },

  { question: "exploring", change: ["random() < epsilon", "random() > epsilon"], cause: "1 − epsilon" },
  {
    question: "exploring",
    change: ["Math.floor(random() * actions.length)", "1 + Math.floor(random() * 3)"],
    cause: "as likely as any other",
  },
  { question: "exploring", change: ["values[b] - values[a]", "values[a] - values[b]"], cause: "the worst action" },
  {
    // The else hangs on the wrong if, so nothing is returned when the best action is due.
    question: "exploring",
    define: `export function chooseAction(values, epsilon, random) {
      const actions = Object.keys(values);
      if (actions.length > 0) {
        if (random() < epsilon) return actions[Math.floor(random() * actions.length)];
      } else return actions.sort((a, b) => values[b] - values[a])[0];
    }`,
    says: "returned nothing where an action was due",
  },
  { question: "exploring", change: ["random() < epsilon", "true"] },
  { question: "exploring", change: ["Math.floor(random() * actions.length)", "Math.round(random() * 3)"] },

  { question: "approximate-q", change: ["rate * difference", "rate * error()"], cause: "Work it out once" },
  { question: "approximate-q", change: ["difference * features[name]", "difference"], cause: "all weights alike" },
  { question: "approximate-q", change: ["discount * largest(nextMoves", "largest(nextMoves"], cause: "the discount" },
  { question: "approximate-q", change: [" - value(features)", ""] },

  {
    question: "policy-evaluation",
    change: [EVALUATION, "value += chance * discount * (reward + values[after]);"],
    cause: "discount the reward",
  },
  {
    question: "policy-evaluation",
    change: [EVALUATION, "value += chance * discount * values[after];"],
    cause: "leave out the reward",
  },
  {
    question: "policy-evaluation",
    define: "export function evaluatePolicy(mdp, policy, discount) { return valueIteration(mdp, discount, 150); }",
    cause: "the one that the policy gives",
  },
  { question: "policy-evaluation", change: ["change > 1e-5", "change > 0.01"] },
  { question: "policy-evaluation", change: ["Math.abs(value - values[state])", "value - values[state]"] },

  {
    question: "policy-iteration",
    change: ["policies.push(improved);", "return [policy, improved];"],
    says: "can still be improved",
  },
  {
    question: "policy-iteration",
    change: ["policies.push(improved);", "policies.push(Object.assign(current, improved));"],
    says: "add a copy",
  },
  {
    question: "policy-iteration",
    define: `export function policyIteration(mdp, policy, discount) {
      const values = valueIteration(mdp, discount, 150);
      return [policy, mdp.states.map((state) => bestAction(state, mdp, values, discount))];
    }`,
    says: "not the best by the values of the one before",
  },
  { question: "policy-iteration", change: ["return policies;", "return current;"], says: "a list of policies" },

  { question: "agent", change: [SCHEDULE, "0"], mostShare: 0.5, says: "ended on the dot" },
  { question: "agent", change: [SCHEDULE, "0.1"], mostShare: 0.5 },
  { question: "agent", change: [SCHEDULE, "0.4"], mostShare: 0.5 },
  { question: "agent", change: [SCHEDULE, "1"], mostShare: 0 },
  { question: "agent", change: [SCHEDULE, "1 / (1 + episode)"], mostShare: 0.5 },
  { question: "agent", change: ["episode < episodes;", "episode <= episodes;"], says: "501 episodes" },
  { question: "agent", change: ["isOver = done;", ""], says: "Call reset first" },

  {
    question: "features",
    change: [FEATURES, "return { bias: 1, toDot: toDot / 10 };"],
    mostShare: 0.5,
    says: "caught in",
  },
  { question: "features", change: [FEATURES, "return { bias: 1, danger, eats: toDot === 0 };"], mostShare: 0.5 },
  { question: "features", change: ["position.ghost) <= 1", "position.ghost) === 0"], mostShare: 0.5 },
  {
    question: "features",
    change: ["new Map(maze.neighbors(position.player)).get(move)", "position.player"],
    mostShare: 0,
    says: "the same for every move",
  },
  { question: "features", change: [FEATURES, "return { [tile]: 1 };"], mostShare: 0.5 },
  { question: "features", change: [FEATURES, "return { [[tile, position.ghost]]: 1 };"], says: "too many names" },
  { question: "features", change: [FEATURES, "return [1, danger, toDot];"], says: "a dictionary of numbers" },
];
