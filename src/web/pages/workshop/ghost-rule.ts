/**
 * Builds a version of the game Four Ghosts in which a user's rule steers some of the ghosts. A rule is a function that
 * is told where everyone is, and returns the tile that a ghost should head for. `CLASSIC_CAST` lists the four usual
 * ghosts, each as a `GhostPersonality`: a name and a way to choose its target.
 */
import * as v from "valibot";
import { quote } from "../../../bots/bot-error.ts";
import { HEADINGS, type Heading } from "../../../core/directions.ts";
import { InputError } from "../../../core/errors.ts";
import type { Game } from "../../../core/game.ts";
import { type Point, setPoint } from "../../../core/tiles.ts";
import { CLASSIC_CAST, type GhostPersonality } from "../../../games/four-ghosts/cast.ts";
import { fourGhostsWith } from "../../../games/four-ghosts/index.ts";

/** All that a rule may go by, besides the maze. */
export interface Sighting {
  readonly tick: number;
  readonly ghost: Point & { readonly name: string };
  readonly player: Point & { readonly heading: Heading };
  /** Where the first ghost, Blinky, is. */
  readonly blinky: Point;
}

export interface Target extends Point {
  /** Why the ghost heads there, in words that follow its name. */
  readonly reason: string;
}

const MAX_REASON_CHARACTERS = 200;

/** Four Ghosts, with the rule steering the ghosts that have these indexes in `CLASSIC_CAST`. */
export function gameWithRule(ghostIndexes: readonly number[], rule: (sighting: Sighting) => Target): Game {
  const withUsersRule = ({ name }: GhostPersonality): GhostPersonality => ({
    name,
    // This writes its answer into `target`. The `leader` is the first ghost, Blinky.
    targeting(_maze, { tick, ghost, player, playerHeading, leader }, target, aim) {
      const { x, y, reason } = rule({
        tick,
        ghost: { name, x: ghost.x, y: ghost.y },
        player: { x: player.x, y: player.y, heading: HEADINGS[playerHeading] },
        blinky: { x: leader.x, y: leader.y },
      });
      setPoint(target, x, y);
      // `aim` is given only when the choice is to be explained to the user.
      if (aim) aim.reason = reason;
    },
  });
  return fourGhostsWith(CLASSIC_CAST.map((role, index) => (ghostIndexes.includes(index) ? withUsersRule(role) : role)));
}

/** A string by which to store a rule's answer to this sighting. */
export function sightingKey({ tick, ghost, player, blinky }: Sighting): string {
  return [tick, ghost.name, ghost.x, ghost.y, player.x, player.y, player.heading, blinky.x, blinky.y].join();
}

const COORDINATE = v.pipe(v.number(), v.finite());
const RULE_ANSWER = v.object({ x: COORDINATE, y: COORDINATE, reason: v.optional(v.unknown()) });

export function checkTarget(answer: unknown): Target {
  if (!v.is(RULE_ANSWER, answer)) {
    throw new InputError("bad-bot", `Your rule must return a tile such as { x: 3, y: 4 }, not ${quote(answer)}.`);
  }
  const { x, y, reason } = answer;
  const words = typeof reason === "string" ? reason.slice(0, MAX_REASON_CHARACTERS) : "follows your rule";
  return { x: Math.round(x), y: Math.round(y), reason: words };
}

/** The rule runs in a worker, which sends its answers to the page. This stands in for one that was not sent. */
export function fallbackTarget({ ghost: { x, y } }: Sighting): Target {
  return { x, y, reason: "has no target, as your rule was not asked about this position" };
}
