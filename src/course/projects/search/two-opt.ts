/** Our own local search, which a student's route is measured against. A route is the start, and then the dots. */
import type { Tile } from "../../../core/tiles.ts";

/** The moves between two stops, as `distances[from][to]`. */
type Distances = readonly Int32Array[];

export function lengthOf(route: readonly Tile[], distances: Distances): number {
  return route.slice(1).reduce((sum, dot, index) => sum + distances[route[index]][dot], 0);
}

export function nearestFirst(start: Tile, dots: readonly Tile[], distances: Distances): Tile[] {
  const route = [start];
  const left = [...dots];
  while (left.length > 0) {
    const gaps = left.map((dot) => distances[route[route.length - 1]][dot]);
    route.push(...left.splice(gaps.indexOf(Math.min(...gaps)), 1));
  }
  return route;
}

/** Reverses stretches of a route for as long as that makes it shorter. */
export function improved(original: readonly Tile[], distances: Distances): Tile[] {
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
        route.splice(first, last - first + 1, ...route.slice(first, last + 1).reverse());
        hasImproved = true;
      }
    }
  }
  return route;
}
