/**
 * Defines everything that changes during a game of Arcade, and copies it. The first state is made in start.ts. The pen
 * is the ghosts' house, and distances are in units that are small fractions of a tile. The player and each ghost have a
 * tile, a heading, and `along`, which is how far they are past that tile's center.
 */
import type { Direction } from "../../core/directions.ts";
import type { ChaseState } from "../chase/chase.ts";
import type { ArcadeLayout } from "./layout.ts";
import type { LevelRules } from "./levels.ts";
import type { ArcadeMover } from "./mover.ts";

export interface ArcadePlayer extends ArcadeMover {
  /** While cutting a corner: how far it still is from the middle of its new corridor, and on which side. */
  cut: number;
  cutSide: Direction;
  /** The ticks for which it must still stand after eating. */
  stall: number;
  /** Whether its latest move brought it to a new tile or left it standing. */
  arrived: boolean;
}

/** A ghost's round: it waits in the pen, leaves, roams, is eaten and goes home as eyes, and leaves again. */
export const PHASES = ["waiting", "leaving", "roaming", "eyes"] as const;

export interface Ghost extends ArcadeMover {
  readonly index: number;
  /** Its personality, as an index into the list in personalities.ts. With more than four ghosts they repeat. */
  readonly role: number;
  phase: (typeof PHASES)[number];
  frightened: boolean;
  /** The way it will leave the next tile's center that it reaches, or null until it has chosen. */
  turn: Direction | null;
  /** The units that it moves in a tick. */
  speed: number;
  /** Up to this value of `along` it meets no center or edge, and a tick only adds its speed. */
  coastsTo: number;
}

/** Clocks count down in ticks, and all of them stop during a freeze. */
export interface ArcadeState extends ChaseState {
  readonly layout: ArcadeLayout;
  readonly player: ArcadePlayer;
  readonly ghosts: readonly Ghost[];
  level: number;
  rules: LevelRules;
  /** After a ghost is caught, the game freezes for a moment. */
  freezeLeft: number;
  /** A wave is a timed period. In even waves the ghosts scatter to their corners, and in odd ones they chase. */
  wave: number;
  /** This clock is 0 in the last wave, which never ends. */
  waveLeft: number;
  /** While this clock runs, after a pellet, the ghosts can be caught. */
  frightLeft: number;
  /** Ghosts caught since the latest pellet. */
  chain: number;
  /** While this clock runs, the bonus fruit is in the maze. */
  fruitLeft: number;
  /** The first ghost still waiting in the pen, or the number of ghosts if none is. */
  nextOut: number;
  /** The dots counted toward the next ghost's release, and the count that releases it. */
  penDots: number;
  penQuota: number;
  /** When this clock runs out, the next ghost leaves the pen anyway. Every dot restarts it. */
  patienceLeft: number;
  /** After a lost life the ghosts share one count of dots, for the rest of the level. */
  sharedCount: boolean;
  /** The ghost Blinky speeds up for the last dots. A lost life suspends that until the ghost Clyde leaves the pen. */
  sprintSuspended: boolean;
}

/**
 * The fields are copied one by one, in the order of `startState`. A spread would give copies another shape in the
 * JavaScript engine, and slow every tick.
 */
export function cloneState(state: ArcadeState): ArcadeState {
  const { tile, heading, along, cut, cutSide, stall, arrived } = state.player;
  return {
    tick: state.tick,
    status: state.status,
    score: state.score,
    random: state.random.clone(),
    maze: state.maze,
    food: state.food.slice(),
    dotsLeft: state.dotsLeft,
    lives: state.lives,
    queued: state.queued,
    layout: state.layout,
    player: { tile, heading, along, cut, cutSide, stall, arrived },
    ghosts: state.ghosts.map(cloneGhost),
    level: state.level,
    rules: state.rules,
    freezeLeft: state.freezeLeft,
    wave: state.wave,
    waveLeft: state.waveLeft,
    frightLeft: state.frightLeft,
    chain: state.chain,
    fruitLeft: state.fruitLeft,
    nextOut: state.nextOut,
    penDots: state.penDots,
    penQuota: state.penQuota,
    patienceLeft: state.patienceLeft,
    sharedCount: state.sharedCount,
    sprintSuspended: state.sprintSuspended,
  };
}

function cloneGhost({ tile, heading, along, index, role, phase, frightened, turn, speed, coastsTo }: Ghost): Ghost {
  return { tile, heading, along, index, role, phase, frightened, turn, speed, coastsTo };
}
