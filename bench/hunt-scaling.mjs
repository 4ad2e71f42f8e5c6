// The time of a turn of Hunt, four ghosts and all, as the maze grows. Run: node bench/hunt-scaling.mjs
import { checkSetup } from "../dist/lib/core/setup.js";
import { hunt } from "../dist/lib/games/hunt/index.js";
import { buildMaze } from "../dist/lib/maze/build.js";

const TURNS = 6;
const ROUNDS = 8;

/** A square hall of pillars, with the player in its top left corner. */
function hall(side) {
  const tile = (x, y) => {
    if (x === 1 && y === 1) return "P";
    return x % (side - 1) === 0 || y % (side - 1) === 0 || (x % 2 === 0 && y % 2 === 0) ? "#" : " ";
  };
  return Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => tile(x, y)).join(""));
}

/** The best of many turns, which leaves out warming up and other programs' bursts. */
function measure(side) {
  const best = { fresh: Infinity, known: Infinity };
  let tiles = 0;
  for (let round = 0; round < Math.max(ROUNDS, 4000 / side); round++) {
    // The ghosts' choices are kept for each pose of the player, so only the first game on a maze works them out.
    const maze = buildMaze(hall(side));
    for (const pose of ["fresh", "known"]) {
      const state = hunt.start(checkSetup(hunt, { maze, seed: round, options: { difficulty: "easy" } }));
      tiles = state.field.tiles.length;
      while (state.tick < TURNS && state.status === "playing") {
        const start = performance.now();
        hunt.step(state, { type: "move", heading: "right" });
        best[pose] = Math.min(best[pose], 1000 * (performance.now() - start));
      }
    }
  }
  const round = (value) => Number(value.toPrecision(2));
  return {
    tiles,
    "µs a turn, new pose": round(best.fresh),
    "a tile": round(best.fresh / tiles),
    "µs a turn, known pose": round(best.known),
    "a tile ": round(best.known / tiles),
  };
}

console.table([23, 63, 127, 255].map(measure));
