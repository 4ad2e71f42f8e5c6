/**
 * Live play against a rule that the page may never run. The worker plays the game a little way ahead and sends the
 * rule's answers, and the page takes a tick only when it has all that the tick and the inspector will ask for.
 */
import type { Game, GameState } from "../../../core/game.ts";
import { checkSetup } from "../../../core/setup.ts";
import { fourGhosts } from "../../../games/four-ghosts/index.ts";
import { hashState } from "../../../replay/replay.ts";
import { Timeline } from "../../../replay/timeline.ts";
import { Session } from "../../session/Session.ts";
import { gameWithRule, keyOf, type Target, unanswered } from "./ghost-rule.ts";
import { type Lineup, type LookAhead, PREPARED_TICKS, type Problem } from "./sandbox/protocol.ts";
import { runTask } from "./sandbox/run-task.ts";

/** Runs the rule for a live game. It resolves with the problem when the rule fails, or with null when it is stopped. */
export function playAgainstRule(
  rule: NonNullable<Lineup["rule"]>,
  stop: AbortSignal,
  onReady: (session: Session) => void,
): Promise<Problem | null> {
  const aims = new Map<string, Target>();
  /** By the hash of a state that the worker has prepared, the last tick that it prepared along with it. */
  const prepared = new Map<string, number>();
  let misses = 0;
  let ask: ((request: LookAhead) => void) | null = null;
  let session: Session | undefined;

  const game: Game = gameWithRule(rule.places, (sighting) => {
    const target = aims.get(keyOf(sighting));
    if (!target) misses++;
    return target ?? unanswered(sighting);
  });

  const timeline = new Timeline(game, checkSetup(game, {}));

  function isReadyFor(action: unknown): boolean {
    const { tick } = timeline.state;
    const next: GameState = game.clone(timeline.state);
    misses = 0;
    game.step(next, action);
    const until = misses === 0 ? prepared.get(hashState(game, next)) : undefined;
    if (until === undefined || until - tick < PREPARED_TICKS / 2) {
      ask?.({ inputs: action === null ? timeline.inputs : [...timeline.inputs, { tick, action }], tick: tick + 1 });
      ask = null;
    }
    return until !== undefined;
  }

  const task = { game: fourGhosts.id, player: null, rule, seeds: [], watched: true };
  return runTask(task, stop, (report, reply) => {
    if (report.type === "aims") for (const [key, target] of report.aims) aims.set(key, target);
    if (report.type !== "prepared") return;
    for (const hash of report.hashes) prepared.set(hash, report.until);
    ask = reply;
    if (session) return;
    session = new Session(timeline, { isReadyFor });
    onReady(session);
  });
}
