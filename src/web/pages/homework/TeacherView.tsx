/**
 * The teacher's homework page, in three steps: choose the questions, hand out the link, and mark the answer files. The
 * browser stores the teacher's homework in `homeworkPlans`, with the open one first, and students' answers in
 * `storedAnswers`. A plan is one homework's title, topics and seed. In a link, the parameter `set` is the homework's
 * id.
 */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { writeAssignment } from "../../../course/homework/assignment.ts";
import { fullLink, href } from "../../router.ts";
import { handOut, homeworkPlans, setPlans } from "../../storage/items/homework-plans.ts";
import { storedAnswers } from "../../storage/items/homework-work.ts";
import { ClassLink } from "../../ui/ClassLink.tsx";
import { copyLink } from "../../ui/files.ts";
import { Page } from "../../ui/Page.tsx";
import { MarkingSection } from "./MarkingSection.tsx";
import { PlanForm, PlanList } from "./PlanForm.tsx";

export function TeacherView(): JSX.Element {
  // The first homework has a random seed. Storing it at once keeps its link the same after a reload.
  useEffect(() => setPlans(homeworkPlans.value.plans), []);
  return (
    <Page title="Homework">
      <p>
        Send one link, and every student gets the same kinds of question with their own numbers. No accounts, and
        nothing leaves their devices until they hand in a file.
      </p>
      <p class="homework-caveat">
        <b>This is practice, not a secure exam.</b> The questions are worked out in the student’s browser, so anyone who
        looks can find the answers.
      </p>
      <StartedHomework />
      <h2>1. Choose the questions</h2>
      <PlanList />
      <PlanForm />
      <h2>2. Hand it out</h2>
      <HandOut />
      <h2>3. Mark it</h2>
      <MarkingSection />
    </Page>
  );
}

/** Lists the homework that was started in this browser, for a student who has lost the link. */
function StartedHomework(): JSX.Element | null {
  const titles = new Map(storedAnswers.value.map(({ homework, title }) => [homework, title]));
  if (titles.size === 0) return null;
  return (
    <details>
      <summary>Homework started in this browser ({titles.size})</summary>
      <ul>
        {[...titles].map(([set, title]) => (
          <li key={set} class="homework-wrap">
            <a href={href("homework/do", { set, title })}>{title}</a>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** Shows the open homework's link. Any use of it calls `handOut`, so that the homework is never changed again. */
function HandOut(): JSX.Element {
  const [plan] = homeworkPlans.value.plans;
  const { title, topics, each: questionsPerTopic } = plan;
  if (topics.length === 0) return <p role="alert">Pick at least one topic.</p>;
  const params = { set: writeAssignment(plan), title: title.trim() };
  const link = fullLink("homework/do", params);
  const count = topics.length * questionsPerTopic;
  return (
    <div class="homework-form">
      <ClassLink
        label={`The link for your class: ${count} ${count === 1 ? "question" : "questions"}`}
        link={link}
        onFocus={handOut}
      />
      <div class="row">
        <button
          type="button"
          class="primary"
          onClick={() => {
            handOut();
            copyLink(link);
          }}
        >
          Copy the link
        </button>
        <a class="button" href={href("homework/do", params)} onClick={handOut}>
          Try it as a student
        </a>
        <a class="button" href={href("homework/print", params)} onClick={handOut}>
          Print sheets and keys
        </a>
      </div>
    </div>
  );
}
