/**
 * Chooses which way a ghost of the game Arcade turns at a tile. A ghost steers toward a target, picks at random while
 * it is frightened, or follows a shortest path: out of the pen (the ghosts' house), or home once it has been eaten and
 * only its "eyes" are left. An `Aim` or a `Decision`, if one is passed, is filled in to explain the choice.
 */
import { type Direction, DOWN, directionsIn, type Exits, LEFT, RIGHT, UP, withoutExit } from "../../core/directions.ts";
import type { Aim, Recorder } from "../../core/recorder.ts";
import { type Point, pointOf, type Tile } from "../../core/tiles.ts";
import { ANY_WAY, fileDecision, openDecision } from "../chase/decisions.ts";
import { aimAtDoorstep, isPenned, wayOutOf } from "../chase/pens.ts";
import { onwardExits, type Steering, steerAlong, steerAtRandom, steerToward } from "../chase/steering.ts";
import { blankSight, setToTile, takeAim } from "../chase/targeting.ts";
import { sprintGear } from "./pace.ts";
import { BLINKY, PERSONALITIES } from "./personalities.ts";
import type { ArcadeState, Ghost } from "./state.ts";

/** A ghost takes the step that ends nearest its target, by squared straight-line distance. Ties go in this order. */
const STEERING: Steering = { metric: "squared", tieOrder: [UP, LEFT, DOWN, RIGHT] };
const NOT_SPRINTING = 0;

// Every choice reuses these two objects, so that choosing allocates nothing. The sight is what a ghost knows when it
// aims: where it is, where the player is, and where the leader (the ghost Blinky) is.
const sight = blankSight();
const target: Point = { x: 0, y: 0 };

/** A wave is a timed period in which the ghosts either scatter to their corners or chase the player. */
export function isScatterWave(state: ArcadeState): boolean {
  return state.wave % 2 === 0;
}

/** Blinky sprints when few dots are left, and then he chases even in a scatter wave. */
export function isScattering(state: ArcadeState, ghost: Ghost): boolean {
  return isScatterWave(state) && sprintGear(state, ghost) === NOT_SPRINTING;
}

/** Says how a ghost will choose its turn at `tile`. If the answer is "target", this has also set `target`. */
export function planRoute(state: ArcadeState, ghost: Ghost, tile: Tile, aim?: Aim): "path" | "target" | "chance" {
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
  const personality = PERSONALITIES[ghost.role];
  const scattering = isScattering(state, ghost);
  takeAim(scattering ? personality.scatter : personality.chase, maze, sight, target, aim);
  if (aim && !scattering && isScatterWave(state)) aim.reason += ", as he sprints and no longer scatters";
  return "target";
}

/** The way that a ghost will leave `tile`, which it has yet to reach. */
export function chooseTurn(state: ArcadeState, ghost: Ghost, tile: Tile, recorder?: Recorder): Direction {
  const allowed = allowedExits(state, ghost, tile);
  // Most tiles offer one way on, and then the ghost's aim matters only if decisions are being recorded.
  const hasOneExit = (allowed & (allowed - 1)) === 0;
  if (!recorder?.decision && hasOneExit) return directionsIn(allowed)[0];
  return weighExits(state, ghost, tile, allowed, recorder);
}

function weighExits(state: ArcadeState, ghost: Ghost, tile: Tile, allowed: Exits, recorder?: Recorder): Direction {
  const { maze, layout, tick } = state;
  const { index, heading } = ghost;
  const decision =
    recorder?.decision && openDecision(maze, STEERING.tieOrder, { tick, ghost: index, tile, heading, allowed });

  const method = planRoute(state, ghost, tile, decision?.aim);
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
  // On a few tiles a ghost that is not frightened may not turn up, unless it has no other way.
  if (ghost.frightened || layout.noTurnUp[tile] === 0) return onward;
  return withoutExit(onward, UP) || onward;
}
