/**
 * Copies a state of the game Capture with the hidden rivals moved to tiles that are sampled from a team's beliefs, so
 * that a bot can search ahead without learning where they really are. A seat is the number of one of the four runners
 * (the figures), and the sonar is a noisy distance to each rival. A belief is a rival's chance of being on each tile.
 */

import type { Places } from "../../core/abilities.ts";
import { InputError } from "../../core/errors.ts";
import { PLAYER_FLOOR } from "../../core/maze.ts";
import type { Random } from "../../core/random.ts";
import type { Seat } from "../../core/seats.ts";
import { type Tile, tileAt } from "../../core/tiles.ts";
import { sampleIndex } from "../../inference/distribution.ts";
import { otherTeam, seatsOfTeam, teamOfSeat } from "../../maze/teams.ts";
import { beliefOf, certainBelief } from "./beliefs.ts";
import { readSonar } from "./sensing.ts";
import { type CaptureState, cloneState, isRaider } from "./state.ts";
import { tilesOf } from "./tick.ts";
import { firstRecord } from "./trail.ts";

/**
 * Makes the copy for the team of `seat`. A rival that has an entry in `places`, which is by seat, is put there and is
 * not sampled. The game's history (`trail`) is cut off, as it holds the true tiles, so in the copy the rivals begin by
 * knowing where everybody is.
 */
export function redraw(state: CaptureState, seat: Seat, random: Random, places: Places = []): CaptureState {
  const { maze } = state;
  const team = teamOfSeat(seat);
  const copy = cloneState(state);
  const rivalBeliefs = seatsOfTeam(otherTeam(team)).map((rival) => {
    const place = requestedTile(state, rival, places[rival]);
    const chances = place === null ? beliefOf(state, team, rival) : certainBelief(maze, place);
    copy.runners[rival].tile = sampleIndex(chances, random);
    // The true heading would give away the rival's last move, so a fixed one replaces it.
    copy.runners[rival].heading = 0;
    return chances;
  });
  const tiles = tilesOf(copy);
  const sonar = teamOfSeat(state.seat) === team ? state.trail.sonar : readSonar(maze, tiles, state.seat, random);
  copy.random = random;
  copy.trail = firstRecord(state.tick, state.seat, tiles, state.food, sonar);
  // The list is by team, and the other team's entry stays empty.
  copy.trail.beliefs = team === 0 ? [rivalBeliefs] : [undefined, rivalBeliefs];
  return copy;
}

/**
 * The tile on which the caller asks to put a runner, or null if it names none. The tile must be in the half where the
 * runner really is: its own as a guard, or the other as a raider.
 */
function requestedTile({ maze, runners }: CaptureState, seat: Seat, place: Places[number]): Tile | null {
  if (!place || place.x === null || place.y === null) return null;
  const { x, y } = place;
  const tile = tileAt(maze, x, y);
  const refuse = (why: string): never => {
    throw new InputError("bad-argument", `Seat ${seat} cannot be at (${x}, ${y}): ${why}.`);
  };
  const isOnGrid = Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < maze.width;
  if (!isOnGrid || maze.zones[tile] !== PLAYER_FLOOR) refuse("no runner can get there");
  const raids = isRaider(maze, seat, runners[seat].tile);
  if (isRaider(maze, seat, tile) !== raids) refuse(`it is a ${raids ? "raider" : "guard"}`);
  return tile;
}
