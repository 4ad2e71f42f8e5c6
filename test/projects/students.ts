import { readFileSync } from "node:fs";
import { LIMITS } from "../../src/course/projects/calls.ts";
import { checkProject } from "../../src/course/projects/check.ts";
import { findProject, withQuestions } from "../../src/course/projects/index.ts";
import { GuestFault } from "../../src/guests/fault.ts";
import { serverHere } from "../support/guests.ts";

export const solution = (file) => readFileSync(`test/projects/solutions/${file}`, "utf8");

/** Checks JavaScript that we trust, in this process and with no limits. */
export async function checkHere(id, source, seed, questions = []) {
  const file = `${id}.mjs`;
  const server = serverHere({ [file]: source }, file);
  const reply = async (message) => JSON.parse(await server.reply(message));
  await reply({ type: "load", service: "calls", settings: { mostLoggedCalls: LIMITS.loggedCalls } });
  async function ask(question) {
    const { fault, ...answer } = await reply({ type: "question", question });
    if (fault) throw new GuestFault(fault);
    return answer;
  }
  return checkProject(withQuestions(findProject(id), questions, new Map()), { file, language: "js", ask }, seed);
}

/** Each is a project, a question, a change to the right solution, and words that the student must be told. */
export const MISTAKES = [
  ["search", "depth-first", "frontier.pop()", "frontier.shift()", "as a queue does"],
  ["search", "depth-first", "if (explored.has(state)) continue;", "", /twice|for ever/],
  ["search", "breadth-first", "frontier.shift()", "frontier.pop()", "oldest state"],
  ["search", "breadth-first", "[...moves, move]", "[move, ...moves]", "backwards"],
  ["search", "breadth-first", "[...moves, move]", "[...moves, next]", "You return states"],
  ["search", "breadth-first", "return null;", "return [];", "no way"],
  [
    "search",
    "uniform-cost",
    "frontier.push({",
    "if (problem.isGoal(next)) return node.moves; frontier.push({",
    "when you push",
  ],
  [
    "search",
    "uniform-cost",
    "frontier.push({",
    "if (!frontier.some((each) => each.state === next)) frontier.push({",
    "first way",
  ],
  ["search", "uniform-cost", "cost + step", "cost + 1", "You count moves"],
  ["search", "uniform-cost", "cost + step", "step", null],
  ["search", "a-star", "cheapest, heuristic)", "cheapest)", "never add the heuristic"],
  ["search", "a-star", "node.cost + heuristic(next)", "heuristic(next)", "heuristic alone"],
  ["search", "all-dots", "({ tile, left:", "({ tile, moves: [state.moves, tile], left:", "hold too much"],
  ["search", "all-dots", "left.length === 0", "left.length < maze.dots.length", "while a dot is left"],
  ["search", "dots-heuristic", "if (from !== to) total", "total", "not admissible"],
  ["search", "dots-heuristic", "return total;", "return tile % 2 ? total : 0;", "not consistent"],
  ["search", "dots-heuristic", "return total;", "return dots.length;", "It is consistent"],
  ["games", "minimax", "child.agent === 0 ? depth - 1 : depth", "depth - 1", "each agent's move as a round"],
  ["games", "minimax", "Math.min(...values)", "Math.max(...values)", "help you"],
  ["games", "minimax", "depth === 0 || position.legal.length === 0", "depth === 0", /has ended|skip a branch/],
  [
    "games",
    "best-move",
    "position.legal[values.indexOf(Math.max(...values))]",
    "Math.max(...values)",
    "the move that is wanted",
  ],
  ["games", "alpha-beta", "if (isMax ? value > beta : value < alpha) break;", "", "prune nothing"],
  [
    "games",
    "alpha-beta",
    "[alpha, Math.min(beta, value)]",
    "[-Infinity, Math.min(beta, value)]",
    /prune (too little|nothing)/,
  ],
  ["games", "alpha-beta", "value > beta : value < alpha", "value < beta : value > alpha", null],
  ["games", "expectimax", "value * chances[i]", "value / values.length", "plain mean"],
  ["games", "evaluation", "-50 * dots.length - nearest(dots)", "-50 * dots.length", "stall"],
  ["learning", "value-iteration", "const old = [...values];", "const old = values;", "during a sweep"],
  [
    "learning",
    "value-iteration",
    "(reward + discount * values[next])",
    "discount * (reward + values[next])",
    "discount the reward",
  ],
  ["learning", "value-iteration", "sweep < sweeps", "sweep <= sweeps", "one sweep too many"],
  ["learning", "policy", "(reward + discount * values[next])", "values[next]", "leave out the reward"],
  ["learning", "tuning", "[0.9, 0.2]", "[0.9, 0]", "the noise"],
  ["learning", "q-learning", " - q[state][action])", ")", "add to the old value"],
  ["learning", "q-learning", "Math.max(...numbers)", "Math.max(0, ...numbers)", "maximum at 0"],
  ["learning", "exploring", "random() < epsilon", "random() > epsilon", "1 − epsilon"],
  [
    "learning",
    "exploring",
    "Math.floor(random() * actions.length)",
    "1 + Math.floor(random() * 3)",
    "as likely as any other",
  ],
  ["learning", "approximate-q", "rate * difference", "rate * error()", "Work it out once"],
  ["tracking", "bayes", "weight / total", "weight", "divide by the total"],
  ["tracking", "bayes", "scaled(belief.map((p, cell)", "scaled(prior.map((p, cell)", "from the prior"],
  ["tracking", "next-reading", "gains.indexOf(Math.max(...gains))", "belief.indexOf(Math.max(...belief))", "likeliest"],
  ["tracking", "predict", "after[next] += p", "after[next] = p", "overwrite"],
  ["tracking", "exact-filter", "weigh(predict(belief, moves))", "predict(weigh(belief), moves)", "It moves first"],
  ["tracking", "particles", "weights[next] += likelihoods[next]", "weights[next] += 1", "never use the reading"],
  ["tracking", "recovery", "sum(weights) > 0 ? weights : likelihoods", "weights", "all the weights are 0"],
];

export function checkMistake([id, question, right, wrong], seed) {
  const source = solution(`${id}.mjs`);
  if (!source.includes(right)) throw new Error(`${id}.mjs has no "${right}".`);
  return checkHere(id, source.replace(right, wrong), seed, [question]).then(({ questions: [mark] }) => mark);
}
