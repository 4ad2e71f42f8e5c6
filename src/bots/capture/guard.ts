/** What each tile is worth to a guard. It hunts an intruder, and otherwise stands between the next one and the food. */
import type { Tile } from "../../core/tiles.ts";
import { startsOf } from "../../maze/teams.ts";
import { hunting } from "./hunt.ts";
import { expected, type Rival, type Situation } from "./situation.ts";

const DOTS_PER_PELLET = 10;
const MAX_FOOD_WATCHED = 24;
/** How far from the guard a post is looked for. */
const POST_RANGE = 10;
/** Among posts that are equally safe, these two weights favor one near the food and near the opponent. */
const PULL_OF_FOOD = 0.05;
const PULL_OF_RIVAL = 0.05;
const STEPS_PER_DOT_CARRIED = 2;
const RULED_OUT = -9999;

export function guarding(situation: Situation): (tile: Tile) => number {
  const { ground, team, rivals } = situation;
  const [target] = rivals.toSorted((a, b) => urgencyOf(situation, b) - urgencyOf(situation, a));
  const worth = target.raider ? hunting(situation, target) : waiting(situation, target);
  return (tile) => (ground.side[tile] !== team || isTooClose(situation, tile) ? RULED_OUT : worth(tile));
}

function urgencyOf({ ground, team, me }: Situation, rival: Rival): number {
  const stepsTo = (tile: Tile): number => expected(rival, (place) => ground.stepsTo(place)[tile]);
  if (rival.raider) return ground.tiles.length + STEPS_PER_DOT_CARRIED * rival.carrying - stepsTo(me.tile);
  return -expected(rival, (place) => ground.toHome[team][place]) - stepsTo(me.tile) / 4;
}

/** A scared guard keeps out of reach, unless the walk back from its start is shorter than the rest of its fright. */
function isTooClose({ ground, me, rivals }: Situation, tile: Tile): boolean {
  const walkBack = ground.stepsTo(startsOf(ground.maze)[me.seat])[tile];
  if (me.scaredMoves === 0 || me.scaredMoves > walkBack) return false;
  return rivals.some(({ places }) => places.length === 1 && ground.stepsTo(places[0])[tile] <= 1);
}

/** Makes for the post from which the guard would lose the fewest races to the food. */
function waiting({ ground, seen, team, me }: Situation, rival: Rival): (tile: Tile) => number {
  const homeStepsTo = ground.homeStepsTo[team];
  const rivalSteps = (tile: Tile): number => expected(rival, (place) => ground.stepsTo(place)[tile]);
  const pellets = ground.nearest(ground.onSide(team, seen.pellets), rival.places[0], MAX_FOOD_WATCHED);
  const dots = ground.nearest(ground.onSide(team, seen.dots), rival.places[0], MAX_FOOD_WATCHED);
  const races = [...dots, ...pellets].map((tile) => ({
    steps: homeStepsTo(tile),
    toBeat: rivalSteps(tile) - 1,
    weight: (pellets.includes(tile) ? DOTS_PER_PELLET : 1) / (dots.length + pellets.length),
  }));
  const fromHere = homeStepsTo(me.tile);

  function costOf(post: Tile): number {
    let cost = PULL_OF_RIVAL * rivalSteps(post) + fromHere[post] / 100;
    for (const { steps, toBeat, weight } of races) {
      cost += weight * (Math.max(0, steps[post] - toBeat) + PULL_OF_FOOD * steps[post]);
    }
    return cost;
  }

  const posts = ground.tiles.filter((tile) => fromHere[tile] <= POST_RANGE);
  const costs = posts.map(costOf);
  const steps = homeStepsTo(posts[costs.indexOf(Math.min(...costs))] ?? me.tile);
  return (tile) => -steps[tile];
}
