import { Random } from "../../../core/random.ts";
import { sum } from "../../../inference/distribution.ts";
import { chance } from "../calls.ts";
import { drawCase, times } from "../grids.ts";
import { type Ask, type Case, causesAmong, firstDifference, type Judgment, type Question, shown } from "../question.ts";
import { type Belief, HuntScene } from "./hunt-scene.ts";
import { scaled } from "./still-ghost.ts";

const PARTICLES = 4000;
/** The share of the chance that may be on the wrong tile. docs/projects.md says how far a right filter is from it. */
const MOST_DISTANCE = 0.14;
/** After a less likely reading few particles count, and even a right filter can be far out. */
const LEAST_EVIDENCE = 0.2;

const SHARED = {
  legend: "P is the player. A state is a tile and a heading; tiles are (column, row).",
  isSound: ({ rows, steps }: Case): boolean => steps > 0 && rows.join("").includes(" "),
};
const casesOf = (count: number, mostTurns: number) => (random: Random) =>
  times(count, (index) => drawCase(random, 5, 3, "", Math.ceil(((index + 1) * mostTurns) / count)));

function slipsIn(scene: HuntScene): Record<string, Belief[]> {
  return {
    "You weigh by the reading before the ghost moves. It moves first.": scene.beliefs((belief, turn) =>
      scene.predict(scaled(scene.weigh(belief, turn))),
    ),
    "You never move the ghost.": scene.beliefs((belief, turn) => scaled(scene.weigh(belief, turn))),
    "You never use the reading.": scene.beliefs((belief) => scene.predict(belief)),
    "You do not divide by the total, so your chances do not sum to 1.": scene.beliefs((belief, turn) =>
      scene.weigh(scene.predict(belief), turn),
    ),
    "You start from the prior on every turn.": scene.beliefs((_, turn) =>
      scaled(scene.weigh(scene.predict(scene.prior), turn)),
    ),
  };
}

export const predict: Question = {
  id: "predict",
  title: "A ghost that moves",
  points: 2,
  ...SHARED,
  cases: casesOf(6, 1),
  async judge(example, ask) {
    const scene = new HuntScene(example);
    const { prior, moves } = scene;
    const [own] = (await ask({ name: "predict", calls: [[prior, scene.movesForStudent()]] })).values;
    const right = scene.predict(prior);
    const state = firstDifference(own, right);
    if (state < 0) return {};
    const overwritten = prior.map(() => 0);
    for (const [from, each] of moves.entries())
      for (const [next, chance] of each) overwritten[next] = prior[from] * chance;
    const slips = {
      "You overwrite a state's chance. Several states can lead to it, so add.": overwritten,
      "You have the moves backwards: they say where a state leads, not where it comes from.": moves.map((each) =>
        sum(each.map(([next, chance]) => prior[next] * chance)),
      ),
    };
    const expected = `${shown(right[state])} for state ${state}, on ${scene.grid.nameOf(scene.tiles[state])}`;
    return {
      failure: {
        expected,
        got: shown(Object(own)[state]),
        causes: causesAmong(slips, (slip) => firstDifference(own, slip) < 0),
      },
    };
  },
};

export const exactFilter: Question = {
  id: "exact-filter",
  title: "Hunt's exact filter",
  points: 4,
  ...SHARED,
  cases: casesOf(10, 6),
  async judge(example, ask) {
    const scene = new HuntScene(example);
    const [own] = (await ask({ name: "exactFilter", calls: [[scene.prior, scene.turnsForStudent()]] })).values;
    const right = scene.beliefs();
    const wrongTurn = (beliefs: Belief[]): number =>
      beliefs.findIndex((belief, turn) => firstDifference(Object(own)[turn], belief) >= 0);
    const drawn = right.map((belief, turn) => belief.map((_, state) => Number(Object(own)[turn]?.[state]) || 0));
    const picture = () => scene.picture("Your belief", drawn, right);
    const turn = wrongTurn(right);
    if (turn < 0) return { picture };
    const state = firstDifference(Object(own)[turn], right[turn]);
    const expected = `${shown(right[turn][state])} for state ${state}, on ${scene.grid.nameOf(scene.tiles[state])}, after turn ${turn + 1}`;
    const causes = causesAmong(slipsIn(scene), (slip) => wrongTurn(slip) < 0);
    return { picture, failure: { expected, got: shown(Object(own)[turn]?.[state]), causes } };
  },
};

