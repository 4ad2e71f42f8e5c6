import { join } from "node:path";
import { expect, it } from "vitest";
import { ghostlight } from "../support/cli.ts";

it.each([
  ["mediumClassic", 0.97],
  ["originalClassic", 0.92],
])("Hunt's expert wins on %s at least %f of 300 games", (name, share) => {
  const maze = join(process.env.REFERENCE_DATA, "berkeley", `${name}.lay`);
  const { stdout } = ghostlight("run", "hunt", "--bot", "expert", "--games", "300", "--maze", maze, "--json");
  expect(JSON.parse(stdout).wins).toBeGreaterThanOrEqual(300 * share);
});
