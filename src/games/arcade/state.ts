/** Everything that changes during a game of Arcade, and how to copy it. The first state is made in start.ts. */
import type { Direction } from "../../core/directions.ts";
import type { ChaseState } from "../chase/chase.ts";
import type { Layout } from "./layout.ts";
import type { LevelRules } from "./levels.ts";
import type { Mover } from "./mover.ts";

export interface Player extends Mover {
  /** While cutting a corner: how far it still is from the middle of its new corridor, and on which side. */
  cut: number;
  cutSide: Direction;
  /** Ticks still to be spent chewing. */
  stall: number;
  /** Whether its latest move brought it to a new tile or left it standing. */
  arrived: boolean;
}

/** A ghost's round: it waits in the pen, leaves, roams, is eaten and goes home as eyes, and leaves again. */
export const PHASES = ["waiting", "leaving", "roaming", "eyes"] as const;

export interface Ghost extends Mover {
  readonly index: number;
  /** Its place in the cast, which repeats when there are more than four ghosts. */
  readonly role: number;
  phase: (typeof PHASES)[number];
  frightened: boolean;
  /** The way it will leave the next center that it reaches, or null until it has chosen. */
  turn: Direction | null;
  speed: number;
  /** Up to this value of `along` it meets no center or edge, and a tick only adds its speed. */
  coastsTo: number;
}

/** Clocks count down in ticks, and all of them stop during a freeze. */
export interface ArcadeState extends ChaseState {
  readonly layout: Layout;
  readonly player: Player;
  readonly ghosts: readonly Ghost[];
  level: number;
  rules: LevelRules;
  freezeLeft: number;
  /** Even waves scatter and odd waves chase. */
  wave: number;
  /** 0 in the last wave, which never ends. */
  waveLeft: number;
  frightLeft: number;
  /** Ghosts caught since the latest pellet. */
  chain: number;
  fruitLeft: number;
  /** The first ghost still waiting in the pen, or the number of ghosts if none is. */
  nextOut: number;
  /** The dots counted toward the next ghost's release, and the count that releases it. */
  penDots: number;
  penQuota: number;
  patienceLeft: number;
  /** After a lost life the ghosts share one count of dots, for the rest of the level. */
  sharedCount: boolean;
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
