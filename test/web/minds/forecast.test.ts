import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { HEADINGS } from "../../../src/core/directions.ts";
import { checkSetup } from "../../../src/core/setup.ts";
import { arcade } from "../../../src/games/arcade/index.ts";
import { dotMuncher } from "../../../src/games/dot-muncher/index.ts";
import { fourGhosts } from "../../../src/games/four-ghosts/index.ts";
import { Timeline } from "../../../src/replay/timeline.ts";
import { onFrame } from "../../../src/web/frames.ts";
import { forecast, RollingForecast } from "../../../src/web/minds/forecast.ts";
import { Minds } from "../../../src/web/minds/Minds.ts";
import { isOnWayTo } from "../../../src/web/minds/path.ts";
import { collectReports } from "../../../src/web/session/listen.ts";
import { Session } from "../../../src/web/session/Session.ts";
import { fakeDisplay } from "../frames.ts";

const start = (game, seed = 1) => game.start(checkSetup(game, { seed }));
const placeOf = ({ x, y }) => ({ x, y });
const placesIn = (game, state) => game.stage.scene(state).ghosts.map(placeOf);
const endsLife = ({ type }) => type === "life-lost" || type === "level-cleared";

/** Each ghost's place on every tick from now, for as long as it may be known, found by plainly playing on. */
function knowablePlaces(game, now) {
  const state = game.clone(now);
  const places = placesIn(game, state).map((place) => [place]);
  const unknown = new Set();
  while (state.tick < now.tick + 150 && state.status === "playing") {
    const { events, decisions } = collectReports((recorder) => game.step(state, null, recorder));
    if (events.some(endsLife)) break;
    for (const { type, ghost } of events) if (type === "ghost-caught") unknown.add(ghost);
    for (const { ghost, candidates } of decisions) {
      if (candidates.some(({ probability }) => probability !== null && probability < 1)) unknown.add(ghost);
    }
    placesIn(game, state).forEach((place, ghost) => {
      if (!unknown.has(ghost)) places[ghost].push(place);
    });
  }
  return places;
}

function expectTrue(paths, game, state) {
  knowablePlaces(game, state).forEach((places, ghost) => {
    const path = paths[ghost];
    expect(path.map(placeOf)).toEqual(path.map(({ tick }) => places[tick - state.tick]));
    // Places are sampled every third tick, so two may be missing from the end.
    expect(state.tick + places.length - 1 - (path.at(-1)?.tick ?? state.tick)).toBeLessThan(3);
    path.forEach((to, index) => {
      if (!to.from) return;
      if (index === 0) expect(isOnWayTo(to, places[0])).toBe(true);
      const from = path[index - 1] ?? places[0];
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      expect(Math.min(...places.map(({ x, y }) => Math.hypot(x - middle.x, y - middle.y)))).toBeLessThan(0.3);
    });
  });
}

describe("a forecast", () => {
  test("is where the ghosts then go", () => {
    const state = start(fourGhosts);
    while (state.tick < 250) fourGhosts.step(state, null);
    const paths = forecast(fourGhosts, state);
    while (state.tick < 400) fourGhosts.step(state, null);
    expect(paths.map((path) => placeOf(path.at(-1)))).toEqual(placesIn(fourGhosts, state));
  });

  test("gives away no random draw", () => {
    const orangePath = (seed) => forecast(dotMuncher, start(dotMuncher, seed))[3];
    for (let seed = 2; seed < 20; seed++) expect(orangePath(seed)).toEqual(orangePath(1));
  });
});

describe("a rolling forecast", () => {
  const stretch = fc.record({ press: fc.constantFrom(...HEADINGS), ticks: fc.integer({ min: 1, max: 90 }) });

  test.each([arcade, fourGhosts, dotMuncher])("stays true through a game of $title", (game) => {
    const stretches = fc.array(stretch, { minLength: 15, maxLength: 25 });
    const staysTrue = fc.property(fc.nat(), stretches, (seed, script) => {
      const state = start(game, seed);
      const rolling = new RollingForecast(game);
      for (const action of script.flatMap(({ press, ticks }) => [press, ...Array(ticks).fill(null)])) {
        if (state.status !== "playing") return;
        const { events } = collectReports((recorder) => game.step(state, action, recorder));
        if (action) rolling.noteInput();
        if (events.some(endsLife)) rolling.noteUpset();
        while (rolling.workOn(state));
        const paths = rolling.pathsFrom(state);
        if (action || state.tick % 7 === 0) expectTrue(paths, game, state);
      }
    });
    fc.assert(staysTrue, { numRuns: 3 });
  });

  test("plays one tick for a tick of play, while nothing is pressed", () => {
    let steps = 0;
    const step = (...parts) => {
      steps++;
      fourGhosts.step(...parts);
    };
    const rolling = new RollingForecast({ ...fourGhosts, step });
    const state = start(fourGhosts);
    for (; state.tick <= 100; fourGhosts.step(state, null)) {
      rolling.workOn(state);
      rolling.pathsFrom(state);
    }
    expect(steps).toBe(150 + 100);
  });

  test("catches up with a press though the game runs on faster than its parts are worked out", () => {
    const state = start(fourGhosts);
    const rolling = new RollingForecast(fourGhosts);
    rolling.pathsFrom(state);
    fourGhosts.step(state, "right");
    rolling.noteInput();
    while (rolling.workOn(state)) for (let tick = 0; tick < 12; tick++) fourGhosts.step(state, null);
    expect(state.tick).toBeLessThan(200);
    expectTrue(rolling.pathsFrom(state), fourGhosts, state);
  });
});

describe("Minds in play", () => {
  const { showFrames, spend, onLeaving } = fakeDisplay();

  test.each([
    ["two frames", 0, 2],
    ["sixteen frames with no time to spare", 5, 16],
  ])("shows what follows from a press within %s", (_, frameCostMs, frames) => {
    const session = new Session(new Timeline(fourGhosts, checkSetup(fourGhosts, {})));
    const minds = new Minds(session);
    onLeaving(
      minds.attach(),
      onFrame("update", (elapsedMs) => session.advance(elapsedMs)),
      onFrame("draw", () => minds.paths.peek() && spend(frameCostMs)),
    );
    session.resume();
    showFrames(100);
    session.act("right");
    showFrames(frames);
    expectTrue(minds.paths.peek(), fourGhosts, session.state);
  });
});
