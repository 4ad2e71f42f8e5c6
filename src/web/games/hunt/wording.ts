/**
 * Writes the sentences of Hunt's page, for the eye and for screen readers. In Hunt the player tracks four hidden ghosts
 * by noisy sensor readings. A bust is a shot at one tile, and a touch is a collision with a ghost, which costs a life.
 *
 * An observation is all that the player may know. Its `chances` are by action: of a hit for a bust, and of a touch for
 * a step.
 */

import { nameOffset } from "../../../core/offsets.ts";
import type { Point } from "../../../core/tiles.ts";
import { capitalize } from "../../../core/wording.ts";
import { type HuntAction, writeAction } from "../../../games/hunt/actions.ts";
import type { HuntObservation, TrackedGhost } from "../../../games/hunt/view.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import { nameReading, percent } from "../../../inference/wording.ts";

/** The smallest chance that is worth showing. Anything less would read "<1%". */
export const NOTABLE_CHANCE = 0.005;

function nameAll(ghosts: readonly TrackedGhost[]): string {
  return new Intl.ListFormat("en").format(ghosts.map(({ name }) => capitalize(name)));
}

/** What just happened. `caught` lists the ghosts that this turn's bust hit. */
export function describeTurn({ action, player, ghosts, lives }: HuntObservation, caught: readonly number[]): string {
  if (!action) return "Move or wait to take a reading.";
  let actionText = action.type === "move" ? `You step ${action.heading}.` : "You wait.";
  if (action.type === "bust") {
    const names = nameAll(caught.map((ghost) => ghosts[ghost]));
    actionText = names ? `You bust ${names}!` : `Your bust at ${nameOffset(player, action)} misses.`;
  }
  const touching = nameAll(ghosts.filter(({ touched }) => touched));
  if (!touching) return actionText;
  return `${actionText} You are touched by ${touching}: ${lives === 1 ? "1 life" : `${lives} lives`} left.`;
}

/** Describes all that the board and the buttons show, the most pressing first. */
export function describeOutlook(observation: HuntObservation, bestBust: Point | undefined): string {
  const { player, chances } = observation;
  if (!bestBust) return "";
  const steps = observation.legal.filter(({ type }) => type !== "bust").map(writeAction);
  const hit = chances[writeAction({ ...bestBust, type: "bust" })];
  return [
    `Best bust: ${nameOffset(player, bestBust)}, ${percent(hit)}.`,
    `Risk of a touch: ${steps.map((step) => `${step} ${percent(chances[step])}`).join(", ")}.`,
    ...observation.ghosts.filter(({ busted }) => !busted).map((ghost) => describeGhost(ghost, player)),
    `You are at column ${player.x}, row ${player.y}.`,
  ].join(" ");
}

/** Gives a ghost's reading and its likeliest tile. `belief[y][x]` is the probability that it is on a tile. */
function describeGhost({ name, reading, belief }: TrackedGhost, player: Point): string {
  const likeliest = indexOfLargest(belief.flat());
  const x = likeliest % belief[0].length;
  const y = Math.floor(likeliest / belief[0].length);
  const readingText = reading && nameReading(reading);
  const reads = readingText ? ` reads ${readingText} and` : "";
  return `${capitalize(name)}${reads} is likeliest ${nameOffset(player, { x, y })}, ${percent(belief[y][x])}.`;
}

/**
 * Describes the `chances` on one tile, which are by ghost, with null for each ghost that is not shown. `sourcePhrase`
 * says what worked them out, as in ", by 50 particles". It may be empty.
 */
export function describeTile(
  { player, ghosts }: HuntObservation,
  tile: Point,
  chances: readonly (number | null)[],
  sourcePhrase: string,
): string {
  const named = chances.flatMap((chance, ghost) =>
    chance === null ? [] : `${capitalize(ghosts[ghost].name)} ${percent(chance)}`,
  );
  return `${capitalize(nameOffset(player, tile))}${sourcePhrase}: ${named.join(", ") || "no ghost is left"}.`;
}

export function describeHint({ player, chances }: HuntObservation, action: HuntAction): string {
  const chance = percent(chances[writeAction(action)]);
  if (action.type === "bust") return `The expert would bust at ${nameOffset(player, action)}: ${chance} to hit.`;
  const step = action.type === "move" ? `step ${action.heading}` : "wait";
  return `The expert would ${step}: no bust is worth it yet, and the risk of a touch is ${chance}.`;
}

export function describeEnding({ status, lives, turnsLeft, tick }: HuntObservation): string {
  if (status === "won") return `All four busted in ${tick} ${tick === 1 ? "turn" : "turns"}!`;
  if (lives === 0) return "You lose: your lamp has gone out.";
  return turnsLeft === 0 ? "You lose: out of turns." : "You lose: more ghosts are left than busts.";
}
