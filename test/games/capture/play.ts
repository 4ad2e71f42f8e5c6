/**
 * Helps the tests of the team game Capture to start and play games. A seat is the number of one of the four figures.
 */
import { greedy } from "../../../src/bots/capture.ts";
import { SeatedBot } from "../../../src/bots/seated-bot.ts";
import { Random } from "../../../src/core/random.ts";
import { checkSetup } from "../../../src/core/setup.ts";
import { capture } from "../../../src/games/capture/index.ts";
import { buildMaze } from "../../../src/maze/build.ts";

const MOVES = { u: "up", d: "down", l: "left", r: "right", s: "stop" };

export const setupOn = (rows, options = {}, seed = 1) =>
  checkSetup(capture, { maze: buildMaze(rows), options: { first: 0, ...options }, seed });

export const startOn = (rows, options = {}, seed = 1) => capture.start(setupOn(rows, options, seed));

/** Plays whole rounds, with a letter a move for each seat. A seat with no letter left stops. Returns the events. */
export function play(state, ...bySeat) {
  const events = [];
  const recorder = { event: (event) => events.push(event), decision() {} };
  for (let round = 0; round < Math.max(...bySeat.map((letters) => letters.length)); round++) {
    for (let turn = 0; turn < 4; turn++) capture.step(state, MOVES[bySeat[state.seat]?.[round] ?? "s"], recorder);
  }
  return events;
}

/** Long enough to hide in, and cramped enough for catches. */
export const ALLEY = [
  "######################",
  "#1 ... .o.#  .. .. .4#",
  "# ##.## #    # ##.## #",
  "#3. .. ..  #.o. ... 2#",
  "######################",
];

/** Moves for both teams: `greedy`'s, but one in four at random. A lazy team's guard only wanders. */
export function eagerPlay(setup, isBlueLazy = false) {
  const random = Random.seeded(setup.seed, "tracker");
  const bots = [0, 1].map((team) => new SeatedBot(capture, setup, greedy, team));
  return (state) =>
    (isBlueLazy && state.seat === 3) || random.below(4) === 0
      ? random.pick(capture.legalActions(state))
      : bots[state.seat % 2].decide(state);
}
