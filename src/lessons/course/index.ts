import type { Topic } from "../topics.ts";
import { bayes } from "./bayes.ts";
import type { Lesson } from "./lesson.ts";
import { pen } from "./pen.ts";
import { sensors } from "./sensors.ts";
import { targets } from "./targets.ts";
import { tracking } from "./tracking.ts";
import { turns } from "./turns.ts";

export const LESSONS: Readonly<Record<Topic, Lesson>> = { turns, targets, pen, bayes, sensors, tracking };
