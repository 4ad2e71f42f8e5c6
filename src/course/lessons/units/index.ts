/** All the short lessons that the app teaches, by topic. Their order is set in ../topics.ts. */
import type { LessonTopic } from "../topics.ts";
import { bayesLesson } from "./bayes.ts";
import { gamesLesson } from "./games.ts";
import { learningLesson } from "./learning.ts";
import type { Lesson } from "./lesson.ts";
import { logicLesson } from "./logic.ts";
import { neuralLesson } from "./neural.ts";
import { penLesson } from "./pen.ts";
import { qLearningLesson } from "./q-learning.ts";
import { searchLesson } from "./search.ts";
import { sensorsLesson } from "./sensors.ts";
import { targetsLesson } from "./targets.ts";
import { trackingLesson } from "./tracking.ts";
import { turnsLesson } from "./turns.ts";

export const LESSONS: Readonly<Record<LessonTopic, Lesson>> = {
  turns: turnsLesson,
  targets: targetsLesson,
  pen: penLesson,
  bayes: bayesLesson,
  sensors: sensorsLesson,
  tracking: trackingLesson,
  search: searchLesson,
  games: gamesLesson,
  learning: learningLesson,
  "q-learning": qLearningLesson,
  logic: logicLesson,
  neural: neuralLesson,
};
