import fc from "fast-check";
import { expect, test } from "vitest";
import { forwardModel } from "../../src/bots/forward-model.ts";
import { Handles, nodeOf, replyToModelRequest } from "../../src/bots/model-requests.ts";
import { GAMES } from "../../src/catalog.ts";
import { Random } from "../../src/core/random.ts";
import { checkSetup } from "../../src/core/setup.ts";
import { ModelChannel, RemoteModel } from "../../src/guests/services/remote-model.ts";

const overTheWire = (data) => JSON.parse(JSON.stringify(data));
const factsOf = ({ agent, status, score, lives, dotsLeft, tick, legal, probabilities }) => ({
  ...{ agent, status, score, lives, dotsLeft, tick, legal, probabilities },
});

test.each(GAMES.filter(({ model }) => model))("$id: the remote model answers as the local one does", (game) => {
  const step = fc.tuple(fc.constantFrom("successor", "successor", "play", "clone", "snapshot", "observe"), fc.nat());
  const property = fc.property(fc.nat(), fc.array(step, { minLength: 10, maxLength: 30 }), (seed, steps) => {
    const state = game.start(checkSetup(game, { seed }));
    while (!game.awaitsAction(state)) game.step(state, null);
    const modelOf = () => forwardModel(game, state, Random.seeded(seed, "bot"));
    const handles = new Handles();
    const channel = new ModelChannel((request) => overTheWire(replyToModelRequest(handles, overTheWire(request))));
    const served = modelOf();
    let remote = new RemoteModel(channel.hold(handles.add(served)), overTheWire(nodeOf(served)));
    let local = modelOf();
    // Fetching a tree ahead draws chance in another order, so `play` and the noise of sonar are compared only until then.
    let hasSearched = false;
    const comparable = (seen) => JSON.stringify(seen, (key, value) => (hasSearched && key === "sonar" ? 0 : value));

    for (const [kind, number] of steps) {
      const move = local.legal[number % local.legal.length];
      if (move === undefined) break;
      if (kind === "play" && !hasSearched) for (const model of [local, remote]) model.play(move);
      if (kind === "successor") [local, remote, hasSearched] = [local.successor(move), remote.successor(move), true];
      if (kind === "clone") [local, remote] = [local.clone(), remote.clone()];
      if (kind === "snapshot") expect(comparable(remote.snapshot())).toEqual(comparable(local.snapshot()));
      if (kind === "observe") expect(comparable(remote.observe())).toEqual(comparable(local.observe()));
      expect(factsOf(remote)).toEqual(factsOf(local));
    }
    expect(() => remote.successor("sideways")).toThrow(/cannot play sideways/);
  });
  fc.assert(property, { numRuns: 15 });
});
