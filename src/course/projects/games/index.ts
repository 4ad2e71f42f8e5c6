/** Lists the questions of Games, the programming project on adversarial search, in the order that they are set. */
import type { Project } from "../question.ts";
import { deepening } from "./deepening.ts";
import { evaluation, pelletEvaluation } from "./evaluation.ts";
import { monteCarlo } from "./monte-carlo.ts";
import { reflex } from "./reflex.ts";
import { alphaBeta, bestMove, expectimax, minimax } from "./searches.ts";

export const games: Project = {
  id: "games",
  title: "Games",
  about: "Look ahead against several ghosts, prune, and judge a position.",
  questions: [minimax, bestMove, alphaBeta, expectimax, evaluation, reflex, pelletEvaluation, deepening, monteCarlo],
};
