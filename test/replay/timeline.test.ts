import { expect, it } from "vitest";
import { endlessRows } from "../../bench/endless-maze.mjs";
import { checkSetup } from "../../src/core/setup.ts";
import { classroom } from "../../src/games/classroom/index.ts";
import { dotMuncher } from "../../src/games/dot-muncher/index.ts";
import { buildMaze } from "../../src/maze/build.ts";
import { openReplay, recordReplay } from "../../src/replay/format.ts";
import { Timeline } from "../../src/replay/timeline.ts";
import { playAtRandom } from "./play.ts";

const maze = buildMaze(endlessRows(31, 4));

it("plays on from an earlier tick as if the rest had never happened", () => {
  for (const tick of [0, 599, 600, 601, 1300]) {
    const rewound = playAtRandom(dotMuncher, { maze }, 2000);
    const fresh = playAtRandom(dotMuncher, { maze }, tick);
    rewound.seek(tick);
    for (let more = 0; more < 1300; more++) {
      for (const timeline of [rewound, fresh]) timeline.play(more % 50 ? null : more % 100 ? "down" : "right");
    }
    rewound.seek(tick + 700);
    expect(rewound.state).toEqual(fresh.stateAt(tick + 700));
    expect(recordReplay(rewound)).toEqual(recordReplay(fresh));
  }
});

it("leaves a timeline alone when its branch plays on", () => {
  const timeline = playAtRandom(dotMuncher, { maze }, 2000);
  const before = [recordReplay(timeline), timeline.stateAt(1300)];
  const branch = timeline.branchAt(700);
  while (branch.length < 1500) branch.play("up");
  expect([recordReplay(timeline), timeline.stateAt(1300)]).toEqual(before);
  expect(openReplay(dotMuncher, recordReplay(branch)).length).toBe(1500);
});

it("loses nothing to a move that the rules refuse", () => {
  const timeline = playAtRandom(classroom, { maze }, 40);
  const before = recordReplay(timeline);
  timeline.seek(0);
  expect(() => timeline.play("up")).toThrow();
  expect(recordReplay(timeline)).toEqual(before);
});

it("still seeks truly after thinning its keyframes", () => {
  const truth = new Map();
  const timeline = playAtRandom(classroom, { maze }, 40_000, ({ state }) => {
    if (state.tick % 997 === 0) truth.set(state.tick, classroom.fingerprint(state));
  });
  expect(truth.size).toBe(40);
  for (const [tick, fingerprint] of truth) expect(classroom.fingerprint(timeline.stateAt(tick))).toEqual(fingerprint);
});

it("copies the state once in ten seconds, and replays at most that much to seek", () => {
  const calls = { clone: 0, step: 0 };
  const counted =
    (name) =>
    (...args) => {
      calls[name]++;
      return dotMuncher[name](...args);
    };
  const game = { ...dotMuncher, clone: counted("clone"), step: counted("step") };
  const timeline = new Timeline(game, checkSetup(game, { maze }));
  for (let tick = 0; tick < 108_000; tick++) timeline.play(null);
  expect(calls.clone).toBe(181);
  timeline.seek(107_999);
  expect(calls.step).toBe(108_000 + 599);
});
