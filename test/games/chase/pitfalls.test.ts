/** Faults that other maze chases are known for, looked for in all three of ours. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { HEADINGS } from "../../../src/core/directions.ts";
import { DOOR, PEN, PLAYER_FLOOR } from "../../../src/core/maze.ts";
import { arcade } from "../../../src/games/arcade/index.ts";
import { dotMuncher } from "../../../src/games/dot-muncher/index.ts";
import { fourGhosts } from "../../../src/games/four-ghosts/index.ts";
import winning from "../../fixtures/winning-inputs.json" with { type: "json" };
import { keys, scrambledRows, seeds } from "./arbitraries.ts";
import { rounded } from "./oracles/grid.ts";
import { floor, keysFrom, Play, scoresOf, walled } from "./play.ts";
import { checkSafely } from "./safety.ts";

const ANY_MAZE = scrambledRows("##########..........     oo---13");

describe.each([
  { game: dotMuncher, tieOrder: ["up", "down", "left", "right"] },
  { game: fourGhosts, tieOrder: ["left", "right", "up", "down"] },
  { game: arcade, tieOrder: ["up", "left", "down", "right"] },
])("$game.title", ({ game, tieOrder }) => {
  function playSafely(setup: object, ticks: number) {
    const play = new Play(game, setup);
    while (play.now.status === "playing" && play.now.tick < ticks) {
      const before = play.now;
      play.step();
      checkSafely(play.state.maze, before, play.now, play.events.splice(0));
    }
    return play;
  }

  test("nobody stands in a wall or passes through a ghost, on its own maze", () => {
    fc.assert(
      fc.property(seeds, keys, (seed, keys) => void playSafely({ seed, keys }, 2000)),
      { numRuns: 15 },
    );
  });

  test("nor on scrambled mazes", () => {
    fc.assert(fc.property(ANY_MAZE, seeds, keys, (rows, seed, keys) => void playSafely({ rows, seed, keys }, 400)));
  });

  test("any two keys at any ticks in a tunnel's mouth leave the player on open tiles", () => {
    const crossing = ["## ###", "#  # #", "  P   ", "#  # #", "## ###"];
    const key = fc.constantFrom(...HEADINGS);
    const presses = fc.tuple(key, fc.nat(30), key, fc.nat(30), key);
    fc.assert(
      fc.property(presses, ([first, wait, second, pause, third]) => {
        playSafely({ rows: crossing, keys: { 0: first, [8 + wait]: second, [9 + wait + pause]: third } }, 100);
      }),
      { numRuns: 300 },
    );
  });

  test("a turn pressed early waits for its opening", () => {
    const play = new Play(game, { rows: walled(`${floor(8)}P`, "## "), keys: { 0: "down" } });
    expect([play.to(20).player.heading, play.scene.queued]).toEqual(["left", "down"]);
    expect([play.to(80).player, play.scene.queued]).toEqual([{ x: 3, y: 2, heading: "down" }, null]);
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])("meeting a ghost head on from %i tiles away is a catch", (gap) => {
    const play = new Play(game, { rows: walled(`1${floor(gap)}P.`) });
    play.until((now) => now.lives < 3 || now.player.x < now.ghosts[0].x);
    expect(play.now.lives).toBe(2);
  });

  test("every ghost gets out of any pen", () => {
    const penned = scrambledRows("########          ----1", 4);
    fc.assert(
      fc.property(penned, (rows) => {
        const play = new Play(game, { rows });
        const { zones, width, ghosts } = play.state.maze;
        const inside = new Set([...ghosts.keys()].filter((index) => [PEN, DOOR].includes(zones[ghosts[index]])));
        const look = (now) => {
          for (const index of inside) {
            const { x, y } = rounded(now.ghosts[index]);
            if (zones[y * width + x] === PLAYER_FLOOR) inside.delete(index);
          }
          return inside.size === 0 || now.lives < 3;
        };
        play.until(look, 240 * ghosts.length + 16 * zones.length);
      }),
    );
  });

  test(`ties go ${tieOrder.join(", ")}`, () => {
    const beaten = new Set<string>();
    const open = scrambledRows("#          o1", 5);
    for (const [rows, pressed] of fc.sample(fc.tuple(open, keys), 60)) {
      for (const decision of playSafely({ rows, keys: pressed }, 300).decisions) {
        const scores = scoresOf(decision);
        const tied = Object.keys(scores).filter(
          (way) => way !== decision.chose && scores[way] === scores[decision.chose],
        );
        for (const way of tied) beaten.add(`${decision.chose} beats ${way}`);
      }
    }
    const pairs = tieOrder.flatMap((way, rank) => tieOrder.slice(rank + 1).map((later) => `${way} beats ${later}`));
    expect([...beaten].sort()).toEqual(pairs.sort());
  });

  test("all four ghosts roam every quarter of the maze and use the tunnel", () => {
    const { width, height } = game.ownMaze;
    const seen = new Set<string>();
    for (const [seed, pressed] of fc.sample(fc.tuple(seeds, keys), 400)) {
      const play = new Play(game, { seed, keys: pressed });
      while (play.now.status === "playing" && seen.size < 4 * 5) {
        const before = play.now;
        for (const [index, { name, x, y }] of play.step().ghosts.entries()) {
          if (Math.abs(x - width / 2) > 3 && Math.abs(y - height / 2) > 3)
            seen.add(`${name} ${x < width / 2} ${y < height / 2}`);
          if (Math.abs(x - before.ghosts[index].x) > width - 2) seen.add(`${name} tunnel`);
        }
      }
    }
    expect(seen.size, [...seen].sort().join("; ")).toBe(4 * 5);
  });

  test("a player who presses nothing loses, and a restart is a fresh game", () => {
    const fresh = structuredClone(new Play(game).scene);
    const first = new Play(game);
    expect(first.until((now) => now.status !== "playing")).toMatchObject({ status: "lost", lives: 0 });
    const second = new Play(game);
    expect(second.scene).toEqual(fresh);
    expect([second.to(first.now.tick), second.events]).toEqual([first.now, first.events]);
  });

  test.each([0, 64])("plays with %i ghosts", (count) => {
    const rows = walled(`P${floor(250)}.`, `${"#".repeat(250)}-`, `${"#".repeat(180)}${"G".repeat(count)}`.padEnd(252));
    const play = playSafely({ rows }, 600);
    expect([play.scene.ghosts.length, game.stage.aims(play.state).length]).toEqual([count, count]);
  });
});

describe.each([dotMuncher, fourGhosts])("$title ends", (game) => {
  test("in a win on its own maze, on the tick of the last dot", () => {
    const { seed, inputs, ticks, score } = winning[game.id];
    const play = new Play(game, { seed, keys: keysFrom(inputs) });
    expect(play.until((now) => now.dotsLeft === 0)).toMatchObject({ tick: ticks, status: "won", score });
    expect(score - 200 * play.eventsOf("ghost-caught").length).toBe(game === dotMuncher ? 2050 : 2440);
  });

  test("in a win even as a ghost arrives", () => {
    const [corridor, keys, tick] = game === dotMuncher ? ["1P ", { 0: "right", 8: "left" }, 16] : ["1 .  P", {}, 21];
    const withDotToSpare = new Play(game, { rows: walled(corridor, "", "."), keys });
    expect(withDotToSpare.next("life-lost").tick).toBe(tick);
    const play = new Play(game, { rows: walled(corridor), keys });
    expect(play.to(tick)).toMatchObject({ status: "won", lives: 3 });
  });
});
