/**
 * Tells Capture's expert bot where to move a guard: a runner that defends the food (dots and pellets) in its own half.
 * If a rival is in that half, which its `raider` field says, the guard hunts it. Otherwise the guard waits at a post, a
 * tile between the food and the rival that is likely to come next. A race is the two of them running for one dot or
 * pellet.
 *
 * In a `Situation`, `seen` is the game's observation, `me` is the runner to move, `me.seat` is its number, and `tables`
 * has the maze's distances. A rival may be out of sight, so its place is given as a few `likelyTiles`, which
 * `meanOverTiles` averages over.
 */
import type { Tile } from "../../core/tiles.ts";
import { startsOf } from "../../maze/teams.ts";
import { worthForHunter } from "./hunt.ts";
import { meanOverTiles, type Rival, type Situation } from "./situation.ts";

/** Losing a pellet is as bad as losing this many dots. */
const DOTS_PER_PELLET = 10;
/** The guard protects only this many dots, and as many pellets: those that are nearest to the rival. */
const MAX_FOOD_WATCHED = 24;
/** A post is looked for within this many steps of the guard. */
const MAX_STEPS_TO_POST = 10;
/** Among posts that are equally safe, these two weights favor one near the food and near the rival. */
const PULL_OF_FOOD = 0.05;
const PULL_OF_RIVAL = 0.05;
/** A walk of this many steps to a post costs as much as losing every race by one step, so it only breaks ties. */
const WALK_STEPS_PER_COST = 100;
/** Each dot that a raider carries makes it as urgent as being this many steps nearer. */
const STEPS_PER_DOT_CARRIED = 2;
const WORTH_IF_RULED_OUT = -9999;

/** Returns a function that says how good it is for the guard to step onto a tile. Higher is better. */
export function worthForGuard(situation: Situation): (tile: Tile) => number {
  const { tables, team, rivals } = situation;
  const [target] = rivals.toSorted((a, b) => urgencyOf(situation, b) - urgencyOf(situation, a));
  const worth = target.raider ? worthForHunter(situation, target) : worthWhileWaiting(situation, target);
  return (tile) => (tables.teamByTile[tile] !== team || isTooClose(situation, tile) ? WORTH_IF_RULED_OUT : worth(tile));
}

/**
 * A rival in our half comes before any other. Of the others, the one that is nearest to our half comes first, and its
 * distance from the guard counts a quarter as much.
 */
function urgencyOf({ tables, team, me }: Situation, rival: Rival): number {
  const stepsTo = (tile: Tile): number => meanOverTiles(rival, (likelyTile) => tables.stepsTo(likelyTile)[tile]);
  if (rival.raider) return tables.tiles.length + STEPS_PER_DOT_CARRIED * rival.carrying - stepsTo(me.tile);
  return -meanOverTiles(rival, (likelyTile) => tables.stepsToHalf[team][likelyTile]) - stepsTo(me.tile) / 4;
}

/**
 * A guard that is scared by a pellet can be caught, which sends it back to its start. So it keeps out of reach, unless
 * the walk back from there is shorter than the rest of its fright.
 */
function isTooClose({ tables, me, rivals }: Situation, tile: Tile): boolean {
  const walkBack = tables.stepsTo(startsOf(tables.maze)[me.seat])[tile];
  if (me.scaredMoves === 0 || me.scaredMoves > walkBack) return false;
  return rivals.some(({ likelyTiles }) => likelyTiles.length === 1 && tables.stepsTo(likelyTiles[0])[tile] <= 1);
}

/** Makes for the post from which the guard would lose the fewest races to the food. */
function worthWhileWaiting({ tables, seen, team, me }: Situation, rival: Rival): (tile: Tile) => number {
  const stepsWithinHalf = tables.stepsWithinHalf[team];
  const rivalSteps = (tile: Tile): number => meanOverTiles(rival, (likelyTile) => tables.stepsTo(likelyTile)[tile]);
  // The first of a rival's likely tiles is the one that is nearest to the guard.
  const pellets = tables.nearest(tables.tilesInHalf(team, seen.pellets), rival.likelyTiles[0], MAX_FOOD_WATCHED);
  const dots = tables.nearest(tables.tilesInHalf(team, seen.dots), rival.likelyTiles[0], MAX_FOOD_WATCHED);
  const races = [...dots, ...pellets].map((tile) => ({
    steps: stepsWithinHalf(tile),
    stepsToBeat: rivalSteps(tile) - 1,
    weight: (pellets.includes(tile) ? DOTS_PER_PELLET : 1) / (dots.length + pellets.length),
  }));
  const fromHere = stepsWithinHalf(me.tile);

  function costOf(post: Tile): number {
    let cost = PULL_OF_RIVAL * rivalSteps(post) + fromHere[post] / WALK_STEPS_PER_COST;
    for (const { steps, stepsToBeat, weight } of races) {
      cost += weight * (Math.max(0, steps[post] - stepsToBeat) + PULL_OF_FOOD * steps[post]);
    }
    return cost;
  }

  const posts = tables.tiles.filter((tile) => fromHere[tile] <= MAX_STEPS_TO_POST);
  const costs = posts.map(costOf);
  const steps = stepsWithinHalf(posts[costs.indexOf(Math.min(...costs))] ?? me.tile);
  return (tile) => -steps[tile];
}
