/** Helps the tests of the game Hunt to start and play games, and to measure how well beliefs are calibrated. */
import { Random } from "../../../src/core/random.ts";
import { checkSetup } from "../../../src/core/setup.ts";
import { hunt } from "../../../src/games/hunt/index.ts";
import { buildMaze } from "../../../src/maze/build.ts";

export function startHunt({ rows = null, seed = 1, ...options }: Record<string, unknown> = {}) {
  return hunt.start(checkSetup(hunt, { maze: rows && buildMaze(rows), seed, options }));
}

/** A player who mostly walks at random, and now and then busts a tile at random. */
export function roamer(seed, bustShare = 0.04) {
  const random = Random.seeded(seed, "bot");
  return (state) => {
    const busting = random.next() < bustShare;
    return random.pick(hunt.legalActions(state).filter(({ type }) => (type === "bust") === busting));
  };
}

export function meanAndError(samples) {
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const squares = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0);
  return { mean, error: Math.sqrt(squares / (samples.length - 1) / samples.length) };
}

/**
 * The belief in the true tile less the sum of squared beliefs, which is 0 on average for a calibrated tracker. Turns
 * of one game are not independent, so each game gives one sample: its total.
 */
export function calibrationGap(games, options, follow) {
  let inTruth = 0;
  let squared = 0;
  let count = 0;
  const totals = Array.from({ length: games }, (_, seed) => {
    const state = startHunt({ ...options, seed });
    const choose = roamer(seed);
    const teamAfterTurn = follow(state);
    const before = inTruth - squared;
    while (state.status === "playing") {
      hunt.step(state, choose(state));
      teamAfterTurn().forEach((tracker, ghost) => {
        if (!tracker) return;
        inTruth += tracker.belief[state.field.cells[state.ghosts[ghost].tile]];
        squared += tracker.belief.reduce((sum, chance) => sum + chance * chance, 0);
        count++;
      });
    }
    return inTruth - squared - before;
  });
  const { mean, error } = meanAndError(totals);
  return { inTruth: inTruth / count, squared: squared / count, standardErrors: Math.abs(mean) / error };
}
