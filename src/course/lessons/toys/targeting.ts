/** The toy (interactive figure) of the lesson on the four ghosts' targets. It shows where each aims as you move. */
import { DIRECTIONS, type Direction, HEADINGS } from "../../../core/directions.ts";
import { neighbor, WALL } from "../../../core/maze.ts";
import { NO_TILE, type Point, pointOf, tileAt } from "../../../core/tiles.ts";
import { FOUR_GHOSTS_STEERING } from "../../../games/four-ghosts/ghosts.ts";
import { nameCell } from "../../../games/ghost-buster/board.ts";
import { listed, onMaze } from "../content.ts";
import { decide, stepped } from "../questions/steering.ts";
import { AIMS_LEGEND, aimOf, castAs, FOYER, NAMES, type Name, type Standoff } from "../questions/targeting.ts";
import type { Toy } from "./toy.ts";

const STEP_LABELS = ["↑ Up", "↓ Down", "← Left", "→ Right"];

/** You take a step, or face a wall, and then each ghost takes one. */
function afterMove(standoff: Standoff, way: Direction): Standoff {
  const next = neighbor(FOYER, tileAt(FOYER, standoff.player.x, standoff.player.y), way);
  const player = { ...(next === NO_TILE ? standoff.player : pointOf(FOYER, next)), heading: HEADINGS[way] };
  const ghosts = { ...standoff.ghosts };
  for (const name of NAMES) {
    ghosts[name] = stepped(decide(FOYER, FOUR_GHOSTS_STEERING, ghosts[name], aimOf({ player, ghosts }, name)));
  }
  return { player, ghosts };
}

/** Run from all four, with the targets of some on show. */
export function targetingToy(standoff: Standoff, shown: readonly Name[] = NAMES): Toy {
  const { player } = standoff;
  const ghosts = NAMES.map((name) => ({
    ...castAs(standoff, name),
    aim: shown.includes(name) ? aimOf(standoff, name) : undefined,
  }));
  const catchers = ghosts.filter(({ x, y }) => x === player.x && y === player.y).map(({ name }) => name);
  const rows = ghosts.flatMap(({ name, aim }) => (aim ? [[name, aim.reason, nameCell(aim.target as Point)]] : []));
  const caught = catchers.length > 0 ? ` Caught by ${listed(catchers)}!` : "";
  return {
    figure: onMaze(FOYER, { player, ghosts, legend: `${AIMS_LEGEND} An arrow points to a target off the board.` }),
    status: `You are on ${nameCell(player)}, facing ${player.heading}.${caught}`,
    working: rows.length > 0 ? [{ caption: "Who aims where", head: ["Ghost", "Rule", "Target"], rows }] : [],
    buttons: [
      DIRECTIONS.map((way) => ({
        label: STEP_LABELS[way],
        press: () => targetingToy(afterMove(standoff, way), shown),
      })),
      NAMES.map((name) => ({
        label: name,
        pressed: shown.includes(name),
        press: () =>
          targetingToy(standoff, shown.includes(name) ? shown.filter((each) => each !== name) : [...shown, name]),
      })),
    ],
    tap: (tile) => {
      const isWall = FOYER.zones[tileAt(FOYER, tile.x, tile.y)] === WALL;
      if (isWall) return { ...targetingToy(standoff, shown), status: `${nameCell(tile)} is a wall. Pick a corridor.` };
      return targetingToy({ ...standoff, player: { ...player, ...tile } }, shown);
    },
  };
}
