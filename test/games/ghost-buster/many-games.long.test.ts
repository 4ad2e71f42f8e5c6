/** Tests how well the expert bot plays Ghost Buster over thousands of games, through the command line. */
import { expect, it } from "vitest";
import { ghostlight } from "../../support/cli.ts";

function runExpert(sensors) {
  const flags = ["--bot", "expert", "--games", "2000", "--noise", "noisy", "--sensors", sensors, "--json"];
  const { results } = JSON.parse(ghostlight("run", "ghost-buster", ...flags).stdout);
  const won = results.filter(({ ended }) => ended === "won");
  // A lost game keeps nothing.
  return { share: won.length / 2000, credit: won.reduce((sum, { score }) => sum + score, 0) / 2000 };
}

it("the expert wins 99.5% of 2,000 games with both sensors, keeping 9 credits", () => {
  const { share, credit } = runExpert("color,direction");
  expect(share).toBeGreaterThanOrEqual(0.995);
  expect(credit).toBeGreaterThanOrEqual(9);
});

it("the expert wins 72% of 2,000 games with color alone", () => {
  expect(runExpert("color").share).toBeGreaterThanOrEqual(0.72);
});
