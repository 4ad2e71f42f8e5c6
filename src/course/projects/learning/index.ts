import type { Project } from "../question.ts";
import { approximate } from "./approximate.ts";
import { exploring, qLearning } from "./experience.ts";
import { policy, tuning, valueIteration } from "./planning.ts";

export const learning: Project = {
  id: "learning",
  title: "Learning",
  about: "Plan on a slippery floor, then learn from nothing but rewards.",
  questions: [valueIteration, policy, tuning, qLearning, exploring, approximate],
};
