/**
 * Answers "Why did I die?" in the review of a game with visible ghosts. replay/escape.ts searches for the last way out
 * before a life was lost. This file puts its result (a `Postmortem`) into words, and names the common mistake behind
 * the death. A finding is a mistake with the better moves, and a `Moment` is the entry that the review makes of it.
 * Times are in steps: the time to cross one tile.
 *
 * A timeline is the recorded game, and its `marks` list the notable events. A line is a sequence of moves. A `Way` is a
 * line with the tiles that it passes, and its `branch` is a copy of the game in which it was played.
 *
 * In a postmortem, `catcher` is the ghost that took the life, and `blockers` are the ghosts that ended the other lines.
 * `trap` has their last choices of direction, and `certain` says that the search tried every move. The review shows the
 * ticks between `from` and `until`.
 */
import { directionOf, opposite, readHeading } from "../../core/directions.ts";
import type { Game, GameState } from "../../core/game.ts";
import type { Stage } from "../../core/stage.ts";
import { explainDeath, type Postmortem } from "../../replay/escape.ts";
import type { Timeline } from "../../replay/timeline.ts";
import { FATAL_WEIGHT, type FoundMistake, momentOf, type RetryResult } from "../coach.ts";
import { writeLine } from "../lines.ts";
import type { MistakeKind } from "../mistakes.ts";
import type { Moment } from "../review.ts";
import { describeDuration } from "../wording.ts";
import {
  chaseMaze,
  chaseSnapshot,
  isDangerous,
  nameGhost,
  nearestGhost,
  snapshotsBetween,
  stepsToTicks,
} from "./terrain.ts";
import { playWay, type Way } from "./way.ts";

/** The player stood still if it did not move for as long as these steps take. */
const STILL_STEPS = 3;
/** A pellet or a tunnel is in reach if the way out gets there within this many steps. */
const REACH_STEPS = 12;
/** In a pincer, two ghosts close in from both sides. It must have been shut this many steps before the catch. */
const PINCER_STEPS = 2;
/** The second ghost of a pincer is no farther away than this. */
const PARTNER_STEPS = 8;
/** In real time, fewer ticks than this are too few for a player to notice, so the message gives no figure. */
const INSTANT_TICKS = 12;

interface Cause {
  readonly kind: MistakeKind | null;
  /** What happened, as a sentence or two. */
  readonly story: string;
  /** The index of the second ghost of a pincer. */
  readonly partner?: number;
}

/** The finding for a lost life, or null if no way out was found. `deathTick` is the tick of a life-lost mark. */
export function findWayOut(timeline: Timeline, deathTick: number): FoundMistake | null {
  return findingOf(timeline, explainDeath(timeline, deathTick));
}

/** The moment for a lost life. If no way out was found, its kind is "no-way-out" and its line is the one played. */
export function reviewDeath(timeline: Timeline, deathTick: number): Moment {
  const postmortem = explainDeath(timeline, deathTick);
  const finding = findingOf(timeline, postmortem);
  if (finding) return momentOf(timeline, finding);

  const { certain, searchedFrom, from, until, trap, catcher } = postmortem;
  const searchResult = certain
    ? `There was no way out in the last ${describeDuration(timeline.game, deathTick - searchedFrom)}: every other move was caught too.`
    : "The search found no way out, but gave up before it had tried every move.";
  return {
    tick: deathTick,
    kind: "no-way-out",
    title: "No way out",
    message: `${nameCatcher(timeline, postmortem)} caught you. ${searchResult}`,
    // With no better moves to add, this is just the game as it was played, as text.
    better: writeLine(timeline, deathTick, []),
    from,
    until,
    deathTick,
    ghosts: catcher === null ? [] : [catcher],
    choices: trap,
  };
}

/** Judges the player's second try at a moment, with no life lost so far. Returns null while it is too early to say. */
export function judgeEscape({ until, deathTick = until }: Moment, attempt: Timeline): RetryResult | null {
  if (attempt.length < until) return null;
  const longer = describeDuration(attempt.game, attempt.length - deathTick);
  return { isBetter: true, message: `You got away, and were still alive ${longer} after the catch.` };
}

function findingOf(timeline: Timeline, postmortem: Postmortem): FoundMistake | null {
  const { escape: wayOut, deathTick, catcher, certain, from, trap } = postmortem;
  if (!wayOut) return null;
  const { game } = timeline;
  const way = playWay(timeline, wayOut.inputs, postmortem.until);
  const cause = causeOf(timeline, postmortem, way);
  const safeUntil = way.branch.length;

  const opening = `${cause.story} ${describeLastChance(game, deathTick - wayOut.tick, certain)}`;
  const outcome =
    way.branch.state.status === "won"
      ? "That whole way wins the game."
      : `That whole way keeps you alive for at least ${describeDuration(game, safeUntil - deathTick)} more.`;
  return {
    tick: wayOut.tick,
    kind: "last-way-out",
    cause: cause.kind,
    // The weight says how much a mistake mattered, and this is the highest.
    weight: FATAL_WEIGHT,
    message: `${opening}: ${way.directions}. ${outcome}`,
    // A shorter message, which gives only the first move.
    brief: `${opening}. First ${describeFirstMove(timeline, way)}.`,
    line: way.line,
    from,
    until: safeUntil,
    way: way.tiles,
    deathTick,
    safeUntil,
    ghosts: [catcher, cause.partner].filter((ghost) => typeof ghost === "number"),
    choices: trap,
  };
}

