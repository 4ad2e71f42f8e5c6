/**
 * Makes the training data for the Neural networks project's question on imitation learning. The built-in expert bot
 * plays small games of Classroom, the turn-based game in which a player eats dots and avoids a ghost. Each of its
 * decisions is recorded as the features of every legal move, and the move that it chose.
 */
import { expert } from "../../../bots/classroom.ts";
import { SeatedBot } from "../../../bots/seated-bot.ts";
import { directionsIn, type Heading } from "../../../core/directions.ts";
import type { Setup } from "../../../core/game.ts";
import { neighbor } from "../../../core/maze.ts";
import { Random } from "../../../core/random.ts";
import type { Tile } from "../../../core/tiles.ts";
import { waysOpen } from "../../../games/classroom/ghosts.ts";
import { classroom } from "../../../games/classroom/index.ts";
import type { ClassroomOptions, ClassroomState } from "../../../games/classroom/state.ts";
import { Grid, shuffled, withCharacter } from "../grids.ts";
import { dotsLeftIn } from "../learning/linear.ts";
import { drawLoopMaze } from "../loop-maze.ts";
import type { Vector } from "./vectors.ts";

/** A directional ghost prefers the moves that bring it nearer to the player. */
const OPTIONS: ClassroomOptions = { ghosts: "directional", ghostCount: 1 };
/** The size of a maze, in junctions of its corridors. */
const JUNCTIONS_ACROSS = 5;
const JUNCTIONS_DOWN = 3;
const GHOST_SIGN = "G";
const DOTS_IN_A_GAME = 10;
const EXPERT_GAMES = 16;
export const MAX_TURNS = 120;
export const FEATURE_COUNT = 3;
/** These two are indexes into a move's features. */
const NEARS_DOT = 0;
const IS_DEADLY = 1;

/** The features of each legal move, and the index of the move that was chosen. */
export type ExpertDecision = readonly [options: readonly Vector[], chosen: number];

/** A legal move, with the tile that it leads to. */
export interface MoveWithFeatures {
  readonly move: Heading;
  readonly tile: Tile;
  /** Each is 1 or 0: the move nears a dot, it lets the ghost catch the player, and it goes left or right. */
  readonly features: Vector;
}

/** A random maze for several games, each with its own dots. The ghost starts in the corner across from the player. */
export class TrainingMaze {
  private readonly grid: Grid;
  private readonly distances: ReadonlyMap<Tile, Int32Array>;

  constructor(random: Random) {
    const rows = drawLoopMaze(random, JUNCTIONS_ACROSS, JUNCTIONS_DOWN);
    const topRight = 2 * rows[0].length - 2;
    const grid = new Grid(withCharacter(rows, topRight, GHOST_SIGN));
    this.grid = grid;
    this.distances = new Map(grid.tiles.map((tile) => [tile, grid.distancesFrom(tile)]));
  }

  /** The setup of one game, with dots on random tiles. */
  drawSetup(random: Random): Setup<ClassroomOptions> {
    let { rows } = this.grid.maze;
    for (const tile of shuffled(this.grid.tilesWith(" "), random).slice(0, DOTS_IN_A_GAME))
      rows = withCharacter(rows, tile, ".");
    return { maze: new Grid(rows).maze, options: OPTIONS, seed: random.below(2 ** 31) };
  }

  optionsIn(state: ClassroomState): MoveWithFeatures[] {
    const { maze, player } = state;
    const [ghost] = state.ghosts;
    const ghostSteps = directionsIn(waysOpen(state, ghost)).map((way) => neighbor(maze, ghost.tile, way));
    const dots = dotsLeftIn(this.grid, state);
    const stepsToDot = (from: Tile): number => Math.min(...dots.map((dot) => this.distances.get(from)?.[dot] ?? 0));
    return this.grid.stepsFrom(player).map(([move, tile]) => {
      const facts = [
        stepsToDot(tile) < stepsToDot(player),
        tile === ghost.tile || ghostSteps.includes(tile),
        move === "left" || move === "right",
      ];
      return { move, tile, features: facts.map(Number) };
    });
  }
}

/** The expert's decisions. In a close call, every move that nears a dot would also let the ghost catch the player. */
export interface Demonstrations {
  readonly closeCalls: readonly ExpertDecision[];
  readonly others: readonly ExpertDecision[];
}

let recorded: Demonstrations | undefined;

/** The expert searches deeply, so its games are played once, and each check draws its own sample of them. */
export function demonstrations(): Demonstrations {
  if (recorded) return recorded;
  // The seed is fixed, and "homework" names one of its independent streams of numbers.
  const random = Random.seeded(1, "homework");
  const decisions: ExpertDecision[] = [];
  for (let game = 0; game < EXPERT_GAMES; game++) decisions.push(...watchExpert(new TrainingMaze(random), random));
  recorded = { closeCalls: decisions.filter(isCloseCall), others: decisions.filter((each) => !isCloseCall(each)) };
  return recorded;
}

function nearsDotSafely(features: Vector): boolean {
  return features[NEARS_DOT] === 1 && features[IS_DEADLY] === 0;
}

function isCloseCall([options]: ExpertDecision): boolean {
  return !options.some(nearsDotSafely);
}

/**
 * Whether the three features can explain a decision. They cannot when the expert stands still, takes a calculated risk
 * or plans a tour of the dots, and a player that is fitted to many such decisions walks in circles.
 */
function isExplainable(decision: ExpertDecision): boolean {
  const [options, chosen] = decision;
  if (chosen < 0 || options[chosen][IS_DEADLY] === 1) return false;
  return isCloseCall(decision) || nearsDotSafely(options[chosen]);
}

function watchExpert(trainingMaze: TrainingMaze, random: Random): ExpertDecision[] {
  const setup = trainingMaze.drawSetup(random);
  const bot = new SeatedBot(classroom, setup, expert);
  const state = classroom.start(setup);
  const decisions: ExpertDecision[] = [];
  while (state.status === "playing" && state.tick < MAX_TURNS) {
    const options = trainingMaze.optionsIn(state);
    const move = bot.decide(state);
    const chosen = options.findIndex((option) => option.move === move);
    const decision: ExpertDecision = [options.map(({ features }) => features), chosen];
    if (isExplainable(decision)) decisions.push(decision);
    classroom.step(state, move);
  }
  return decisions;
}
