/**
 * Explains a lost life to the player. It goes back tick by tick (a tick is one step of the game) and tries other moves
 * on the real engine, to find the last moment at which there was a way out. It also finds the ghosts' choices that
 * closed the trap. A line is a sequence of moves.
 */
import type { Game, GameState } from "../core/game.ts";
import { TICKS_PER_SECOND } from "../core/limits.ts";
import { type Decision, isFork } from "../core/recorder.ts";
import { type LineDemands, type SurvivalOutcome, SurvivalSearch } from "./survival.ts";
import type { Input, Timeline } from "./timeline.ts";

/**
 * These are in ticks: how far before the death to look (`lookBack`), how long after it to stay alive (`survive`), and
 * how much to show before the escape (`runUp`).
 */
const SPANS = {
  "real-time": { lookBack: 5 * TICKS_PER_SECOND, survive: 3 * TICKS_PER_SECOND, runUp: 2 * TICKS_PER_SECOND },
  "turn-based": { lookBack: 20, survive: 8, runUp: 4 },
};
/** The work that a search may do. One unit is about one ghost moved for one tick. */
const WORK_BUDGET = 4_000_000;
/**
 * The share of the budget that one tick may use. It must leave enough for earlier ticks, where escapes are easier to
 * find.
 */
const SHARE_PER_TICK = 1 / 3;
/** The budget of each further search for a plainer escape. */
const SECOND_LOOK_BUDGET = 200_000;
/** A line counts as plain if it reverses or stops at most this often. */
const MAX_PLAIN_TURNS_BACK = 2;
/** How many of each ghost's last choices are reported. */
const CHOICES_PER_GHOST = 3;

export interface Escape<Action = unknown> {
  /** The first move is made after this tick. */
  readonly tick: number;
  /** The whole way out. Its first move alone is seldom enough. */
  readonly inputs: readonly Input<Action>[];
  /** Whether every way out from this tick eats a pellet, which frightens the ghosts. */
  readonly needsPellet: boolean;
}

/** The explanation of one lost life. */
export interface Postmortem<Action = unknown> {
  readonly deathTick: number;
  /** The ghost that took the life. */
  readonly catcher: number | null;
  /** The ghosts that ended the lines which did not get away. */
  readonly blockers: readonly number[];
  /** The tick to replay from. */
  readonly from: number;
  /** An escape keeps the player alive until this tick, or wins before it. */
  readonly until: number;
  /** The last choices that the catcher and the blockers made where they had more than one way to go, oldest first. */
  readonly trap: readonly Decision[];
  readonly escape: Escape<Action> | null;
  /** False if the search ran out of budget somewhere: there may be an escape, or a later one, that it missed. */
  readonly certain: boolean;
  /** The earliest tick that was looked at. */
  readonly searchedFrom: number;
}

