/** Some turns of Hunt against one ghost, whose personality is known, as a hidden Markov model. */
import { Random } from "../../../core/random.ts";
import { pointOf, tileAt } from "../../../core/tiles.ts";
import { tablesFor } from "../../../games/hunt/tables.ts";
import { sampleIndex } from "../../../inference/distribution.ts";
import { standardSensors, takeReading } from "../../../inference/readings.ts";
import { table } from "../calls.ts";
import { Grid, times } from "../grids.ts";
import type { Mark, Picture } from "../pictures.ts";
import type { Case } from "../question.ts";
import { scaled } from "./still-ghost.ts";

const OPTIONS = { noise: "noisy", sensors: ["color"], difficulty: "normal" } as const;

export type Belief = readonly number[];

export class HuntScene {
  readonly grid: Grid;
  /** By state. A state is a tile and a heading. */
  readonly tiles: number[];
  readonly moves: [next: number, chance: number][][];
  prior: Belief;
  /** By turn, then by state. */
  readonly likelihoods: Belief[];
  private readonly rows: readonly string[];

  constructor({ rows, steps, seed }: Case) {
    const random = Random.seeded(seed, "homework");
    this.rows = rows;
    this.grid = new Grid(rows);
    const { maze } = this.grid;
    const model = tablesFor(maze, OPTIONS);
    const player = { ...pointOf(maze, maze.player), heading: "left" } as const;
    const personality = random.pick(["chaser", "ambusher", "wanderer"]);
    const own = [...model.states.keys()].filter((state) => model.states[state].personality === personality);
    const transitions = model.transitions(player);
    this.tiles = own.map((state) => tileAt(maze, model.states[state].x, model.states[state].y));
    this.moves = own.map((state) =>
      transitions.flatMap(([from, to, chance]) =>
        from === state ? [[own.indexOf(to), chance] as [number, number]] : [],
      ),
    );
    this.prior = scaled(own.map(() => random.below(4) ** 3 + 0.1));

    let ghost = sampleIndex(this.prior, random);
    this.likelihoods = times(steps, () => {
      ghost =
        this.moves[ghost][
          sampleIndex(
            this.moves[ghost].map(([, chance]) => chance),
            random,
          )
        ][0];
      const { x, y } = model.states[own[ghost]];
      const reading = takeReading(standardSensors(OPTIONS.noise, OPTIONS.sensors), x - player.x, y - player.y, random);
      const chances = model.likelihoods(reading, player);
      return own.map((state) => chances[state]);
    });
  }

  predict(belief: Belief): number[] {
    const after = belief.map(() => 0);
    for (const [state, moves] of this.moves.entries())
      for (const [next, chance] of moves) after[next] += belief[state] * chance;
    return after;
  }

  weigh(belief: Belief, turn: number): number[] {
    return belief.map((chance, state) => chance * this.likelihoods[turn][state]);
  }

  /** The belief after each turn, by default the exact one. */
  beliefs(step = (belief: Belief, turn: number): Belief => scaled(this.weigh(this.predict(belief), turn))): Belief[] {
    let belief = this.prior;
    return this.likelihoods.map((_, turn) => (belief = step(belief, turn)));
  }

  byTile(belief: Belief): number[] {
    return this.grid.tiles.map((tile) =>
      belief.reduce((sum, chance, state) => (this.tiles[state] === tile ? sum + chance : sum), 0),
    );
  }

  movesForStudent(): object {
    return table(this.moves.entries());
  }

  turnsForStudent(): object[] {
    return this.likelihoods.map((chances) => ({ moves: this.movesForStudent(), likelihood: table(chances.entries()) }));
  }

  picture(title: string, own: readonly Belief[], exact: readonly Belief[]): Picture {
    const marksOf = (belief: Belief): Mark[] =>
      this.byTile(belief).map((chance, at) => ({
        tile: this.grid.tiles[at],
        tint: "cool",
        strength: Math.sqrt(Math.max(0, chance)),
        text: chance >= 0.005 ? `${Math.round(100 * chance)}` : undefined,
      }));
    const frames = exact.map((belief, turn) => ({
      caption: `After turn ${turn + 1}.`,
      boards: [
        { title, marks: marksOf(own[turn]) },
        { title: "The exact belief", marks: marksOf(belief) },
      ],
    }));
    return {
      kind: "maze",
      rows: [...this.rows],
      frames,
      legend: "The chance that the ghost is on each tile, in percent.",
    };
  }
}
