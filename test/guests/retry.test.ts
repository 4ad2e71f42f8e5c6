import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { withRetryAlone } from "../../src/guests/retry.ts";

test("an uncertain outcome is tried once more with nothing beside it, and the second outcome counts", async () => {
  let running = 0;
  const tries = [0, 0, 0, 0, 0, 0];
  const attemptOf = (task) => async () => {
    tries[task]++;
    let company = running++;
    for (let step = 0; step <= task; step++) {
      await setImmediate();
      company = Math.max(company, running - 1);
    }
    running--;
    return company;
  };
  // The even tasks fail in company. Task 4 is uncertain even when it is alone.
  const run = (task) => withRetryAlone(attemptOf(task), (company) => task === 4 || (task % 2 === 0 && company > 0));
  const inTurn = async (tasks) => [await run(tasks[0]), await run(tasks[1])];
  const outcomes = await Promise.all([inTurn([0, 1]), inTurn([2, 3]), inTurn([4, 5])]);
  expect(outcomes.map(([first]) => first)).toEqual([0, 0, 0]);
  expect(tries).toEqual([2, 1, 2, 1, 2, 1]);
});
