/** The topics that the first version of homework ids can name. */
export const FIRST_TOPICS = ["turns", "targets", "pen", "bayes", "sensors", "tracking"] as const;

/** Each topic has a lesson and homework questions. Links and answer files hold these names and this order. */
export const TOPICS = [...FIRST_TOPICS, "search", "games", "learning"] as const;
export type Topic = (typeof TOPICS)[number];

/** The last three lessons have no homework of their own. */
export const LESSON_TOPICS = [...TOPICS, "q-learning", "logic", "neural"] as const;
export type LessonTopic = (typeof LESSON_TOPICS)[number];
