/** Lists the questions of Neural networks, the programming project that goes from perceptrons to policy gradients. */
import type { Project } from "../question.ts";
import { backprop } from "./backprop.ts";
import { clyde } from "./clyde.ts";
import { heldOut } from "./held-out.ts";
import { imitation } from "./imitation.ts";
import { logistic, logLoss } from "./logistic.ts";
import { naiveBayes, turnChances } from "./naive-bayes.ts";
import { twoLayers } from "./network.ts";
import { perceptron } from "./perceptron.ts";
import { policyGradient } from "./policy-gradient.ts";
import { reinforce } from "./reinforce.ts";
import { slopes } from "./slopes.ts";
import { moveChances } from "./softmax.ts";

const PART_ONE = [perceptron, turnChances, naiveBayes, logLoss, logistic, heldOut];
const PART_TWO = [slopes, backprop, twoLayers, clyde, moveChances, imitation, reinforce, policyGradient];

export const neural: Project = {
  id: "neural",
  title: "Neural networks",
  about: "Learn the ghosts' rules from examples, then build a network and train a player.",
  questions: [...PART_ONE, ...PART_TWO],
};
