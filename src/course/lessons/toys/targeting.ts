/** The toy (interactive figure) of the lesson on the four ghosts' targets. It shows where each aims as you move. */
import { DIRECTIONS, type Direction, HEADINGS } from "../../../core/directions.ts";
import { neighbor, WALL } from "../../../core/maze.ts";
import { NO_TILE, type Point, pointOf, tileAt } from "../../../core/tiles.ts";
import { FOUR_GHOSTS_STEERING } from "../../../games/four-ghosts/ghosts.ts";
import { nameCell } from "../../../games/ghost-buster/board.ts";
import { listed, mazeFigure } from "../content.ts";
import { decideTurn, poseAfterDecision } from "../questions/steering.ts";
import {
  AIMS_LEGEND,
  aimOfGhost,
  type ChasePositions,
  CLASSIC_GHOST_NAMES,
  figureGhostOf,
  type GhostName,
  TARGETING_MAZE,
} from "../questions/targeting.ts";
import type { Toy } from "./toy.ts";

const STEP_LABELS = ["↑ Up", "↓ Down", "← Left", "→ Right"];

/** You take a step, or face a wall, and then each ghost takes one. */
function afterMove(positions: ChasePositions, way: Direction): ChasePositions {
  const next = neighbor(TARGETING_MAZE, tileAt(TARGETING_MAZE, positions.player.x, positions.player.y), way);
  const player = { ...(next === NO_TILE ? positions.player : pointOf(TARGETING_MAZE, next)), heading: HEADINGS[way] };
  const ghosts = { ...positions.ghosts };
  for (const name of CLASSIC_GHOST_NAMES) {
    ghosts[name] = poseAfterDecision(
      decideTurn(TARGETING_MAZE, FOUR_GHOSTS_STEERING, ghosts[name], aimOfGhost({ player, ghosts }, name)),
    );
  }
  return { player, ghosts };
}

/** The student runs from all four ghosts. `shown` names those whose targets are drawn. */
export function targetingToy(positions: ChasePositions, shown: readonly GhostName[] = CLASSIC_GHOST_NAMES): Toy {
  const { player } = positions;
  const ghosts = CLASSIC_GHOST_NAMES.map((name) => ({
    ...figureGhostOf(positions, name),
    aim: shown.includes(name) ? aimOfGhost(positions, name) : undefined,
  }));
  const catchers = ghosts.filter(({ x, y }) => x === player.x && y === player.y).map(({ name }) => name);
  const rows = ghosts.flatMap(({ name, aim }) => (aim ? [[name, aim.reason, nameCell(aim.target as Point)]] : []));
  const caught = catchers.length > 0 ? ` Caught by ${listed(catchers)}!` : "";
  return {
    figure: mazeFigure(TARGETING_MAZE, {
      player,
      ghosts,
      legend: `${AIMS_LEGEND} An arrow points to a target off the board.`,
    }),
    status: `You are on ${nameCell(player)}, facing ${player.heading}.${caught}`,
    explanation: rows.length > 0 ? [{ caption: "Who aims where", head: ["Ghost", "Rule", "Target"], rows }] : [],
    buttons: [
      DIRECTIONS.map((way) => ({
        label: STEP_LABELS[way],
        press: () => targetingToy(afterMove(positions, way), shown),
      })),
      CLASSIC_GHOST_NAMES.map((name) => ({
        label: name,
        pressed: shown.includes(name),
        press: () =>
          targetingToy(positions, shown.includes(name) ? shown.filter((each) => each !== name) : [...shown, name]),
      })),
    ],
    tap: (tile) => {
      const isWall = TARGETING_MAZE.zones[tileAt(TARGETING_MAZE, tile.x, tile.y)] === WALL;
      if (isWall) return { ...targetingToy(positions, shown), status: `${nameCell(tile)} is a wall. Pick a corridor.` };
      return targetingToy({ ...positions, player: { ...player, ...tile } }, shown);
    },
  };
}
