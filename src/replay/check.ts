/** Turns data from a file or a link into a Replay that is safe to play. */
import * as v from "valibot";
import { MAX_GHOSTS, MAX_MAZE_SIDE, MAX_REPLAY_HOURS, MAX_REPLAY_TICKS } from "../core/limits.ts";
import { edited, tooLarge } from "./refusals.ts";
import type { Replay } from "./replay.ts";

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const FIELDS = v.object({
  game: v.pipe(v.string(), v.regex(/^[a-z\d-]{1,40}$/)),
  rulesVersion: COUNT,
  options: v.record(v.string(), v.unknown()),
  maze: v.nullable(v.object({ title: v.string(), rows: v.array(v.string()) })),
  seed: COUNT,
  ticks: COUNT,
  result: v.object({ status: v.picklist(["playing", "won", "lost"]), score: v.number() }),
  hash: v.string(),
});

export type ReplayFields = Omit<Replay, "inputs">;

/** Everything but the inputs, which are the bulk, and so are only read once the rest is within the limits. */
export function checkFields(data: unknown): ReplayFields {
  const parsed = v.safeParse(FIELDS, data, { abortEarly: true });
  if (!parsed.success) throw edited("replay", `"${v.getDotPath(parsed.issues[0])}" is missing or wrong`);
  const { ticks, maze } = parsed.output;
  if (ticks > MAX_REPLAY_TICKS) throw tooLarge("replay", `${MAX_REPLAY_HOURS} hours of play`);
  if (maze) checkRows(maze.rows);
  return parsed.output;
}

export function withInputs(fields: ReplayFields, inputs: Replay["inputs"]): Replay {
  const stray = inputs.findIndex(
    ({ tick }, at) => !(tick > (at > 0 ? inputs[at - 1].tick : -1) && tick < fields.ticks),
  );
  if (stray >= 0) throw edited("replay", `input ${stray + 1} is unreadable, out of order or after the end`);
  return { ...fields, inputs };
}

// The rows were written by a program and must build the very same maze, so none of a maze file's leniency applies.
function checkRows(rows: readonly string[]): void {
  const width = rows[0]?.length ?? 0;
  const cells = rows.join("");
  if (width > MAX_MAZE_SIDE || rows.length > MAX_MAZE_SIDE) {
    throw tooLarge("replay", `a maze of ${MAX_MAZE_SIDE} × ${MAX_MAZE_SIDE} tiles`);
  }
  if (rows.some((row) => row.length !== width) || !/^[-#.o G1-9]*P[-#.o G1-9]*$/.test(cells)) {
    throw edited("replay", "its maze is not a grid with one player");
  }
  if (cells.replace(/[^G1-9]/g, "").length > MAX_GHOSTS) throw tooLarge("replay", `${MAX_GHOSTS} ghosts`);
}
