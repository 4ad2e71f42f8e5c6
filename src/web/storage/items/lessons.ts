/** Stores how far the user has got in each of the app's interactive lessons. */

import * as v from "valibot";
import type { LessonTopic } from "../../../course/lessons/topics.ts";
import { stored } from "../stored.ts";

/** The version of the stored format. */
const VERSION = 1;

const PROGRESS = v.object({
  /** The step of the lesson that the user is on, from 0. */
  step: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /**
   * What the user answered when a step asked them to predict a result. The key is the step's title, so that a lesson
   * may gain or lose steps.
   */
  predictions: v.record(v.string(), v.string()),
  finished: v.boolean(),
});
export type LessonProgress = v.InferOutput<typeof PROGRESS>;

export const UNSTARTED: LessonProgress = { step: 0, predictions: {}, finished: false };

const byLesson = stored("lessons", VERSION, v.record(v.string(), PROGRESS), {});

export function progressIn(topic: LessonTopic): LessonProgress {
  return byLesson.value[topic] ?? UNSTARTED;
}

export function noteProgress(topic: LessonTopic, changes: Partial<LessonProgress>): void {
  byLesson.value = { ...byLesson.value, [topic]: { ...progressIn(topic), ...changes } };
}
