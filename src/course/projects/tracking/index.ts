/** Lists the questions of Tracking, the programming project on Bayes' rule, filters and Bayesian networks. */
import type { Project } from "../question.ts";
import { elimination } from "./elimination.ts";
import { eliminationOrder } from "./elimination-order.ts";
import { exactFilter, prediction } from "./exact-filter.ts";
import { joining, summingOut } from "./factor-questions.ts";
import { hunter } from "./hunter.ts";
import { likelihoodWeighting } from "./likelihood-weighting.ts";
import { particles, recovery } from "./particles.ts";
import { personality } from "./personality.ts";
import { bayesUpdate, nextReading } from "./still-ghost.ts";

export const tracking: Project = {
  id: "tracking",
  title: "Tracking",
  about: "Find unseen ghosts with Bayes' rule, exactly and with particles.",
  questions: [
    bayesUpdate,
    nextReading,
    prediction,
    exactFilter,
    particles,
    recovery,
    joining,
    summingOut,
    elimination,
    eliminationOrder,
    likelihoodWeighting,
    personality,
    hunter,
  ],
};
