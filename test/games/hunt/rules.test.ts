/** Tests the rules of Hunt, the game of busting (catching) unseen ghosts: the start, a turn and the ghosts' moves. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LEFT, RIGHT } from "../../../src/core/directions.ts";
import { Random } from "../../../src/core/random.ts";
import { hunt } from "../../../src/games/hunt/index.ts";
import { moveGhost, PERSONALITIES } from "../../../src/games/hunt/motion.ts";
import { buildMaze } from "../../../src/maze/build.ts";
import { movesOf } from "./histories.ts";
import { roamer, startHunt } from "./play.ts";

/** All four ghosts start at its far end, and can only come straight at the player. */
const corridor = (length) => ["#".repeat(length + 3), `#P${" ".repeat(length)}#`, "#".repeat(length + 3)];
const play = (state, ...actions) => {
  const events = [];
  for (const action of actions) hunt.step(state, hunt.readAction(action), { event: (event) => events.push(event) });
  return events.map(({ type }) => type).filter((type) => type !== "reading");
};

describe("the set-up", () => {
  it("has 8 busts, 3 lives, 300 turns, and noisy color and direction", () => {
    const state = startHunt();
    expect(hunt.observe(state)).toMatchObject({ busts: 8, lives: 3, turnsLeft: 300, player: { heading: "left" } });
    play(state, "wait");
    expect(Object.keys(hunt.observe(state).ghosts[0].reading)).toEqual(["color", "direction"]);
  });

  it("draws every personality and heading, and tiles from 8 away that the player can reach", () => {
    const rows = ["##############", "#P         - #", "##############"];
    const ghosts = Array.from({ length: 50 }, (_, seed) => hunt.snapshot(startHunt({ rows, seed })).ghosts).flat();
    const seen = (name) => [...new Set(ghosts.map((ghost) => ghost[name]))].sort();
    expect(seen("x")).toEqual([10, 9]);
    expect(seen("heading")).toEqual(["down", "left", "right", "up"]);
    expect(seen("personality")).toEqual(["ambusher", "chaser", "shy", "wanderer"]);
  });

  it("refuses an unknown sensor", () => {
    expect(() => startHunt({ sensors: ["radar"] })).toThrow("must be one of color, direction, sonar");
  });
});

