import type { Rules } from "../../session/rules.ts";
import { puzzleWins } from "../../storage/items/puzzles.ts";
import type { SavedPosition } from "../cards.ts";

export default {
  id: "outwit",
  title: "Outwit",
  kind: "Puzzles",
  line: "Know how each ghost thinks, and slip past.",
  place: 0,
  // Undo and Reset only move the cursor.
  describe: ({ replay, cursor }: SavedPosition) => `Turn ${cursor ?? replay.ticks}`,
  isSolved: ({ puzzle, daily }: Rules) => Object.hasOwn(puzzleWins.value, puzzle ?? daily),
  walls: ["#b47cf5", "#241640"],
};
