/** Each topic has a lesson and homework questions. Links and answer files hold these names and this order. */
export const TOPICS = ["turns", "targets", "pen", "bayes", "sensors", "tracking"] as const;
export type Topic = (typeof TOPICS)[number];

/** These two have a project in place of homework. */
export const LESSON_TOPICS = [...TOPICS, "search", "learning"] as const;
export type LessonTopic = (typeof LESSON_TOPICS)[number];

export const TOPIC_TITLES: Readonly<Record<LessonTopic, string>> = {
  turns: "How a ghost picks a turn",
  targets: "Four targets, four personalities",
  pen: "Why a greedy ghost never leaves its pen",
  bayes: "Bayes’ rule with one sensor",
  sensors: "Two sensors, and where to look next",
  tracking: "Tracking something that moves",
  search: "Finding the shortest way",
  learning: "Learning what a tile is worth",
};
