/**
 * Gives the speeds, times and counts of each level of the game Arcade, as the 1980 arcade machine had them. Speeds are
 * percentages of full speed. Times are in seconds until LEVELS turns them into ticks (sixtieths of a second).
 */
import { TICKS_PER_SECOND } from "../../core/limits.ts";

/** Fright is the time after a pellet, in which the ghosts flee. The last three speeds are those of a ghost. */
export interface Speeds {
  readonly player: number;
  readonly playerInFright: number;
  readonly ghost: number;
  readonly frightened: number;
  readonly inTunnel: number;
}

export interface LevelRules {
  readonly speeds: Speeds;
  /**
   * The lengths in ticks of the periods in which the ghosts scatter to their corners and chase, by turns. The chase
   * that follows the last of them never ends.
   */
  readonly waves: readonly number[];
  /** How long a pellet frightens the ghosts. */
  readonly frightTicks: number;
  /** How many times a frightened ghost flashes before the fright ends. */
  readonly flashes: number;
  /** Which bonus fruit appears, from 0 (worth least) to 7. */
  readonly fruitKind: number;
  /** The dots that must be eaten before Blinky, Pinky, Inky and Clyde each leave the pen, the ghosts' house. */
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
const WAVE_SECONDS: ByLevel<readonly number[]> = {
  1: [7, 20, 7, 20, 5, 20, 5],
  2: [7, 20, 7, 20, 5, 1033, 1 / 60],
  5: [5, 20, 5, 20, 5, 1037, 1 / 60],
};
/** The seconds of fright on each level, starting with level 1. Later levels have none. */
const FRIGHT_SECONDS = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1];
const FRUIT_KIND: ByLevel<number> = { 1: 0, 2: 1, 3: 2, 5: 3, 7: 4, 9: 5, 11: 6, 13: 7 };
const PEN_DOTS: ByLevel<readonly number[]> = { 1: [0, 0, 30, 60], 2: [0, 0, 0, 50], 3: [0, 0, 0, 0] };
const PATIENCE_SECONDS: ByLevel<number> = { 1: 4, 5: 3 };
const SPRINT_DOTS: ByLevel<number> = { 1: 20, 2: 30, 3: 40, 6: 50, 9: 60, 12: 80, 15: 100, 19: 120 };

/** No table changes after this level. */
export const HARDEST_LEVEL = 21;

const LEVELS = Array.from({ length: HARDEST_LEVEL }, (_, index): LevelRules => {
  const level = index + 1;
  const fright = FRIGHT_SECONDS[index] ?? 0;
  return {
    speeds: lookUp(SPEEDS, level),
    waves: lookUp(WAVE_SECONDS, level).map(inTicks),
    frightTicks: inTicks(fright),
    flashes: fright === 1 ? 3 : 5,
    fruitKind: lookUp(FRUIT_KIND, level),
    penDots: lookUp(PEN_DOTS, level),
    patienceTicks: inTicks(lookUp(PATIENCE_SECONDS, level)),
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
