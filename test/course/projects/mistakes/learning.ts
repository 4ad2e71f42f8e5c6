export default [
  { question: "value-iteration", change: ["const old = [...values];", "const old = values;"], cause: "during a sweep" },
  {
    question: "value-iteration",
    change: ["(reward + discount * values[next])", "discount * (reward + values[next])"],
    cause: "discount the reward",
  },
  { question: "value-iteration", change: ["sweep < sweeps", "sweep <= sweeps"], cause: "one sweep too many" },
  { question: "policy", change: ["(reward + discount * values[next])", "values[next]"], cause: "leave out the reward" },
  { question: "tuning", change: ["[0.9, 0.2]", "[0.9, 0]"], says: "the noise" },
  { question: "q-learning", change: [" - q[state][action])", ")"], cause: "add to the old value" },
  { question: "q-learning", change: ["Math.max(...numbers)", "Math.max(0, ...numbers)"], cause: "maximum at 0" },
  { question: "exploring", change: ["random() < epsilon", "random() > epsilon"], cause: "1 − epsilon" },
  {
    question: "exploring",
    change: ["Math.floor(random() * actions.length)", "1 + Math.floor(random() * 3)"],
    cause: "as likely as any other",
  },
  { question: "approximate-q", change: ["rate * difference", "rate * error()"], cause: "Work it out once" },
];
