/**
 * Describes the board in words after each turn, so that the turn-based maze games, Classroom and Outwit, can be played
 * with a screen reader.
 */

import { directionsIn, HEADINGS } from "../../../core/directions.ts";
import { DOT, neighbor, PLAYER_FLOOR } from "../../../core/maze.ts";
import type { Scene } from "../../../core/stage.ts";
import { tileAt } from "../../../core/tiles.ts";
import { distancesFrom, UNREACHED } from "../../../maze/paths.ts";
import { ghostName } from "../../minds/wording.ts";

/** The position for a screen reader: how near a dot is in each open direction ("way"), then where each ghost is. */
export function describePosition(scene: Scene, score: number): string {
  const { maze, food, player, dotsLeft } = scene;
  const here = tileAt(maze, player.x, player.y);
  // A tile's zone says what kind of tile it is. PLAYER_FLOOR is floor that the player can reach.
  const isWalkable = (tile: number): boolean => maze.zones[tile] === PLAYER_FLOOR;
  const dots = [...food.keys()].filter((tile) => food[tile] === DOT);
  const stepsToDot = distancesFrom(maze, dots, isWalkable);
  const ways = directionsIn(maze.exits[here]).map((direction) => {
    const steps = stepsToDot[neighbor(maze, here, direction)];
    return HEADINGS[direction] + describeNearestDot(steps);
  });

  const stepsToPlayer = distancesFrom(maze, [here], () => true);
  const ghosts = scene.ghosts.map((ghost, index) => {
    // A ghost may be between two tiles, or past the edge in a tunnel.
    const tile = tileAt(
      maze,
      (Math.round(ghost.x) + maze.width) % maze.width,
      (Math.round(ghost.y) + maze.height) % maze.height,
    );
    const across = describeOffset(ghost.x - player.x, "left", "right");
    const down = describeOffset(ghost.y - player.y, "up", "down");
    const offset = [across, down].filter(Boolean);
    const steps = stepsToPlayer[tile] === UNREACHED ? "walled in" : `${stepsToPlayer[tile]} steps away`;
    const scared = ghost.mode === "frightened" ? ", scared," : "";
    return `${ghostName(scene, index)}${scared} is ${[steps, ...offset].join(", ")}.`;
  });
  return `Ways: ${ways.join("; ")}. ${ghosts.join(" ")} Column ${player.x}, row ${player.y}. Score ${score}, ${dotsLeft} dots left.`;
}

/** `steps` are counted from the tile beside the player. */
function describeNearestDot(steps: number): string {
  if (steps === UNREACHED) return "";
  return steps === 0 ? ", a dot" : `, a dot in ${steps + 1}`;
}

function describeOffset(offset: number, back: string, forth: string): string {
  return offset === 0 ? "" : `${Math.abs(offset)} ${offset < 0 ? back : forth}`;
}
