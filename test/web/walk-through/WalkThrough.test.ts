import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { WalkThrough } from "../../../src/web/walk-through/WalkThrough.ts";

const STEPS = [{ text: "Move", until: ["step", "wait"] }, { text: "Look" }, { text: "Bust", until: ["bust"] }];

test("a step ends only on a deed that it asks for, or on Next, and the last one ends the walk-through", () => {
  const reached = signal(0);
  const walkThrough = new WalkThrough(STEPS, reached);
  const after = (deed) => {
    walkThrough.report(deed);
    return walkThrough.index.value;
  };
  expect(["bust", "wait", "step", "bust"].map(after)).toEqual([0, 1, 1, 1]);
  walkThrough.next();
  expect(["step", "bust", "bust"].map(after)).toEqual([2, null, null]);
  expect(reached.value).toBe(null);
});

test("a reload finds the step that was reached, and a new game starts an unfinished walk-through again", () => {
  const reached = signal(0);
  new WalkThrough(STEPS, reached).next();
  const reloaded = new WalkThrough(STEPS, reached);
  expect(reloaded.index.value).toBe(1);
  reloaded.restartIfUnfinished();
  expect(reloaded.index.value).toBe(0);
});

test("once skipped it stays away, until it is asked for from its first step", () => {
  const reached = signal(0);
  const walkThrough = new WalkThrough(STEPS, reached);
  walkThrough.next();
  walkThrough.finish();
  walkThrough.restartIfUnfinished();
  expect(new WalkThrough(STEPS, reached).index.value).toBe(null);
  walkThrough.restart();
  expect(walkThrough.index.value).toBe(0);
});
