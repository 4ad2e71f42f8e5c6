/**
 * The state of Hunt, the game of catching four unseen ghosts in a maze, and how to start and copy it. It holds both the
 * true ghosts and a tracker for each, which is the Bayes filter of what the player can know.
 */
import { DIRECTIONS, LEFT } from "../../core/directions.ts";
import type { GameState } from "../../core/game.ts";
import { type Maze, oncePerMaze } from "../../core/maze.ts";
import { Random } from "../../core/random.ts";
import type { Tile } from "../../core/tiles.ts";
import { type Field, fieldOf } from "./field.ts";
import { type HiddenGhost, hidingPlaces, PERSONALITIES, type Pose } from "./motion.ts";
import { ALLOWANCES, type HuntOptions } from "./options.ts";
import { sensingFor } from "./sensing.ts";
import { ExactTracker } from "./trackers/exact.ts";
import type { GhostTrackers, TrackingContext, TurnReport } from "./trackers/tracker.ts";

/** No ghost is named after a sensor's color, nor after a ghost whose personality is known. */
export const GHOST_NAMES = ["ruby", "lilac", "aqua", "ginger"] as const;

/** From `TrackingContext` come `field`, the tiles that a ghost can be on, and `sensing`, the model of the sensors. */
export interface HuntState extends GameState, TrackingContext {
  /**
   * The random numbers for the sensors' noise. They are apart from `random`, so a choice of other sensors leaves the
   * ghosts' moves as they were.
   */
  readonly sensorRandom: Random;
  lives: number;
  /** How many busts (tries to catch a ghost) are left. */
  busts: number;
  turnsLeft: number;
  /** The player's tile and heading, which together are called a pose. */
  readonly player: Pose;
  /** The truth, which no player sees. A busted ghost stays where it was caught. */
  readonly ghosts: readonly HiddenGhost[];
  /** What a player can know of each ghost; null once it is busted. */
  readonly trackers: GhostTrackers<ExactTracker>;
  /**
   * False for a reinforcement-learning agent that is not shown what the trackers believe. The trackers then stay as
   * they were at the start.
   */
  readonly tracksGhosts: boolean;
  /** What the latest turn told the player, or null before the first turn. */
  report: TurnReport | null;
}

/** The first tracker and the ghosts' possible starts, which are the same for every game on a maze. */
const openingOf = oncePerMaze((maze) => ({
  tracker: ExactTracker.atStart(fieldOf(maze)),
  places: hidingPlaces(fieldOf(maze), maze.player),
}));

export function startState(maze: Maze, options: HuntOptions, seed: number, tracksGhosts = true): HuntState {
  const field = fieldOf(maze);
  // A seed has a separate stream of numbers for each purpose, and "world" is the one for a game's rules.
  const random = Random.seeded(seed, "world");
  const { lives, busts, turns } = ALLOWANCES[options.difficulty];
  const { tracker, places } = openingOf(maze);
  return {
    tick: 0,
    status: "playing",
    score: 0,
    random,
    sensorRandom: Random.seeded(seed, "sensors"),
    field,
    sensing: sensingFor(maze, options),
    lives,
    busts,
    turnsLeft: turns,
    player: { tile: maze.player, heading: LEFT },
    ghosts: GHOST_NAMES.map(() => ({
      // A personality is a ghost's rule for picking a target.
      personality: random.below(PERSONALITIES.length),
      ...poseAmong(places, random),
    })),
    trackers: GHOST_NAMES.map(() => (tracksGhosts ? tracker.clone() : tracker)),
    tracksGhosts,
    report: null,
  };
}

/** Picks a random tile, far from the player, and a random heading for a ghost that is placed anew. */
export function drawPose(field: Field, player: Tile, random: Random): Pose {
  return poseAmong(hidingPlaces(field, player), random);
}

function poseAmong(places: ArrayLike<Tile>, random: Random): Pose {
  return { tile: random.pick(places), heading: random.pick(DIRECTIONS) };
}

/** Whether the ghost with this index has not been caught yet. */
export function isAtLarge(state: HuntState, ghost: number): boolean {
  return state.trackers[ghost] !== null;
}

export function cloneState(state: HuntState): HuntState {
  return {
    ...state,
    random: state.random.clone(),
    sensorRandom: state.sensorRandom.clone(),
    player: { ...state.player },
    ghosts: state.ghosts.map((ghost) => ({ ...ghost })),
    trackers: state.trackers.map((tracker) => tracker?.clone() ?? null),
  };
}

/** Copies the state with the ghosts sampled from the player's beliefs, so that a bot can search without cheating. */
export function redraw(state: HuntState, random: Random): HuntState {
  const ghosts = state.ghosts.map((ghost, index) => state.trackers[index]?.sample(random) ?? { ...ghost });
  return { ...cloneState(state), ghosts, random, sensorRandom: random };
}
