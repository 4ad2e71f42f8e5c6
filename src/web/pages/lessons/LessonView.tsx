/**
 * Takes a student through one lesson and stores their progress. Each step is a question to predict or a toy (an
 * interactive figure), and a recap comes last.
 */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TOPIC_TITLES } from "../../../course/lessons/titles.ts";
import { LESSON_TOPICS, type LessonTopic } from "../../../course/lessons/topics.ts";
import { LESSONS } from "../../../course/lessons/units/index.ts";
import type { PredictionStep } from "../../../course/lessons/units/lesson.ts";
import { href } from "../../router.ts";
import { noteProgress, progressIn, UNSTARTED } from "../../storage/items/lessons.ts";
import { TopBar } from "../../ui/Page.tsx";
import { QuestionView } from "./parts/QuestionView.tsx";
import { StepHeading, Stepper, type StepperItem } from "./parts/StepLayout.tsx";
import { ToyView } from "./ToyView.tsx";

const RECAP_TITLE = "What you found";

/** Whether every prediction has been made, in any order. A lesson stays finished if it later gains a step. */
export function isFinished(topic: LessonTopic): boolean {
  const { finished, predictions } = progressIn(topic);
  return finished || LESSONS[topic].steps.every((step) => "toy" in step || step.title in predictions);
}

export function LessonView({ topic }: { topic: LessonTopic }): JSX.Element {
  const { steps } = LESSONS[topic];
  // `predictions` has the student's answers so far, by the title of their step.
  const { predictions, step: storedIndex } = progressIn(topic);
  const finished = isFinished(topic);
  const index = Math.min(storedIndex, steps.length);
  const step = steps.at(index);
  const goTo = (to: number): void => noteProgress(topic, { step: to, finished });
  const stops = [...steps.map(({ title }) => title), RECAP_TITLE].map(
    (label): StepperItem => ({ label, state: finished || label in predictions ? "done" : "open" }),
  );
  const next = (
    <div class="step-actions">
      <button type="button" class="primary" onClick={() => goTo(index + 1)}>
        Next
      </button>
    </div>
  );
  function currentStep(): JSX.Element {
    if (!step) return <Recap topic={topic} />;
    if ("toy" in step) {
      return (
        <ToyView key={index} step={step}>
          {next}
        </ToyView>
      );
    }
    return <PredictionView key={index} topic={topic} step={step} next={next} />;
  }
  return (
    <div class="steps lesson">
      <TopBar title={TOPIC_TITLES[topic]} back={{ href: href("lessons"), label: "All lessons" }} />
      <main>
        <Stepper label="Steps" stops={stops} current={index} onPick={goTo} />
        {currentStep()}
      </main>
    </div>
  );
}

/** Asks for a prediction, and then shows the step's `moral`, which is what to learn from the answer. */
function PredictionView({
  topic,
  step,
  next,
}: {
  topic: LessonTopic;
  step: PredictionStep;
  next: JSX.Element;
}): JSX.Element {
  const [draft, setDraft] = useState("");
  const { predictions } = progressIn(topic);
  return (
    <QuestionView
      title={step.title}
      question={step.question}
      answer={predictions[step.title] ?? draft}
      answered={step.title in predictions}
      submitLabel="Reveal"
      isAnswerOptional
      onInput={setDraft}
      onSubmit={() => noteProgress(topic, { predictions: { ...predictions, [step.title]: draft.trim() } })}
    >
      <div class="step-ending">
        <p class="step-moral">{step.moral}</p>
        {next}
      </div>
    </QuestionView>
  );
}

/** The last page, with links to what comes next. `new` in a game's link starts a new game in place of a saved one. */
function Recap({ topic }: { topic: LessonTopic }): JSX.Element {
  const { takeaways, game, project } = LESSONS[topic];
  const following = LESSON_TOPICS.at(LESSON_TOPICS.indexOf(topic) + 1);
  return (
    <section class="step-solo">
      <StepHeading>{RECAP_TITLE}</StepHeading>
      <ul>
        {takeaways.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <p class="step-moral">{(game ?? project)?.tip}</p>
      <div class="step-actions">
        {game && (
          <a class="button primary" href={href(`play/${game.id}`, { ...game.params, new: 1 })}>
            Play {game.title}
          </a>
        )}
        {project && (
          <a class="button primary" href={href(`projects/${project.id}`)}>
            Start the project
          </a>
        )}
        <a class="button" href={href(following ? `lessons/${following}` : "lessons")}>
          {following ? "Next lesson" : "All lessons"}
        </a>
        <button type="button" class="quiet" onClick={() => noteProgress(topic, UNSTARTED)}>
          Start over
        </button>
      </div>
    </section>
  );
}
