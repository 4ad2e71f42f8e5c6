/**
 * Checks data from a file or a link, and turns it into a `Replay` (a recorded game) that is safe to play. A tick is one
 * step of a game, and an input is a player's action with its tick. `edited` makes the error for a replay that has been
 * changed or damaged.
 */
import * as v from "valibot";
import { MAX_GHOSTS, MAX_MAZE_SIDE, MAX_REPLAY_HOURS, MAX_REPLAY_TICKS } from "../core/limits.ts";
import { STATUSES } from "../core/status.ts";
import { areRows, checkStarts } from "../maze/playable.ts";
import { edited, tooLarge } from "./refusals.ts";
import type { Replay } from "./replay.ts";

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** This is deeper than any game needs, and far too shallow to overflow the stack. */
const MAX_OPTION_DEPTH = 8;

const FIELDS = v.object({
  game: v.pipe(v.string(), v.regex(/^[a-z\d-]{1,40}$/)),
  rulesVersion: COUNT,
  options: v.pipe(
    v.record(v.string(), v.unknown()),
    v.check((options) => isShallow(options, MAX_OPTION_DEPTH)),
  ),
  maze: v.nullable(v.object({ title: v.string(), rows: v.array(v.string()) })),
  seed: COUNT,
  ticks: COUNT,
  result: v.object({ status: v.picklist(STATUSES), score: v.number() }),
  /** The hash of the last state, which shows whether the replay still plays as it was recorded. */
  hash: v.string(),
});

export type ReplayFields = Omit<Replay, "inputs">;

/** Checks everything but the inputs. Those are the bulk, so they are read only once the rest is within the limits. */
export function checkFields(data: unknown): ReplayFields {
  const parsed = v.safeParse(FIELDS, data, { abortEarly: true });
  if (!parsed.success) throw edited("replay", `"${v.getDotPath(parsed.issues[0])}" is missing or wrong`);
  const { ticks, maze } = parsed.output;
  checkTicks(ticks);
  if (maze) checkRows(maze.rows);
  return parsed.output;
}

export function checkTicks(ticks: number): void {
  if (ticks > MAX_REPLAY_TICKS) throw tooLarge("replay", `${MAX_REPLAY_HOURS} hours of play`);
}

/** Completes a replay with its inputs, which must be in order and within the game's length. */
export function withInputs(fields: ReplayFields, inputs: Replay["inputs"]): Replay {
  const firstBad = inputs.findIndex(({ tick }, at) => {
    const previousTick = at > 0 ? inputs[at - 1].tick : -1;
    // The tick of an unreadable input is NaN, which fails both comparisons.
    return !(tick > previousTick && tick < fields.ticks);
  });
  if (firstBad >= 0) throw edited("replay", `input ${firstBad + 1} is unreadable, out of order or after the end`);
  return { ...fields, inputs };
}

function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}

function checkRows(rows: readonly string[]): void {
  if (rows.length > MAX_MAZE_SIDE || rows[0]?.length > MAX_MAZE_SIDE) {
    throw tooLarge("replay", `a maze of ${MAX_MAZE_SIDE} × ${MAX_MAZE_SIDE} tiles`);
  }
  // The rows must be a well-formed grid, with one player (or two teams) and not too many ghosts.
  const faults = areRows(rows) ? checkStarts(rows) : null;
  if (faults?.some(({ code }) => code === "too-large")) throw tooLarge("replay", `${MAX_GHOSTS} ghosts`);
  if (faults?.length !== 0) throw edited("replay", "its maze is not a grid with one player");
}
