import { expect, test } from "vitest";
import { ghostlight } from "../../support/cli.ts";

test("bench gives each figure, and scales rates by the yardstick of the same run", () => {
  const { status, stdout } = ghostlight("bench", "hunt", "--seconds", "0.05", "--json");
  expect(status).toBe(0);
  const { yardstickStepsPerSecond, figures } = JSON.parse(stdout);
  expect(figures.map(({ name }) => name)).toEqual(["random bot", "file bot", "expert", "exact filter", "two jobs"]);
  for (const { value } of figures) expect(value).toBeGreaterThan(0);
  expect(figures[0].perThousandSteps).toBeCloseTo(figures[0].value / (yardstickStepsPerSecond / 1000));
});