/** `deathTick` is the tick at which the life was lost. The timeline (the game's history) is left as it is. */
export function explainDeath<State extends GameState, Action>(
  timeline: Timeline<State, Action>,
  deathTick: number,
  budget: number = WORK_BUDGET,
): Postmortem<Action> {
  // The marks are the notable events of the game.
  const { game, marks } = timeline;
  const { lookBack, survive, runUp } = SPANS[game.pace];
  const lastRestart = marks.findLast(
    ({ tick, type }) => tick < deathTick && (type === "life-lost" || type === "level-cleared"),
  );
  const lifeStart = lastRestart?.tick ?? 0;
  const earliest = Math.max(lifeStart, deathTick - lookBack);
  const until = deathTick + survive;
  const search = new SurvivalSearch(game, until, ghostsIn(game, timeline.state));

  let found: Escape<Action> | null = null;
  let certain = true;
  let blockers: number[] = [];
  let budgetLeft = budget;
  let tick = deathTick;
  while (!found && tick > earliest && budgetLeft > 0) {
    const share = Math.min(budgetLeft, budget * SHARE_PER_TICK);
    // The search counts its allowance down as it works.
    search.allowance = share;
    tick--;
    const state = timeline.stateAt(tick);
    const moves = otherMoves(timeline, search, state);
    // The outcome is the inputs of an escape, "doomed" if there is none, or "gave-up" if the allowance ran out.
    const outcome = search.tryMoves(state, moves);
    budgetLeft -= share - search.allowance;
    if (outcome === "gave-up") certain = false;
    else if (outcome === "doomed") blockers = [...search.catchers];
    else found = plainestEscape(game, state, moves, outcome, until);
  }
  if (!found && tick > earliest) certain = false;

  const from = Math.max(lifeStart, (found?.tick ?? deathTick - runUp) - runUp);
  const { catcher, forks } = findCatcherAndForks(timeline, from, deathTick);
  const trap = [...new Set([catcher, ...blockers])]
    .flatMap((ghost) => forks.filter((fork) => fork.ghost === ghost).slice(-CHOICES_PER_GHOST))
    .sort((a, b) => a.tick - b.tick || a.ghost - b.ghost);
  return { deathTick, catcher, blockers, from, until, trap, escape: found, certain, searchedFrom: tick };
}

/**
 * Looks again for an escape at a tick that is known to have one. It prefers a line that needs no pellet, and then one
 * that seldom turns back, as that is easier to follow and to put into words.
 */
function plainestEscape<State extends GameState, Action>(
  game: Game<State, Action>,
  state: State,
  moves: readonly Action[],
  known: readonly Input<Action>[],
  until: number,
): Escape<Action> {
  function search(demands: LineDemands<State, Action>): SurvivalOutcome<Action> {
    const again = new SurvivalSearch(game, until, ghostsIn(game, state), demands);
    again.allowance = SECOND_LOOK_BUDGET;
    return again.tryMoves(state, moves);
  }
  // A line fails if it causes the event that the search `shuns`.
  const withoutPellet = search({ shuns: "pellet" });
  const found = { tick: state.tick, needsPellet: withoutPellet === "doomed" };
  const hasLineWithoutPellet = Array.isArray(withoutPellet);
  const shuns = hasLineWithoutPellet ? "pellet" : undefined;
  for (let maxTurnsBack = 0; maxTurnsBack <= MAX_PLAIN_TURNS_BACK; maxTurnsBack++) {
    const inputs = search({ shuns, maxTurnsBack });
    if (Array.isArray(inputs)) return { ...found, inputs };
  }
  return { ...found, inputs: hasLineWithoutPellet ? withoutPellet : known };
}

function ghostsIn<State extends GameState>(game: Game<State>, state: State): number {
  return game.stage?.scene(state).ghosts.length ?? 0;
}

/** The legal moves that would have made the next tick differ from the one that was played. */
function otherMoves<State extends GameState, Action>(
  timeline: Timeline<State, Action>,
  search: SurvivalSearch<State, Action>,
  state: State,
): Action[] {
  const { game } = timeline;
  const after = (action: Action | null): string => {
    const next = game.clone(state);
    game.step(next, action);
    // This key is equal for states that have the same future.
    return search.identify(next);
  };
  const played = after(timeline.inputAfter(state.tick));
  return game.legalActions(state).filter((action) => after(action) !== played);
}

function findCatcherAndForks(
  timeline: Timeline,
  from: number,
  to: number,
): { catcher: number | null; forks: Decision[] } {
  let catcher: number | null = null;
  const forks: Decision[] = [];
  for (const state = timeline.stateAt(from); state.tick < to && state.status === "playing"; ) {
    timeline.game.step(state, timeline.inputAfter(state.tick), {
      event({ type, ghost }) {
        if (type === "life-lost") catcher ??= ghost ?? null;
      },
      decision(decision) {
        if (isFork(decision)) forks.push(decision);
      },
    });
  }
  return { catcher, forks };
}
