import { expect, test } from "vitest";
import "../browser-globals.ts";
import { GAMES } from "../../../src/catalog.ts";
import { CARDS } from "../../../src/web/games/cards.ts";

// The cards repeat each id and title so that the home page need not load the games.
test("the home page has one card for each game of the catalog, under its title", () => {
  const titlesOf = (games) => games.map(({ id, title }) => `${id}: ${title}`).sort();
  expect(titlesOf(CARDS)).toEqual(titlesOf(GAMES));
});
