/**
 * Builds a replay from the moves that another process or thread reports, and writes it for `run --save-replay`.
 *
 * An input is an action at a tick (one step of the game), and a `Timeline` plays a game and records its inputs. A bot
 * may explain an action with notes, which a `Notebook` gathers for the file.
 */
import { InputError } from "../../core/errors.ts";
import type { Game, Setup } from "../../core/game.ts";
import { checkTicks } from "../../replay/check.ts";
import { type Replay, recordReplay, replayLimits, writeReplay } from "../../replay/format.ts";
import { Notebook } from "../../replay/notes-file.ts";
import { Timeline } from "../../replay/timeline.ts";
import type { ChosenGame } from "../choose-game.ts";
import { canonicalPath, openOutput, textKind } from "../files.ts";
import { EXIT_USAGE, terminalSafe } from "../output.ts";
import type { NotedInput } from "./match.ts";
import type { BatchResult } from "./results.ts";

/** How to recognize an earlier replay, which is the only kind of file that may be written over. */
export const REPLAY_FILE = textKind("a replay", /^\s*\{\s*"format":\s*"ghostlight-replay"/);

export interface ReplaySaver {
  onInput(move: NotedInput): void;
  save(result: BatchResult): Promise<void>;
}

/** Makes the replay of a game that was played elsewhere, from its actions by tick. */
export function replayOf(game: Game, setup: Setup, inputs: ReadonlyMap<number, unknown>, ticks: number): Replay {
  checkTicks(ticks);
  const timeline = new Timeline(game, setup);
  for (let tick = 0; tick < ticks; tick++) timeline.play(inputs.get(tick) ?? null);
  return recordReplay(timeline);
}

/**
 * Follows a game that is being played elsewhere, and saves it, even if its bot fails part-way. A replay that cannot
 * be saved is reported at once and sets the exit status, but the results are still worth having.
 */
export async function replaySaver(
  { game, setup }: ChosenGame,
  path: string,
  filesRead: readonly string[],
): Promise<ReplaySaver> {
  if ((await Promise.all(filesRead.map(canonicalPath))).includes(await canonicalPath(path))) {
    throw new InputError("bad-flag", terminalSafe(`--save-replay would write over ${path}, which this run reads.`));
  }
  const checkLimits = replayLimits();
  const notebook = new Notebook();
  /** The actions by tick, or null once saving has been given up. */
  let inputs: Map<number, unknown> | null = new Map();

  function giveUp(error: unknown): void {
    if (!(error instanceof InputError)) throw error;
    console.error(
      terminalSafe(error.code === "unreadable-file" ? error.message : `Cannot write ${path}. ${error.message}`),
    );
    process.exitCode ??= EXIT_USAGE;
    inputs = null;
  }

  const output = await openOutput(path, REPLAY_FILE).catch((error) => {
    // The path holds something other than a replay, which stops the run before it starts.
    if (error.code === "not-ours") throw error;
    giveUp(error);
  });

  return {
    onInput({ tick, action, notes }) {
      if (!inputs) return;
      if (notes) notebook.add(tick, notes);
      inputs.set(tick, action);
      try {
        checkLimits({ tick, action: game.writeAction(action) });
      } catch (error) {
        giveUp(error);
      }
    },
    async save({ ticks }) {
      if (!inputs) return;
      try {
        await output?.write(notebook.addTo(writeReplay(replayOf(game, setup, inputs, ticks))));
        if (notebook.isCut)
          console.error(
            terminalSafe(`Warning: ${path} has no room for all of the bot's notes, so the later ones are left out.`),
          );
      } catch (error) {
        giveUp(error);
      }
    },
  };
}
