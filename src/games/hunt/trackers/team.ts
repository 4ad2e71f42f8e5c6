/**
 * Makes the trackers (Bayes filters) that run beside the game's own in Hunt, and measures their error, so that the
 * kinds of filter can be compared on the same game. A team is a list with one tracker for each unseen ghost, or
 * null once it is caught. The `field` lists the tiles that a ghost can be on, and a cell is an index into it.
 */
import { Random } from "../../../core/random.ts";
import { sum } from "../../../inference/distribution.ts";
import { distanceBetween } from "../field.ts";
import type { HuntState } from "../state.ts";
import { ExactTracker } from "./exact.ts";
import { ParticleTracker } from "./particle.ts";
import { RandomWalkTracker } from "./random-walk.ts";
import type { GhostTrackers } from "./tracker.ts";

/** `personalities` has the prior weight of each rule by which a ghost may steer. */
export function exactTeam(
  { field, ghosts }: HuntState,
  personalities?: readonly number[],
): GhostTrackers<ExactTracker> {
  return ghosts.map(() => ExactTracker.atStart(field, personalities));
}

export function randomWalkTeam({ field, ghosts }: HuntState): GhostTrackers<RandomWalkTracker> {
  return ghosts.map(() => new RandomWalkTracker(field));
}

export function particleTeam(
  { field, ghosts }: HuntState,
  particleCount: number,
  seed: number,
): GhostTrackers<ParticleTracker> {
  // The particles have their own stream of random numbers, so that they do not change the game's.
  const random = Random.seeded(seed, "tracker");
  return ghosts.map(() => new ParticleTracker(field, particleCount, random));
}

/**
 * The expected distance in tiles from a belief to the true ghost, averaged over the ghosts that are not yet caught. It
 * is null if there are none.
 */
export function meanTrackingError(team: GhostTrackers, { field, ghosts }: HuntState): number | null {
  const errors = team.flatMap((tracker, ghost) => {
    if (!tracker) return [];
    const distanceTo = (cell: number): number => distanceBetween(field.maze, field.tiles[cell], ghosts[ghost].tile);
    return tracker.belief.reduce((total, chance, cell) => total + chance * distanceTo(cell), 0);
  });
  return errors.length > 0 ? sum(errors) / errors.length : null;
}
