/** The student judges positions, and we play Classroom by their judgment, looking one round ahead. */
import type { Move } from "../../../games/chase/moves.ts";
import { classroom } from "../../../games/classroom/index.ts";
import type { ClassroomState } from "../../../games/classroom/state.ts";
import { drawCase, times } from "../grids.ts";
import { type Question, shown } from "../question.ts";
import {
  type MoveValues,
  type PlayCase,
  type Player,
  playCases,
  playGames,
  type Rules,
  troubleIn,
  viewOf,
} from "./play.ts";

const GAMES = 40;

interface Outcome {
  readonly state: ClassroomState;
  readonly chance: number;
}

/** All the ways in which a round can end, once an agent has made a move. */
function outcomesOf(before: ClassroomState, agent: number, move: Move, chance: number): Outcome[] {
  const { turns } = classroom.model;
  const state = classroom.clone(before);
  turns.move(state, agent, move);
  const next = agent + 1;
  if (next === turns.agents(state) || state.status !== "playing") return [{ state, chance }];
  const probabilities = turns.probabilities(state, next);
  return turns
    .moves(state, next)
    .flatMap((reply, index) => outcomesOf(state, next, reply, chance * probabilities[index]));
}

/** A move's value is the mean of the student's values for the positions that can follow it. */
function lookingAhead(name: string): Player {
  return {
    name,
    queryFor(state, tiles) {
      const moves = classroom.legalActions(state);
      const outcomes = moves.flatMap((move) => outcomesOf(state, 0, move, 1).map((outcome) => ({ ...outcome, move })));
      const views = outcomes.map((outcome) => viewOf(outcome.state, tiles));
      return {
        views,
        read(answers) {
          const odd = answers.findIndex((answer) => typeof answer !== "number");
          if (odd >= 0) {
            const expected = `a finite number for ${JSON.stringify(views[odd])}`;
            return { failure: { expected, got: shown(answers[odd]), calls: [odd] } };
          }
          const values: MoveValues = {};
          for (const [index, { move, chance }] of outcomes.entries()) {
            values[move] = (values[move] ?? 0) + chance * (answers[index] as number);
          }
          return { values };
        },
      };
    },
  };
}

const AGAINST_ONE: Rules = { options: { ghosts: "random", ghostCount: 1 }, mostTurns: 80 };
/** A fifth of the marks for each. A sound function wins nine games in ten, so it is most unlikely to miss the last. */
const WINS_AGAINST_ONE = [12, 15, 18, 21, 24];

export const evaluation: Question<PlayCase> = {
  id: "evaluation",
  title: "An evaluation function",
  points: 5,
  legend: "P is the player, and G a ghost.",
  cases: (random) => times(GAMES, () => ({ ...drawCase(random, 7, 5, "....G"), games: 1 })),
  judge: (example, ask, progress) => playGames(example, AGAINST_ONE, lookingAhead("evaluate"), ask, progress),
  merit([wins], tallies) {
    const share = WINS_AGAINST_ONE.filter((bar) => wins >= bar).length / WINS_AGAINST_ONE.length;
    const message = `It won ${wins} of ${GAMES} games; ${WINS_AGAINST_ONE.at(-1)} get full marks.`;
    if (share === 1) return { share, message };
    const { words, about } = troubleIn(tallies, GAMES);
    return { share, message: `${message} ${words}`, about };
  },
};

/** Its pellets lie in nooks, so a player that thinks only of dots never meets them. */
const NOOKS = [
  "###############",
  "######G#G######",
  "###### # ######",
  "#             #",
  "# ##### ##### #",
  "# #o#     #o# #",
  "#     ###     #",
  "# ###  P  ### #",
  "#     #o#     #",
  "###############",
];
const AGAINST_TWO: Rules = { options: { ghosts: "directional", ghostCount: 2 }, mostTurns: 200, dots: 10 };
/** A sixth of the marks for each of these and of the scores. */
const WINS_AGAINST_TWO = [19, 21, 23];
const MEAN_SCORES = [500, 750, 950];

export const pelletEvaluation: Question<PlayCase> = {
  id: "two-ghosts",
  title: "Two ghosts and three pellets",
  points: 6,
  part: 2,
  legend: `P is the player, G a ghost and o a pellet. Each game adds ${AGAINST_TWO.dots} dots at random.`,
  cases: (random) => playCases(NOOKS, GAMES, random),
  judge: (example, ask, progress) =>
    playGames(example, AGAINST_TWO, lookingAhead("evaluateWithPellets"), ask, progress),
  merit([wins, , scores], tallies) {
    const meanScore = Math.floor(scores / GAMES);
    const winBars = WINS_AGAINST_TWO.filter((bar) => wins >= bar).length;
    const scoreBars = MEAN_SCORES.filter((bar) => meanScore >= bar).length;
    const share = (winBars + scoreBars) / (WINS_AGAINST_TWO.length + MEAN_SCORES.length);
    const message = `It won ${wins} of ${GAMES} games, with a mean score of ${meanScore}. Full marks are for ${WINS_AGAINST_TWO.at(-1)} wins and a mean of ${MEAN_SCORES.at(-1)}.`;
    if (winBars === WINS_AGAINST_TWO.length) return { share, message };
    const { words, about } = troubleIn(tallies, GAMES);
    return { share, message: `${message} ${words}`, about };
  },
};
