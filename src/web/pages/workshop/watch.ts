/**
 * Plays one game with a user's code, for the "Watch" button of the workshop, the page on which users write code. The
 * code is a bot that plays, or a rule that gives ghosts their targets, and it runs in a worker. The page then plays the
 * game again from the moves and targets that the worker reported, so that the user can step through it.
 */
import type { GameResult } from "../../../bots/play.ts";
import { findGame } from "../../../catalog.ts";
import { checkSetup } from "../../../core/setup.ts";
import { notesIn } from "../../../replay/notes.ts";
import { Timeline } from "../../../replay/timeline.ts";
import { PrintedLines } from "../../code/printed-lines.ts";
import { Session } from "../../session/Session.ts";
import { fallbackTarget, gameWithRule, sightingKey, type Target } from "./ghost-rule.ts";
import type { PlaySetup, ReportedMove, RunFault } from "./sandbox/protocol.ts";
import { runTask } from "./sandbox/run-task.ts";

export interface WatchedGame {
  /** The game as far as it got, or null if it never began. */
  readonly session: Session | null;
  /** The result, or null if the game was stopped or the code failed. */
  readonly result: GameResult | null;
  readonly printed: readonly { readonly tick: number; readonly text: string }[];
  readonly fault: RunFault | null;
}

export async function watchGame(playSetup: PlaySetup, seed: number, signal: AbortSignal): Promise<WatchedGame> {
  const moves = new Map<number, ReportedMove>();
  /** The targets that a ghost rule chose (its "aims"), by sighting, which is where everyone was when it was asked. */
  const targets = new Map<string, Target>();
  const output = new PrintedLines();
  const printed = output.lines;
  let result: GameResult | null = null;
  /** How many ticks (steps) have been played, or -1 until the game begins. */
  let ticks = -1;
  // With `watched`, the worker reports every move and printed line, and each tick that the game has `reached`.
  const fault = await runTask({ ...playSetup, seeds: [seed], watched: true }, signal, (event) => {
    switch (event.type) {
      case "move":
        moves.set(event.move.tick, event.move);
        break;
      case "aims":
        for (const [key, target] of event.aims) targets.set(key, target);
        break;
      case "print":
        output.add(event.text, Math.max(ticks, 0));
        break;
      case "reached":
        ticks = event.tick;
        break;
      case "result":
        result = event.result;
        ticks = event.result.ticks;
        break;
    }
  });
  if (ticks < 0) return { session: null, result, printed, fault };

  const game = playSetup.rule
    ? gameWithRule(
        playSetup.rule.ghostIndexes,
        (sighting) => targets.get(sightingKey(sighting)) ?? fallbackTarget(sighting),
      )
    : findGame(playSetup.game);
  const timeline = new Timeline(game, checkSetup(game, { seed }));
  for (let tick = 0; tick < ticks; tick++) {
    const move = moves.get(tick);
    timeline.play(move ? game.readAction(move.action) : null);
  }
  const session = new Session(timeline, { mode: "watch-only" });
  // Notes are the reasons that the bot gave for a move.
  for (const [tick, { notes }] of moves) {
    if (tick < ticks) session.notes.set(tick, notesIn(notes) ?? {});
  }
  // A game that went wrong opens where it did; any other plays from the start.
  if (!fault) {
    session.seek(0);
    session.resume();
  }
  return { session, result, printed, fault: fault && { tick: ticks, ...fault } };
}
