/** Small games of Classroom, the features of a move in them, and what the built-in expert chose. */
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
import { Grid, shuffled, withSign } from "../grids.ts";
import { dotsLeftIn } from "../learning/linear.ts";
import { drawLoopMaze } from "../loop-maze.ts";
import type { Vector } from "./vectors.ts";

const OPTIONS: ClassroomOptions = { ghosts: "directional", ghostCount: 1 };
const DOTS = 10;
const EXPERT_GAMES = 16;
export const MAX_TURNS = 120;
export const FEATURE_COUNT = 3;
const NEARS_DOT = 0;
const IS_DEADLY = 1;

export type Decision = readonly [options: readonly Vector[], chosen: number];

export interface Option {
  readonly move: Heading;
  readonly tile: Tile;
  /** Whether the move nears a dot, lets the ghost catch the player, and goes sideways. */
  readonly features: Vector;
}

/** The walls of some games. The ghost starts in the corner across from the player. */
export class Arena {
  private readonly grid: Grid;
  private readonly distances: ReadonlyMap<Tile, Int32Array>;

  constructor(random: Random) {
    const rows = drawLoopMaze(random, 5, 3);
    const topRight = 2 * rows[0].length - 2;
    const grid = new Grid(withSign(rows, topRight, "G"));
    this.grid = grid;
    this.distances = new Map(grid.tiles.map((tile) => [tile, grid.distancesFrom(tile)]));
  }

  drawSetup(random: Random): Setup<ClassroomOptions> {
    let { rows } = this.grid.maze;
    for (const tile of shuffled(this.grid.tilesWith(" "), random).slice(0, DOTS)) rows = withSign(rows, tile, ".");
    return { maze: new Grid(rows).maze, options: OPTIONS, seed: random.below(2 ** 31) };
  }

  optionsIn(state: ClassroomState): Option[] {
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
  readonly closeCalls: readonly Decision[];
  readonly others: readonly Decision[];
}

let recorded: Demonstrations | undefined;

/** The expert searches deeply, so its games are played once, and each check draws its own sample of them. */
export function demonstrations(): Demonstrations {
  if (recorded) return recorded;
  const random = Random.seeded(1, "homework");
  const decisions: Decision[] = [];
  for (let game = 0; game < EXPERT_GAMES; game++) decisions.push(...watchExpert(new Arena(random), random));
  recorded = { closeCalls: decisions.filter(isCloseCall), others: decisions.filter((each) => !isCloseCall(each)) };
  return recorded;
}

function nearsDotSafely(features: Vector): boolean {
  return features[NEARS_DOT] === 1 && features[IS_DEADLY] === 0;
}

function isCloseCall([options]: Decision): boolean {
  return !options.some(nearsDotSafely);
}

/**
 * The expert may stand still, take a calculated risk or plan a tour of the dots. Three features cannot explain such a
 * decision, and a player that is fitted to many of them walks in circles.
 */
function isPlain(decision: Decision): boolean {
  const [options, chosen] = decision;
  if (chosen < 0 || options[chosen][IS_DEADLY] === 1) return false;
  return isCloseCall(decision) || nearsDotSafely(options[chosen]);
}

function watchExpert(arena: Arena, random: Random): Decision[] {
  const setup = arena.drawSetup(random);
  const bot = new SeatedBot(classroom, setup, expert);
  const state = classroom.start(setup);
  const decisions: Decision[] = [];
  while (state.status === "playing" && state.tick < MAX_TURNS) {
    const options = arena.optionsIn(state);
    const move = bot.decide(state);
    const chosen = options.findIndex((option) => option.move === move);
    const decision: Decision = [options.map(({ features }) => features), chosen];
    if (isPlain(decision)) decisions.push(decision);
    classroom.step(state, move);
  }
  return decisions;
}
