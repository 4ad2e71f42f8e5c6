/**
 * The built-in bot `greedy` for Capture, in which two teams of two runners take dots from each other's half of the
 * maze. One runner raids (fetches dots) and the other guards its own half. Each looks a single step ahead, and only at
 * rivals in sight. A gate is a tile from which one step crosses the center line, and a runner's `raider` field says
 * that it is in its rivals' half now. `seen` is the bot's observation, and `seen.seat` is the index of the runner that
 * is to move.
 */
import type { Tile } from "../../core/tiles.ts";
import type { CaptureObservation } from "../../games/capture/view.ts";
import type { Move } from "../../games/chase/moves.ts";
import { indexInTeam, otherTeam, RUNNERS, sideOf, teamOfSeat } from "../../maze/teams.ts";
import type { CreateBot } from "../bot.ts";
import { atRandom, chooseBest } from "../choose.ts";
import { tileAfter } from "../visible/terrain.ts";
import { type MazeTables, mazeTablesOf } from "./maze-tables.ts";

/** The raider turns for home with this many dots. */
const FULL_LOAD = 4;
/** Near the end of the game, the raider turns for home once it has fewer moves than this to spare. */
const MIN_SPARE_MOVES = 3;
/** A pellet makes a guard scared, so that a raider can catch it. It then stays this many steps from the raider. */
const STEPS_APART_WHEN_SCARED = 2;

/** How good it is to step onto a tile. Higher is better. */
type Worth = (tile: Tile) => number;

export const greedy: CreateBot<Move, CaptureObservation> = (context) => {
  const tables = mazeTablesOf(context);
  let ourDotsBefore: readonly Tile[] = [];
  let lastDotTaken: Tile | null = null;
  // Chance picks which of two middle gates to hold. Always taking the lower would treat red and blue differently.
  const gateOffset = Math.floor(2 * context.random());

  /** The guard makes for an intruder that it sees, or else for the last dot that vanished, or else for the middle. */
  function worthForGuard(seen: CaptureObservation, here: Tile): Worth {
    const team = teamOfSeat(seen.seat);
    const ourDots = tables.tilesInHalf(team, seen.dots);
    const intruders = seen.runners.filter((runner) => runner.team !== seen.team && runner.raider);
    lastDotTaken = ourDotsBefore.find((tile) => !ourDots.includes(tile)) ?? lastDotTaken;
    if (lastDotTaken === here || intruders.length === 0) lastDotTaken = null;
    ourDotsBefore = ourDots;
    const inSight = intruders.flatMap((runner) => tables.tileOf(runner) ?? []);
    const gates = tables.gates[team];
    const middleGate = gates[(gates.length - gateOffset) >> 1];
    const steps = tables.stepsToNearest(inSight.length > 0 ? inSight : [lastDotTaken ?? middleGate]);
    const stepsWanted = inSight.length > 0 && seen.runners[seen.seat].scaredMoves > 0 ? STEPS_APART_WHEN_SCARED : 0;
    const tooFar = tables.tiles.length;
    return (tile) => (sideOf(tables.maze, tile) === team ? -Math.abs(steps[tile] - stepsWanted) : -tooFar);
  }

  return {
    act(seen) {
      const here = tables.tileOf(seen.runners[seen.seat]) as Tile;
      const worth = indexInTeam(seen.seat) === 0 ? worthForRaider(tables, seen, here) : worthForGuard(seen, here);
      return chooseBest(seen.legal, (move) => worth(tileAfter(tables.maze, here, move)), atRandom(context));
    },
  };
};

/** The raider makes for the nearest dot, or for home, by a way that is not next to a guard. */
function worthForRaider(tables: MazeTables, seen: CaptureObservation, here: Tile): Worth {
  const team = teamOfSeat(seen.seat);
  const { carrying } = seen.runners[seen.seat];
  // A scared rival is harmless, unless its next move is the last on which it is scared.
  const guards = seen.runners
    .filter((runner) => runner.team !== seen.team && runner.scaredMoves <= 1)
    .flatMap((runner) => tables.tileOf(runner) ?? []);
  const threatened = guards.flatMap((guard) => [guard, ...tables.neighbors[guard]]);
  const isSafe = (tile: Tile): boolean => sideOf(tables.maze, tile) === team || !threatened.includes(tile);
  const food = tables.tilesInHalf(otherTeam(team), [...seen.dots, ...seen.pellets]);
  const isLate = seen.ticksLeft / RUNNERS < tables.stepsToHalf[team][here] + MIN_SPARE_MOVES;
  // A team wins once it has brought home (banked) `goal` dots.
  const dotsToWin = seen.goal - seen.banked[seen.team];
  const isDone = carrying >= Math.min(FULL_LOAD, dotsToWin) || (isLate && carrying > 0);
  const goals = isDone || food.length === 0 ? tables.gates[team] : food.filter(isSafe);
  const steps = tables.stepsToNearest(goals, isSafe);
  const tooFar = tables.tiles.length;
  return (tile) => (isSafe(tile) ? -steps[tile] : -2 * tooFar);
}
