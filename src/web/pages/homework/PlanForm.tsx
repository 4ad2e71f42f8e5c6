/**
 * The forms in which a teacher chooses and edits a homework's plan: its title, topics, number of questions and seed.
 * The plan that is open is always the first in `homeworkPlans.value.plans`, which the browser stores. A plan's `each`
 * is the number of questions on each topic, and its seed picks the numbers in them.
 */

import type { JSX } from "preact";
import { MAX_QUESTIONS_PER_TOPIC, MAX_SEED } from "../../../course/homework/assignment.ts";
import { TOPIC_TITLES } from "../../../course/lessons/titles.ts";
import { type HomeworkTopic, TOPICS } from "../../../course/lessons/topics.ts";
import {
  blankPlan,
  changePlan,
  freshSeed,
  type HomeworkPlan,
  homeworkPlans,
  MAX_HOMEWORK_TITLE_CHARACTERS,
  removePlan,
  setPlans,
} from "../../storage/items/homework-plans.ts";
import { announceDeleted } from "../../storage/recently-deleted.ts";
import { notify } from "../../ui/notices.tsx";

/** A homework that has been handed out never changes. An edit makes a new one, and the teacher is told so. */
function change(changes: Partial<HomeworkPlan>): void {
  if (changePlan(changes) === "changed") return;
  const text = "This is a new homework, with its own numbers. The one that you handed out is kept.";
  notify(text, "title" in changes ? { label: "Only rename it", onChoose: renameInstead } : undefined);
}

/** Drops the new homework that an edit of the title made, and gives its title to the original. */
function renameInstead(): void {
  const [copy, original, ...others] = homeworkPlans.value.plans;
  if (!copy.handedOut) setPlans([{ ...original, title: copy.title }, ...others]);
}

export function PlanList(): JSX.Element {
  const { plans } = homeworkPlans.value;
  return (
    <div class="homework-form homework-pair">
      <label class="homework-list">
        Your homework
        <select
          value={0}
          onChange={({ currentTarget: { selectedIndex } }) =>
            setPlans([plans[selectedIndex], ...plans.toSpliced(selectedIndex, 1)])
          }
        >
          {plans.map(({ title, seed }, place) => (
            <option key={place} value={place}>
              {title.trim() || "Homework"} ({seed})
            </option>
          ))}
        </select>
      </label>
      <button type="button" onClick={() => setPlans([blankPlan(), ...plans])}>
        New homework
      </button>
      <button type="button" class="quiet" onClick={() => announceDeleted("The homework", removePlan())}>
        Remove
      </button>
    </div>
  );
}

export function PlanForm(): JSX.Element {
  const { title, seed, topics, each } = homeworkPlans.value.plans[0];
  function toggle(topic: HomeworkTopic): void {
    const chosen = topics.includes(topic) ? topics.filter((other) => other !== topic) : [...topics, topic];
    // A plan lists its topics in the order of TOPICS.
    change({ topics: TOPICS.filter((other) => chosen.includes(other)) });
  }
  function typeSeed({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const digits = input.value.replace(/\D/g, "");
    const maxDigits = `${MAX_SEED}`.length;
    change({ seed: Number(digits.slice(0, maxDigits)) });
  }
  return (
    <div class="homework-form">
      <label>
        Title
        <input
          dir="auto"
          placeholder="Homework"
          maxLength={MAX_HOMEWORK_TITLE_CHARACTERS}
          value={title}
          onInput={(event) => change({ title: event.currentTarget.value })}
        />
      </label>
      <fieldset>
        <legend>Topics</legend>
        {TOPICS.map((topic) => (
          <label key={topic}>
            <input type="checkbox" checked={topics.includes(topic)} onChange={() => toggle(topic)} />
            {TOPIC_TITLES[topic]}
          </label>
        ))}
      </fieldset>
      <div class="homework-pair">
        <label>
          Questions on each
          <select value={each} onChange={(event) => change({ each: Number(event.currentTarget.value) })}>
            {Array.from({ length: MAX_QUESTIONS_PER_TOPIC }, (_, index) => index + 1).map((count) => (
              <option key={count} value={count}>
                {count}
              </option>
            ))}
          </select>
        </label>
        <label>
          Seed
          <input inputMode="numeric" size={9} value={seed} onInput={typeSeed} />
        </label>
        <button type="button" onClick={() => change({ seed: freshSeed() })}>
          New numbers
        </button>
      </div>
    </div>
  );
}
