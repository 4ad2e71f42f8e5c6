// Bayes' rule by hand, checked against Ghost Buster's own belief; then the forward algorithm on two states.
//   node examples/bayes.mjs
import {
  createGame,
  entropyBits,
  ForwardFilter,
  informationGain,
  matrixTransition,
  readingLikelihood,
  standardSensors,
} from "ghostlight";

const sensors = standardSensors("noisy", ["color", "direction"]);
const game = createGame("ghost-buster", { seed: 1, options: { noise: "noisy" } });
const cells = game.observe().belief.flatMap((row, y) => row.map((_, x) => ({ x, y })));
const prior = game.observe().belief.flat();
const spot = { x: 6, y: 3 };
console.log(`A reading at (6, 3) should be worth ${informationGain(sensors, spot, cells, prior).toFixed(2)} bits.`);

game.step({ type: "sense", ...spot });
const { reading, belief } = game.observe();
const weights = cells.map(
  ({ x, y }, cell) => prior[cell] * readingLikelihood(sensors, reading, x - spot.x, y - spot.y),
);
const evidence = weights.reduce((sum, weight) => sum + weight);
const posterior = weights.map((weight) => weight / evidence);
console.log(`It reads ${reading.color}, ${reading.direction}.`);
console.log(
  `Bits left: ${entropyBits(posterior).toFixed(6)} by hand, ${entropyBits(belief.flat()).toFixed(6)} in the game.`,
);

// Rain lasts with chance 0.7. An umbrella is seen on 90% of wet days and 20% of dry ones.
const weather = matrixTransition([
  [0.7, 0.3],
  [0.3, 0.7],
]);
const filter = new ForwardFilter([0.5, 0.5]);
for (const day of [1, 2]) {
  filter.predict(weather);
  filter.update([0.9, 0.2]);
  console.log(`Umbrella on day ${day}: rain has chance ${filter.belief[0].toFixed(3)}.`);
}
