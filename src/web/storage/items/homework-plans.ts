/**
 * Stores the homework that a teacher has set, and their list of students, in the browser. A plan is the recipe from
 * which one homework's questions are generated.
 */

import * as v from "valibot";
import { type HomeworkAssignment, MAX_QUESTIONS_PER_TOPIC, MAX_SEED } from "../../../course/homework/assignment.ts";
import { TOPICS } from "../../../course/lessons/topics.ts";
import { href } from "../../router.ts";
import { type DeletedItem, deletable } from "../recently-deleted.ts";
import { askToKeepStorage, stored } from "../stored.ts";

export const MAX_HOMEWORK_TITLE_CHARACTERS = 80;

/** A homework as it is set for students. */
export interface TitledHomework {
  readonly assignment: HomeworkAssignment;
  readonly title: string;
}

const PLAN = v.object({
  title: v.string(),
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SEED)),
  topics: v.array(v.picklist(TOPICS)),
  /** How many questions there are on each topic. */
  each: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_QUESTIONS_PER_TOPIC)),
  /** Whether the homework's link may have reached students. Version 1 did not say. */
  handedOut: v.optional(v.boolean(), true),
});
export type HomeworkPlan = v.InferOutput<typeof PLAN>;

const COURSE = v.object({
  /** Every homework. The one that is open on the teacher's page comes first. */
  plans: v.pipe(v.array(PLAN), v.nonEmpty()),
  /** The list of students, as the teacher typed it. */
  roster: v.string(),
});

const FORMAT_VERSION = 2;
/** Version 1 held a single plan. */
const FROM_VERSION_1 = v.pipe(
  v.object({ ...PLAN.entries, roster: v.string() }),
  v.transform(({ roster, ...plan }) => ({ plans: [plan], roster })),
);

export function freshSeed(): number {
  return Math.floor(Math.random() * 1e6);
}

export function blankPlan(): HomeworkPlan {
  return { title: "", seed: freshSeed(), topics: [...TOPICS], each: 1, handedOut: false };
}

/** All that is stored: the plans and the list of students. */
export const homeworkPlans = stored("homework-plan", FORMAT_VERSION, v.union([COURSE, FROM_VERSION_1]), {
  plans: [blankPlan()],
  roster: "",
});

export function setPlans(plans: HomeworkPlan[]): void {
  homeworkPlans.value = { ...homeworkPlans.value, plans };
}

/** Changes the open homework. One that was handed out stays as it is, and the change "branches" a new one from it. */
export function changePlan(changes: Partial<HomeworkPlan>): "changed" | "branched" {
  const [shown, ...others] = homeworkPlans.value.plans;
  if (shown.handedOut) setPlans([{ ...shown, seed: freshSeed(), ...changes, handedOut: false }, shown, ...others]);
  else setPlans([{ ...shown, ...changes }, ...others]);
  return shown.handedOut ? "branched" : "changed";
}

const keepDeletedPlan = deletable<HomeworkPlan>({
  id: "homework-plan",
  heading: "Homework that you set",
  schema: PLAN,
  describe: ({ title, seed, topics }) => ({
    title: title.trim() || "Homework",
    details: `Seed ${seed}: ${topics.join(", ")}`,
  }),
  restore(plan) {
    // `latest` reads the storage again, in case another tab has changed it.
    setPlans([plan, ...homeworkPlans.latest().plans]);
    // This is the address of the page for the restored homework.
    return href("homework");
  },
});

/** Moves the open homework to Recently deleted. */
export function removePlan(): DeletedItem {
  const [shown, ...others] = homeworkPlans.latest().plans;
  const entry = keepDeletedPlan(shown, "deleted");
  setPlans(others.length > 0 ? others : [blankPlan()]);
  return entry;
}

/** Notes that the open homework's link may have reached students, so that it is never changed again. */
export function handOut(): void {
  askToKeepStorage();
  if (!homeworkPlans.value.plans[0].handedOut) changePlan({ handedOut: true });
}
