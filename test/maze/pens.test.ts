/** Tests that ghosts can leave their pens (houses), and return when eaten, on any maze that passes the checker. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { directionsIn } from "../../src/core/directions.ts";
import { neighbor, PEN, PLAYER_FLOOR, WALL } from "../../src/core/maze.ts";
import { checkSetup } from "../../src/core/setup.ts";
import { sendHome } from "../../src/games/arcade/ghosts.ts";
import { arcade } from "../../src/games/arcade/index.ts";
import { resetPace } from "../../src/games/arcade/pace.ts";
import { dotMuncher } from "../../src/games/dot-muncher/index.ts";
import { fourGhosts } from "../../src/games/four-ghosts/index.ts";
import { BUILT_IN_MAZES } from "../../src/maze/built-in/index.ts";
import { generateMaze } from "../../src/maze/generate/index.ts";
import { oddMazes } from "./samples.ts";

const withPens = oddMazes.filter((maze) => maze.ghosts.some((tile) => maze.zones[tile] === PEN));
const soundMazes = fc.oneof(
  { weight: 8, arbitrary: withPens },
  {
    weight: 1,
    arbitrary: fc
      .tuple(fc.nat(), fc.integer({ min: 9, max: 40 }))
      .map(([seed, width]) => generateMaze(seed, { width, height: 21 })),
  },
  { weight: 1, arbitrary: fc.constantFrom(...Object.values(BUILT_IN_MAZES)) },
);

const tileOf = (maze, { x, y }) =>
  ((Math.round(y) + maze.height) % maze.height) * maze.width + ((Math.round(x) + maze.width) % maze.width);

/** The player starts inside a wall, out of everybody's way, so that no catch sends the ghosts back. */
function startUndisturbed(game, maze, seed) {
  return game.start(checkSetup(game, { maze: { ...maze, player: maze.zones.indexOf(WALL) }, seed }));
}

/** Plays until each ghost has been seen to do something, and lists those that never did. */
function laggards(game, state, hasDone) {
  const waiting = new Set(state.maze.ghosts.keys());
  // Arcade lets a ghost out every four seconds, and a slow ghost takes 20 ticks a tile.
  for (let left = 240 * waiting.size + 40 * state.maze.zones.length; left > 0 && waiting.size > 0; left--) {
    game.snapshot(state).ghosts.forEach((ghost, index) => {
      if (hasDone(ghost, index)) waiting.delete(index);
    });
    game.step(state, null);
  }
  return [...waiting];
}

const isOut = (maze) => (ghost) => maze.zones[tileOf(maze, ghost)] === PLAYER_FLOOR && ghost.mode !== "eaten";

test.each([dotMuncher, fourGhosts, arcade])("in $title every ghost leaves its pen, on any maze that passes", (game) => {
  fc.assert(
    fc.property(soundMazes, fc.nat(), (maze, seed) => {
      expect(laggards(game, startUndisturbed(game, maze, seed), isOut(maze)), maze.rows.join("\n")).toEqual([]);
    }),
    { numRuns: 150 },
  );
});

test("in Arcade eyes get home from wherever they were eaten, and leave again", () => {
  fc.assert(
    fc.property(soundMazes, fc.nat(), fc.nat(400), (maze, seed, wait) => {
      const state = startUndisturbed(arcade, maze, seed);
      laggards(arcade, state, isOut(maze));
      for (let tick = 0; tick < wait; tick++) arcade.step(state, null);
      for (const ghost of state.ghosts) sendHome(state, ghost);
      resetPace(state);
      const revivedAtHome = (ghost, index) => ghost.mode !== "eaten" && tileOf(maze, ghost) === maze.ghosts[index];
      expect(laggards(arcade, state, revivedAtHome), maze.rows.join("\n")).toEqual([]);
      expect(laggards(arcade, state, isOut(maze)), maze.rows.join("\n")).toEqual([]);
    }),
    { numRuns: 150 },
  );
});

test("exits lead from every pen tile to the field, and never back", () => {
  fc.assert(
    fc.property(withPens, (maze) => {
      const reach = (start) => {
        const seen = new Set([start]);
        for (const tile of seen) for (const way of directionsIn(maze.exits[tile])) seen.add(neighbor(maze, tile, way));
        return [...seen];
      };
      for (const ghost of maze.ghosts) expect(reach(ghost)).toContain(maze.player);
      expect(reach(maze.player).every((tile) => maze.zones[tile] === PLAYER_FLOOR)).toBe(true);
    }),
    { numRuns: 300 },
  );
});
