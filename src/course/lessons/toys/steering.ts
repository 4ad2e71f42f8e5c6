/**
 * The toy (interactive figure) of the lesson on how a ghost picks a turn. It shows the score of each way to go. A
 * junction holds where the ghost and the player stand, and the `steering`: how the ghost measures distance and breaks
 * ties.
 */
import { WALL } from "../../../core/maze.ts";
import type { Actor } from "../../../core/stage.ts";
import { tileAt } from "../../../core/tiles.ts";
import { DOT_MUNCHER_STEERING } from "../../../games/dot-muncher/ghosts.ts";
import { FOUR_GHOSTS_STEERING } from "../../../games/four-ghosts/ghosts.ts";
import { nameCell } from "../../../games/ghost-buster/board.ts";
import { mazeFigure } from "../content.ts";
import {
  aimAt,
  BLINKY_LOOK,
  decideTurn,
  JUNCTION_MAZE,
  type Junction,
  poseAfterDecision,
  SCORES_LEGEND,
} from "../questions/steering.ts";
import type { Toy } from "./toy.ts";

const MAX_WALKED_TILES = 16;

/** The two distance measures that a ghost can steer by, each from the game that uses it. */
const MEASURES = [
  { label: "Squared distance", steering: DOT_MUNCHER_STEERING },
  { label: "Manhattan distance", steering: FOUR_GHOSTS_STEERING },
];

/**
 * The student picks a tile to stand on, and lets the ghost Blinky come one step at a time. `earlier` has his earlier
 * steps, and a `remark` replaces the usual status line.
 */
export function steeringToy(junction: Junction, earlier: readonly Actor[] = [], remark = ""): Toy {
  const { steering, ghost, player } = junction;
  const aim = aimAt(player, "aims straight at you");
  const decision = decideTurn(JUNCTION_MAZE, steering, ghost, aim);
  const walkedTiles = [...earlier, ghost].slice(-MAX_WALKED_TILES);
  const caught = ghost.x === player.x && ghost.y === player.y;
  const playerStatus = caught ? "Caught!" : `You are on ${nameCell(player)}.`;
  return {
    figure: mazeFigure(JUNCTION_MAZE, {
      player,
      ghosts: [{ ...BLINKY_LOOK, ...ghost, aim, decision }],
      walkedTiles,
      legend: SCORES_LEGEND,
    }),
    status: remark || `${playerStatus} Blinky, on ${nameCell(ghost)}, will go ${decision.chose}.`,
    explanation: [decision],
    buttons: [
      [
        {
          label: "Let Blinky step",
          press: () => steeringToy({ ...junction, ghost: poseAfterDecision(decision) }, walkedTiles),
        },
      ],
      MEASURES.map((measure) => ({
        label: measure.label,
        pressed: measure.steering === steering,
        press: () => steeringToy({ ...junction, steering: measure.steering }, earlier),
      })),
    ],
    tap: (tile) =>
      JUNCTION_MAZE.zones[tileAt(JUNCTION_MAZE, tile.x, tile.y)] === WALL
        ? steeringToy(junction, earlier, `${nameCell(tile)} is a wall. Pick a corridor.`)
        : steeringToy({ ...junction, player: { ...player, ...tile } }),
  };
}
