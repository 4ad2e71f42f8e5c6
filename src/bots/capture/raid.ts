/**
 * The search for the best trip: out, along some dots and home again. Routes grow a move at a time, and of those that
 * reach a tile on the same move only the most promising is kept, so the work is linear in tiles.
 */
import type { Tile } from "../../core/tiles.ts";
import type { Route, Routes } from "./routes.ts";

const HORIZON = 40;
/** The search stops early once it has kept this many routes. */
const MAX_ROUTES = 2500;
/** A route is dropped once it is worth this much less than the best trip. */
const PRUNING_MARGIN = 3;
/** The current plan is worth this much more than an equal new one. */
const CURRENT_PLAN_BONUS = 0.5;

export interface Trip {
  /** The trip's tiles, starting with the one after the runner's own. */
  readonly tiles: readonly Tile[];
  readonly worth: number;
  readonly dots: number;
  readonly risk: number;
}

/**
 * The best trip that begins with each neighboring tile. A tile is left out if all of its routes were pruned. The rest
 * of the last `plan` competes too, because the search could lose it and then swing between two others.
 */
export function bestTrips(routes: Routes, plan: readonly Tile[]): Map<Tile, Trip> {
  const { ground, movesLeft } = routes.situation;
  const trips = new Map<Tile, Trip>();
  /** By tile, the index of its route among those of the latest move. */
  const slots = new Int32Array(ground.next.length);
  let highest = -Infinity;

  function finish(route: Route, bonus = 0): void {
    const worth = routes.finalWorth(route) + bonus;
    let first = route;
    while (first.before?.before) first = first.before;
    if (worth <= (trips.get(first.tile)?.worth ?? -Infinity)) return;
    trips.set(first.tile, { tiles: tilesOf(route), worth, dots: route.carrying, risk: route.risk });
    highest = Math.max(highest, worth);
  }

  function grow(open: readonly Route[]): Route[] {
    const grown: Route[] = [];
    for (const before of open) {
      if (before.worth < highest - PRUNING_MARGIN) continue;
      const chasers = routes.chasersAfter(before);
      for (const tile of ground.next[before.tile]) {
        const route = routes.extend(before, tile, chasers);
        const slot = slots[tile];
        if (routes.isOver(route)) finish(route);
        else if (slot >= grown.length || grown[slot].tile !== tile) {
          slots[tile] = grown.length;
          grown.push(route);
        } else if (route.worth > grown[slot].worth) grown[slot] = route;
      }
    }
    return grown;
  }

  // Each tile on a route may need its table of steps, and a huge maze has room for only a few.
  const budget = ground.tiles.length > ground.capacity ? Math.min(MAX_ROUTES, ground.capacity) : MAX_ROUTES;
  let open = [routes.start];
  for (let move = 1, kept = 0; move <= Math.min(HORIZON, movesLeft) && kept < budget; move++) {
    open = grow(open);
    kept += open.length;
  }
  for (const route of open) finish(route);
  if (plan.length > 0) finish(routeThrough(routes, plan), CURRENT_PLAN_BONUS);
  return trips;
}

function routeThrough(routes: Routes, plan: readonly Tile[]): Route {
  let route = routes.start;
  for (const tile of plan) {
    route = routes.extend(route, tile, routes.chasersAfter(route));
    if (routes.isOver(route)) break;
  }
  return route;
}

function tilesOf(route: Route): Tile[] {
  const tiles: Tile[] = [];
  for (let step = route; step.before; step = step.before) tiles.push(step.tile);
  return tiles.reverse();
}
