/** What the Game contract promises, for any game. */
import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { expect, test } from "vitest";
import { forwardModel } from "../../src/bots/forward-model.ts";
import { InputError } from "../../src/core/errors.ts";
import type { Game, GameState } from "../../src/core/game.ts";
import { Random } from "../../src/core/random.ts";
import type { Decision, Recorder } from "../../src/core/recorder.ts";
import { seatsOf } from "../../src/core/seats.ts";
import { checkSetup } from "../../src/core/setup.ts";

/** A legal action when one is awaited and, in real time, now and then between. */
function chooseAction(game: Game, state: GameState, random: Random) {
  const legal = game.legalActions(state);
  return game.awaitsAction(state) || (legal.length > 0 && random.below(8) === 0) ? random.pick(legal) : null;
}

function expectPlainJson(value: unknown) {
  deepStrictEqual(JSON.parse(JSON.stringify(value)), value);
}

function waysToPlay(game: Game) {
  const TICKS = game.pace === "real-time" ? 1200 : 30;
  const start = (seed: number) => game.start(checkSetup(game, { seed }));
  const truthOf = (state: GameState) => JSON.stringify([game.snapshot(state), game.fingerprint(state)]);

  /** Plays on at random, and returns the actions. The same seed plays the same way from the same state. */
  function play(state: GameState, seed: number, ticks: number, recorder?: Recorder) {
    const random = Random.seeded(seed, "bot");
    const actions: unknown[] = [];
    while (state.status === "playing" && actions.length < ticks) {
      actions.push(chooseAction(game, state, random));
      game.step(state, actions.at(-1), recorder);
    }
    return actions;
  }

  /** Checks something at moments spread over random games. */
  function atAnyMoment(check: (state: GameState, seed: number) => void, numRuns = 15) {
    const property = fc.property(fc.maxSafeNat(), fc.nat(TICKS), (seed, ticks) => {
      const state = start(seed);
      play(state, seed, ticks);
      check(state, seed);
    });
    fc.assert(property, { numRuns });
  }

  return { TICKS, start, truthOf, play, atAnyMoment };
}

/** All that a seat is given must be the same in any state that it cannot tell from the real one. */
export function expectNothingLeaks(game: Game) {
  const { truthOf, atAnyMoment } = waysToPlay(game);
  const seats = seatsOf(game);
  let changed = 0;
  function givenTo(seat: number, state: GameState, seed: number) {
    const random = () => Random.seeded(seed, "tracker");
    const model = game.model && seat === seats.due(state) ? forwardModel(game, state, random()) : null;
    return [
      game.observe(state, seat),
      game.legalActions(state, seat),
      game.stage?.scene(state),
      game.beliefs?.ofSeat(state, seat),
      model?.snapshot(),
      model?.legal.map((move) => model.successor(move).observe()),
      truthOf(game.hidden.redraw(state, seat, random())),
    ];
  }
  atAnyMoment((state, seed) => {
    if (state.status !== "playing") return;
    for (let seat = 0; seat < seats.count; seat++) {
      const twin = game.hidden.redraw(state, seat, Random.seeded(seed, "sensors"));
      if (truthOf(twin) !== truthOf(state)) changed++;
      expect(givenTo(seat, twin, seed)).toEqual(givenTo(seat, state, seed));
    }
  }, 60);
  expect(changed).toBeGreaterThan(0);
}

