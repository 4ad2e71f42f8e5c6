/**
 * The two questions of the Games programming project that ask for an evaluation function. The checker plays Classroom,
 * the turn-based maze chase, by one round of expectimax over the student's values, and marks by how the games end.
 *
 * A question makes random `cases`, and `judge` checks one by calling the student's code through `ask`. `merit` then
 * works out the share of the points, and may name the game that its message is `about`.
 */
import type { Move } from "../../../games/chase/moves.ts";
import { classroom } from "../../../games/classroom/index.ts";
import type { ClassroomState } from "../../../games/classroom/state.ts";
import { shareReached } from "../answer-parts.ts";
import { randomMazeCase, times } from "../grids.ts";
import { formatValue, type Question } from "../question.ts";
import {
  commonestLoss,
  type MoveValues,
  type PlayCase,
  type PlayRules,
  playCases,
  playGames,
  type StudentPlayer,
  viewOf,
} from "./play.ts";

const GAMES = 40;
/** The player is agent 0, and the ghosts follow. */
const PLAYER_AGENT = 0;
const CERTAIN = 1;

interface RoundEnd {
  readonly state: ClassroomState;
  readonly chance: number;
}

/**
 * All the ways in which a round can end, once an agent has made a move. `chance` is the probability of the moves so
 * far.
 */
function roundEndsAfter(before: ClassroomState, agent: number, move: Move, chance: number): RoundEnd[] {
  const { turns } = classroom.model;
  const state = classroom.clone(before);
  turns.move(state, agent, move);
  const next = agent + 1;
  if (next === turns.agents(state) || state.status !== "playing") return [{ state, chance }];
  const probabilities = turns.probabilities(state, next);
  return turns
    .moves(state, next)
    .flatMap((reply, index) => roundEndsAfter(state, next, reply, chance * probabilities[index]));
}

/**
 * Plays by the student's function of this name. A move's value is the expected value of the positions that can follow
 * it, and a view is a position as that function is given it. `queryFor` lists the views to evaluate for one turn, and
 * `read` turns the student's answers into the moves' values.
 */
function lookingAhead(name: string): StudentPlayer {
  return {
    name,
    queryFor(state, tiles) {
      const moves = classroom.legalActions(state);
      const outcomes = moves.flatMap((move) =>
        roundEndsAfter(state, PLAYER_AGENT, move, CERTAIN).map((outcome) => ({ ...outcome, move })),
      );
      const views = outcomes.map((outcome) => viewOf(outcome.state, tiles));
      return {
        views,
        read(answers) {
          const wrongIndex = answers.findIndex((answer) => typeof answer !== "number");
          if (wrongIndex >= 0) {
            const expected = `a finite number for ${JSON.stringify(views[wrongIndex])}`;
            // `calls` says which calls to the student's function went wrong.
            return { failure: { expected, got: formatValue(answers[wrongIndex]), calls: [wrongIndex] } };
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

const AGAINST_ONE: PlayRules = { options: { ghosts: "random", ghostCount: 1 }, maxTurns: 80 };
/**
 * Each of these numbers of wins earns a fifth of the points. A good function wins nine games in ten, so it is most
 * unlikely to miss the last.
 */
const WINS_AGAINST_ONE = [12, 15, 18, 21, 24];

export const evaluation: Question<PlayCase> = {
  id: "evaluation",
  title: "An evaluation function",
  points: 5,
  legend: "P is the player, and G a ghost.",
  // Each test case is one game, in a random maze of 7 by 5 tiles with four dots and a ghost.
  cases: (random) => times(GAMES, () => ({ ...randomMazeCase(random, 7, 5, "....G"), games: 1 })),
  judge: (example, ask, progress) => playGames(example, AGAINST_ONE, lookingAhead("evaluate"), ask, progress),
  // Partial credit. Each case has a tally of wins, unfinished games and scores, and the first argument is their sum.
  merit([wins], tallies) {
    const share = shareReached(WINS_AGAINST_ONE, wins);
    const message = `It won ${wins} of ${GAMES} games; ${WINS_AGAINST_ONE.at(-1)} get full marks.`;
    if (share === 1) return { share, message };
    const { sentence, about } = commonestLoss(tallies, GAMES);
    return { share, message: `${message} ${sentence}`, about };
  },
};

/**
 * The pellets (o), which make the ghosts edible, lie in dead ends, so a player that thinks only of dots never meets
 * them.
 */
const PELLET_MAZE = [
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
/** A directional ghost prefers the moves that bring it nearer to the player. */
const AGAINST_TWO: PlayRules = { options: { ghosts: "directional", ghostCount: 2 }, maxTurns: 200, dots: 10 };
/**
 * Each of these numbers of wins and mean scores is worth a sixth of the marks. A player that only eats the pellets as
 * if they were dots wins nearly every game with a mean of about 700, so half of the marks are for hunting the ghosts.
 */
const WINS_AGAINST_TWO = [19, 23];
const MEAN_SCORES = [500, 850, 900, 950];

export const pelletEvaluation: Question<PlayCase> = {
  id: "two-ghosts",
  title: "Two ghosts and three pellets",
  points: 6,
  part: 2,
  legend: `P is the player, G a ghost and o a pellet. Each game adds ${AGAINST_TWO.dots} dots at random.`,
  cases: (random) => playCases(PELLET_MAZE, GAMES, random),
  judge: (example, ask, progress) =>
    playGames(example, AGAINST_TWO, lookingAhead("evaluateWithPellets"), ask, progress),
  merit([wins, _unfinished, totalScore], tallies) {
    const meanScore = Math.floor(totalScore / GAMES);
    const winThresholdsMet = WINS_AGAINST_TWO.filter((threshold) => wins >= threshold).length;
    const scoreThresholdsMet = MEAN_SCORES.filter((threshold) => meanScore >= threshold).length;
    const share = (winThresholdsMet + scoreThresholdsMet) / (WINS_AGAINST_TWO.length + MEAN_SCORES.length);
    const message = `It won ${wins} of ${GAMES} games, with a mean score of ${meanScore}. Full marks are for ${WINS_AGAINST_TWO.at(-1)} wins and a mean of ${MEAN_SCORES.at(-1)}.`;
    if (share === 1) return { share, message };
    if (winThresholdsMet === WINS_AGAINST_TWO.length)
      return { share, message: `${message} Scared ghosts are worth the most.` };
    const { sentence, about } = commonestLoss(tallies, GAMES);
    return { share, message: `${message} ${sentence}`, about };
  },
};
