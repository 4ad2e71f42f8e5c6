/** What the home page's card says about Outwit, and how its saved puzzles are described and known to be solved. */

import type { Rules } from "../../session/rules.ts";
import { puzzleWins } from "../../storage/items/puzzles.ts";
import type { SavedPosition } from "../cards.ts";

export default {
  id: "outwit",
  title: "Outwit",
  kind: "Puzzles",
  line: "Know how each ghost thinks, and slip past.",
  order: 0,
  // The cursor is the turn on screen. After Undo or Reset it is earlier than the last turn of the replay.
  describe: ({ replay, cursor }: SavedPosition) => `Turn ${cursor ?? replay.ticks}`,
  // A win is stored under the puzzle's name, or under the date of a daily puzzle.
  isSolved: ({ puzzle, daily }: Rules) => Object.hasOwn(puzzleWins.value, puzzle ?? daily),
  walls: ["#b47cf5", "#241640"],
};
