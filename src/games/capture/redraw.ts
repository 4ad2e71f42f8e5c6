/** A position that a team cannot tell from the real one, to search from. */

import type { Places } from "../../core/abilities.ts";
import { InputError } from "../../core/errors.ts";
import { FIELD } from "../../core/maze.ts";
import type { Random } from "../../core/random.ts";
import type { Seat } from "../../core/seats.ts";
import { type Tile, tileAt } from "../../core/tiles.ts";
import { sampleIndex } from "../../inference/distribution.ts";
import { otherTeam, seatsOfTeam, teamOfSeat } from "../../maze/teams.ts";
import { beliefOf, certainty } from "./beliefs.ts";
import { readSonar } from "./sensing.ts";
import { type CaptureState, cloneState, isRaider } from "./state.ts";
import { tilesOf } from "./tick.ts";
import { firstMoment } from "./trail.ts";

/** The past is cut off, as it holds the truth. So in the copy the opponents begin by knowing where everybody is. */
export function redraw(state: CaptureState, seat: Seat, random: Random, places: Places = []): CaptureState {
  const { maze } = state;
  const team = teamOfSeat(seat);
  const copy = cloneState(state);
  const belief = seatsOfTeam(otherTeam(team)).map((rival) => {
    const place = placeOf(state, rival, places[rival]);
    const chances = place === null ? beliefOf(state, team, rival) : certainty(maze, place);
    copy.runners[rival].tile = sampleIndex(chances, random);
    copy.runners[rival].heading = 0;
    return chances;
  });
  const tiles = tilesOf(copy);
  const sonar = teamOfSeat(state.seat) === team ? state.trail.sonar : readSonar(maze, tiles, state.seat, random);
  copy.random = random;
  copy.trail = firstMoment(state.tick, state.seat, tiles, state.food, sonar);
  copy.trail.beliefs = team === 0 ? [belief] : [undefined, belief];
  return copy;
}

function placeOf({ maze, runners }: CaptureState, seat: Seat, place: Places[number]): Tile | null {
  if (!place || place.x === null || place.y === null) return null;
  const { x, y } = place;
  const tile = tileAt(maze, x, y);
  const refuse = (why: string): never => {
    throw new InputError("bad-argument", `Seat ${seat} cannot be at (${x}, ${y}): ${why}.`);
  };
  const isOnGrid = Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < maze.width;
  if (!isOnGrid || maze.zones[tile] !== FIELD) refuse("no runner can get there");
  const raids = isRaider(maze, seat, runners[seat].tile);
  if (isRaider(maze, seat, tile) !== raids) refuse(`it is a ${raids ? "raider" : "guard"}`);
  return tile;
}
