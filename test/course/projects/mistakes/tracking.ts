const RECOVERY = "sum(weights) > 0 ? weights : likelihoods";
const WEIGHING = "if (name in evidence) weight *= chanceOfValue;";
const TRACKING = "exactFilter(this.beliefs[name], [turn])[0]";

export default [
  { question: "bayes", change: ["weight / total", "weight"], cause: "divide by the total" },
  { question: "bayes", change: ["scaled(belief.map((p, cell)", "scaled(prior.map((p, cell)"], cause: "from the prior" },
  { question: "bayes", change: ["of readings)", "of readings.slice(0, 1))"], cause: "only the first reading" },
  { question: "bayes", change: ["p * sensor.chance(color, spot, cell)", "p + sensor.chance(color, spot, cell)"] },
  { question: "bayes", change: ["p * sensor.chance(color, spot, cell)", "sensor.chance(color, spot, cell)"] },

  {
    question: "next-reading",
    change: ["gains.indexOf(Math.max(...gains))", "belief.indexOf(Math.max(...belief))"],
    cause: "likeliest",
  },
  { question: "next-reading", change: ["Math.max(...gains)", "Math.min(...gains)"], cause: "tells least" },
  { question: "next-reading", change: ["gains.indexOf(Math.max(...gains))", "0"] },
  { question: "next-reading", change: ["gains.indexOf(Math.max(...gains))", "Math.max(...gains)"] },

  { question: "predict", change: ["after[next] += p", "after[next] = p"], cause: "overwrite" },
  { question: "predict", change: ["belief.map(() => 0)", "[...belief]"], cause: "starts from zeros" },
  { question: "predict", change: ["+= p * chance", "+= chance"] },

  {
    question: "exact-filter",
    change: ["weigh(predict(belief, moves))", "predict(weigh(belief), moves)"],
    cause: "It moves first",
  },
  {
    question: "exact-filter",
    change: ["weigh(predict(belief, moves))", "weigh(predict(prior, moves))"],
    cause: "from the prior",
  },
  { question: "exact-filter", change: ["after[next] += p", "after[next] = p"] },

  {
    question: "particles",
    change: ["weights[next] += likelihoods[next]", "weights[next] += 1"],
    cause: "never use the reading",
  },
  { question: "particles", change: ["weights[next] += likelihoods[next]", "weights[next] = likelihoods[next]"] },
  { question: "particles", change: ["moves[state][draw(chances, random)]", "[state]"], cause: "never move" },
  { question: "particles", change: ["crowdFrom(prior)", "crowdFrom(prior.map(() => 1))"] },

  { question: "recovery", change: [RECOVERY, "weights"], says: "not a list of whole crowds" },
  { question: "recovery", change: [RECOVERY, "sum(weights) > 0 ? weights : prior"], cause: "back to the prior" },
  {
    question: "recovery",
    change: [RECOVERY, "sum(weights) > 0 ? weights : prior.map(() => 1)"],
    cause: "equally often",
  },

  { question: "join", change: ["if (agree(a, b)) ", ""], cause: "every row with every other" },
  { question: "join", change: ["x * y", "x + y"], cause: "Multiply" },
  {
    question: "join",
    change: ["if (agree(a, b))", "if (Object.keys(a).some((name) => a[name] === b[name]))"],
    cause: "agree on some variable",
  },
  { question: "join", change: ["  return rows;", "  return normalized(rows);"], cause: "scale the result" },
  { question: "join", change: ["{ ...a, ...b }", "Object.assign(a, b)"] },

  { question: "sum-out", change: ["soFar + number", "number"], cause: "only the last" },
  { question: "sum-out", change: ["JSON.stringify(rest)", "rows.size"], cause: "do not merge" },
  {
    question: "sum-out",
    change: ["return [...rows.values()];", "return normalized([...rows.values()]);"],
    cause: "scale",
  },
  { question: "sum-out", change: ["JSON.stringify(rest)", "String(rest)"] },

  { question: "elimination", change: ["agree(assignment, evidence)", "true"], cause: "never use the evidence" },
  { question: "elimination", change: ["variable in factor[0][0]", "true"], cause: "join all the factors" },
  { question: "elimination", change: ["normalized(left.reduce(join))", "left.reduce(join)"], cause: "do not scale" },
  {
    question: "elimination",
    change: ["normalized(left.reduce(join))", "normalized(made.at(-1))"],
    cause: "only the last",
  },
  {
    question: "elimination",
    change: ["sumOut(used.reduce(join), variable)", "normalized(sumOut(used.reduce(join), variable))"],
    cause: "scale every factor",
  },
  { question: "elimination", change: ["!used.includes(factor)", "true"] },

  { question: "elimination-order", change: ["waiting.sort((a, b) => rows(a) - rows(b));", ""], cause: "were given" },
  {
    question: "elimination-order",
    change: ["current = [...current.filter((scope) => !scope.includes(next)), made];", ""],
    cause: "once, at the start",
  },
  {
    question: "elimination-order",
    define: `export function chooseOrder(scopes, sizes, query) {
      let left = Object.keys(sizes).filter((name) => name !== query);
      let current = scopes;
      const joined = (name) => [...new Set(current.filter((scope) => scope.includes(name)).flat())];
      const rows = (name) => joined(name).reduce((product, each) => product * sizes[each], 1);
      return left.map(() => {
        const [next] = [...left].sort((a, b) => rows(a) - rows(b));
        left = left.filter((name) => name !== next);
        current = current.filter((scope) => !scope.includes(next));
        return next;
      });
    }`,
    cause: "forget the new factor",
  },
  { question: "elimination-order", change: ["rows(a) - rows(b)", "rows(b) - rows(a)"], cause: "costliest" },
  { question: "elimination-order", change: ["rows(a) - rows(b)", "sizes[a] - sizes[b]"], says: "too large" },
  { question: "elimination-order", change: ["name !== query", "true"], says: "each variable once" },

  { question: "likelihood-weighting", change: [WEIGHING, ""], cause: "the weight 1" },
  { question: "likelihood-weighting", change: [WEIGHING, "weight *= chanceOfValue;"], cause: "every variable" },
  {
    question: "likelihood-weighting",
    change: ["weight *= chanceOfValue", "weight = chanceOfValue"],
    cause: "last observed",
  },
  {
    question: "likelihood-weighting",
    change: ["name in evidence ? evidence[name] : ", ""],
    says: "disagrees with the evidence",
  },
  {
    question: "likelihood-weighting",
    change: ["draw(odds, random)", "Math.floor(random() * odds.length)"],
    says: "not drawn by their chances",
  },

  {
    question: "personality",
    change: ["weights[index] *= sum(joint)", "weights[index] *= sum(scaled(joint))"],
    cause: "never change",
  },
  {
    question: "personality",
    change: ["suspects.map(({ chance }) => chance)", "suspects.map(() => 1)"],
    cause: "each suspect's chance",
  },
  {
    question: "personality",
    change: ["weights[index] *= sum(joint)", "weights[index] = suspects[index].chance * sum(joint)"],
    cause: "only the latest reading",
  },
  { question: "personality", change: ["beliefs[index] = scaled(joint);", ""], cause: "from the prior" },
  { question: "personality", change: ["beliefs[index] = scaled(joint);", "beliefs[index] = joint;"] },

  {
    // With no filter: it goes by the latest reading alone, and settles for the odds that one reading can give.
    question: "hunter",
    change: ["hit(target) >= 0.55", "hit(target) >= 0.2"],
    define: `export function exactFilter(belief, [turn]) {
      return [scaled(belief.map((_, state) => turn.likelihood(state)))];
    }`,
    mostShare: 0.5,
  },
  { question: "hunter", change: ["hit(target) >= 0.55", "true"], mostShare: 0, says: "ran out of busts" },
  { question: "hunter", change: [TRACKING, "scaled(predict(this.beliefs[name], turn.moves))"], mostShare: 0.5 },
  {
    question: "hunter",
    change: [TRACKING, "scaled(this.beliefs[name].map((p, state) => (p + 1e-9) * turn.likelihood(state)))"],
    mostShare: 0.5,
  },
  { question: "hunter", change: ["[...view.targets]", "[...this.maze.tiles]"], says: "cannot do on this turn" },
];
