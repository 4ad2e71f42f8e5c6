/**
 * What the home page's card says about Outwit, a turn-based maze puzzle, and how its saved puzzles are described and
 * known to be solved. ../cards.ts gathers the cards of all the games.
 */

import type { Rules } from "../../session/rules.ts";
import { puzzleWins } from "../../storage/items/puzzles.ts";
import type { SavedPosition } from "../cards.ts";

export default {
  id: "outwit",
  title: "Outwit",
  genre: "Puzzles",
  summary: "Know how each ghost thinks, and slip past.",
  // The card's position on the home page. The lowest comes first.
  order: 0,
  // The cursor is the turn on screen. After Undo or Reset it is earlier than the last turn of the replay.
  describe: ({ replay, cursor }: SavedPosition) => `Turn ${cursor ?? replay.ticks}`,
  // `Rules` are the parameters of the address that started the game.
  // A win is stored under the puzzle's name, or under the date of a daily puzzle.
  isSolved: ({ puzzle, daily }: Rules) => Object.hasOwn(puzzleWins.value, puzzle ?? daily),
  // The colors of the walls' edge and inside.
  walls: ["#b47cf5", "#241640"],
};
