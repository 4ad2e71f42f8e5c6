/**
 * Plays a finished chase (a game of eating dots among visible ghosts) once more, and collects the facts from which the
 * coach writes its review: how near the ghosts were, when food was eaten, and which dots were left behind. A step is
 * the distance of one tile. A timeline is the recorded game. A tick is one update of the game, and a pellet is the food
 * that makes the ghosts edible.
 */
import { DOT, type Maze, NO_FOOD } from "../../core/maze.ts";
import type { GameEvent } from "../../core/recorder.ts";
import { type Tile, tileAt } from "../../core/tiles.ts";
import { tilesAround } from "../../games/chase/pens.ts";
import type { Timeline } from "../../replay/timeline.ts";
import { chaseMaze, chaseScene, chaseSnapshot, isDangerous, nearestGhost, stepsToTicks } from "./terrain.ts";

/** A ghost this many steps away, or more, is no danger. */
export const SAFE_STEPS = 10;
/** A larger group of dots is worth a trip of its own. */
const MAX_STRAY_DOTS = 2;
/** A very long game is sampled more thinly. */
const MAX_SAMPLES = 20_000;

/** How near the danger was on one tick. */
export interface DangerSample {
  readonly tick: number;
  /** The steps to the nearest dangerous ghost, up to `SAFE_STEPS`. */
  readonly steps: number;
  /** The index of that ghost. It is null if no ghost is near, and on the tick of a catch. */
  readonly ghost: number | null;
}

/** A few dots that were cut off from all other food when the player ate the dot beside them. */
export interface StrayDots {
  readonly tick: number;
  readonly tiles: readonly Tile[];
  /** When the first of these dots was eaten, and the tile from which the player set out for it. Null if none was. */
  fetched: { readonly tick: number; readonly from: Tile } | null;
}

export interface ChaseSurvey {
  readonly samples: readonly DangerSample[];
  readonly pellets: readonly { readonly tick: number; readonly tile: Tile }[];
  readonly strays: readonly StrayDots[];
  /** The ticks on which dots were eaten. */
  readonly dotTicks: readonly number[];
}

export function surveyChase(timeline: Timeline): ChaseSurvey {
  const { game, length } = timeline;
  const maze = chaseMaze(timeline);
  const sampleTicks = Math.max(Math.ceil(stepsToTicks(game, 1 / 2)), Math.ceil(length / MAX_SAMPLES));
  const samples: DangerSample[] = [];
  const pellets: { tick: number; tile: Tile }[] = [];
  const strays: StrayDots[] = [];
  const dotTicks: number[] = [];
  const strayAt = new Map<Tile, StrayDots>();
  // The tile of the latest event, such as a dot eaten. A trip to fetch stray dots is measured from there.
  let lastEventTile = maze.player;

  const state = timeline.stateAt(0);
  const events: GameEvent[] = [];
  const recorder = { event: (event: GameEvent) => events.push(event) };

  function noteDot(tile: Tile): void {
    const { tick } = state;
    dotTicks.push(tick);
    const stray = strayAt.get(tile);
    if (stray) stray.fetched ??= { tick, from: lastEventTile };
    for (const tiles of smallGroupsBeside(maze, chaseScene(game, state).food, tile)) {
      const group: StrayDots = { tick, tiles, fetched: null };
      strays.push(group);
      for (const each of tiles) strayAt.set(each, group);
    }
  }

  while (state.tick < length) {
    events.length = 0;
    game.step(state, timeline.inputAfter(state.tick), recorder);
    const { tick } = state;
    for (const { type, x, y } of events) {
      if (type === "dot") noteDot(tileAt(maze, x, y));
      else if (type === "pellet") pellets.push({ tick, tile: tileAt(maze, x, y) });
      else if (type === "level-cleared") strayAt.clear();
      const isBackAtStart = type === "life-lost" || type === "level-cleared";
      lastEventTile = isBackAtStart ? maze.player : tileAt(maze, x, y);
    }
    if (events.some(({ type }) => type === "life-lost")) samples.push({ tick, steps: 0, ghost: null });
    else if (tick % sampleTicks === 0) {
      const nearest = nearestGhost(maze, chaseSnapshot(game, state), isDangerous, SAFE_STEPS);
      samples.push({ tick, steps: nearest?.steps ?? SAFE_STEPS, ghost: nearest?.ghost ?? null });
    }
  }
  return { samples, pellets, strays, dotTicks };
}

/**
 * The small groups of dots next to a tile. Dots that touch a pellet are left out, as saving the pellet is a reason to
 * leave them.
 */
function smallGroupsBeside(maze: Maze, food: Uint8Array, tile: Tile): Tile[][] {
  const groups: Tile[][] = [];
  for (const start of tilesAround(maze, tile)) {
    if (food[start] === NO_FOOD || groups.some((group) => group.includes(start))) continue;
    const group = [start];
    for (let at = 0; at < group.length && group.length <= MAX_STRAY_DOTS; at++) {
      group.push(...tilesAround(maze, group[at]).filter((next) => food[next] !== NO_FOOD && !group.includes(next)));
    }
    if (group.length <= MAX_STRAY_DOTS && group.every((each) => food[each] === DOT)) groups.push(group);
  }
  return groups;
}
