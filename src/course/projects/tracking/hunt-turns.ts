/**
 * Converts a turn of a real game of Hunt, in which the player looks for hidden ghosts, into the transitions and
 * likelihoods that a student's filter takes. They carry all that the player learned besides the sensor's reading. A
 * bust is the player's attempt to catch a ghost on a tile, so one that misses shows that the tile was empty. A ghost
 * that touches the player hides again elsewhere, so the belief about it starts over.
 *
 * In the `GhostModel`, a state is a tile and a heading, and `tiles` has each state's tile. `moves` lists each state's
 * next states with their chances, and `hidden` is the belief about a ghost that has just hidden. A clue is what a turn
 * showed of one ghost.
 */
import { tileAt } from "../../../core/tiles.ts";
import type { TurnReport } from "../../../games/hunt/trackers/tracker.ts";
import { type Belief, type FilterTurn, predictBelief } from "./beliefs.ts";
import type { GhostModel } from "./ghost-model.ts";

/** The turn for the ghost with this index, which must not have been caught. `personality` says how that ghost moves. */
export function filterTurnOf(model: GhostModel, report: TurnReport, ghost: number, personality: number): FilterTurn {
  const { action, player, clues } = report;
  const clue = clues[ghost];
  if (!clue) throw new Error("A ghost that has been busted has no turn.");
  const usualMoves = model.moves(personality, player);
  // A ghost never ends a turn on the player's tile, as it hides again when they meet.
  const likelihoods = model
    .likelihoods(clue.reading, player.tile)
    .map((likelihood, state) => (model.tiles[state] === player.tile ? 0 : likelihood));

  /** A turn in which every state leads to this belief. All the states share one list of moves. */
  function startingOver(belief: Belief): FilterTurn {
    const fresh = [...belief.entries()].filter(([, chance]) => chance > 0);
    return { moves: model.tiles.map(() => fresh), likelihoods };
  }
  if (clue.touchedAfterMoving) return startingOver(model.hidden(player.tile));
  if (clue.touchedBeforeMoving) return startingOver(predictBelief(model.hidden(player.tile), usualMoves));

  // A state on a tile that was found empty leads nowhere, which takes its chance out of the belief.
  const emptyTiles = [player.tile];
  if (action.type === "bust") emptyTiles.push(tileAt(model.grid.maze, action.x, action.y));
  const moves = usualMoves.map((each, state) => (emptyTiles.includes(model.tiles[state]) ? [] : each));
  return { moves, likelihoods };
}
