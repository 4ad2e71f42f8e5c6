const SECOND = "neural-second.mjs";
const IS_RIGHT = "label * dot(weights, features) > 0";
const TOTAL = "(turns.length + smoothing * kinds.length)";
const PRIOR = "Math.log(ghosts.length / examples.length)";
const SLOPE = "-label * sigmoid(-label * dot(weights, features))";
const STEP = "weights = moved(weights, -rate, gradient);";
const MEASURE = "(outputAt(value + nudge) - outputAt(value - nudge)) / (2 * nudge)";
const AT_UNIT = "blame * output[unit + 1] * (1 - units[unit + 1] ** 2)";
const IMITATE = "0.1, choiceGradient(weights, options, chosen)";
const RETURN = "earned = reward + discount * earned";

/** Each mistake is a piece of the right solution, what replaces it, and its other fields. */
const of = (question, mistakes) =>
  mistakes.map(([right, wrong, rest]) => ({ question, change: [right, wrong], ...rest }));

const constant = (question, name, answer) => ({
  question,
  define: `export function ${name}(given) { return ${answer}; }`,
  mostShare: 0,
});

export default [
  ...of("perceptron", [
    ["      hasChanged = true;", "", { cause: "after one pass" }],
    [IS_RIGHT, "label * dot(weights, features) >= 0", { cause: "never leave 0" }],
    [IS_RIGHT, "(dot(weights, features) >= 0 ? 1 : -1) === label", { cause: "for the label 1" }],
    [`if (${IS_RIGHT})`, `hasChanged = false; if (${IS_RIGHT})`, { cause: "the last example of a pass" }],
    ["while (hasChanged)", "for (let pass = 0; pass < 200; pass++)", { says: "get an example wrong" }],
  ]),
  constant("perceptron", "perceptron", "[-4.5, 1, 1]"),

  ...of("turn-chances", [
    [`(count + smoothing) / ${TOTAL}`, "count / turns.length", { cause: "leave out the smoothing" }],
    [TOTAL, "turns.length", { cause: "not to the total" }],
    [TOTAL, "(turns.length + smoothing)", { cause: "only once" }],
    ["kinds.length", "new Set(turns).size", { cause: "kinds that were seen" }],
    ["smoothing * kinds.length", "kinds.length", { cause: "gains 1 for each kind" }],
    ["const chances = {};", "const chances = {}; smoothing = 1;", { cause: "always smooth by 1" }],
  ]),
  constant("turn-chances", "turnChances", "{ approach: 0.2, pounce: 0.2, cut: 0.2, flee: 0.2, drift: 0.2 }"),

  ...of("naive-bayes", [
    [PRIOR, "0", { cause: "leave out the prior" }],
    [PRIOR, "Math.log(pooled.length)", { cause: "prior counts turns" }],
    ["ghosts.flatMap(([seen]) => seen)", "ghosts.at(-1)[0]", { cause: "only the last ghost" }],
    ["total(turns.map(", "total([...new Set(turns)].map(", { cause: "counts again" }],
    ["softmax(logs)", "logs.map(Math.exp)", { cause: "not scaled" }],
    ["score - largest", "score", { cause: "round to 0" }],
    [PRIOR, "ghosts.length / examples.length"],
  ]),
  constant("naive-bayes", "naiveBayes", "{ chaser: 0.25, ambusher: 0.25, shy: 0.25, wanderer: 0.25 }"),

  ...of("log-loss", [
    ["total(losses) / examples.length", "total(losses)", { cause: "Your loss is a sum" }],
    ["slope / examples.length", "slope", { cause: "Your gradient is a sum" }],
    [SLOPE, SLOPE.slice(1), { cause: "gradient has the wrong sign" }],
    [SLOPE, "sigmoid(dot(weights, features)) - label", { cause: "labels of 0 and 1" }],
    ["-Math.log(sigmoid(label * ", "-Math.log(sigmoid(", { cause: "every label as 1" }],
    ["-Math.log(sigmoid", "-Math.log2(sigmoid"],
  ]),
  constant("log-loss", "logLoss", "Math.LN2"),

  ...of("logistic", [
    [STEP, "weights = moved(weights, rate, gradient);", { cause: "uphill" }],
    [STEP, "weights = moved(weights, -1, gradient);", { cause: "leave out the rate" }],
    [STEP, "Object.assign(weights, moved(weights, -rate, gradient));", { cause: "keep one list" }],
    ["const history = [weights]", "const history = []", { cause: "before the first step" }],
    ["moved(lossGradient(weights,", "moved(lossGradient(history[0],", { cause: "only once" }],
  ]),
  constant("logistic", "descend", "[[0, 0, 0], [0, 1, 1], [0, 1, 1]]"),

  ...of("held-out", [
    ["pair[1]", "pair[0]", { cause: "by the training loss" }],
    ["Math.min(...costs)", "Math.max(...costs)", { cause: "highest held-out loss" }],
    ["descend(training,", "descend([...training, ...heldOut],", { cause: "held-out examples too" }],
    ["steps, decay).at(-1)", "steps).at(-1)", { cause: "does not use the decay" }],
    ["(1 - rate * decay)", "(1 - decay)", { cause: "multiply the decay by the rate", file: SECOND }],
    ["decays[costs.indexOf(Math.min(...costs))]", "decays[0]"],
  ]),
  constant("held-out", "chooseDecay", "[0, [[0.5, 0.5], [0.6, 0.6]]]"),

  ...of("slopes", [
    [MEASURE, "(outputAt(value + nudge) - outputAt(value)) / nudge", { cause: "only upwards" }],
    ["(2 * nudge)", "nudge", { cause: "two nudges apart" }],
    ["input[1] = original;", "", { cause: "leave an input nudged", file: SECOND }],
    [MEASURE, `${MEASURE} + 0 * (nodes[index][1] += nudge)`, { cause: "nudged up" }],
    ["Math.max(0, values[a])", "Math.abs(values[a])"],
  ]),
  constant("slopes", "measureSlopes", "[1, 1]"),

  ...of("backprop", [
    ["gradients[operand] +=", "gradients[operand] =", { cause: "overwrite a gradient" }],
    ["slope * gradients[index]", "slope", { cause: "without multiplying by its gradient" }],
    ["[...nodes.keys()].reverse()", "nodes.keys()", { cause: "from the first node to the last" }],
    ["[q, p]", "[p, q]", { cause: "its own value", file: SECOND }],
    ["1 - values[index] ** 2", "1 - values[a] ** 2", { cause: "square the operand" }],
    ["values[a] > 0 ? 1 : 0", "1", { cause: "operand is negative" }],
  ]),
  constant("backprop", "backpropagate", "given.map(() => 1)"),

  ...of("two-layers", [
    [AT_UNIT, "blame * output[unit + 1]", { cause: "leave out the slope of tanh" }],
    [AT_UNIT, "blame * (1 - units[unit + 1] ** 2)", { cause: "its weight in the output" }],
    ["blame * output[unit + 1]", "blame * output[unit]", { cause: "The bias comes first" }],
    ["const blame = -label", "const blame = label", { cause: "wrong sign" }],
    ["let score = top[0]", "let score = 0", { cause: "the output's bias", file: SECOND }],
  ]),
  constant("two-layers", "networkScore", "0"),

  ...of("clyde", [
    // One unit draws one line.
    ["UNITS = 8", "UNITS = 1", { mostShare: 0.5 }],
    ["2 * random() - 1", "0.5", { mostShare: 0.5, says: "the same weights" }],
    ["NETWORK_RATE = 0.1", "NETWORK_RATE = 0.0001", { mostShare: 0.5 }],
    ["NETWORK_RATE = 0.1", "NETWORK_RATE = -0.001", { mostShare: 0 }],
    ["return snapshots;", "return [hidden, output];", { says: "a list of networks" }],
  ]),
  // This is a diamond round the middle of the board.
  constant("clyde", "trainNetwork", "[[[[-5, 3, 3], [-5, 3, -3], [-5, -3, 3], [-5, -3, -3]], [3, 1, 1, 1, 1]]]"),

  ...of("softmax", [
    ["score - largest", "score", { cause: "overflow" }],
    ["Math.exp(score - largest)", "score", { cause: "Raise e" }],
    ["-chances[index], features", "-1 / options.length, features", { cause: "plain mean" }],
    ["(i === chosen ? 1 : 0) - p[i]", "i === chosen ? 1 - p[i] : 0", { cause: "not chosen", file: SECOND }],
  ]),
  constant("softmax", "moveChances", "[0.5, 0.5]"),

  ...of("imitation", [
    // This only counts how much more often the chosen moves have each feature.
    [IMITATE, "0.1, choiceGradient([0, 0, 0], options, chosen)", { mostShare: 0.5, says: "It was caught" }],
    [IMITATE, "0.1, options[chosen]", { mostShare: 0.5 }],
    [IMITATE, `-${IMITATE}`, { mostShare: 0 }],
    [IMITATE, "0.1, choiceGradient(weights, options, 0)", { mostShare: 0.5 }],
  ]),
  constant("imitation", "imitate", "[[2, -6, 0]]"),

  ...of("reinforce", [
    [RETURN, "earned = reward", { cause: "its own reward only" }],
    [RETURN, "earned = reward + earned", { cause: "leave out the discount" }],
    ["episode.toReversed()", "episode", { cause: "came before a step" }],
    ["Number(each === action) - chance", "(each === action ? 1 - chance : 0)", { cause: "only the action" }],
    ["softmax(preferences[state]).map", "softmax(table[state]).map", { cause: "already changed" }],
    ["rate * earned", "rate * earned * discount ** --episode.length", { cause: "from the start of the episode" }],
  ]),
  {
    question: "reinforce",
    define: `export function reinforce(table, episode, discount, rate) {
      for (const [step, [state, action]] of episode.entries()) {
        const earned = total(episode.slice(step).map(([, , reward], delay) => reward * discount ** delay));
        const direction = softmax(table[state]).map((chance, each) => Number(each === action) - chance);
        table[state] = moved(table[state], rate * earned, direction);
      }
      return table;
    }`,
    cause: "When a state comes again",
  },
  constant("reinforce", "reinforce", "given"),

  ...of("policy-gradient", [
    [RETURN, "earned = reward", { mostShare: 0.5 }],
    ["drawAction(softmax(preferences[state]), random)", "0", { mostShare: 0, says: "ever found the dot" }],
    ["      state = next;", "", { mostShare: 0.5 }],
    ["0.9, 0.5", "0.9, -0.5", { mostShare: 0 }],
    ["count < episodes", "count <= episodes", { says: "300 episodes at most" }],
  ]),
  constant("policy-gradient", "learnPolicy", "given.states.map(() => [0, 9, 0, 9])"),
];
