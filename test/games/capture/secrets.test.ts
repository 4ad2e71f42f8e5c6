/** The conformance suite compares a game with a redrawn copy. These compare two real games with different pasts. */
import { expect, test } from "vitest";
import { SeatedBot } from "../../../src/bots/seated-bot.ts";
import { capture } from "../../../src/games/capture/index.ts";
import { expectNothingLeaks } from "../conformance.ts";
import { play, setupOn } from "./play.ts";

// Red stays on the middle row, so it hears the same whether blue goes up or down.
const FORK = [
  "######################",
  "#.                  .#",
  "#31                24#",
  "#.                  .#",
  "######################",
];

/** All that red's bot can get hold of, after blue's moves. */
function givenToRed(game, blue, sonarDrawsLater = 0) {
  const setup = setupOn(FORK);
  const state = game.start(setup);
  play(state, "", blue, "", blue);
  for (let draw = 0; draw < sonarDrawsLater; draw++) state.random.next();
  let given = "";
  const spy = (context) => ({
    act(observation, model) {
      const before = [observation, context, { ...model }, model.observe(), model.beliefs(), model.suppose().snapshot()];
      const next = model.successor("stop");
      const rollout = model.clone();
      rollout.play("right");
      const models = [model, next, rollout].map((each) => [
        each.snapshot(),
        each.observe(),
        each.beliefs(),
        each.legal,
      ]);
      given = JSON.stringify([before, models, context.random()]);
      return "stop";
    },
  });
  new SeatedBot(game, setup, spy).decide(state);
  return given;
}

test("a bot is given the same wherever its hidden opponents went", () => {
  expect(givenToRed(capture, "lull")).toBe(givenToRed(capture, "ldll"));
});

test("a bot is given the same whatever the sonar will draw next", () => {
  expect(givenToRed(capture, "lull", 3)).toBe(givenToRed(capture, "lull"));
});

const LEAKS = {
  observation: {
    observe: (state, seat) => ({ ...capture.observe(state, seat), y: capture.snapshot(state).runners[1].y }),
  },
  model: { hidden: { ...capture.hidden, redraw: (state) => capture.clone(state) } },
  beliefs: { beliefs: { ofSeat: (state) => capture.beliefs.ofSeat(state, 1) } },
};

test.each(Object.keys(LEAKS))("a leak through the %s would be noticed", (way) => {
  const leaky = { ...capture, ...LEAKS[way] };
  expect(givenToRed(leaky, "lull")).not.toBe(givenToRed(leaky, "ldll"));
  expect(() => expectNothingLeaks(leaky)).toThrow();
});
