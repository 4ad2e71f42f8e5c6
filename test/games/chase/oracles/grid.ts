/**
 * Reads a maze for the oracles, the slow second implementations of the chase games that tests compare the engine with.
 * They share nothing with the engine: they read the rows as text and follow the rules word by word.
 */
export type Way = "up" | "down" | "left" | "right";
export type Spot = { x: number; y: number };

export const STEP = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
export const BACK = { up: "down", down: "up", left: "right", right: "left" } as const;

export const squared = (a: Spot, b: Spot) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
export const manhattan = (a: Spot, b: Spot) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
export const same = (a: Spot, b: Spot) => a.x === b.x && a.y === b.y;
export const rounded = ({ x, y }: Spot) => ({ x: Math.round(x) + 0, y: Math.round(y) + 0 });
export const ahead = ({ x, y }: Spot, way: Way, tiles: number) => ({
  x: x + tiles * STEP[way][0],
  y: y + tiles * STEP[way][1],
});

export class Grid {
  readonly rows: readonly string[];
  readonly width: number;
  readonly height: number;

  constructor(rows: readonly string[]) {
    this.rows = rows;
    this.width = rows[0].length;
    this.height = rows.length;
  }

  at({ x, y }: Spot) {
    return this.rows[y][x];
  }

  find(signs: string) {
    const all = this.rows.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));
    return all.filter((spot) => signs.includes(this.at(spot)));
  }

  ghosts() {
    return [..."123456789"].flatMap((digit) =>
      this.find(digit === "1" ? "1G" : digit).sort((a, b) => a.x - b.x || b.y - a.y),
    );
  }

  next(spot: Spot, way: Way) {
    const { x, y } = ahead(spot, way, 1);
    return { x: (x + this.width) % this.width, y: (y + this.height) % this.height };
  }

  /** Where a ghost may go from a tile, in the order given: never into `closed`, and back only at a dead end. */
  onward(spot: Spot, heading: Way | null, order: Way[], closed: string) {
    const open = order.filter((way) => !closed.includes(this.at(this.next(spot, way))));
    const forward = open.filter((way) => heading === null || way !== BACK[heading]);
    return forward.length > 0 ? forward : open;
  }

  /** Scores each way, and takes the earliest of the lowest. */
  best(from: Spot, ways: Way[], target: Spot, distance: typeof squared) {
    const scores = Object.fromEntries(ways.map((way) => [way, distance(this.next(from, way), target)]));
    const chose = ways.find((way) => scores[way] === Math.min(...Object.values(scores))) as Way;
    return { from: { x: from.x, y: from.y }, target, scores, chose };
  }
}
