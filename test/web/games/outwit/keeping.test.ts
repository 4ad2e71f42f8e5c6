import "../../browser-globals.ts";
import { beforeEach, expect, test, vi } from "vitest";
import { Controller } from "../../../../src/web/games/outwit/Controller.ts";
import { PLAN } from "../../../../src/web/games/outwit/plan.ts";
import { openGame } from "../../../../src/web/session/open.ts";
import { noteWin, puzzleWins } from "../../../../src/web/storage/items/puzzles.ts";
import { describeSavedGame, isUnfinished, savedGames } from "../../../../src/web/storage/items/saved-games.ts";
import { storage } from "../../browser-globals.ts";

// The board needs a canvas, and has no say in what is kept.
vi.mock("../../../../src/web/board/Animator.ts", () => ({ Animator: class {} }));

/** In First Steps, waiting is caught at once, and these moves win at par. */
const SOLUTION = ["left", "left", "up", "up", "right", "right"];

beforeEach(() => {
  storage.items.clear();
  puzzleWins.latest();
});

async function open(query, moves = []) {
  const { session, keeper } = await openGame(PLAN, new URLSearchParams(query));
  const controller = new Controller(session);
  for (const move of moves) controller.choose(move);
  return { session, keeper, controller };
}

const carryOnList = () =>
  savedGames
    .latest()
    .filter(isUnfinished)
    .map((saved) => describeSavedGame(saved).details);

test("Carry on lists a puzzle that was left after a catch", async () => {
  const { session } = await open("puzzle=first-steps", ["stop"]);
  expect([session.status.value, carryOnList()]).toEqual(["lost", ["Turn 1 · First Steps · today"]]);
});

test("Carry on gives the turn that is on screen after Undo and Reset", async () => {
  const { session, keeper, controller } = await open("puzzle=first-steps", SOLUTION.slice(0, 3));
  controller.undo();
  keeper.save();
  expect(carryOnList()).toEqual(["Turn 2 · First Steps · today"]);
  session.seek(0);
  keeper.save();
  expect(carryOnList()).toEqual(["Turn 0 · First Steps · today"]);
});

test("Carry on leaves out a puzzle that was won, in this game or in another", async () => {
  const { session, controller } = await open("puzzle=first-steps", SOLUTION);
  session.seek(0);
  controller.choose("left");
  expect(carryOnList()).toEqual([]);

  await open("puzzle=first-steps", ["left"]);
  expect(carryOnList()).toHaveLength(1);
  noteWin("first-steps", { turns: 6, par: 6 });
  expect(carryOnList()).toEqual([]);
});

test("a line that a bot began is not the player's own work, even after a reload, until it is reset", async () => {
  const watched = await open("puzzle=first-steps&bot=expert");
  for (let turn = 0; turn < 6; turn++) watched.session.stepTick();
  watched.controller.undo();
  watched.controller.choose("right");
  expect([watched.session.status.value, watched.controller.isOwnWork, carryOnList()]).toEqual(["won", false, []]);

  const { session, controller } = await open(`game=${watched.keeper.id.value}`);
  expect(controller.isOwnWork).toBe(false);
  session.seek(0);
  for (const move of SOLUTION) controller.choose(move);
  expect([session.status.value, controller.isOwnWork]).toEqual(["won", true]);
});
