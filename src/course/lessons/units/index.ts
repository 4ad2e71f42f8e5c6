/** All the short lessons that the app teaches, by topic. Their order is set in ../topics.ts. */
import type { LessonTopic } from "../topics.ts";
import { bayes } from "./bayes.ts";
import { games } from "./games.ts";
import { learning } from "./learning.ts";
import type { Lesson } from "./lesson.ts";
import { logic } from "./logic.ts";
import { neural } from "./neural.ts";
import { pen } from "./pen.ts";
import { qLearning } from "./q-learning.ts";
import { search } from "./search.ts";
import { sensors } from "./sensors.ts";
import { targets } from "./targets.ts";
import { tracking } from "./tracking.ts";
import { turns } from "./turns.ts";

export const LESSONS: Readonly<Record<LessonTopic, Lesson>> = {
  turns,
  targets,
  pen,
  bayes,
  sensors,
  tracking,
  search,
  games,
  learning,
  "q-learning": qLearning,
  logic,
  neural,
};
