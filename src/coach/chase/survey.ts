/** One pass over a chase, which notes all that the coach's other parts start from. */
import { DOT, type Maze, NO_FOOD } from "../../core/maze.ts";
import type { GameEvent } from "../../core/recorder.ts";
import { type Tile, tileAt } from "../../core/tiles.ts";
import { tilesAround } from "../../games/chase/pens.ts";
import type { Timeline } from "../../replay/timeline.ts";
import { isDangerous, mazeOf, nearestGhost, sceneOf, snapshotOf, ticksFor } from "./terrain.ts";

/** A ghost this many steps away, or more, is no danger. */
export const SAFE_STEPS = 10;
/** A larger group of dots is worth a trip of its own. */
const MAX_STRAY_DOTS = 2;
/** A very long game is sampled more thinly. */
const MAX_SAMPLES = 20_000;

export interface Sample {
  readonly tick: number;
  /** The steps to the nearest dangerous ghost, up to `SAFE_STEPS`. */
  readonly steps: number;
  readonly ghost: number | null;
}

/** A few dots that were cut off from all other food when the player ate the dot beside them. */
export interface StrayDots {
  readonly tick: number;
  readonly tiles: readonly Tile[];
  /** When the first of them was eaten, and where the player had last eaten or started out before that. */
  fetched: { readonly tick: number; readonly from: Tile } | null;
}

export interface Survey {
  readonly samples: readonly Sample[];
  readonly pellets: readonly { readonly tick: number; readonly tile: Tile }[];
  readonly strays: readonly StrayDots[];
  /** The ticks on which dots were eaten. */
  readonly dotTicks: readonly number[];
}

export function surveyChase(timeline: Timeline): Survey {
  const { game, length } = timeline;
  const maze = mazeOf(timeline);
  const sampleTicks = Math.max(Math.ceil(ticksFor(game, 1 / 2)), Math.ceil(length / MAX_SAMPLES));
  const samples: Sample[] = [];
  const pellets: { tick: number; tile: Tile }[] = [];
  const strays: StrayDots[] = [];
  const dotTicks: number[] = [];
  const strayAt = new Map<Tile, StrayDots>();
  let lastStop = maze.player;

  const state = timeline.stateAt(0);
  const events: GameEvent[] = [];
  const recorder = { event: (event: GameEvent) => events.push(event) };

  function noteDot(tile: Tile): void {
    const { tick } = state;
    dotTicks.push(tick);
    const stray = strayAt.get(tile);
    if (stray) stray.fetched ??= { tick, from: lastStop };
    for (const tiles of smallGroupsBeside(maze, sceneOf(game, state).food, tile)) {
      const left: StrayDots = { tick, tiles, fetched: null };
      strays.push(left);
      for (const each of tiles) strayAt.set(each, left);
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
      lastStop = type === "life-lost" || type === "level-cleared" ? maze.player : tileAt(maze, x, y);
    }
    if (events.some(({ type }) => type === "life-lost")) samples.push({ tick, steps: 0, ghost: null });
    else if (tick % sampleTicks === 0) {
      const nearest = nearestGhost(maze, snapshotOf(game, state), isDangerous, SAFE_STEPS);
      samples.push({ tick, steps: nearest?.steps ?? SAFE_STEPS, ghost: nearest?.ghost ?? null });
    }
  }
  return { samples, pellets, strays, dotTicks };
}

/** The small groups of dots next to a tile. Dots that touch a pellet are left out, as saving it is a reason to leave them. */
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
