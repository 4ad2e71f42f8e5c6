/** One runner raids and one guards. Each looks a single step ahead, and only at opponents in sight. */
import type { Tile } from "../../core/tiles.ts";
import type { CaptureObservation } from "../../games/capture/view.ts";
import type { Move } from "../../games/chase/moves.ts";
import { otherTeam, RUNNERS, sideOf, teamOfSeat } from "../../maze/teams.ts";
import type { CreateBot } from "../bot.ts";
import { atRandom, chooseBest } from "../choose.ts";
import { tileAfter } from "../visible/terrain.ts";
import { type Ground, groundOf } from "./ground.ts";

/** The raider turns for home with this many dots. */
const FULL_LOAD = 4;

type Worth = (tile: Tile) => number;

export const greedy: CreateBot<Move, CaptureObservation> = (context) => {
  const ground = groundOf(context);
  let guarded: readonly Tile[] = [];
  let alarm: Tile | null = null;
  // Chance picks which of two middle gates to hold. Always taking the lower would treat red and blue differently.
  const leansUp = Math.floor(2 * context.random());

  /** The guard makes for a raider that it sees, or else for the last dot that vanished, or else for the middle. */
  function guarding(seen: CaptureObservation, here: Tile): Worth {
    const team = teamOfSeat(seen.seat);
    const ours = ground.onSide(team, seen.dots);
    const raiders = seen.runners.filter((runner) => runner.team !== seen.team && runner.raider);
    alarm = guarded.find((tile) => !ours.includes(tile)) ?? alarm;
    if (alarm === here || raiders.length === 0) alarm = null;
    guarded = ours;
    const inSight = raiders.flatMap((runner) => ground.tileOf(runner) ?? []);
    const gates = ground.gates[team];
    const post = gates[(gates.length - leansUp) >> 1];
    const steps = ground.stepsFrom(inSight.length > 0 ? inSight : [alarm ?? post]);
    const keptApart = inSight.length > 0 && seen.runners[seen.seat].scaredMoves > 0 ? 2 : 0;
    return (tile) => (sideOf(ground.maze, tile) === team ? -Math.abs(steps[tile] - keptApart) : -ground.tiles.length);
  }

  return {
    act(seen) {
      const here = ground.tileOf(seen.runners[seen.seat]) as Tile;
      const worth = seen.seat < 2 ? raiding(ground, seen, here) : guarding(seen, here);
      return chooseBest(seen.legal, (move) => worth(tileAfter(ground.maze, here, move)), atRandom(context));
    },
  };
};

/** The raider makes for the nearest dot, or for home, by a way that is not next to a guard. */
function raiding(ground: Ground, seen: CaptureObservation, here: Tile): Worth {
  const team = teamOfSeat(seen.seat);
  const { carrying } = seen.runners[seen.seat];
  const guards = seen.runners
    .filter((runner) => runner.team !== seen.team && runner.scaredMoves <= 1)
    .flatMap((runner) => ground.tileOf(runner) ?? []);
  const threatened = guards.flatMap((guard) => [guard, ...ground.next[guard]]);
  const isSafe = (tile: Tile): boolean => sideOf(ground.maze, tile) === team || !threatened.includes(tile);
  const food = ground.onSide(otherTeam(team), [...seen.dots, ...seen.pellets]);
  const isLate = seen.ticksLeft / RUNNERS < ground.toHome[team][here] + 3;
  const isDone = carrying >= Math.min(FULL_LOAD, seen.goal - seen.banked[seen.team]) || (isLate && carrying > 0);
  const goals = isDone || food.length === 0 ? ground.gates[team] : food.filter(isSafe);
  const steps = ground.stepsFrom(goals, isSafe);
  const far = ground.tiles.length;
  return (tile) => (isSafe(tile) ? -steps[tile] : -2 * far);
}
