/** A real turn of Hunt, put so that a plain filter learns all that the player did: also from misses and meetings. */
import { tileAt } from "../../../core/tiles.ts";
import type { TurnReport } from "../../../games/hunt/trackers/tracker.ts";
import { type Belief, predict, type Turn } from "./beliefs.ts";
import type { GhostModel } from "./ghost-model.ts";

/** The turn of a ghost that is still free. After a meeting, all states share one list of moves. */
export function turnOf(model: GhostModel, report: TurnReport, ghost: number, personality: number): Turn {
  const { action, player, clues } = report;
  const clue = clues[ghost];
  if (!clue) throw new Error("A ghost that has been busted has no turn.");
  const usualMoves = model.moves(personality, player);
  // A ghost never ends a turn on the player's tile, as it hides again when they meet.
  const likelihoods = model
    .likelihoods(clue.reading, player.tile)
    .map((likelihood, state) => (model.tiles[state] === player.tile ? 0 : likelihood));

  function startingOver(belief: Belief): Turn {
    const fresh = [...belief.entries()].filter(([, chance]) => chance > 0);
    return { moves: model.tiles.map(() => fresh), likelihoods };
  }
  if (clue.touchedAfterMoving) return startingOver(model.hidden(player.tile));
  if (clue.touchedBeforeMoving) return startingOver(predict(model.hidden(player.tile), usualMoves));

  const emptyTiles = [player.tile];
  if (action.type === "bust") emptyTiles.push(tileAt(model.grid.maze, action.x, action.y));
  const moves = usualMoves.map((each, state) => (emptyTiles.includes(model.tiles[state]) ? [] : each));
  return { moves, likelihoods };
}
