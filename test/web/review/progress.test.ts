import "../browser-globals.ts";
import { expect, it } from "vitest";
import { addToProgress, latestGames } from "../../../src/web/storage/items/progress.ts";

it("keeps the last 20 games of each kind, and each game's first ending", () => {
  for (let game = 1; game <= 22; game++) addToProgress("hunt", { id: `${game}`, mistakes: { "poor-bust": game } });
  addToProgress("hunt", { id: "22", mistakes: {} });
  addToProgress("arcade", { id: "23", mistakes: {} });
  const counts = latestGames("hunt").map(({ mistakes }) => mistakes["poor-bust"]);
  expect([counts.length, counts[0], counts.at(-1), latestGames("arcade").length]).toEqual([20, 3, 22, 1]);
});
