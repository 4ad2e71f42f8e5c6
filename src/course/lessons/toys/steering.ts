/** The toy (interactive figure) of the lesson on how a ghost picks a turn. It shows the score of each way to go. */
import { WALL } from "../../../core/maze.ts";
import type { Actor } from "../../../core/stage.ts";
import { tileAt } from "../../../core/tiles.ts";
import { DOT_MUNCHER_STEERING } from "../../../games/dot-muncher/ghosts.ts";
import { FOUR_GHOSTS_STEERING } from "../../../games/four-ghosts/ghosts.ts";
import { nameCell } from "../../../games/ghost-buster/board.ts";
import { onMaze } from "../content.ts";
import { aimAt, BACKSTAGE, BLINKY, decide, type Junction, SCORES_LEGEND, stepped } from "../questions/steering.ts";
import type { Toy } from "./toy.ts";

const TRAIL_LENGTH = 16;

const MEASURES = [
  { label: "Squared distance", steering: DOT_MUNCHER_STEERING },
  { label: "Manhattan distance", steering: FOUR_GHOSTS_STEERING },
];

/** Stand anywhere, and let Blinky come one step at a time. */
export function steeringToy(junction: Junction, earlier: readonly Actor[] = [], remark = ""): Toy {
  const { steering, ghost, player } = junction;
  const aim = aimAt(player, "aims straight at you");
  const decision = decide(BACKSTAGE, steering, ghost, aim);
  const trail = [...earlier, ghost].slice(-TRAIL_LENGTH);
  const caught = ghost.x === player.x && ghost.y === player.y;
  const places = caught ? "Caught!" : `You are on ${nameCell(player)}.`;
  return {
    figure: onMaze(BACKSTAGE, {
      player,
      ghosts: [{ ...BLINKY, ...ghost, aim, decision }],
      trail,
      legend: SCORES_LEGEND,
    }),
    status: remark || `${places} Blinky, on ${nameCell(ghost)}, will go ${decision.chose}.`,
    working: [decision],
    buttons: [
      [{ label: "Let Blinky step", press: () => steeringToy({ ...junction, ghost: stepped(decision) }, trail) }],
      MEASURES.map((measure) => ({
        label: measure.label,
        pressed: measure.steering === steering,
        press: () => steeringToy({ ...junction, steering: measure.steering }, earlier),
      })),
    ],
    tap: (tile) =>
      BACKSTAGE.zones[tileAt(BACKSTAGE, tile.x, tile.y)] === WALL
        ? steeringToy(junction, earlier, `${nameCell(tile)} is a wall. Pick a corridor.`)
        : steeringToy({ ...junction, player: { ...player, ...tile } }),
  };
}
