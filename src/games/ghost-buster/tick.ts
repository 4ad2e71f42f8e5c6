/**
 * One turn of Ghost Buster, in which a ghost hides on a grid. The player takes a sensor reading, busts (guesses) a
 * cell, or lets the ghost drift by a random step. The belief, which is the chance of each cell, is then updated. The
 * `score` is the credits that are left, and `busts` the guesses. The sandbox is the mode with a user's own rules.
 */
import { InputError } from "../../core/errors.ts";
import type { Recorder } from "../../core/recorder.ts";
import { type Point, tileAt } from "../../core/tiles.ts";
import type { Belief } from "../../inference/belief.ts";
import { onlySensors, takeReading } from "../../inference/readings.ts";
import type { GhostBusterAction } from "./actions.ts";
import { driftsFrom, isOnBoard, nameCell } from "./board.ts";
import { applyEvidence, type Evidence } from "./evidence.ts";
import type { GridSensor } from "./options.ts";
import type { GhostBusterState } from "./state.ts";

export function tick(state: GhostBusterState, action: GhostBusterAction | null, recorder?: Recorder): void {
  if (state.status !== "playing") return;
  if (!action) throw new InputError("illegal-action", "Ghost Buster needs an action on every turn.");
  const refusal = refusalOf(state, action);
  if (refusal) throw new InputError("illegal-action", refusal);

  let evidence: Evidence;
  if (action.type === "sense") evidence = sense(state, action, recorder);
  else if (action.type === "bust") evidence = bust(state, action, recorder);
  else evidence = drift(state);

  state.tick++;
  state.lastAction = { ...action };
  state.evidence = [...state.evidence, evidence];
  // The evidence really happened, so it leaves at least the ghost's own cell possible.
  state.belief = applyEvidence(state.board, state.belief, evidence) as Belief;
  if (state.score === 0 || state.busts === 0) state.status = "lost";
}

/** Why the rules refuse an action, or null if they allow it. */
export function refusalOf(state: GhostBusterState, action: GhostBusterAction): string | null {
  const { board } = state;
  if (action.type === "drift") {
    if (state.driftsLeft > 0) return null;
    const drifted = state.evidence.some((evidence) => "drift" in evidence);
    return drifted ? "The ghost has drifted as often as one game allows." : "Time passes only in the sandbox.";
  }
  if (!isOnBoard(board, action)) {
    return `${nameCell(action)} is off the grid: x runs from 0 to ${board.width - 1} and y from 0 to ${board.height - 1}.`;
  }
  if (action.type === "sense") {
    return action.only && !board.sensors[action.only] ? `This game has no ${action.only} sensor.` : null;
  }
  const missed = state.missed.includes(tileAt(board, action.x, action.y));
  return missed ? `${nameCell(action)} was already busted, and the ghost is not there.` : null;
}

/** Reads the sensors on a cell, for one credit. `only` names the one sensor to read, in place of them all. */
function sense(state: GhostBusterState, { x, y, only }: Point & { only?: GridSensor }, recorder?: Recorder): Evidence {
  const { sensors, cells } = state.board;
  const ghost = cells[state.ghost];
  const inUse = only ? onlySensors(sensors, [only]) : sensors;
  state.score--;
  recorder?.event({ type: "reading", x, y });
  return { x, y, ...takeReading(inUse, ghost.x - x, ghost.y - y, state.sensorRandom) };
}

function bust(state: GhostBusterState, { x, y }: Point, recorder?: Recorder): Evidence {
  const tile = tileAt(state.board, x, y);
  if (tile === state.ghost) {
    state.status = "won";
    recorder?.event({ type: "ghost-caught", x, y, ghost: 0 });
    return { x, y, bust: "hit" };
  }
  state.score--;
  state.busts--;
  state.missed = [...state.missed, tile];
  recorder?.event({ type: "miss", x, y });
  return { x, y, bust: "miss" };
}

function drift(state: GhostBusterState): Evidence {
  state.ghost = state.random.pick(driftsFrom(state.board, state.ghost));
  state.driftsLeft--;
  state.missed = [];
  return { drift: true };
}
