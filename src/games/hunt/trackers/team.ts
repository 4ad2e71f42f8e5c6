/** Other trackers beside the game's own, to be fed the same reports and compared. */
import { Random } from "../../../core/random.ts";
import { sum } from "../../../inference/distribution.ts";
import { distanceBetween } from "../field.ts";
import type { HuntState } from "../state.ts";
import { ExactTracker } from "./exact.ts";
import { ParticleTracker } from "./particle.ts";
import { RandomWalkTracker } from "./random-walk.ts";
import type { Team } from "./tracker.ts";

export function exactTeam({ field, ghosts }: HuntState, personalities?: readonly number[]): Team<ExactTracker> {
  return ghosts.map(() => ExactTracker.atStart(field, personalities));
}

export function randomWalkTeam({ field, ghosts }: HuntState): Team<RandomWalkTracker> {
  return ghosts.map(() => new RandomWalkTracker(field));
}

export function particleTeam({ field, ghosts }: HuntState, count: number, seed: number): Team<ParticleTracker> {
  const random = Random.seeded(seed, "tracker");
  return ghosts.map(() => new ParticleTracker(field, count, random));
}

/** How many tiles a belief is from the truth on average, over the ghosts at large. Null if there are none. */
export function errorOf(team: Team, { field, ghosts }: HuntState): number | null {
  const errors = team.flatMap((tracker, ghost) => {
    if (!tracker) return [];
    const distanceTo = (cell: number): number => distanceBetween(field.maze, field.tiles[cell], ghosts[ghost].tile);
    return tracker.belief.reduce((total, chance, cell) => total + chance * distanceTo(cell), 0);
  });
  return errors.length > 0 ? sum(errors) / errors.length : null;
}
