// Ask the ghosts why they turned as they did, then check that a replay plays the same.
//   node examples/explain.mjs
import { createGame, loadReplay } from "ghostlight";

const game = createGame("dot-muncher", { seed: 1 });
while (game.tick < 10) game.step("left");

for (const { ghost, aim, candidates, chose } of game.explain()) {
  const scores = candidates.filter(({ score }) => score !== null).map(({ heading, score }) => `${heading} ${score}`);
  console.log(`${game.observe().ghosts[ghost].name} ${aim.reason}: ${[...scores, `goes ${chose}`].join(", ")}`);
}

const again = loadReplay(game.record());
console.log(`The replay ends on tick ${again.tick} with ${again.score} points.`);
