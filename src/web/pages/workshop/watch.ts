/** Has the worker play one game, then plays it again here from the moves and targets that the worker reported. */
import type { GameResult } from "../../../bots/play.ts";
import { findGame } from "../../../catalog.ts";
import { checkSetup } from "../../../core/setup.ts";
import { notesIn } from "../../../replay/notes.ts";
import { Timeline } from "../../../replay/timeline.ts";
import { PrintedLines } from "../../code/printed-lines.ts";
import { Session } from "../../session/Session.ts";
import { gameWithRule, keyOf, type Target, unanswered } from "./ghost-rule.ts";
import type { Lineup, Move, Problem } from "./sandbox/protocol.ts";
import { runTask } from "./sandbox/run-task.ts";

export interface WatchedGame {
  /** The game as far as it got, or null if it never began. */
  readonly session: Session | null;
  /** The result, or null if the game was stopped or the code failed. */
  readonly result: GameResult | null;
  readonly printed: readonly { readonly tick: number; readonly text: string }[];
  readonly fault: Problem | null;
}

export async function watchGame(lineup: Lineup, seed: number, signal: AbortSignal): Promise<WatchedGame> {
  const moves = new Map<number, Move>();
  const aims = new Map<string, Target>();
  const output = new PrintedLines();
  const printed = output.lines;
  let result: GameResult | null = null;
  let ticks = -1;
  const fault = await runTask({ ...lineup, seeds: [seed], watched: true }, signal, (report) => {
    if (report.type === "move") moves.set(report.move.tick, report.move);
    else if (report.type === "aims") for (const [key, target] of report.aims) aims.set(key, target);
    else if (report.type === "print") output.add(report.text, Math.max(ticks, 0));
    else if (report.type === "reached") ticks = report.tick;
    else if (report.type === "result") {
      result = report.result;
      ticks = report.result.ticks;
    }
  });
  if (ticks < 0) return { session: null, result, printed, fault };

  const game = lineup.rule
    ? gameWithRule(lineup.rule.places, (sighting) => aims.get(keyOf(sighting)) ?? unanswered(sighting))
    : findGame(lineup.game);
  const timeline = new Timeline(game, checkSetup(game, { seed }));
  for (let tick = 0; tick < ticks; tick++) {
    const move = moves.get(tick);
    timeline.play(move ? game.readAction(move.action) : null);
  }
  const session = new Session(timeline, { mode: "watch-only" });
  for (const [tick, { notes }] of moves) if (tick < ticks) session.notes.set(tick, notesIn(notes) ?? {});
  // A game that went wrong opens where it did; any other plays from the start.
  if (!fault) {
    session.seek(0);
    session.resume();
  }
  return { session, result, printed, fault: fault && { tick: ticks, ...fault } };
}
