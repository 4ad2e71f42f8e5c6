export default [
  { question: "bayes", change: ["weight / total", "weight"], cause: "divide by the total" },
  { question: "bayes", change: ["scaled(belief.map((p, cell)", "scaled(prior.map((p, cell)"], cause: "from the prior" },
  {
    question: "next-reading",
    change: ["gains.indexOf(Math.max(...gains))", "belief.indexOf(Math.max(...belief))"],
    cause: "likeliest",
  },
  { question: "predict", change: ["after[next] += p", "after[next] = p"], cause: "overwrite" },
  {
    question: "exact-filter",
    change: ["weigh(predict(belief, moves))", "predict(weigh(belief), moves)"],
    cause: "It moves first",
  },
  {
    question: "particles",
    change: ["weights[next] += likelihoods[next]", "weights[next] += 1"],
    cause: "never use the reading",
  },
  {
    question: "recovery",
    change: ["sum(weights) > 0 ? weights : likelihoods", "weights"],
    says: "all the weights are 0",
  },
];
