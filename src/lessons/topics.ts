/** Each topic has a lesson and homework questions. Links and answer files hold these names and this order. */
export const TOPICS = ["turns", "targets", "pen", "bayes", "sensors", "tracking"] as const;
export type Topic = (typeof TOPICS)[number];

export const TOPIC_TITLES: Readonly<Record<Topic, string>> = {
  turns: "How a ghost picks a turn",
  targets: "Four targets, four personalities",
  pen: "Why a greedy ghost never leaves its pen",
  bayes: "Bayes’ rule with one sensor",
  sensors: "Two sensors, and where to look next",
  tracking: "Tracking something that moves",
};
