/**
 * One turn of Hunt: the player moves, waits or busts (tries to catch a ghost on a tile). Then each ghost moves and is
 * sensed, and the filters that track the ghosts are updated.
 *
 * In the state, `field` is the maze with the tiles that a ghost can be on, `busts` counts the tries that are left, and
 * `trackers` has each ghost's filter. A pose is a tile and a heading. A recorder listens to the turn's events.
 */
import { directionOf } from "../../core/directions.ts";
import { type Maze, neighbor } from "../../core/maze.ts";
import type { Recorder } from "../../core/recorder.ts";
import { columnOf, pointOf, rowOf, tileAt } from "../../core/tiles.ts";
import { takeReading } from "../../inference/readings.ts";
import { fileDecision, openDecision } from "../chase/decisions.ts";
import { DOT_MUNCHER_STEERING } from "../dot-muncher/ghosts.ts";
import { type Bust, checkAction, type HuntAction, WAIT } from "./actions.ts";
import { legalWays, moveGhost, type Pose } from "./motion.ts";
import { drawPose, type HuntState, isAtLarge } from "./state.ts";
import { type GhostClue, trackTurnForAll } from "./trackers/tracker.ts";

const GHOST_POINTS = 200;

export function playTurn(state: HuntState, chosen: HuntAction | null, recorder?: Recorder): void {
  if (state.status !== "playing") return;
  const action = chosen ?? WAIT;
  checkAction(state.field, state.player.tile, action);
  state.tick++;
  state.turnsLeft--;
  state.score--;
  Object.assign(state.player, poseAfter(state.field.maze, state.player, action));
  if (action.type === "bust") bust(state, action, recorder);

  // Ghosts never affect one another, so each can play its whole part of the turn before the next.
  const clues = state.ghosts.map((_, ghost) => (isAtLarge(state, ghost) ? playGhost(state, ghost, recorder) : null));
  state.report = { action, player: { ...state.player }, clues };
  if (state.tracksGhosts) trackTurnForAll(state.trackers, state, state.report);

  const atLarge = clues.filter(Boolean).length;
  if (atLarge === 0) state.status = "won";
  else if (state.lives === 0 || state.turnsLeft === 0 || state.busts < atLarge) state.status = "lost";
}

/** Only a move changes the player's tile or heading. */
export function poseAfter(maze: Maze, player: Pose, action: HuntAction): Pose {
  if (action.type !== "move") return player;
  const heading = directionOf(action.heading);
  return { tile: neighbor(maze, player.tile, heading), heading };
}

function bust(state: HuntState, { x, y }: Bust, recorder?: Recorder): void {
  const tile = tileAt(state.field.maze, x, y);
  let hit = false;
  state.busts--;
  state.ghosts.forEach((ghost, index) => {
    if (ghost.tile !== tile || !isAtLarge(state, index)) return;
    hit = true;
    state.trackers[index] = null;
    state.score += GHOST_POINTS;
    recorder?.event({ type: "ghost-caught", x, y, ghost: index, points: GHOST_POINTS });
  });
  if (!hit) recorder?.event({ type: "miss", x, y });
}

/** Moves one ghost and takes its sensor reading. Returns the clue: what the player learns about that ghost. */
function playGhost(state: HuntState, index: number, recorder?: Recorder): GhostClue {
  const { maze } = state.field;
  const { player, tick } = state;
  const ghost = state.ghosts[index];
  const touchedBeforeMoving = settleTouch(state, index, recorder);

  const { tile, heading } = ghost;
  // The directions that the ghost may take, one bit each.
  const allowed = legalWays(maze, ghost);
  // A decision records how the ghost chose its way. It is built only if the recorder wants one, and filing it hands it
  // to the recorder. It lists the directions in the order that breaks ties, which is taken from the game Dot Muncher.
  const decision =
    recorder?.decision &&
    openDecision(maze, DOT_MUNCHER_STEERING.tieOrder, { tick, ghost: index, tile, heading, allowed });
  moveGhost(maze, ghost, player, state.random, decision);
  if (allowed !== 0) fileDecision(recorder, decision, ghost.heading);

  const touchedAfterMoving = settleTouch(state, index, recorder);
  const dx = columnOf(maze, ghost.tile) - columnOf(maze, player.tile);
  const dy = rowOf(maze, ghost.tile) - rowOf(maze, player.tile);
  const reading = takeReading(state.sensing.sensors, dx, dy, state.sensorRandom);
  recorder?.event({ type: "reading", ...pointOf(maze, player.tile), ghost: index });
  return { touchedBeforeMoving, touchedAfterMoving, reading };
}

/** A ghost on the player's tile touches it, which costs a life and places the ghost anew. Says whether it did. */
function settleTouch(state: HuntState, index: number, recorder?: Recorder): boolean {
  const { field, player } = state;
  const ghost = state.ghosts[index];
  if (ghost.tile !== player.tile) return false;
  Object.assign(ghost, drawPose(field, player.tile, state.random));
  if (state.lives > 0) {
    state.lives--;
    recorder?.event({ type: "life-lost", ...pointOf(field.maze, player.tile), ghost: index });
  }
  return true;
}
