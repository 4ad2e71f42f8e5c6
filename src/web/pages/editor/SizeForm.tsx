/**
 * The maze editor's two forms that ask for a size. One resizes the maze, and the other starts a generated or empty one.
 */

import type { ComponentChildren, JSX } from "preact";
import { MAX_MAZE_SIDE } from "../../../core/limits.ts";
import type { Size } from "../../../core/tiles.ts";
import { generateMaze, MIN_GENERATED_SIZE } from "../../../maze/generate/index.ts";
import { generateTeamMaze, MIN_TEAM_MAZE_SIZE } from "../../../maze/generate/teams.ts";
import { randomSeed } from "../../mazes/MazeGallery.tsx";
import { draft, setRows } from "./draft.ts";
import { emptyRoom, resize, sizeOf } from "./edits.ts";
import { openMaze } from "./opening.ts";
import { mirrors } from "./tools.ts";

const MIN_ROOM_SIZE: Size = { width: 3, height: 3 };

interface SizeFormProps {
  readonly minSize: Size;
  readonly children: ComponentChildren;
  /** Gets the size that was typed, and all the form's fields, which include the pressed button's name and value. */
  onSubmit(size: Size, fields: FormData): void;
}

function SizeForm({ minSize, children, onSubmit }: SizeFormProps): JSX.Element {
  const size = sizeOf(draft.value.rows);
  const field = (side: keyof Size, label: string): JSX.Element => (
    <label>
      {label}
      <input
        name={side}
        type="number"
        required
        min={minSize[side]}
        max={MAX_MAZE_SIDE}
        defaultValue={Math.max(size[side], minSize[side])}
      />
    </label>
  );
  return (
    <form
      class="editor-form"
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget, event.submitter);
        onSubmit({ width: Number(fields.get("width")), height: Number(fields.get("height")) }, fields);
      }}
    >
      {field("width", "Width")}
      {field("height", "Height")}
      {children}
    </form>
  );
}

export function ResizeForm({ onDone }: { onDone(): void }): JSX.Element {
  // The editor can mirror strokes left to right (`across`) and top to bottom (`down`).
  const { across, down } = mirrors.value;
  const apply = (size: Size): void => {
    setRows(resize(draft.value.rows, size, mirrors.value));
    onDone();
  };
  return (
    <SizeForm minSize={MIN_ROOM_SIZE} onSubmit={apply}>
      <p class="dim">
        Columns come and go {across ? "in the middle, at the mirror" : "on the right"}, and rows{" "}
        {down ? "in the middle, at the mirror" : "at the bottom"}.
      </p>
      <button type="submit" class="primary">
        Resize
      </button>
    </SizeForm>
  );
}

/** The nearest size that suits Capture, a game in which two teams each have one half of the maze. */
function sizeForTeams({ width, height }: Size): Size {
  return {
    width: Math.max(MIN_TEAM_MAZE_SIZE.width, width - (width % 2)),
    height: Math.max(MIN_TEAM_MAZE_SIZE.height, height),
  };
}

export function NewMazeForm({ onDone }: { onDone(): void }): JSX.Element {
  const create = (size: Size, fields: FormData): void => {
    const seed = fields.get("seed") ? Number(fields.get("seed")) : randomSeed();
    if (fields.has("empty")) openMaze({ title: "", rows: emptyRoom(size) });
    else if (fields.has("teams")) openMaze(generateTeamMaze(seed, sizeForTeams(size)));
    else openMaze(generateMaze(seed, size));
    onDone();
  };
  return (
    <SizeForm minSize={MIN_GENERATED_SIZE} onSubmit={create}>
      <label>
        Seed
        <input name="seed" type="number" min={0} max={Number.MAX_SAFE_INTEGER} placeholder="any" />
      </label>
      <p class="dim">
        The same seed and size always generate the same maze. One for Capture has an even width, and is at least{" "}
        {MIN_TEAM_MAZE_SIZE.width} × {MIN_TEAM_MAZE_SIZE.height}.
      </p>
      <button type="submit" class="primary">
        Generate
      </button>
      <button type="submit" name="teams">
        For Capture
      </button>
      <button type="submit" name="empty">
        Empty room
      </button>
    </SizeForm>
  );
}
