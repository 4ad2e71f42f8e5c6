import type { Project } from "../question.ts";
import { evaluation } from "./evaluation.ts";
import { alphaBeta, bestMove, expectimax, minimax } from "./searches.ts";

export const games: Project = {
  id: "games",
  title: "Games",
  about: "Look ahead against several ghosts, prune, and judge a position.",
  questions: [minimax, bestMove, alphaBeta, expectimax, evaluation],
};
