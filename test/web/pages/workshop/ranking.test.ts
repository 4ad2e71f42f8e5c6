import { expect, test } from "vitest";
import { placesOf, rankGames } from "../../../../src/web/pages/workshop/ranking.ts";

const result = (ended, score, ticks) => ({ seed: 1, ended, score, ticks });

test.each([
  // Two wild busts lose with 13 credits left, and a careful win leaves 9.
  ["ghost-buster", result("lost", 13, 2), result("won", 9, 7)],
  // Being caught on turn 3 scores -3, and a win in 22 turns scores -22.
  ["outwit", result("lost", -3, 3), result("won", -22, 22)],
])("in %s a quick loss is charted and placed below a win", (game, loss, win) => {
  const [worst, best] = rankGames(game, [win, loss]);
  expect(best).toMatchObject({ ended: "won", score: win.score });
  expect(worst.score).toBeLessThan(best.score);
  const entrants = [
    [loss, loss],
    [win, loss],
    [win, win],
    [loss, win],
  ].map((results) => rankGames(game, results));
  expect(placesOf(entrants)).toEqual([4, 2, 1, 2]);
});
