/**
 * The title of each lesson. The home page needs only the topics, so the titles have their own file, which stays out of
 * the app's first download.
 */
import type { LessonTopic } from "./topics.ts";

export const TOPIC_TITLES: Readonly<Record<LessonTopic, string>> = {
  turns: "How a ghost picks a turn",
  targets: "Four targets, four personalities",
  pen: "Why a greedy ghost never leaves its pen",
  bayes: "Bayes’ rule with one sensor",
  sensors: "Two sensors, and where to look next",
  tracking: "Tracking something that moves",
  search: "Finding the shortest way",
  games: "Looking ahead with minimax",
  learning: "Learning what a tile is worth",
  "q-learning": "Q-learning, by trial and error",
  logic: "Knowing for certain, with logic",
  neural: "From one neuron to a network",
};
