/** The lessons' page: #/lessons lists them with the student's progress, and #/lessons/TOPIC opens one. */

import type { JSX } from "preact";
import { TOPIC_TITLES } from "../../../course/lessons/titles.ts";
import { LESSON_TOPICS, type LessonTopic } from "../../../course/lessons/topics.ts";
import { LESSONS } from "../../../course/lessons/units/index.ts";
import { href, type PageProps } from "../../router.ts";
import { progressIn } from "../../storage/items/lessons.ts";
import { TopBar } from "../../ui/Page.tsx";
import { isFinished, LessonView } from "./LessonView.tsx";
import { FigureThumbnail } from "./parts/FigureView.tsx";
import "./lessons.css";

export default function LessonsPage({ route }: PageProps): JSX.Element {
  const asked = route.path[1];
  const topic = LESSON_TOPICS.find((each) => each === asked);
  if (topic) return <LessonView key={topic} topic={topic} />;
  return (
    <div class="lessons">
      <TopBar title="Lessons" />
      <main>
        {asked && <p role="alert">There is no lesson at that address. Here they all are.</p>}
        <p class="dim">
          Make a prediction, see what the game’s own code does, then play with it. Each takes a few minutes.
        </p>
        <ol>
          {LESSON_TOPICS.map((each) => (
            <Card key={each} topic={each} />
          ))}
        </ol>
        <p>
          Teaching a class? <a href={href("homework")}>Set homework on these topics</a>.
        </p>
      </main>
    </div>
  );
}

function Card({ topic }: { topic: LessonTopic }): JSX.Element {
  const { predictions } = progressIn(topic);
  const finished = isFinished(topic);
  const started = Object.keys(predictions).length > 0;
  return (
    <li class="panel">
      <FigureThumbnail figure={LESSONS[topic].cover} />
      <div>
        <h2>
          <a href={href(`lessons/${topic}`)}>
            {LESSON_TOPICS.indexOf(topic) + 1}. {TOPIC_TITLES[topic]}
          </a>
        </h2>
        <p class="dim">{LESSONS[topic].teaser}</p>
        {started && <p class={finished ? "lessons-done" : "accent"}>{finished ? "✓ Finished" : "Started"}</p>}
      </div>
    </li>
  );
}
