/** The coin-op's tables. Speeds are percentages, and times are seconds until `rulesFor` turns them into ticks. */
import { TICKS_PER_SECOND } from "../../core/limits.ts";

export interface Speeds {
  readonly player: number;
  readonly playerInFright: number;
  readonly ghost: number;
  readonly frightened: number;
  readonly inTunnel: number;
}

export interface LevelRules {
  readonly speeds: Speeds;
  /** Scatter, chase, scatter and so on, in ticks. The chase that follows the last of them never ends. */
  readonly waves: readonly number[];
  readonly frightTicks: number;
  readonly flashes: number;
  readonly fruitKind: number;
  /** The dots that Blinky, Pinky, Inky and Clyde each wait for in the pen. */
  readonly penDots: readonly number[];
  /** After this many ticks without a dot, the next ghost is released. */
  readonly patienceTicks: number;
  /** Blinky speeds up with this many dots left, and again at half as many. */
  readonly sprintDots: number;
}

/** Each entry holds from its level until the next entry's. */
type ByLevel<Value> = Readonly<Record<number, Value>>;

const SPEEDS: ByLevel<Speeds> = {
  1: { player: 80, playerInFright: 90, ghost: 75, frightened: 50, inTunnel: 40 },
  2: { player: 90, playerInFright: 95, ghost: 85, frightened: 55, inTunnel: 45 },
  5: { player: 100, playerInFright: 100, ghost: 95, frightened: 60, inTunnel: 50 },
  21: { player: 90, playerInFright: 90, ghost: 95, frightened: 95, inTunnel: 50 },
};
const WAVES: ByLevel<readonly number[]> = {
  1: [7, 20, 7, 20, 5, 20, 5],
  2: [7, 20, 7, 20, 5, 1033, 1 / 60],
  5: [5, 20, 5, 20, 5, 1037, 1 / 60],
};
/** The seconds of fright on each level, starting with level 1. Later levels have none. */
const FRIGHT = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1];
const FRUIT_KIND: ByLevel<number> = { 1: 0, 2: 1, 3: 2, 5: 3, 7: 4, 9: 5, 11: 6, 13: 7 };
const PEN_DOTS: ByLevel<readonly number[]> = { 1: [0, 0, 30, 60], 2: [0, 0, 0, 50], 3: [0, 0, 0, 0] };
const PATIENCE: ByLevel<number> = { 1: 4, 5: 3 };
const SPRINT_DOTS: ByLevel<number> = { 1: 20, 2: 30, 3: 40, 6: 50, 9: 60, 12: 80, 15: 100, 19: 120 };

/** No table changes after this level. */
export const HARDEST_LEVEL = 21;

const LEVELS = Array.from({ length: HARDEST_LEVEL }, (_, index): LevelRules => {
  const level = index + 1;
  const fright = FRIGHT[index] ?? 0;
  return {
    speeds: lookUp(SPEEDS, level),
    waves: lookUp(WAVES, level).map(inTicks),
    frightTicks: inTicks(fright),
    flashes: fright === 1 ? 3 : 5,
    fruitKind: lookUp(FRUIT_KIND, level),
    penDots: lookUp(PEN_DOTS, level),
    patienceTicks: inTicks(lookUp(PATIENCE, level)),
    sprintDots: lookUp(SPRINT_DOTS, level),
  };
});

export function rulesFor(level: number): LevelRules {
  return LEVELS[Math.min(level, HARDEST_LEVEL) - 1];
}

function lookUp<Value>(table: ByLevel<Value>, level: number): Value {
  return table[level] ?? lookUp(table, level - 1);
}

function inTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}
