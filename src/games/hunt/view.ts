/**
 * Presents the state of Hunt, the game of busting (catching) unseen ghosts, as JSON. An observation has only what a
 * player may know: sensor readings, beliefs and the odds of each action. A snapshot, which `ghostlight trace` prints,
 * adds the ghosts' true places and personalities (rules of steering). A tracker is the Bayes filter for one ghost.
 *
 * In the state, `field` holds the maze, and `report` is what the latest turn told the player, with a clue for each
 * ghost. A ghost is at large until it is busted.
 */
import { HEADINGS } from "../../core/directions.ts";
import type { Observation, Snapshot } from "../../core/game.ts";
import type { Actor, GhostActor } from "../../core/stage.ts";
import { pointOf } from "../../core/tiles.ts";
import type { Reading } from "../../inference/readings.ts";
import { actionsFrom, type HuntAction, writeAction } from "./actions.ts";
import { asRows } from "./field.ts";
import { PERSONALITIES, type Personality, type Pose } from "./motion.ts";
import { chanceOf } from "./odds.ts";
import { GHOST_NAMES, type HuntState, isAtLarge } from "./state.ts";
import type { Forecaster, GhostTrackers } from "./trackers/tracker.ts";

/** All that can be known of a ghost. */
export interface TrackedGhost {
  readonly name: string;
  readonly busted: boolean;
  /** Whether it was on the player's tile this turn, which costs a life. */
  readonly touched: boolean;
  /** The ghost's latest reading. It is null before the first turn, and once the ghost is busted. */
  readonly reading: Reading | null;
  /** The chance of each tile, as `belief[y][x]`. It is all 0 once the ghost is busted. */
  readonly belief: number[][];
  /** The chance of each personality, or null once the ghost is busted. */
  readonly personalities: Readonly<Record<Personality, number>> | null;
}

interface PlayerFacts extends Snapshot {
  readonly lives: number;
  /** How many tries to catch a ghost are left. */
  readonly busts: number;
  readonly turnsLeft: number;
  readonly player: Actor;
  /** What the player did this turn. */
  readonly action: HuntAction | null;
}

export interface HuntObservation extends PlayerFacts, Observation<HuntAction> {
  readonly ghosts: readonly TrackedGhost[];
  /** By the text form of each legal action: the chance that a bust hits, or that a move or a wait ends in a touch. */
  readonly chances: Readonly<Record<string, number>>;
}

export interface HuntSnapshot extends PlayerFacts {
  /** Always 0: it is here so that a trace has the same fields in every maze game. */
  readonly dotsLeft: number;
  readonly ghosts: readonly (TrackedGhost & GhostActor & { readonly personality: Personality })[];
}

export function legalActions({ status, field, player }: HuntState): HuntAction[] {
  return status === "playing" ? actionsFrom(field, player.tile) : [];
}

/** Given other trackers than the game's own, it shows what a player who trusted them would believe. */
export function observe(state: HuntState, trackers: GhostTrackers<Forecaster> = state.trackers): HuntObservation {
  const legal = legalActions(state);
  const atLarge = trackers.filter((tracker) => tracker !== null);
  const chances: Record<string, number> = {};
  for (const action of legal) chances[writeAction(action)] = chanceOf(state.field, atLarge, state.player, action);
  const ghosts = trackers.map((tracker, index) => trackedGhost(state, index, tracker));
  return { ...playerFacts(state), ghosts, legal, chances };
}

export function snapshot(state: HuntState): HuntSnapshot {
  const ghosts = state.ghosts.map((ghost, index) => {
    const { name, ...tracked } = trackedGhost(state, index, state.trackers[index]);
    const mode = isAtLarge(state, index) ? ("chase" as const) : ("eaten" as const);
    return { name, ...actor(state, ghost), mode, personality: PERSONALITIES[ghost.personality], ...tracked };
  });
  return { ...playerFacts(state), dotsLeft: 0, ghosts };
}

function playerFacts(state: HuntState): PlayerFacts {
  const { tick, status, score, lives, busts, turnsLeft, report } = state;
  const action = report && { ...report.action };
  return { tick, status, score, lives, busts, turnsLeft, player: actor(state, state.player), action };
}

function actor({ field }: HuntState, { tile, heading }: Pose): Actor {
  return { ...pointOf(field.maze, tile), heading: HEADINGS[heading] };
}

function trackedGhost(state: HuntState, index: number, tracker: Forecaster | null): TrackedGhost {
  const clue = state.report?.clues[index];
  const chances = state.trackers[index]?.personalities();
  return {
    name: GHOST_NAMES[index],
    busted: tracker === null,
    touched: clue ? clue.touchedBeforeMoving || clue.touchedAfterMoving : false,
    reading: clue ? { ...clue.reading } : null,
    belief: asRows(state.field, tracker?.belief ?? null),
    personalities: chances ? { chaser: chances[0], ambusher: chances[1], shy: chances[2], wanderer: chances[3] } : null,
  };
}
