/** Checks what a review's sentences say against games that are played afresh from its `better` lists. */
import { expect } from "vitest";
import { findGame } from "../../src/catalog.ts";
import { Random } from "../../src/core/random.ts";
import type { Timeline } from "../../src/replay/timeline.ts";
import { playAtRandom } from "../replay/play.ts";
import { botGame, reviewOf } from "./play.ts";

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const OPPOSITES = { up: "down", down: "up", left: "right", right: "left" };

/** Plays a list for `trace --inputs` from tick 0, and notes the events and the player's tile after each tick. */
function trace({ game, setup }, inputs: string, until: number) {
  const actions = new Map(inputs.split(",").map((input) => input.split(":")) as [string, string][]);
  const { width, height } = setup.maze;
  const state = game.start(setup);
  const events = [];
  const tileNow = () => {
    const { x, y } = game.snapshot(state).player;
    return { x: (Math.round(x) + width) % width, y: (Math.round(y) + height) % height };
  };
  const tiles = [tileNow()];
  while (state.tick < until && state.status === "playing") {
    const tick = state.tick + 1;
    game.step(state, game.readAction(actions.get(String(state.tick))), {
      event: (event) => events.push({ ...event, tick }),
    });
    tiles.push(tileNow());
  }
  return { state, tiles, of: (type, after = 0) => events.filter((event) => event.type === type && event.tick > after) };
}

/** The ticks in "0.4 s" or "3 turns", and how far rounding may have moved them. */
function ticksIn(text: string) {
  const amount = Number.parseFloat(text);
  if (text.includes("turn")) return { ticks: amount, slack: 0 };
  return { ticks: amount * 60, slack: amount >= 10 ? 30 : 3.01 };
}

function expectSpan(text: string, ticks: number) {
  const said = ticksIn(text);
  expect(Math.abs(said.ticks - ticks)).toBeLessThanOrEqual(said.slack);
}

/** The tiles that someone would pass who followed the words from a tile. */
function followWords(words: string, start, { width, height }) {
  const tiles = [start];
  for (const [, heading, length] of words.matchAll(/(up|down|left|right) (\d+)/g)) {
    for (let step = 0; step < Number(length); step++) {
      const { x, y } = tiles.at(-1);
      tiles.push({ x: (x + STEPS[heading][0] + width) % width, y: (y + STEPS[heading][1] + height) % height });
    }
  }
  return tiles;
}

const withoutRepeats = (tiles) => tiles.filter(({ x, y }, at) => x !== tiles[at - 1]?.x || y !== tiles[at - 1]?.y);
const isAt = (place) => (event) => event.x === place.x && event.y === place.y;

function checkWayOut(timeline, moment, better, played) {
  const { tick, deathTick, safeUntil, message, cause, ghosts } = moment;
  const [death] = played.of("life-lost", tick);
  expect([death.tick, death.ghost]).toEqual([deathTick, ghosts[0]]);
  expect(better.state.tick).toBe(safeUntil);

  const [, opening, words, outcome] = /^(.+): (.+?)\. That whole way (.+)$/.exec(message);
  if (opening.includes("the last instant")) expect(deathTick - tick).toBeLessThan(0.2 * 60);
  else expectSpan(/chance (?:was )?(.+?) before the catch/.exec(opening)[1], deathTick - tick);
  const [, verb, heading] = /^(go|wait) (\w+)/.exec(words);
  const facing = timeline.game.snapshot(timeline.stateAt(tick)).player.heading;
  const going = OPPOSITES[facing] === heading ? "turn back" : `go ${heading}`;
  expect(moment.brief).toBe(`${opening}. First ${verb === "wait" ? "wait" : going}.`);
  if (outcome === "wins the game.") expect(better.state.status).toBe("won");
  else expectSpan(/at least (.+) more/.exec(outcome)[1], safeUntil - deathTick);

  const end = better.of("level-cleared", tick)[0]?.tick;
  const passed = withoutRepeats(better.tiles.slice(tick, end));
  expect(moment.way).toEqual(passed);
  expect(followWords(words, passed[0], timeline.setup.maze)).toEqual(passed);

  if (cause === "missed-pellet") expect(better.of("pellet", tick)).not.toEqual([]);
  if (cause === "missed-tunnel") {
    expect(passed.some(({ x, y }, at) => Math.hypot(x - passed[at - 1]?.x, y - passed[at - 1]?.y) > 1)).toBe(true);
  }
  if (cause === "standing-still") expect(withoutRepeats(played.tiles.slice(tick - 3, tick + 1))).toHaveLength(1);
  if (cause === "pincer") {
    expect(new Set(ghosts).size).toBe(2);
    const cast = timeline.game.snapshot(timeline.state).ghosts;
    for (const ghost of ghosts) expect(message.toLowerCase()).toContain(cast[ghost].name);
  }
}

