/**
 * Writes the display settings of Hunt's page into a link, and reads them back. They are the kind of tracker (the filter
 * that estimates where the ghosts are), its number of particles, and the ghost that is shown alone. For example, a link
 * may have `tracker=particles&particles=50&ghost=2`.
 */

import type { Params } from "../../router.ts";
import type { Controller } from "./Controller.ts";
import { PARTICLE_COUNTS, TRACKER_KINDS, type TrackerKind } from "./rerun.ts";

function nameInLink(kind: TrackerKind): string {
  return kind.replace(" ", "-");
}

export function viewParams({ tracker, particleCount, soloGhost }: Controller): Params {
  return {
    tracker: tracker.value === "exact" ? null : nameInLink(tracker.value),
    particles: tracker.value === "particles" ? particleCount.value : null,
    ghost: soloGhost.value,
  };
}

/** Applies a link's view. Values that the page does not offer are ignored, as the game itself is sound without them. */
export function showViewIn(params: URLSearchParams, controller: Controller): void {
  const tracker = TRACKER_KINDS.find((kind) => nameInLink(kind) === params.get("tracker"));
  if (tracker) controller.tracker.value = tracker;
  const particles = PARTICLE_COUNTS.find((count) => `${count}` === params.get("particles"));
  if (particles) controller.particleCount.value = particles;
  const ghost = Number.parseInt(params.get("ghost") ?? "", 10);
  if (ghost >= 0) controller.toggleSoloGhost(ghost);
}