function describeLastChance(game: Game, ticksBefore: number, isLast: boolean): string {
  if (game.pace === "real-time" && ticksBefore < INSTANT_TICKS) return "Even at the last instant you had a way out";
  return `${isLast ? "Your last chance was" : "You had a chance"} ${describeDuration(game, ticksBefore)} before the catch`;
}

function describeFirstMove(timeline: Timeline, way: Way): string {
  const { tick, action } = way.line[0];
  const move = readHeading(action);
  if (!move) return "wait";
  const { heading } = chaseSnapshot(timeline.game, timeline.stateAt(tick)).player;
  const isTurningBack = heading !== null && directionOf(move) === opposite(directionOf(heading));
  return isTurningBack ? "turn back" : `go ${move}`;
}

function causeOf(timeline: Timeline, postmortem: Postmortem, way: Way): Cause {
  const { game } = timeline;
  const catcher = nameCatcher(timeline, postmortem);
  const start = way.line[0].tick;
  const isInReach = (tick: number): boolean => tick > start && tick <= start + stepsToTicks(game, REACH_STEPS);

  if (stoodStill(timeline, start)) {
    return { kind: "standing-still", story: `You stood still while ${catcher} closed in.` };
  }
  const eatsPelletInReach = ({ marks }: Timeline): boolean =>
    marks.some(({ tick, type }) => type === "pellet" && isInReach(tick));
  if (eatsPelletInReach(way.branch) && postmortem.escape?.needsPellet) {
    return { kind: "missed-pellet", story: `${catcher} caught you. You were trapped, but a pellet was in reach.` };
  }
  if (way.tunnelTick !== null && isInReach(way.tunnelTick)) {
    return { kind: "missed-tunnel", story: `${catcher} caught you, and the tunnel would have saved you.` };
  }
  return findPincer(timeline, postmortem, start) ?? { kind: null, story: `${catcher} caught you.` };
}

function nameCatcher({ game, state }: Timeline, { catcher }: Postmortem): string {
  return catcher === null ? "A ghost" : nameGhost(chaseSnapshot(game, state), catcher);
}

/** Whether the player had been standing still up to the last chance, and went on standing. */
function stoodStill(timeline: Timeline, lastChance: number): boolean {
  const { game, marks } = timeline;
  const since = lastChance - stepsToTicks(game, STILL_STEPS);
  // Catching a ghost may freeze the game, which is not the player's doing.
  const freezeSince = since - stepsToTicks(game, REACH_STEPS);
  const mayBeFrozen = marks.some(
    ({ tick, type }) => type === "ghost-caught" && tick > freezeSince && tick <= lastChance,
  );
  if (since < 0 || mayBeFrozen) return false;
  const [first, ...later] = snapshotsBetween(timeline, since, lastChance + 1);
  return later.every(({ player, lives }) => {
    const isInPlace = player.x === first.player.x && player.y === first.player.y;
    return isInPlace || lives < first.lives;
  });
}

/** Finds a pincer: the ghost that caught the player on one side, and a ghost that blocked the escapes on another. */
function findPincer(
  timeline: Timeline,
  { deathTick, catcher, blockers }: Postmortem,
  lastChance: number,
): Cause | null {
  const { game } = timeline;
  const shutTick = deathTick - stepsToTicks(game, PINCER_STEPS);
  if (catcher === null || lastChance > shutTick) return null;
  const maze = chaseMaze(timeline);
  const state = timeline.stateAt(shutTick);
  const snapshot = chaseSnapshot(game, state);

  /** The first tile on the path from the player to a ghost, or undefined if that ghost is harmless or far away. */
  const sideOf = (wanted: number) =>
    nearestGhost(maze, snapshot, (ghost, index) => index === wanted && isDangerous(ghost), PARTNER_STEPS)?.via;
  const catcherSide = sideOf(catcher);
  const partner = blockers.find((ghost) => {
    const side = sideOf(ghost);
    return side !== undefined && side !== catcherSide;
  });
  if (catcherSide === undefined || partner === undefined) return null;
  // A ghost's aim is the tile that it heads for, with the reason in words.
  const aims = (game.stage as Stage<GameState>).aims(state);
  const describeAim = (ghost: number): string => `${nameGhost(snapshot, ghost)} ${aims[ghost].reason}`;
  const story = `Two minds closed in from both sides: ${describeAim(catcher)}; ${describeAim(partner)}.`;
  return { kind: "pincer", partner, story };
}
