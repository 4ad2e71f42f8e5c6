/**
 * Finds a short route through many dots of a maze: it goes to the nearest dot each time, and then improves that by
 * 2-opt local search. The Search programming project measures a student's route against it. A route lists the start's
 * tile, and then the dots' tiles.
 */
import type { Tile } from "../../../core/tiles.ts";

/** How many moves lie between two tiles, as `distances[from][to]`. */
type Distances = readonly Int32Array[];

export function routeLength(route: readonly Tile[], distances: Distances): number {
  return route.slice(1).reduce((sum, dot, index) => sum + distances[route[index]][dot], 0);
}

export function nearestFirst(start: Tile, dots: readonly Tile[], distances: Distances): Tile[] {
  const route = [start];
  const unvisited = [...dots];
  while (unvisited.length > 0) {
    const gaps = unvisited.map((dot) => distances[route[route.length - 1]][dot]);
    route.push(...unvisited.splice(gaps.indexOf(Math.min(...gaps)), 1));
  }
  return route;
}

/** Reverses stretches of a route for as long as that makes it shorter. */
export function improveByTwoOpt(original: readonly Tile[], distances: Distances): Tile[] {
  const route = [...original];
  // The route may end anywhere, so the step after its last dot is free.
  const between = (from: number, to: number): number => (to < route.length ? distances[route[from]][route[to]] : 0);
  let hasImproved = true;
  while (hasImproved) {
    hasImproved = false;
    for (let first = 1; first < route.length; first++) {
      for (let last = first + 1; last < route.length; last++) {
        const before = between(first - 1, first) + between(last, last + 1);
        const after = between(first - 1, last) + between(first, last + 1);
        if (after >= before) continue;
        const reversed = route.slice(first, last + 1).reverse();
        route.splice(first, reversed.length, ...reversed);
        hasImproved = true;
      }
    }
  }
  return route;
}
