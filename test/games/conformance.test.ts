/** Runs the tests of the `Game` contract, from conformance.ts, on every game. */
import { describe, expect, test } from "vitest";
import { findGame, GAMES } from "../../src/catalog.ts";
import { testConformance } from "./conformance.ts";

describe.each(GAMES)("$id", (game) => {
  test("is found by its id", () => expect(findGame(game.id)).toBe(game));
  testConformance(game);
});
