/** The coach over many games. With COACH_FULL=1: 2,000 of Ghost Buster, and 500 of each chase. */
import { expect, it } from "vitest";
import { checkChaseClaims, variedChase } from "./claims.ts";
import { botGame, reviewOf } from "./play.ts";

const IS_FULL = Boolean(process.env.COACH_FULL);
const BUSTER_GAMES = IS_FULL ? 2000 : 300;
const CHASE_GAMES = IS_FULL ? 500 : 15;
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

it("finds that readings give the bits that they were expected to, in the mean", () => {
  const readings = seeds(BUSTER_GAMES)
    .flatMap((seed) => reviewOf(botGame("ghost-buster", seed % 2 ? "greedy" : "random", seed)).turns)
    .filter(({ expectedBits }) => expectedBits !== undefined);
  const gaps = readings.map(({ gainedBits, expectedBits }) => gainedBits - expectedBits);
  const standardError = Math.sqrt(sum(gaps.map((gap) => gap ** 2))) / gaps.length;
  const meanGap = sum(gaps) / gaps.length;
  if (IS_FULL) console.log({ readings: gaps.length, meanGap, standardError });
  expect(Math.abs(meanGap)).toBeLessThan(3 * standardError);
  expect(standardError).toBeLessThan(0.03);
});

it.each(["dot-muncher", "four-ghosts", "arcade", "classroom"])("says of %s only what its better lines do", (id) => {
  const titles = seeds(CHASE_GAMES)
    .flatMap((seed) => checkChaseClaims(variedChase(id, seed + 3)).moments)
    .map(({ title }) => title);
  if (IS_FULL) console.log(id, titles.length, new Set(titles));
  expect(new Set(titles).size).toBeGreaterThan(1);
});

it.each([
  ["ghost-buster", 20],
  ["hunt", 10],
  ["dot-muncher", 4],
  ["four-ghosts", 2],
  ["arcade", 2],
  ["classroom", 8],
])("finds fewer mistakes a tick in %s for the expert than for greedy, and for greedy than for random", (id, games) => {
  const [expert, greedy, random] = ["expert", "greedy", "random"].map((bot) => {
    const timelines = seeds(IS_FULL ? 3 * games : games).map((seed) => botGame(id, bot, seed));
    const mistakes = timelines.flatMap((timeline) => Object.values(reviewOf(timeline).mistakes));
    return sum(mistakes) / sum(timelines.map(({ length }) => length));
  });
  if (IS_FULL) console.log(id, { expert, greedy, random });
  expect(expert).toBeLessThan(greedy);
  expect(greedy).toBeLessThan(random);
});
