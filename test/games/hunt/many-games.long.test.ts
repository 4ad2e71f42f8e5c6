/** Tests that the Bayes filter that tracks Hunt's unseen ghosts is calibrated, with several choices of sensors. */
import { expect, it } from "vitest";
import { calibrationGap } from "./play.ts";

it.each([
  { sensors: ["color", "direction"] },
  { sensors: ["color"] },
  { sensors: ["sonar"] },
  { sensors: ["direction"], noise: "exact" },
  { sensors: [] },
])("Hunt's filter is calibrated over 1,000 games with %j", (options) => {
  const { inTruth, squared, standardErrors } = calibrationGap(1000, options, (state) => () => state.trackers);
  console.log(
    `true tile ${inTruth.toFixed(4)}, squares ${squared.toFixed(4)}, ${standardErrors.toFixed(1)} errors apart`,
  );
  expect(standardErrors).toBeLessThan(3);
});
