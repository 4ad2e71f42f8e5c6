/**
 * A question of the Games programming project, in which the student writes a reflex player for Classroom, the
 * turn-based maze chase. Their function gives each move a value from the present position, with no look ahead. The move
 * with the largest value is played, and points are given for the games won.
 */
import * as v from "valibot";
import { classroom } from "../../../games/classroom/index.ts";
import { shareReached } from "../answer-parts.ts";
import { formatValue, type Question } from "../question.ts";
import {
  commonestLoss,
  type PlayCase,
  type PlayRules,
  playCases,
  playGames,
  type StudentPlayer,
  viewOf,
} from "./play.ts";

const GAMES = 40;
/** Each of these numbers of wins earns a quarter of the points. */
const WIN_THRESHOLDS = [22, 26, 30, 33];

/** The maze has no dead end, so there is always a way to run from one ghost. */
const MAZE_ROWS = [
  "###########",
  "#    G    #",
  "# ### ### #",
  "#         #",
  "# ## # ## #",
  "#    P    #",
  "###########",
];
/** A directional ghost prefers the moves that bring it nearer to the player. */
const RULES: PlayRules = { options: { ghosts: "directional", ghostCount: 1 }, maxTurns: 200, dots: 24 };

const VALUES = v.record(v.string(), v.number());

/** How to ask the student's function, `reflex`, for one move: what it is given, and how its answer is read. */
const PLAYER: StudentPlayer = {
  name: "reflex",
  queryFor(state, floorTiles) {
    // A view is a position as the student's function is given it.
    const view = viewOf(state, floorTiles);
    const legal: readonly string[] = classroom.legalActions(state);
    return {
      views: [view],
      read([answer]) {
        const moves = v.is(VALUES, answer) ? Object.keys(answer) : [];
        if (v.is(VALUES, answer) && moves.length > 0 && moves.every((move) => legal.includes(move))) {
          return { values: answer };
        }
        const expected = `a finite number for each of ${legal.join(", ")}, or for some of them, in ${JSON.stringify(view)}`;
        const symptom =
          typeof answer === "string" ? "You return a move, and a value for each move is wanted." : undefined;
        // `symptom` explains the error to the student, and `calls` has the index of the call that was wrong.
        return { failure: { expected, got: formatValue(answer), symptom, calls: [0] } };
      },
    };
  },
};

export const reflex: Question<PlayCase> = {
  id: "reflex",
  title: "A reflex player",
  points: 4,
  part: 2,
  legend: `P is the player, and G the ghost. Each game adds ${RULES.dots} dots at random.`,
  cases: (random) => playCases(MAZE_ROWS, GAMES, random),
  judge: (testCase, ask, progress) => playGames(testCase, RULES, PLAYER, ask, progress),
  // Partial credit. Each test case has a tally that starts with its wins, and the first argument is the tallies' sum.
  merit([wins], tallies) {
    const share = shareReached(WIN_THRESHOLDS, wins);
    const message = `It won ${wins} of ${GAMES} games; ${WIN_THRESHOLDS.at(-1)} get full marks.`;
    if (share === 1) return { share, message };
    // `about` picks a game that was not won, to show with the sentence.
    const { sentence, about } = commonestLoss(tallies, GAMES);
    return { share, message: `${message} ${sentence}`, about };
  },
};
