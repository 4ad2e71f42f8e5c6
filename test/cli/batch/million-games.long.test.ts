import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { BIN, scratchFile } from "../../support/cli.ts";

const REPORT_PEAK = `
  if (require("worker_threads").isMainThread) process.on("exit", () => console.log("KB", process.resourceUsage().maxRSS));`;

test.each(["1", "2"])("a million games on %s jobs fit in 200 MB", (jobs) => {
  const args = [
    "--require",
    scratchFile("peak.cjs", REPORT_PEAK),
    BIN,
    "run",
    "classroom",
    "--games",
    "1000000",
    "--jobs",
    jobs,
  ];
  const output = execFileSync(process.execPath, args, { encoding: "utf8" });
  expect(output).toContain("1,000,000 games");
  expect(Number(/KB (\d+)/.exec(output)[1]) * 1024).toBeLessThan(200e6);
});
