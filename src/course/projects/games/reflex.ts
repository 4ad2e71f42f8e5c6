/** A reflex player: the student gives each move a value from the position as it is, and nobody looks ahead. */
import * as v from "valibot";
import { classroom } from "../../../games/classroom/index.ts";
import { type Question, shown } from "../question.ts";
import { type PlayCase, type Player, playCases, playGames, type Rules, troubleIn, viewOf } from "./play.ts";

const GAMES = 40;
/** A quarter of the marks for each. */
const WINS_WANTED = [22, 26, 30, 33];

/** It has no dead end, so there is always a way to run from one ghost. */
const LOOPS = ["###########", "#    G    #", "# ### ### #", "#         #", "# ## # ## #", "#    P    #", "###########"];
const RULES: Rules = { options: { ghosts: "directional", ghostCount: 1 }, mostTurns: 200, dots: 24 };

const VALUES = v.record(v.string(), v.number());

const PLAYER: Player = {
  name: "reflex",
  queryFor(state, tiles) {
    const view = viewOf(state, tiles);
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
        return { failure: { expected, got: shown(answer), symptom, calls: [0] } };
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
  cases: (random) => playCases(LOOPS, GAMES, random),
  judge: (example, ask, progress) => playGames(example, RULES, PLAYER, ask, progress),
  merit([wins], tallies) {
    const share = WINS_WANTED.filter((bar) => wins >= bar).length / WINS_WANTED.length;
    const message = `It won ${wins} of ${GAMES} games; ${WINS_WANTED.at(-1)} get full marks.`;
    if (share === 1) return { share, message };
    const { words, about } = troubleIn(tallies, GAMES);
    return { share, message: `${message} ${words}`, about };
  },
};
