/** The homework that a teacher has set, and their class list. */
import * as v from "valibot";
import { type Assignment, MAX_EACH, MAX_SEED } from "../../../course/homework/assignment.ts";
import { TOPICS } from "../../../course/lessons/topics.ts";
import { href } from "../../router.ts";
import { type DeletedItem, deletable } from "../recently-deleted.ts";
import { askToKeepStorage, stored } from "../stored.ts";

export const MAX_TITLE_LENGTH = 80;

export interface SetHomework {
  readonly assignment: Assignment;
  readonly title: string;
}

const PLAN = v.object({
  title: v.string(),
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SEED)),
  topics: v.array(v.picklist(TOPICS)),
  each: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_EACH)),
  /** Whether the homework's link may have reached a class. Version 1 did not say. */
  handedOut: v.optional(v.boolean(), true),
});
export type Plan = v.InferOutput<typeof PLAN>;

const COURSE = v.object({
  /** The homework on show comes first. */
  plans: v.pipe(v.array(PLAN), v.nonEmpty()),
  roster: v.string(),
});

const FROM_VERSION_1 = v.pipe(
  v.object({ ...PLAN.entries, roster: v.string() }),
  v.transform(({ roster, ...plan }) => ({ plans: [plan], roster })),
);

export function freshSeed(): number {
  return Math.floor(Math.random() * 1e6);
}

export function blankPlan(): Plan {
  return { title: "", seed: freshSeed(), topics: [...TOPICS], each: 1, handedOut: false };
}

export const course = stored("homework-plan", 2, v.union([COURSE, FROM_VERSION_1]), {
  plans: [blankPlan()],
  roster: "",
});

export function setPlans(plans: Plan[]): void {
  course.value = { ...course.value, plans };
}

/** Changes the homework on show. One that a class may have stays as it is, and the change makes a new one. */
export function changePlan(changes: Partial<Plan>): "changed" | "branched" {
  const [shown, ...others] = course.value.plans;
  if (shown.handedOut) setPlans([{ ...shown, seed: freshSeed(), ...changes, handedOut: false }, shown, ...others]);
  else setPlans([{ ...shown, ...changes }, ...others]);
  return shown.handedOut ? "branched" : "changed";
}

const keepDeletedPlan = deletable<Plan>({
  id: "homework-plan",
  heading: "Homework that you set",
  schema: PLAN,
  describe: ({ title, seed, topics }) => ({
    title: title.trim() || "Homework",
    details: `Seed ${seed}: ${topics.join(", ")}`,
  }),
  restore(plan) {
    setPlans([plan, ...course.latest().plans]);
    return href("homework");
  },
});

/** Removes the homework on show. */
export function removePlan(): DeletedItem {
  const [shown, ...others] = course.latest().plans;
  const entry = keepDeletedPlan(shown, "deleted");
  setPlans(others.length > 0 ? others : [blankPlan()]);
  return entry;
}

export function handOut(): void {
  askToKeepStorage();
  if (!course.value.plans[0].handedOut) changePlan({ handedOut: true });
}
