import { expect, it } from "vitest";
import { playGame } from "../../../../src/bots/play.ts";
import { random } from "../../../../src/bots/random.ts";
import { findGame, GAMES } from "../../../../src/catalog.ts";
import { checkSetup } from "../../../../src/core/setup.ts";
import { fourGhosts } from "../../../../src/games/four-ghosts/index.ts";
import { summarizeMaze } from "../../../../src/maze/summary.ts";
import { checkTarget, gameWithRule } from "../../../../src/web/pages/workshop/ghost-rule.ts";
import { TEMPLATES } from "../../../../src/web/pages/workshop/templates.ts";
import { loaderHere } from "../../../support/guests.ts";

const load = (code: string) => loaderHere({ "bot.mjs": code }, { createLoopGuard: () => () => {} }).import("bot.mjs");
const play = (game, bot, maxTicks?: number) => playGame(game, checkSetup(game, {}), bot, maxTicks);
const botOf = async (name: string) => (await load(TEMPLATES.find((template) => template.name === name).code)).default;

it("First steps plays every game as the random bot does", async () => {
  const createBot = await botOf("First steps");
  for (const game of GAMES) expect(play(game, createBot, 100)).toEqual(play(game, random, 100));
});

it.each(["Nearest dot", "Look ahead"])("%s outscores the random bot in every chase", async (name) => {
  const createBot = await botOf(name);
  for (const game of GAMES.filter(({ stage, id }) => stage && id !== "outwit")) {
    const ticks = game.pace === "turn-based" ? 30 : 400;
    expect(play(game, createBot, ticks).score, game.id).toBeGreaterThan(play(game, random, ticks).score);
  }
});

it.each([
  ["Likeliest cell", "ghost-buster"],
  ["Tracker", "hunt"],
])("%s can win %s", async (name, id) => {
  const [game, createBot] = [findGame(id), await botOf(name)];
  expect([1, 2, 3].some((seed) => playGame(game, checkSetup(game, { seed }), createBot).ended === "won")).toBe(true);
});

it("Raid and guard beats a team that moves at random, from either side", async () => {
  const [game, createBot] = [findGame("capture"), await botOf("Raid and guard")];
  for (const seed of [1, 2]) {
    expect(playGame(game, checkSetup(game, { seed }), createBot, undefined, random).ended).toBe("won");
  }
});

it.each(TEMPLATES.filter(({ kind }) => kind === "rule"))("$name catches a random player", async ({ code }) => {
  const { target } = await load(code);
  const maze = summarizeMaze(fourGhosts.ownMaze);
  const game = gameWithRule([0, 1, 2, 3], (sighting) => checkTarget(target({ ...sighting, maze })));
  expect(play(game, random).ended).toBe("lost");
});

it("plays the classic game when Blinky is given his own rule", () => {
  const recast = gameWithRule([0], ({ player }) => checkTarget(player));
  const changed = gameWithRule([0], () => checkTarget({ x: 0, y: 0 }));
  expect(play(recast, random)).toEqual(play(fourGhosts, random));
  expect(play(changed, random)).not.toEqual(play(fourGhosts, random));
});