export function testConformance(game: Game) {
  const { TICKS, start, truthOf, play, atAnyMoment } = waysToPlay(game);

  test("starts at tick 0 with options that are plain JSON", () => {
    const { options } = checkSetup(game, {});
    expect(start(1)).toMatchObject({ tick: 0, status: "playing" });
    expectPlainJson(options);
    expect(checkSetup(game, { options }).options).toEqual(options);
    expect(() => checkSetup(game, { options: { noSuchOption: 1 } })).toThrow(InputError);
  });

  test("gives the same game for the same seed and inputs, whatever is played in between", () => {
    atAnyMoment((other, seed) => {
      const first = start(seed);
      const second = start(seed);
      const actions = play(first, seed, TICKS);
      for (const action of actions) {
        game.step(second, action);
        play(other, second.tick, 1);
      }
      expect([second.tick, truthOf(second)]).toEqual([actions.length, truthOf(first)]);
    });
  });

  test("makes clones that play on alike, and share nothing that changes", () => {
    atAnyMoment((state, seed) => {
      const twin = game.clone(state);
      const untouched = game.clone(state);
      const before = truthOf(state);
      play(game.clone(state), state.tick, TICKS);
      expect(truthOf(state)).toBe(before);
      play(state, seed, TICKS);
      play(twin, seed, TICKS);
      expect([truthOf(twin), truthOf(untouched)]).toEqual([truthOf(state), before]);
    });
  });

  test("plays the same whether or not it is recorded, watched and explained", () => {
    atAnyMoment((state, seed) => {
      const quiet = game.clone(state);
      const decisions: Decision[] = [];
      for (const action of play(quiet, seed, TICKS / 3)) {
        game.step(state, action, { event() {}, decision: (decision) => decisions.push(decision) });
        if (state.tick % 5 === 0) game.observe(state);
        for (const look of Object.values(game.stage ?? {})) look(state);
      }
      expect(truthOf(state)).toBe(truthOf(quiet));
      const chosen = decisions.map(({ candidates, chose }) => candidates.find(({ heading }) => heading === chose));
      expect(chosen.filter((candidate) => candidate?.ruledOut !== null)).toEqual([]);
    });
  });

  test("takes every action that it calls legal, and has one whenever it awaits one", () => {
    atAnyMoment((state) => {
      if (state.status !== "playing") return;
      const legal = game.legalActions(state);
      expect(game.observe(state).legal).toEqual(legal);
      if (game.awaitsAction(state)) expect(legal.length).toBeGreaterThan(0);
      const ticksAfter = [...legal, ...(game.idles ? [null] : [])].map((action) => {
        const next = game.clone(state);
        game.step(next, action);
        return next.tick;
      });
      expect(new Set(ticksAfter)).toEqual(new Set([state.tick + 1]));
    });
  });

  test("reads back each action from its text and its JSON, and nothing from nonsense", () => {
    atAnyMoment((state) => {
      const legal = game.legalActions(state);
      const texts = legal.map((action) => game.writeAction(action));
      expect(texts.join(" ")).not.toMatch(/[,:]/);
      expect(texts.map((text) => game.readAction(text))).toEqual(legal);
      expect(JSON.parse(JSON.stringify(legal)).map((action) => game.readAction(action))).toEqual(legal);
    });
    for (const nonsense of [undefined, null, 3, "", "sideways", [], {}]) expect(game.readAction(nonsense)).toBeNull();
  });

  test("hands out plain JSON that neither later ticks nor its reader can tie to the game", () => {
    atAnyMoment((state, seed) => {
      const reports = [game.observe(state), game.snapshot(state)];
      const written = JSON.stringify(reports);
      expectPlainJson(reports);
      expect(game.fingerprint(state).every(Number.isSafeInteger)).toBe(true);

      const before = truthOf(state);
      scribbleOn(game.observe(state));
      expect([truthOf(state), JSON.stringify([game.observe(state), game.snapshot(state)])]).toEqual([before, written]);
      play(state, seed, TICKS);
      expect(JSON.stringify(reports)).toBe(written);
    });
  });

  test(game.hidden ? "gives a seat nothing that depends on what is hidden" : "hides nothing", () => {
    if (game.hidden) expectNothingLeaks(game);
    else atAnyMoment((state) => expect(game.observe(state)).toMatchObject(game.snapshot(state)));
  });

  test("lets only the seat that is due act, and tells each seat how it stands", () => {
    const { count, due, statusFor, scoreFor } = seatsOf(game);
    atAnyMoment((state) => {
      expect(game.observe(state, due(state))).toEqual(game.observe(state));
      expect([statusFor(state, 0), scoreFor(state, 0)]).toEqual([state.status, state.score]);
      for (let seat = 0; seat < count; seat++) {
        const { status, score, legal } = game.observe(state, seat);
        expect([status, score]).toEqual([statusFor(state, seat), scoreFor(state, seat)]);
        if (seat !== due(state)) expect([legal, game.legalActions(state, seat)]).toEqual([[], []]);
      }
    });
  });

  test("comes to an end, and then stays as it is", () => {
    for (const seed of [1, 2, 3]) {
      const state = start(seed);
      const actions = play(state, seed, 108_000);
      const final = truthOf(state);
      expect(state.status).toMatch(/won|lost|drawn/);
      game.step(state, actions.at(-1));
      expect(truthOf(state)).toBe(final);
    }
  });
}

/** Overwrites whatever can be overwritten, as a careless bot might. */
function scribbleOn(data: unknown) {
  if (typeof data !== "object" || data === null) return;
  for (const [key, part] of Object.entries(data)) {
    scribbleOn(part);
    Reflect.set(data, key, 0);
  }
}
