/**
 * Lets a person play live against their own ghost rule, which is code that gives ghosts their targets. For safety that
 * code runs only in a worker. The worker plays the game a little way ahead and sends the rule's answers. The page plays
 * a tick (one step) only when it has all the answers that the tick, and the panel that explains the ghosts, will ask
 * for.
 */
import type { Game, GameState } from "../../../core/game.ts";
import { checkSetup } from "../../../core/setup.ts";
import { fourGhosts } from "../../../games/four-ghosts/index.ts";
import { hashState } from "../../../replay/replay.ts";
import { Timeline } from "../../../replay/timeline.ts";
import { Session } from "../../session/Session.ts";
import { fallbackTarget, gameWithRule, sightingKey, type Target } from "./ghost-rule.ts";
import { type LookAheadRequest, type PlaySetup, PREPARED_TICKS, type RunFault } from "./sandbox/protocol.ts";
import { runTask } from "./sandbox/run-task.ts";

/**
 * Runs the rule for a live game, and calls `onReady` with the session, which is the game in play. Resolves with the
 * fault when the rule fails, or with null when it is stopped.
 */
export function playAgainstRule(
  rule: NonNullable<PlaySetup["rule"]>,
  stop: AbortSignal,
  onReady: (session: Session) => void,
): Promise<RunFault | null> {
  /** The rule's answers so far, by the sighting (where everyone was) that each one answers. */
  const targets = new Map<string, Target>();
  /**
   * A state is prepared once the worker has sent all the answers that it needs. For the hash of each such state, this
   * has the last tick that the worker's look ahead reached.
   */
  const preparedUntil = new Map<string, number>();
  let missingAnswers = 0;
  /** Asks the worker to look further ahead. It is null while the worker is busy. */
  let askWorker: ((request: LookAheadRequest) => void) | null = null;
  let session: Session | undefined;

  const game: Game = gameWithRule(rule.ghostIndexes, (sighting) => {
    const target = targets.get(sightingKey(sighting));
    if (!target) missingAnswers++;
    return target ?? fallbackTarget(sighting);
  });

  const timeline = new Timeline(game, checkSetup(game, {}));

  /** Whether the next tick can be played with this action. It also asks for more answers when they are running out. */
  function isReadyFor(action: unknown): boolean {
    const { tick } = timeline.state;
    const next: GameState = game.clone(timeline.state);
    missingAnswers = 0;
    game.step(next, action);
    const until = missingAnswers === 0 ? preparedUntil.get(hashState(game, next)) : undefined;
    if (until === undefined || until - tick < PREPARED_TICKS / 2) {
      const inputs = action === null ? timeline.inputs : [...timeline.inputs, { tick, action }];
      askWorker?.({ inputs, tick: tick + 1 });
      askWorker = null;
    }
    return until !== undefined;
  }

  // A `player` of null is the user in person, so the worker has no `seeds` to play games on by itself. `watched` makes
  // it report the rule's answers to the page.
  const task = { game: fourGhosts.id, player: null, rule, seeds: [], watched: true };
  return runTask(task, stop, (event, reply) => {
    // This event brings answers of the rule, as pairs of a sighting's key and a target.
    if (event.type === "aims") {
      for (const [key, target] of event.aims) targets.set(key, target);
    }
    if (event.type !== "prepared") return;
    for (const hash of event.hashes) preparedUntil.set(hash, event.until);
    askWorker = reply;
    if (session) return;
    session = new Session(timeline, { isReadyFor });
    onReady(session);
  });
}
