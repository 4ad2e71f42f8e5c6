/**
 * Tracks one unseen ghost of the game Hunt with a particle filter, as an approximation to compare with exact.ts. A
 * particle's state is a cell (the index of a tile in the field, where ghosts can be), a heading and a personality (a
 * rule of steering). A pose is a tile and a heading, and `field.cells` gives each tile's cell.
 */
import type { Random } from "../../../core/random.ts";
import type { Tile } from "../../../core/tiles.ts";
import { ParticleFilter } from "../../../inference/particles.ts";
import type { Cell, Field } from "../field.ts";
import { moveGhost, PERSONALITIES, type Pose } from "../motion.ts";
import { ANY_PERSONALITY, cellOfState, ghostOfState, personalityOfState, placedAnew, stateOf } from "./states.ts";
import type { Tracker } from "./tracker.ts";

/** A crowd of imagined ghosts, moved by the very code that moves the real ones. */
export class ParticleTracker implements Tracker {
  private readonly field: Field;
  private readonly particles: ParticleFilter;

  constructor(field: Field, count: number, random: Random) {
    this.field = field;
    this.particles = new ParticleFilter(count, placedAnew(field, field.maze.player, ANY_PERSONALITY), random);
  }

  get belief(): Float64Array {
    const { states, weights } = this.particles;
    const belief = new Float64Array(this.field.tiles.length);
    for (let index = 0; index < states.length; index++) belief[cellOfState(states[index])] += weights[index];
    return belief;
  }

  /** How often the evidence ruled out every particle, so that the filter had to start again. */
  get recoveries(): number {
    return this.particles.recoveries;
  }

  /** The ghost is known not to be in this cell. */
  ruleOut(cell: Cell): void {
    this.particles.update((state) => Number(cellOfState(state) !== cell));
  }

  /** The ghost met the player, so it is placed anew at random, and keeps its personality. */
  touched(player: Tile): void {
    const { field, particles } = this;
    particles.update((state) => Number(cellOfState(state) === field.cells[player]));
    const personalities = PERSONALITIES.map(() => 0);
    particles.states.forEach((state, index) => {
      personalities[personalityOfState(state)] += particles.weights[index];
    });
    particles.scatter(placedAnew(field, player, personalities));
  }

  predict(player: Pose): void {
    const { field } = this;
    this.particles.predict((state, random) => {
      const ghost = ghostOfState(field, state);
      moveGhost(field.maze, ghost, player, random);
      return stateOf(field.cells[ghost.tile], ghost.personality, ghost.heading);
    });
  }

  /** Weighs the particles by the chance of the latest sensor reading, given for each cell. */
  update(likelihoods: Float64Array): void {
    this.particles.update((state) => likelihoods[cellOfState(state)]);
  }
}
