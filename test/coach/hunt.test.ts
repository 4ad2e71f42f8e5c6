import { describe, expect, it } from "vitest";
import { huntCoach } from "../../src/coach/hunt.ts";
import { playBetterLine } from "../../src/coach/lines.ts";
import { hunt } from "../../src/games/hunt/index.ts";
import { botGame, reviewOf, stagedGame } from "./play.ts";

const chancesAt = (timeline, tick) => hunt.observe(timeline.stateAt(tick)).chances;
const busts = (chances) => Object.entries<number>(chances).filter(([action]) => action.startsWith("bust"));
const steps = (chances) => Object.entries<number>(chances).filter(([action]) => !action.startsWith("bust"));

const expertGames = [];

/** The first position in the expert's games in which `choose` finds actions, with those played in it. */
function stage(choose: (chances: Record<string, number>) => string[] | undefined) {
  for (let seed = 1; seed <= 20; seed++) {
    expertGames[seed] ??= botGame("hunt", "expert", seed);
    const timeline = expertGames[seed];
    for (let tick = 0; tick < timeline.length && timeline.stateAt(tick).busts === 8; tick++) {
      const actions = choose(chancesAt(timeline, tick));
      if (!actions) continue;
      const inputs = actions.map((action, at) => ({ tick: tick + at, action: hunt.readAction(action) }));
      const { moments } = reviewOf(timeline.branchWith(tick, inputs, tick + inputs.length));
      return moments.filter((moment) => moment.tick === tick + 1).map(({ kind }) => kind);
    }
  }
  throw new Error("No such position came up.");
}
const between = (entries, low, high) => entries.find(([, chance]) => chance >= low && chance <= high)?.[0];
const best = (chances) => Math.max(...busts(chances).map(([, chance]) => chance));
const only = (action) => (action ? [action] : undefined);

// With all 8 busts for 4 ghosts, the expert holds out for 72%.
describe("mistakes", () => {
  it("a bust at under 50%, and not one at 60%", () => {
    const bustAt = (low, high) =>
      stage((chances) => (best(chances) < 0.7 ? only(between(busts(chances), low, high)) : undefined));
    expect(bustAt(0.3, 0.5)).toEqual(["poor-bust"]);
    expect(bustAt(0.58, 0.7)).toEqual([]);
  });

  it("a poor bust beside a good one, and not the good one", () => {
    const bustAt = (low, high) =>
      stage((chances) => (best(chances) > 0.8 ? only(between(busts(chances), low, high)) : undefined));
    expect(bustAt(0, 0.2)).toEqual(["wrong-bust"]);
    expect(bustAt(0.8, 1)).toEqual([]);
  });

  it("passing over a bust at 85%, and not one at 75%", () => {
    const waitAt = (low, high) =>
      stage((chances) => (best(chances) >= low && best(chances) <= high && chances.wait < 0.05 ? ["wait"] : undefined));
    expect(waitAt(0.85, 1)).toEqual(["missed-bust"]);
    expect(waitAt(0.6, 0.78)).toEqual([]);
  });

  it("a step at a risk of 30% beside a safe one, and not one at 15%", () => {
    const stepAt = (low, high) =>
      stage((chances) =>
        best(chances) < 0.8 && between(steps(chances), 0, 0.05) ? only(between(steps(chances), low, high)) : undefined,
      );
    expect(stepAt(0.3, 1)).toEqual(["risky-step"]);
    expect(stepAt(0.05, 0.2)).toEqual([]);
  });
});

it("names a bust's tile as the game does, from the player's own", () => {
  const { x, y } = hunt.observe(stagedGame("hunt", "", 0).state).player;
  const [moment] = reviewOf(stagedGame("hunt", `0:bust ${x - 1} ${y}`, 1)).moments;
  expect(moment.message).toMatch(/^Your bust at 1 left had a chance of 0%/);
});

it("gives the chances that the player saw, and better lines that do what they say", () => {
  const kinds = new Set();
  for (let seed = 1; seed <= 4; seed++) {
    const timeline = botGame("hunt", seed % 4 ? "greedy" : "random", seed);
    const { turns, moments } = reviewOf(timeline);
    for (const { tick, action, chance, risk, bestChance } of turns) {
      const chances = chancesAt(timeline, tick - 1);
      expect([chance ?? risk, bestChance]).toEqual([chances[action], expect.closeTo(best(chances), 8)]);
    }
    for (const moment of moments) {
      kinds.add(moment.kind);
      const { action } = stagedGame("hunt", moment.better, moment.until, { seed }).inputs.at(-1);
      const chances = chancesAt(timeline, moment.from);
      const isBust = action.type === "bust";
      const wanted = isBust ? best(chances) : Math.min(...steps(chances).map(([, risk]) => risk));
      expect(chances[hunt.writeAction(action)]).toBeCloseTo(wanted, 8);
      if (!isBust) expect(moment.message).toContain(action.heading ?? "waiting");
      expect(huntCoach.judge(moment, playBetterLine(timeline, moment)).isBetter).toBe(true);
      expect(huntCoach.judge(moment, timeline.branchAt(moment.tick)).isBetter).toBe(false);
    }
  }
  expect(kinds).toEqual(new Set(["poor-bust", "risky-step"]));
});
