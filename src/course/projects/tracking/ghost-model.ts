/**
 * Describes one ghost of the game Hunt as a hidden Markov model, for the Tracking project. In Hunt the player cannot
 * see the ghosts, and gets a noisy reading of each on every turn. The game's own rules fill in the model's tables. A
 * ghost's personality, such as chaser or shy, decides how it moves.
 */
import { DIRECTIONS, type Direction, directionsIn } from "../../../core/directions.ts";
import { neighbor } from "../../../core/maze.ts";
import type { Random } from "../../../core/random.ts";
import { pointOf, type Tile } from "../../../core/tiles.ts";
import { type Field, fieldOf } from "../../../games/hunt/field.ts";
import { chanceOfWay, hidingPlaces, legalWays, type Pose } from "../../../games/hunt/motion.ts";
import type { HuntOptions } from "../../../games/hunt/options.ts";
import { type Sensing, sensingFor } from "../../../games/hunt/sensing.ts";
import { sampleIndex } from "../../../inference/distribution.ts";
import { type Reading, takeReading } from "../../../inference/readings.ts";
import { type Grid, times } from "../grids.ts";
import { type Belief, normalized, type Transitions } from "./beliefs.ts";

/** A state is a tile and a heading. The states of one tile are together, and the tiles are in reading order. */
export class GhostModel {
  readonly grid: Grid;
  /** The tile of each state. */
  readonly tiles: Tile[];

  /** Numbers the tiles that a ghost can walk on from 0, with no gaps. Those numbers are called cells. */
  private readonly field: Field;
  /** The game's sensor model. */
  private readonly sensing: Sensing;

  constructor(grid: Grid, options: HuntOptions) {
    this.grid = grid;
    this.tiles = grid.tiles.flatMap((tile) => DIRECTIONS.map(() => tile));
    this.field = fieldOf(grid.maze);
    this.sensing = sensingFor(grid.maze, options);
  }

  stateOf(tile: Tile, heading: Direction): number {
    return this.field.cells[tile] * DIRECTIONS.length + heading;
  }

  /**
   * The transition model while the player has this tile and heading. `personality` is an index into Hunt's list of
   * them.
   */
  moves(personality: number, player: Pose): Transitions {
    const { maze } = this.grid;
    return this.tiles.map((tile, state) => {
      const ghost = { tile, heading: DIRECTIONS[state % DIRECTIONS.length], personality };
      return directionsIn(legalWays(maze, ghost)).map((way) => {
        const nextState = this.stateOf(neighbor(maze, tile, way), way);
        return [nextState, chanceOfWay(maze, ghost, player, way)] as const;
      });
    });
  }

  /** The chance of this reading in each state. */
  likelihoods(reading: Reading, player: Tile): number[] {
    const byCell = this.sensing.likelihoods(reading, player);
    return this.tiles.map((tile) => byCell[this.field.cells[tile]]);
  }

  /** The belief about a ghost that has just been put in a random hiding place, away from a player on this tile. */
  hidden(player: Tile): Belief {
    const places = hidingPlaces(this.field, player);
    return normalized(this.tiles.map((tile) => Number(places.includes(tile))));
  }

  /**
   * Simulates a ghost that starts from the prior while the player stands on its starting tile. Returns the likelihoods
   * of each turn's reading.
   */
  drawReadings(prior: Belief, moves: Transitions, turns: number, random: Random): number[][] {
    const { maze } = this.grid;
    const player = pointOf(maze, maze.player);
    let state = sampleIndex(prior, random);
    return times(turns, () => {
      const chances = moves[state].map(([, chance]) => chance);
      const [nextState] = moves[state][sampleIndex(chances, random)];
      state = nextState;
      const ghost = pointOf(maze, this.tiles[state]);
      const reading = takeReading(this.sensing.sensors, ghost.x - player.x, ghost.y - player.y, random);
      return this.likelihoods(reading, maze.player);
    });
  }

  /** A belief's chance of each tile, in the order of the grid's tiles. */
  byTile(belief: Belief): number[] {
    const chances = this.grid.tiles.map(() => 0);
    for (const [state, tile] of this.tiles.entries()) chances[this.field.cells[tile]] += belief[state];
    return chances;
  }
}
