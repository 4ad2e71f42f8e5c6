import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { classroom } from "../../support/entries.ts";

/** The shard that each task of an array plays, given the variables that Slurm sets. */
function shardsOf(tasks, startOrder = tasks) {
  const cwd = classroom({}).at("");
  return startOrder.map((task) => {
    const env = {
      PATH: process.env.PATH,
      GHOSTLIGHT: "echo",
      SLURM_ARRAY_JOB_ID: "7",
      SLURM_ARRAY_TASK_ID: `${task}`,
      SLURM_ARRAY_TASK_COUNT: `${tasks.length}`,
      SLURM_ARRAY_TASK_MIN: `${tasks[0]}`,
      SLURM_ARRAY_TASK_MAX: `${tasks.at(-1)}`,
    };
    const { stdout } = spawnSync("bash", [resolve("examples/tournament.sbatch"), "class"], { cwd, env });
    return /^tournament class --shard (.*)\n$/.exec(`${stdout}`)[1];
  });
}

test.skipIf(process.platform === "win32")("the tasks of any Slurm array play every shard once", () => {
  const array = [...Array(32).keys()];
  expect(shardsOf(array)).toEqual(array.map((task) => `${task + 1}/32`));
  expect(shardsOf([3, 5])).toEqual(["1/2", "2/2"]);
  expect(shardsOf([3])).toEqual(["1/1"]);
  // Task 9 is started a second time, as after its node has failed.
  expect(shardsOf([3, 4, 9], [9, 3, 9, 4])).toEqual(["1/3", "2/3", "1/3", "3/3"]);
});
