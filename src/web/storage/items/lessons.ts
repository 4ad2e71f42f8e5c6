/** How far the user has got in each lesson. */
import * as v from "valibot";
import type { LessonTopic } from "../../../course/lessons/topics.ts";
import { stored } from "../stored.ts";

const PROGRESS = v.object({
  step: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** The user's predictions, by the title of the step, so that a lesson may gain or lose steps. */
  predictions: v.record(v.string(), v.string()),
  finished: v.boolean(),
});
export type Progress = v.InferOutput<typeof PROGRESS>;

export const UNSTARTED: Progress = { step: 0, predictions: {}, finished: false };

const byLesson = stored("lessons", 1, v.record(v.string(), PROGRESS), {});

export function progressIn(topic: LessonTopic): Progress {
  return byLesson.value[topic] ?? UNSTARTED;
}

export function noteProgress(topic: LessonTopic, changes: Partial<Progress>): void {
  byLesson.value = { ...byLesson.value, [topic]: { ...progressIn(topic), ...changes } };
}
