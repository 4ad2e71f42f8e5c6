/** The ids of the topics that the app's lessons and homework cover, in the order in which they are taught. */

/**
 * The topics that version 1 of a homework's id can name. That id is part of the link that a teacher hands out. The
 * first three are about ghosts: which way they turn, which tiles they aim at, and how they walk in their house, the
 * pen.
 */
export const FIRST_TOPICS = ["turns", "targets", "pen", "bayes", "sensors", "tracking"] as const;

/** The topics that have both a lesson and homework. Links and answer files hold these names and this order. */
export const TOPICS = [...FIRST_TOPICS, "search", "games", "learning"] as const;
export type HomeworkTopic = (typeof TOPICS)[number];

/** The topics of all the lessons. The last three have no homework. */
export const LESSON_TOPICS = [...TOPICS, "q-learning", "logic", "neural"] as const;
export type LessonTopic = (typeof LESSON_TOPICS)[number];
