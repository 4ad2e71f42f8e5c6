/**
 * Finds the best trip for a raider, which is a figure that the expert bot of the game Capture sends to steal dots: out
 * into the rivals' half of the maze, along some dots and home again. A route is a path that is still being searched,
 * and a trip is a finished one. Routes grow a move at a time, and of those that reach a tile on the same move only the
 * most promising is kept, so the work is linear in the number of tiles.
 *
 * A `RouteBuilder` extends routes and says what they are worth. A route's `before` is the same route without its last
 * step, and its chasers are the rivals that may catch the raider on it.
 */
import type { Tile } from "../../core/tiles.ts";
import type { RaidRoute, RouteBuilder } from "./routes.ts";

const MAX_ROUTE_MOVES = 40;
/** The search stops early once it has kept this many routes. */
const MAX_ROUTES = 2500;
/** A route is dropped once it is worth this much less than the best trip. */
const PRUNING_MARGIN = 3;
/** The current plan is worth this much more than an equal new one. */
const CURRENT_PLAN_BONUS = 0.5;

export interface Trip {
  /** The trip's tiles, starting with the one after the raider's own. */
  readonly tiles: readonly Tile[];
  /** The expected gain, in dots, less the costs of time and risk. */
  readonly worth: number;
  /** The dots that the raider carries at the end. */
  readonly dots: number;
  /** The chance of being caught at the trip's most dangerous point. */
  readonly risk: number;
}

/**
 * The best trip that begins with each neighboring tile. A tile is left out if all of its routes were pruned. The rest
 * of the last `plan` competes too, because the search could lose it and then swing between two others.
 */
export function bestTrips(routes: RouteBuilder, plan: readonly Tile[]): Map<Tile, Trip> {
  const { tables, movesLeft } = routes.situation;
  const trips = new Map<Tile, Trip>();
  /** By tile, the index of its route among those of the latest move. */
  const indexByTile = new Int32Array(tables.neighbors.length);
  let highest = -Infinity;

  function finish(route: RaidRoute, bonus = 0): void {
    const worth = routes.finalWorth(route) + bonus;
    let first = route;
    while (first.before?.before) first = first.before;
    if (worth <= (trips.get(first.tile)?.worth ?? -Infinity)) return;
    trips.set(first.tile, { tiles: tilesOf(route), worth, dots: route.carrying, risk: route.risk });
    highest = Math.max(highest, worth);
  }

  function grow(open: readonly RaidRoute[]): RaidRoute[] {
    const grown: RaidRoute[] = [];
    for (const before of open) {
      if (before.worth < highest - PRUNING_MARGIN) continue;
      const chasers = routes.chasersAfter(before);
      for (const tile of tables.neighbors[before.tile]) {
        const route = routes.extend(before, tile, chasers);
        const index = indexByTile[tile];
        if (routes.isOver(route)) finish(route);
        else if (index >= grown.length || grown[index].tile !== tile) {
          indexByTile[tile] = grown.length;
          grown.push(route);
        } else if (route.worth > grown[index].worth) grown[index] = route;
      }
    }
    return grown;
  }

  // Each tile on a route may need its table of steps, and a huge maze has room for only a few.
  const isHuge = tables.tiles.length > tables.maxCachedTables;
  const budget = isHuge ? Math.min(MAX_ROUTES, tables.maxCachedTables) : MAX_ROUTES;
  let open = [routes.start];
  for (let move = 1, kept = 0; move <= Math.min(MAX_ROUTE_MOVES, movesLeft) && kept < budget; move++) {
    open = grow(open);
    kept += open.length;
  }
  for (const route of open) finish(route);
  if (plan.length > 0) finish(routeThrough(routes, plan), CURRENT_PLAN_BONUS);
  return trips;
}

function routeThrough(routes: RouteBuilder, plan: readonly Tile[]): RaidRoute {
  let route = routes.start;
  for (const tile of plan) {
    route = routes.extend(route, tile, routes.chasersAfter(route));
    if (routes.isOver(route)) break;
  }
  return route;
}

function tilesOf(route: RaidRoute): Tile[] {
  const tiles: Tile[] = [];
  for (let step = route; step.before; step = step.before) tiles.push(step.tile);
  return tiles.reverse();
}
