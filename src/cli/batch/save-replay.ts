import { readReplay, recordReplay, writeReplay } from "../../replay/format.ts";
import { type Input, Timeline } from "../../replay/timeline.ts";
import { writeTextFile } from "../files.ts";
import type { Entry } from "./entry.ts";
import type { Result } from "./sheet.ts";

interface ReplaySaver {
  onInput(input: Input): void;
  save(result: Result): Promise<void>;
}

/** Follows a game that is being played elsewhere, and saves it, even if its bot fails part-way. */
export function replaySaver({ game, setup }: Entry, path: string): ReplaySaver {
  const timeline = new Timeline(game, setup);
  const playUpTo = (tick: number): void => {
    for (let left = tick - timeline.length; left > 0; left--) timeline.play(null);
  };
  return {
    onInput({ tick, action }) {
      playUpTo(tick);
      timeline.play(action);
    },
    async save({ ticks }) {
      playUpTo(ticks);
      const text = writeReplay(recordReplay(timeline));
      // A game past the limits of the format is refused now, not when someone tries to open it.
      readReplay(text);
      await writeTextFile(path, text);
    },
  };
}
