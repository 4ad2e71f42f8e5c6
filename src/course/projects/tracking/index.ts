import type { Project } from "../question.ts";
import { exactFilter, particles, predict, recovery } from "./filters.ts";
import { bayes, nextReading } from "./still-ghost.ts";

export const tracking: Project = {
  id: "tracking",
  title: "Tracking",
  about: "Find unseen ghosts with Bayes' rule, exactly and with particles.",
  questions: [bayes, nextReading, predict, exactFilter, particles, recovery],
};