describe("a turn", () => {
  it("catches every ghost on the tile, at 200 each less 1 for the turn, and tracks them no more", () => {
    const state = startHunt({ rows: corridor(4) });
    expect(play(state, "bust 5 1")).toEqual(Array(4).fill("ghost-caught"));
    expect(state).toMatchObject({ status: "won", score: 799, busts: 7 });
    for (const ghost of hunt.snapshot(state).ghosts) {
      expect(ghost).toMatchObject({ busted: true, reading: null, personalities: null, x: 5 });
      expect(Math.max(...ghost.belief.flat())).toBe(0);
    }
  });

  it("is lost with fewer busts than ghosts", () => {
    const state = startHunt({ rows: corridor(8) });
    expect(play(state, ...Array(4).fill("bust 1 1"))).toEqual(Array(4).fill("miss"));
    expect(state.status).toBe("playing");
    play(state, "bust 1 1");
    expect(state).toMatchObject({ status: "lost", busts: 3, lives: 3, score: -5 });
  });

  it("is lost after the last turn, unless that turn wins", () => {
    const [lost, won] = ["wait", "bust 5 1"].map((action) => {
      const state = Object.assign(startHunt({ rows: corridor(4) }), { turnsLeft: 1 });
      play(state, action);
      return state.status;
    });
    expect([lost, won]).toEqual(["lost", "won"]);
  });

  it("costs a life for each touch, and places the ghost anew with its personality", () => {
    const state = startHunt({ rows: corridor(2), difficulty: "easy" });
    const before = hunt.snapshot(state).ghosts;
    expect(play(state, "wait", "wait")).toEqual(Array(4).fill("life-lost"));
    expect(state).toMatchObject({ lives: 1, status: "playing" });
    expect(hunt.snapshot(state).ghosts).toMatchObject(
      before.map(({ personality }) => ({ personality, x: 3, touched: true })),
    );
    expect(play(state, "wait", "wait")).toEqual(["life-lost"]);
    expect(state).toMatchObject({ lives: 0, status: "lost" });
  });

  it("never lets the player and a ghost swap tiles", () => {
    const state = startHunt({ rows: corridor(2) });
    expect(play(state, "wait", "right")).toContain("life-lost");
  });

  it("changes the heading only by a move, and waits when given no action", () => {
    const state = startHunt();
    play(state, "bust 11 9");
    hunt.step(state, null);
    expect(state).toMatchObject({ tick: 2, player: { heading: LEFT } });
    play(state, "right");
    expect(state.player.heading).toBe(RIGHT);
  });

  it.each([
    ["up", "The way up is blocked."],
    ["bust 9 8", "No ghost can be on (9, 8)."],
    ["bust 28 8", "No ghost can be on (28, 8)."],
    ["bust 14 9", "(14, 9) is more than 4 tiles away."],
  ])("refuses %s at no cost", (action, message) => {
    const state = startHunt();
    expect(() => play(state, action)).toThrow(message);
    expect(hunt.snapshot(state)).toEqual(hunt.snapshot(startHunt()));
  });

  it("busts across walls", () => {
    expect(hunt.legalActions(startHunt())).toContainEqual({ type: "bust", x: 13, y: 9 });
  });

  it("moves the ghosts alike whatever the sensors", () => {
    const paths = [["color"], ["color", "direction", "sonar"]].map((sensors) => {
      const state = startHunt({ sensors });
      play(state, ...Array(12).fill("wait"));
      return state.ghosts;
    });
    expect(paths[0]).toEqual(paths[1]);
  });

  it("shows a bot nothing of the truth", () => {
    // Before the first reading, two games differ only in what is hidden.
    expect(hunt.observe(startHunt({ seed: 1 }))).toEqual(hunt.observe(startHunt({ seed: 2 })));
  });

  it("keeps every belief a distribution that allows the truth, on any grid", () => {
    const grids = fc.integer({ min: 1, max: 6 }).chain((width) =>
      fc.array(fc.string({ unit: fc.constantFrom("#", " ", " ", "-"), minLength: width, maxLength: width }), {
        minLength: 1,
        maxLength: 5,
      }),
    );
    fc.assert(
      fc.property(grids, fc.nat(), fc.constantFrom("exact", "noisy"), ([first, ...rest], seed, noise) => {
        const state = startHunt({
          rows: [`P${first.slice(1)}`, ...rest],
          seed,
          noise,
          sensors: ["color", "direction", "sonar"],
        });
        const choose = roamer(seed);
        while (state.status === "playing") {
          hunt.step(state, choose(state));
          for (const { belief, x, y } of hunt.snapshot(state).ghosts.filter(({ busted }) => !busted)) {
            expect(belief.flat().reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
            expect(belief[y][x]).toBeGreaterThan(0);
          }
        }
      }),
    );
  });
});

describe("a ghost", () => {
  const rows = ["#".repeat(14), ...Array(4).fill(`#${" ".repeat(12)}#`), `#P${" ".repeat(11)}#`, "#".repeat(14)];
  const maze = buildMaze(rows);
  const player = { x: 4, y: 1, heading: "right" };

  // The two tiles are 8 and 9 from the player, on either side of the shy one's ring.
  it.each(PERSONALITIES.flatMap((name) => [10, 11].map((x) => [name, x])))(
    "that is %s moves from column %i as often as the rules say",
    (name, x) => {
      const random = Random.seeded(1, "world");
      const draws = 5000;
      const counts = { up: 0, down: 0, left: 0, right: 0 };
      for (let draw = 0; draw < draws; draw++) {
        const ghost = { personality: PERSONALITIES.indexOf(name), tile: 3 * 14 + x, heading: RIGHT };
        moveGhost(maze, ghost, { tile: 14 + 4, heading: RIGHT }, random);
        counts[Object.keys(counts)[ghost.heading]]++;
      }
      expect(counts.left).toBe(0);
      for (const { heading, chance } of movesOf(
        rows,
        { personality: name, x, y: 3, heading: "right", chance: 1 },
        player,
      )) {
        expect(Math.abs(counts[heading] / draws - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / draws));
      }
    },
  );
});