function checkWastedPellet({ tick, places, message, until }, better, played) {
  expect(
    played
      .of("pellet")
      .filter(isAt(places[0]))
      .map((event) => event.tick),
  ).toContain(tick);
  const nextPellet = played.of("pellet", tick)[0]?.tick ?? Infinity;
  expect(played.of("ghost-caught", tick - 1).filter((event) => event.tick < nextPellet)).toEqual([]);
  expect(better.of("pellet", tick - 1)).toEqual([]);
  const [, dots, time] = /eats (\d+) dots in (.+), and keeps/.exec(message);
  const { ticks, slack } = ticksIn(time);
  expect(better.of("dot", until - ticks - slack).length).toBeGreaterThanOrEqual(Number(dots));
  expect(better.of("dot", until - ticks + slack).length).toBeLessThanOrEqual(Number(dots));
}

function checkStrandedDots({ tick, places, message }, better, played) {
  const [, dots, time] = /left (\d) dots? behind.+within (.+)\.$/.exec(message);
  expect(places).toHaveLength(Number(dots));
  const { ticks, slack } = ticksIn(time);
  for (const place of places) {
    expect(better.of("dot", tick).find(isAt(place)).tick).toBeLessThanOrEqual(tick + ticks + slack);
    const fetched = played.of("dot", tick).find(isAt(place));
    if (message.includes("never got back")) expect(fetched).toBeUndefined();
    else expect(fetched?.tick ?? Infinity).toBeGreaterThan(tick + 10 * ticks);
  }
}

/** Checks every moment of a chase's review, and returns the review. */
export function checkChaseClaims(timeline: Timeline) {
  const review = reviewOf(timeline);
  const inputs = timeline.inputs.map(({ tick, action }) => `${tick}:${action}`).join();
  const played = trace(timeline, inputs, timeline.length);
  expect(review.moments.length).toBeLessThanOrEqual(5);
  for (const moment of review.moments) {
    const better = trace(timeline, moment.better, moment.until);
    expect(better.tiles.slice(0, moment.from + 1)).toEqual(played.tiles.slice(0, moment.from + 1));
    expect(better.of("life-lost", moment.from)).toEqual([]);
    if (moment.kind === "last-way-out") checkWayOut(timeline, moment, better, played);
    else if (moment.kind === "wasted-pellet") checkWastedPellet(moment, better, played);
    else checkStrandedDots(moment, better, played);
  }
  return review;
}

/** By turns: keys pressed at random, even between tiles; the greedy bot; and the greedy bot, who then lets go. */
export function variedChase(id: string, seed: number) {
  const game = findGame(id);
  const ticks = game.pace === "real-time" ? 3000 : 300;
  if (seed % 3 === 0) return playAtRandom(game, { seed }, ticks);
  const timeline = botGame(id, "greedy", seed, { maxTicks: ticks });
  if (seed % 3 === 1) return timeline;
  return timeline.branchWith(Random.seeded(seed, "bot").below(timeline.length), [], ticks);
}
