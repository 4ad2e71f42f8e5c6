import { signal } from "@preact/signals";
import { describe, expect, test } from "vitest";
import { checkSetup } from "../../../src/core/setup.ts";
import { classroom } from "../../../src/games/classroom/index.ts";
import { dotMuncher } from "../../../src/games/dot-muncher/index.ts";
import { fourGhosts } from "../../../src/games/four-ghosts/index.ts";
import { Timeline } from "../../../src/replay/timeline.ts";
import { follow } from "../../../src/web/session/follow.ts";
import { Ranking } from "../../../src/web/session/ranking.ts";
import { Session } from "../../../src/web/session/Session.ts";
import { endingHeadline } from "../../../src/web/session/wording.ts";
import { cups } from "../../games/toy/cups.ts";

function running(game = fourGhosts) {
  const session = new Session(new Timeline(game, checkSetup(game, {})), { ranking: new Ranking() });
  session.resume();
  return session;
}

function showFrames(session, count, hertz = 60) {
  for (let frame = 0; frame < count; frame++) session.advance(1000 / hertz);
}

describe("time", () => {
  test.each([30, 60, 120, 144])("ten seconds at %i Hz are 600 ticks", (hertz) => {
    const session = running();
    showFrames(session, 10 * hertz, hertz);
    expect(session.state.tick).toBe(600);
  });

  test("a stall of a minute moves the game a tenth of a second", () => {
    const session = running();
    session.advance(60_000);
    expect(session.state.tick).toBe(6);
  });

  test.each([
    [0.25, 15, "it was slowed"],
    [4, 240, null],
  ])("a second at speed %f is %i ticks", (speed, ticks, unranked) => {
    const session = running();
    session.chooseSpeed(speed);
    showFrames(session, 60);
    expect(session.state.tick).toBe(ticks);
    expect(session.ranking.unranked.value).toBe(unranked);
  });
});

describe("who has control", () => {
  test("looking back lasts past the latest tick, until the player plays on", () => {
    const session = running();
    showFrames(session, 10);
    session.seek(8);
    session.resume();
    showFrames(session, 10);
    session.act("up");
    session.stepTick();
    expect([session.mode.value, session.timeline.length, session.isCaughtUp.value]).toEqual(["look-back", 10, true]);
    session.playOnFromHere();
    showFrames(session, 5);
    expect([session.mode.value, session.timeline.length, session.ranking.unranked.value]).toEqual(["play", 15, null]);
  });

  test.each([0.5, 4])("a speed of %f that was chosen for looking back stays out of live play", (speed) => {
    const session = running();
    showFrames(session, 10);
    session.seek(0);
    session.chooseSpeed(speed);
    session.resume();
    showFrames(session, 30);
    session.playOnFromHere();
    showFrames(session, 60);
    expect([session.state.tick, session.ranking.unranked.value]).toEqual([70, null]);
  });

  test("a pace that is put back before the start costs nothing", () => {
    const pace = signal(0.5);
    const timeline = new Timeline(fourGhosts, checkSetup(fourGhosts, {}));
    const session = new Session(timeline, { ranking: new Ranking(), pace: () => pace.value });
    expect(session.speed.value).toBe(0.5);
    pace.value = 1;
    session.resume();
    showFrames(session, 60);
    expect([session.state.tick, session.ranking.unranked.value]).toEqual([60, null]);
  });

  test("nobody can play on from a recording that is only to be watched", () => {
    const played = running();
    showFrames(played, 10);
    const session = new Session(played.timeline, { mode: "watch-only" });
    session.seek(5);
    session.playOnFromHere();
    expect([session.mode.value, session.canPlayOn.value, session.timeline.length]).toEqual(["watch-only", false, 10]);
  });

  test("an ending is the player's only if the player played it", () => {
    const [own, watched] = [running(classroom), running(classroom)];
    watched.seat(0, { name: "idle", decide: () => ({ action: "stop" }) });
    while (own.status.value === "playing") own.act("stop");
    while (watched.canRun()) watched.stepTick();
    const replay = new Session(own.timeline, { mode: "replay" });
    expect([own, watched, replay].map(endingHeadline)).toEqual([
      "You lose.",
      "The idle bot loses.",
      "The player loses.",
    ]);
  });
});

describe("input", () => {
  test("two presses within a tick both count, in order", () => {
    const session = running();
    session.act("right");
    session.act("up");
    showFrames(session, 3);
    expect(session.timeline.inputs).toEqual([
      { tick: 0, action: "right" },
      { tick: 1, action: "up" },
    ]);
  });

  test("a turn pressed early waits for its opening", () => {
    const session = running(dotMuncher);
    session.act("up");
    showFrames(session, 24);
    // From (9,15), the first opening upward on the left is at (7,15).
    expect(dotMuncher.snapshot(session.state).player).toEqual({ x: 7, y: 14, heading: "up" });
  });
});

describe("best scores", () => {
  test("pausing and looking back keep a game ranked; stepping and playing on from the past do not", () => {
    const [paused, stepped, rewound] = [running(), running(), running()];
    for (const session of [paused, stepped, rewound]) showFrames(session, 10);
    paused.seek(5);
    stepped.stepTick();
    rewound.seek(5);
    rewound.playOnFromHere();
    expect([paused, stepped, rewound].map((session) => session.ranking.unranked.value)).toEqual([
      null,
      "it was slowed",
      "it was rewound",
    ]);
  });

  test("a finished game may be looked over, but not played on, without losing its rank", () => {
    const session = running(classroom);
    while (session.status.value === "playing") session.act("stop");
    session.seek(1);
    expect(session.ranking.unranked.value).toBeNull();
    session.playOnFromHere();
    session.act("stop");
    expect(session.ranking.unranked.value).toBe("it was rewound");
    expect(session.timeline.length).toBe(2);
  });
});

test("a followed value is exact on every tick, and tells of changes alone", () => {
  const session = running();
  const seconds = follow(session, ({ tick }) => Math.floor(tick / 60));
  const heard = [];
  seconds.subscribe((value) => heard.push([session.timeline.state.tick, value]));
  showFrames(session, 130);
  session.seek(70);
  expect(heard).toEqual([
    [0, 0],
    [60, 1],
    [120, 2],
    [70, 1],
  ]);
});

test("each seat has its own controller, and a bot answers a person's move by itself", () => {
  const session = new Session(new Timeline(cups, checkSetup(cups, {})));
  session.seat(1, { name: "always c", decide: () => ({ action: "c" }) });
  for (const cup of ["a", "b"]) {
    session.act(cup);
    session.act("a");
    showFrames(session, 60);
  }
  expect(session.timeline.inputs.map(({ action }) => action)).toEqual(["a", "c", "b", "c"]);
  expect(session.running.value).toBe(false);
});
