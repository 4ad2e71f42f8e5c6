/** The student judges positions, and we play Classroom by their judgment, looking one round ahead. */
import { type ForwardModel, forwardModel } from "../../../bots/forward-model.ts";
import { Random } from "../../../core/random.ts";
import { type Point, tileAt } from "../../../core/tiles.ts";
import type { Move } from "../../../games/chase/moves.ts";
import { classroom } from "../../../games/classroom/index.ts";
import type { ClassroomObservation } from "../../../games/classroom/view.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import { drawCase, Grid, times } from "../grids.ts";
import { type Question, shown } from "../question.ts";

const GAMES = 40;
const MOST_TURNS = 80;
/** For a fifth of the marks each. A sound function wins nine games in ten, so it is most unlikely to miss the last. */
const WINS_WANTED = [12, 15, 18, 21, 24];

type Model = ForwardModel<Move, ClassroomObservation>;

function outcomesOf(model: Model, chance = 1): { model: Model; chance: number }[] {
  if (model.agent === 0 || model.status !== "playing") return [{ model, chance }];
  return model.legal.flatMap((move, at) => outcomesOf(model.successor(move), chance * model.probabilities[at]));
}

export const evaluation: Question = {
  id: "evaluation",
  title: "An evaluation function",
  points: 5,
  legend: "P is the player, and G a ghost.",
  cases: (random) => times(GAMES, () => drawCase(random, 7, 5, "....G")),
  async judge({ rows, seed }, ask) {
    const grid = new Grid(rows);
    const { maze } = grid;
    const tileOf = ({ x, y }: Point): number => tileAt(maze, x, y);
    const common = [grid.tables()];
    const state = classroom.start({ maze, options: { ghosts: "random", ghostCount: 1 }, seed });

    while (state.status === "playing" && state.tick < MOST_TURNS) {
      const now: Model = forwardModel(classroom, state, Random.seeded(seed, "bot"));
      const outcomes = now.legal.flatMap((move, at) =>
        outcomesOf(now.successor(move)).map((each) => ({ ...each, at })),
      );
      const calls = outcomes.map(({ model }) => {
        const { status, score, player, ghosts, dots } = model.observe();
        return [{ status, score, player: tileOf(player), ghosts: ghosts.map(tileOf), dots: dots.map(tileOf) }];
      });
      const { values } = await ask({
        name: "evaluate",
        calls,
        ...(state.tick === 0 ? { common } : { keepsCommon: true }),
      });
      const odd = values.findIndex((value) => typeof value !== "number");
      if (odd >= 0)
        return { failure: { expected: `a finite number for ${shown(calls[odd][0])}`, got: shown(values[odd]) } };
      const worths = now.legal.map(() => 0);
      for (const [index, { at, chance }] of outcomes.entries()) worths[at] += chance * (values[index] as number);
      classroom.step(state, now.legal[indexOfLargest(worths)]);
    }
    return { tally: [Number(state.status === "won"), Number(state.status === "playing")] };
  },
  merit([wins, stalled]) {
    const share = WINS_WANTED.filter((wanted) => wins >= wanted).length / WINS_WANTED.length;
    const why =
      stalled > GAMES - wins - stalled
        ? "You often stall: being nearer to a dot must count, and eating one must never lower the value."
        : "You are often caught: a lost game must be worth far less.";
    return {
      share,
      message: `It won ${wins} of ${GAMES} games; ${WINS_WANTED.at(-1)} get full marks.${share < 1 ? ` ${why}` : ""}`,
    };
  },
};
