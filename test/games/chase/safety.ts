/** Checks a tick of a chase game for impossible moves. PLAYER_FLOOR is the floor that the player can reach. */
import { type Maze, PLAYER_FLOOR, WALL } from "../../../src/core/maze.ts";
import type { GameEvent } from "../../../src/core/recorder.ts";
import type { ChaseSnapshot } from "../../../src/games/chase/chase.ts";
import { rounded, type Spot, same } from "./oracles/grid.ts";

/** Throws if a tick left someone in a wall, or let the player through a ghost. */
export function checkSafely(maze: Maze, before: ChaseSnapshot, now: ChaseSnapshot, events: GameEvent[]) {
  const fail = (what: string) => {
    throw new Error(`${what}: ${JSON.stringify({ before, now })}`);
  };
  const zoneAt = (x: number, y: number) =>
    maze.zones[((y + maze.height) % maze.height) * maze.width + ((x + maze.width) % maze.width)];
  const inBounds = ({ x, y }: Spot) => x >= -0.5 && x < maze.width - 0.5 && y >= -0.5 && y < maze.height - 0.5;
  // Someone between centers touches two tiles. A corner that is being cut has the wall on its inside.
  const touched = ({ x, y }: Spot) => [
    zoneAt(Math.floor(x), Math.round(y)),
    zoneAt(Math.ceil(x), Math.round(y)),
    zoneAt(Math.round(x), Math.floor(y)),
    zoneAt(Math.round(x), Math.ceil(y)),
  ];

  if (!inBounds(now.player) || touched(now.player).some((zone) => zone !== PLAYER_FLOOR))
    fail("The player is off the field");
  const settled = now.status !== "playing" || events.some(({ type }) => type !== "dot" && type !== "pellet");
  now.ghosts.forEach((ghost, index) => {
    if (!inBounds(ghost) || touched(ghost).includes(WALL)) fail(`Ghost ${index} is in a wall`);
    const was = before.ghosts[index];
    if (settled || ghost.mode === "eaten" || was.mode === "eaten") return;
    for (const [along, across] of [
      ["x", "y"],
      ["y", "x"],
    ] as const) {
      const inLine = [was, ghost, now.player].every((actor) => actor[across] === before.player[across]);
      const gapBefore = was[along] - before.player[along];
      const gapNow = ghost[along] - now.player[along];
      const noSeam =
        Math.abs(ghost[along] - was[along]) <= 1 && Math.abs(now.player[along] - before.player[along]) <= 1;
      const apart = !same(rounded(was), rounded(before.player));
      if (inLine && noSeam && apart && gapBefore * gapNow <= 0) fail(`The player passed through ghost ${index}`);
    }
  });
}