async function judgeParticles(
  scene: HuntScene,
  right: Belief[],
  seed: number,
  ask: Ask,
  symptom?: string,
): Promise<Judgment> {
  const calls = [[scene.prior, scene.turnsForStudent(), PARTICLES, chance(seed)]];
  const [own] = (await ask({ name: "particleFilter", calls })).values;
  const crowds = right.map((_, turn): unknown => Object(own)[turn]);
  const isCrowd = (crowd: unknown): boolean =>
    Array.isArray(crowd) &&
    crowd.length === PARTICLES &&
    crowd.every((state) => Number.isInteger(state) && state in scene.prior);
  if (!crowds.every(isCrowd)) {
    const expected = `a list of ${PARTICLES} states for each of the ${right.length} turns`;
    return { failure: { expected, got: shown(own), symptom } };
  }
  const shares = (crowds as number[][]).map((crowd) => {
    const belief = scene.prior.map(() => 0);
    for (const state of crowd) belief[state] += 1 / PARTICLES;
    return belief;
  });
  const distanceFrom = (beliefs: Belief[]): number =>
    Math.max(
      ...beliefs.map(
        (belief, turn) =>
          sum(scene.byTile(belief.map((chance, state) => chance - shares[turn][state])).map(Math.abs)) / 2,
      ),
    );
  const distance = distanceFrom(right);
  const picture = () => scene.picture("Your particles", shares, right);
  if (distance <= MOST_DISTANCE) return { picture, tally: [distance] };
  const causes = causesAmong(slipsIn(scene), (slip) => distanceFrom(slip) < MOST_DISTANCE / 2);
  const got = `${Math.round(100 * distance)}%`;
  return {
    picture,
    failure: {
      expected: `${Math.round(100 * MOST_DISTANCE)}% of the particles at most on the wrong tiles`,
      got,
      causes: symptom ? [] : causes,
      symptom,
    },
  };
}

function isUnsurprising(example: Case): boolean {
  const scene = new HuntScene(example);
  const before = [scene.prior, ...scene.beliefs()];
  return scene.likelihoods.every((_, turn) => sum(scene.weigh(scene.predict(before[turn]), turn)) >= LEAST_EVIDENCE);
}

export const particles: Question = {
  id: "particles",
  title: "A particle filter",
  points: 5,
  ...SHARED,
  cases: (random) =>
    times(9, (index) => {
      for (;;) {
        const example = drawCase(random, 5, 3, "", 1 + Math.floor(index / 3));
        if (isUnsurprising(example)) return example;
      }
    }),
  isSound: (example) => SHARED.isSound(example) && isUnsurprising(example),
  judge(example, ask) {
    const scene = new HuntScene(example);
    return judgeParticles(scene, scene.beliefs(), example.seed, ask);
  },
};

export const recovery: Question = {
  id: "recovery",
  title: "When every particle is wrong",
  points: 2,
  ...SHARED,
  cases: casesOf(4, 1),
  judge(example, ask) {
    const scene = new HuntScene(example);
    // The filter is sure of one state, and then a reading rules out all that it can lead to.
    const sure = Random.seeded(example.seed, "tracker").below(scene.prior.length);
    scene.prior = scene.prior.map((_, state) => Number(state === sure));
    const possible = scene.predict(scene.prior);
    scene.likelihoods[0] = scene.likelihoods[0].map((chance, state) => (possible[state] > 0 ? 0 : chance));
    const symptom = "When all the weights are 0, draw afresh from all the states, in proportion to the likelihood.";
    return judgeParticles(scene, [scaled(scene.likelihoods[0])], example.seed, ask, symptom);
  },
};
