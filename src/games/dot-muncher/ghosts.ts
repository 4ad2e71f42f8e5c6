/**
 * Chooses the ghosts' directions in the game Dot Muncher. Three ghosts aim at a target tile and one picks at random. A
 * ghost that is in the pen, the ghosts' house, leaves it first. The same code fills in the `Aim` and the `Decision`
 * that explain a choice to the player.
 *
 * A ghost's `heading` is the way that it last moved. After the player eats a pellet, the ghosts flee for `frightSteps`
 * more steps.
 */
import { type Direction, DOWN, LEFT, RIGHT, UP } from "../../core/directions.ts";
import type { Aim, Recorder } from "../../core/recorder.ts";
import { type Point, setPoint } from "../../core/tiles.ts";
import { ANY_WAY, fileDecision, openDecision } from "../chase/decisions.ts";
import { aimAtDoorstep, isPenned, wayOutOf } from "../chase/pens.ts";
import { onwardExits, type Steering, steerAlong, steerAtRandom, steerToward } from "../chase/steering.ts";
import { ambusher, blankSight, chaser, setToTile, straightAhead, type Targeting, takeAim } from "../chase/targeting.ts";
import { type DotMuncherState, FRIGHT_STEPS } from "./state.ts";

/** A ghost takes the step with the least squared distance to its target. Of equal steps, the first here wins. */
export const DOT_MUNCHER_STEERING: Steering = { metric: "squared", tieOrder: [UP, DOWN, LEFT, RIGHT] };

const MOOD_TICKS = 90;

/** This ghost switches between the player and a corner every MOOD_TICKS ticks. */
const moody: Targeting = (maze, sight, target, aim) => {
  const hunting = Math.floor(sight.tick / MOOD_TICKS) % 2 === 0;
  if (hunting) setPoint(target, sight.player.x, sight.player.y);
  else setPoint(target, 1, maze.height - 2);
  if (!aim) return;
  aim.reason = `${hunting ? "aims straight at you" : "heads for the bottom left corner"} until its clock runs out`;
  aim.marks.push({ kind: "countdown", ticksLeft: MOOD_TICKS - (sight.tick % MOOD_TICKS), ticks: MOOD_TICKS });
};

const fleeing: Targeting = ({ width, height }, { player }, target, aim) => {
  setPoint(target, player.x > width >> 1 ? 1 : width - 2, player.y > height >> 1 ? 1 : height - 2);
  if (aim) aim.reason = "is frightened, and heads for the corner away from you";
};

/** Each ghost's name and its rule for aiming, or null if it picks at random. With more than four ghosts they repeat. */
export const PERSONALITIES: readonly { readonly name: string; readonly targeting: Targeting | null }[] = [
  { name: "red", targeting: chaser },
  { name: "pink", targeting: ambusher(straightAhead) },
  { name: "teal", targeting: moody },
  { name: "orange", targeting: null },
];

// Every choice reuses these two objects, so that choosing allocates nothing. A sight is what a ghost knows as it aims.
const sight = blankSight();
const target: Point = { x: 0, y: 0 };

/**
 * Whether a ghost follows a shortest path out of the pen. `ownBox` says that the maze has the same pen as the default
 * maze, in which a ghost steers as usual.
 */
export function isLeavingPen(state: DotMuncherState, index: number): boolean {
  return !state.ownBox && isPenned(state.maze, state.ghosts[index].tile);
}

/** Says how a ghost will choose its direction. If the answer is "target", this has also set `target`. */
export function planRoute(state: DotMuncherState, index: number, aim?: Aim): "path" | "target" | "chance" {
  const { maze, player } = state;
  if (isLeavingPen(state, index)) {
    if (aim) aimAtDoorstep(maze, state.ghosts[index].tile, aim);
    return "path";
  }
  const targeting = state.frightSteps > 0 ? fleeing : PERSONALITIES[index % PERSONALITIES.length].targeting;
  if (!targeting) {
    if (aim) aim.reason = "has no target, and picks at random";
    return "chance";
  }
  sight.tick = state.tick;
  setToTile(sight.player, maze, player.tile);
  sight.playerHeading = player.heading;
  takeAim(targeting, maze, sight, target, aim);
  return "target";
}

export function chooseDirection(state: DotMuncherState, index: number, recorder?: Recorder): Direction {
  const { maze, tick } = state;
  const { tile, heading } = state.ghosts[index];
  // On its first step after a pellet, a ghost may also turn back. Otherwise `onwardExits` drops the way back.
  const startled = state.frightSteps === FRIGHT_STEPS;
  const onward = startled ? maze.exits[tile] : onwardExits(maze.exits[tile], heading);
  const allowed = isLeavingPen(state, index) ? ANY_WAY : onward;
  // `openDecision` starts the record of this choice, and `fileDecision` hands it to the recorder.
  const decision =
    recorder?.decision &&
    openDecision(maze, DOT_MUNCHER_STEERING.tieOrder, { tick, ghost: index, tile, heading, allowed });

  const method = planRoute(state, index, decision?.aim);
  let direction: Direction;
  if (method === "target") direction = steerToward(maze, DOT_MUNCHER_STEERING, tile, allowed, target, decision);
  else if (method === "chance") direction = steerAtRandom(state.random, allowed, decision);
  else direction = steerAlong(maze, DOT_MUNCHER_STEERING, tile, wayOutOf(maze).steps, decision);
  fileDecision(recorder, decision, direction);
  return direction;
}
