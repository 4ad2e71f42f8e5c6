/**
 * The state of Ghost Buster, the game of finding one ghost on a grid with noisy sensors: the hidden ghost, the evidence
 * so far and the belief that follows from it. Credit pays for the sensors' readings, and a bust is one of the few
 * guesses at the ghost's cell.
 */
import type { GameState, Setup } from "../../core/game.ts";
import { Random } from "../../core/random.ts";
import type { Tile } from "../../core/tiles.ts";
import type { Belief } from "../../inference/belief.ts";
import { sampleIndex } from "../../inference/distribution.ts";
import type { GhostBusterAction } from "./actions.ts";
import { type Board, boardFor } from "./board.ts";
import type { Evidence } from "./evidence.ts";
import { type GhostBusterOptions, STANDARD_RULES } from "./options.ts";

/**
 * A drift lets the ghost move a step, which only the sandbox mode (a game with rules of the user's choosing) allows. It
 * is free, so it needs this limit.
 */
const MAX_DRIFTS = 999;

/** The score is the credit. */
export interface GhostBusterState extends GameState {
  /** The grid, with its sensors and the prior. */
  readonly board: Board;
  /** The random numbers for the sensors' noise, apart from `random`, which places the ghost. */
  readonly sensorRandom: Random;
  ghost: Tile;
  /** The guesses that are left. */
  busts: number;
  driftsLeft: number;
  /** The cells that were busted in vain since the ghost last moved. */
  missed: readonly Tile[];
  /** One entry for each tick (turn): a reading, a bust or a drift. */
  evidence: readonly Evidence[];
  /** The probability that the ghost is in each cell, given the evidence. */
  belief: Belief;
  lastAction: GhostBusterAction | null;
}

export function startState({ options, seed }: Setup<GhostBusterOptions>): GhostBusterState {
  const { credit, busts, prior } = options.sandbox ?? STANDARD_RULES;
  const board = boardFor(options);
  // One seed gives a separate stream of numbers for each purpose: "world" for the ghost, and "sensors" for the noise.
  const random = Random.seeded(seed, "world");
  return {
    tick: 0,
    status: "playing",
    score: credit,
    random,
    board,
    sensorRandom: Random.seeded(seed, "sensors"),
    // The draw uses the prior's weights as the user gave them. Those in `board.prior` went through logarithms, which
    // JavaScript engines may round differently.
    ghost: prior ? sampleIndex(prior.flat(), random) : random.below(board.cells.length),
    busts,
    driftsLeft: options.sandbox ? MAX_DRIFTS : 0,
    missed: [],
    evidence: [],
    belief: board.prior,
    lastAction: null,
  };
}

/** A tick replaces the lists and the belief rather than changing them, so copies share them. */
export function cloneState(state: GhostBusterState): GhostBusterState {
  return { ...state, random: state.random.clone(), sensorRandom: state.sensorRandom.clone() };
}

/**
 * Copies the state with the ghost sampled from the player's belief, so that a bot can search ahead without cheating.
 */
export function redraw(state: GhostBusterState, random: Random): GhostBusterState {
  return { ...state, ghost: sampleIndex(state.belief.chances, random), random, sensorRandom: random };
}
