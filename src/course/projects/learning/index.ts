/** Lists the questions of Learning, the programming project on Markov decision processes and Q-learning. */
import type { Project } from "../question.ts";
import { agent } from "./agent.ts";
import { approximate } from "./approximate.ts";
import { exploring } from "./exploring.ts";
import { ownFeatures } from "./own-features.ts";
import { policyEvaluation, policyIteration } from "./policy-iteration.ts";
import { qLearning } from "./q-learning.ts";
import { tuning } from "./tuning.ts";
import { policy, valueIteration } from "./value-iteration.ts";

export const learning: Project = {
  id: "learning",
  title: "Learning",
  about: "Plan on a slippery floor, then learn from nothing but rewards.",
  questions: [
    valueIteration,
    policy,
    tuning,
    qLearning,
    exploring,
    approximate,
    policyEvaluation,
    policyIteration,
    agent,
    ownFeatures,
  ],
};
