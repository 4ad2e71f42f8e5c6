import { expect, it } from "vitest";
import { MISTAKES } from "../../../src/coach/mistakes.ts";
import { LESSON_TOPICS } from "../../../src/course/lessons/topics.ts";
import { CHAPTERS } from "../../../src/puzzles/campaign.ts";
import { TIPS } from "../../../src/web/review/tips.ts";

it.each(Object.keys(MISTAKES))("the tip for %s leads to a lesson or a chapter that exists", (kind) => {
  const { lesson, chapter } = TIPS[kind].source;
  expect(lesson ? LESSON_TOPICS : CHAPTERS.map(({ title }) => title)).toContain(lesson ?? chapter);
});
