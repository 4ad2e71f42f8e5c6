/** A user's targeting rule as members of the cast of Four Ghosts. */
import * as v from "valibot";
import { quote } from "../../../bots/bot-error.ts";
import { HEADINGS, type Heading } from "../../../core/directions.ts";
import { InputError } from "../../../core/errors.ts";
import type { Game } from "../../../core/game.ts";
import { type Point, setPoint } from "../../../core/tiles.ts";
import { CLASSIC_CAST, type Role } from "../../../games/four-ghosts/cast.ts";
import { fourGhostsWith } from "../../../games/four-ghosts/index.ts";

/** All that a rule may go by, besides the maze. */
export interface Sighting {
  readonly tick: number;
  readonly ghost: Point & { readonly name: string };
  readonly player: Point & { readonly heading: Heading };
  readonly blinky: Point;
}

export interface Target extends Point {
  readonly reason: string;
}

const LONGEST_REASON = 200;

/** Four Ghosts, with the rule steering the ghosts at these places in the cast. */
export function gameWithRule(places: readonly number[], rule: (sighting: Sighting) => Target): Game {
  const recast = ({ name }: Role): Role => ({
    name,
    targeting(_maze, { tick, ghost, player, playerHeading, leader }, target, aim) {
      const { x, y, reason } = rule({
        tick,
        ghost: { name, x: ghost.x, y: ghost.y },
        player: { x: player.x, y: player.y, heading: HEADINGS[playerHeading] },
        blinky: { x: leader.x, y: leader.y },
      });
      setPoint(target, x, y);
      if (aim) aim.reason = reason;
    },
  });
  return fourGhostsWith(CLASSIC_CAST.map((role, place) => (places.includes(place) ? recast(role) : role)));
}

export function keyOf({ tick, ghost, player, blinky }: Sighting): string {
  return [tick, ghost.name, ghost.x, ghost.y, player.x, player.y, player.heading, blinky.x, blinky.y].join();
}

const COORDINATE = v.pipe(v.number(), v.finite());
const RULE_ANSWER = v.object({ x: COORDINATE, y: COORDINATE, reason: v.optional(v.unknown()) });

export function checkTarget(answer: unknown): Target {
  if (!v.is(RULE_ANSWER, answer)) {
    throw new InputError("bad-bot", `Your rule must return a tile such as { x: 3, y: 4 }, not ${quote(answer)}.`);
  }
  const { x, y, reason } = answer;
  const words = typeof reason === "string" ? reason.slice(0, LONGEST_REASON) : "follows your rule";
  return { x: Math.round(x), y: Math.round(y), reason: words };
}

/** The target that stands in for an answer that the worker did not send. */
export function unanswered({ ghost: { x, y } }: Sighting): Target {
  return { x, y, reason: "has no target, as your rule was not asked about this position" };
}
