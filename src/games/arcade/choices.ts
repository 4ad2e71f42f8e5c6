/** What an Arcade ghost is after, and which way that sends it. */
import { type Direction, DOWN, directionsIn, type Exits, LEFT, RIGHT, UP, withoutExit } from "../../core/directions.ts";
import type { Aim, Recorder } from "../../core/recorder.ts";
import { type Point, pointOf, type Tile } from "../../core/tiles.ts";
import { ANY_WAY, fileDecision, openDecision } from "../chase/decisions.ts";
import { aimAtDoorstep, isPenned, wayOutOf } from "../chase/pens.ts";
import { onwardExits, type Steering, steerAlong, steerAtRandom, steerToward } from "../chase/steering.ts";
import { blankSight, setToTile, takeAim } from "../chase/targeting.ts";
import { BLINKY, CAST } from "./cast.ts";
import { sprintGear } from "./pace.ts";
import type { ArcadeState, Ghost } from "./state.ts";

const STEERING: Steering = { metric: "squared", tieOrder: [UP, LEFT, DOWN, RIGHT] };

const sight = blankSight();
const target: Point = { x: 0, y: 0 };

export function isScatterWave(state: ArcadeState): boolean {
  return state.wave % 2 === 0;
}

export function scatters(state: ArcadeState, ghost: Ghost): boolean {
  return isScatterWave(state) && sprintGear(state, ghost) === 0;
}

/** Works out what a ghost is after when it chooses for `tile`, and says how it means to get there. */
export function plan(state: ArcadeState, ghost: Ghost, tile: Tile, aim?: Aim): "path" | "target" | "chance" {
  const { maze, player } = state;
  if (ghost.phase === "eyes") {
    if (aim) aim.target = pointOf(maze, maze.ghosts[ghost.index]);
    if (aim) aim.reason = "was eaten, and takes a shortest path home";
    return "path";
  }
  if (isPenned(maze, tile)) {
    if (aim) aimAtDoorstep(maze, tile, aim);
    return "path";
  }
  if (ghost.frightened) {
    if (aim) aim.reason = "is frightened, and picks at random";
    return "chance";
  }
  setToTile(sight.player, maze, player.tile);
  sight.playerHeading = player.heading;
  setToTile(sight.ghost, maze, ghost.tile);
  setToTile(sight.leader, maze, state.ghosts[BLINKY].tile);
  const role = CAST[ghost.role];
  const scattering = scatters(state, ghost);
  takeAim(scattering ? role.scatter : role.chase, maze, sight, target, aim);
  if (aim && !scattering && isScatterWave(state)) aim.reason += ", as he sprints and no longer scatters";
  return "target";
}

/** The way that a ghost will leave `tile`, which it has yet to reach. */
export function chooseTurn(state: ArcadeState, ghost: Ghost, tile: Tile, recorder?: Recorder): Direction {
  const allowed = allowedExits(state, ghost, tile);
  // Most tiles offer one way on, and then only a listener cares where the ghost aims.
  if (!recorder?.decision && (allowed & (allowed - 1)) === 0) return directionsIn(allowed)[0];
  return weighExits(state, ghost, tile, allowed, recorder);
}

function weighExits(state: ArcadeState, ghost: Ghost, tile: Tile, allowed: Exits, recorder?: Recorder): Direction {
  const { maze, layout, tick } = state;
  const { index, heading } = ghost;
  const decision =
    recorder?.decision && openDecision(maze, STEERING.tieOrder, { tick, ghost: index, tile, heading, allowed });

  const method = plan(state, ghost, tile, decision?.aim);
  let direction: Direction;
  if (method === "target") direction = steerToward(maze, STEERING, tile, allowed, target, decision);
  else if (method === "chance") direction = steerAtRandom(state.random, allowed, decision);
  else {
    const stepsLeft = ghost.phase === "eyes" ? layout.stepsHome(index) : wayOutOf(maze).steps;
    direction = steerAlong(maze, STEERING, tile, stepsLeft, decision);
  }
  fileDecision(recorder, decision, direction);
  return direction;
}

function allowedExits({ maze, layout }: ArcadeState, ghost: Ghost, tile: Tile): Exits {
  if (ghost.phase === "eyes" || isPenned(maze, tile)) return ANY_WAY;
  const onward = onwardExits(maze.exits[tile], ghost.heading);
  if (ghost.frightened || layout.noTurnUp[tile] === 0) return onward;
  return withoutExit(onward, UP) || onward;
}
