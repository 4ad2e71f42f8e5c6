/** The last way out before a lost life, found by playing other moves on the real engine, and the choices that shut it. */
import type { Game, GameState } from "../core/game.ts";
import { TICKS_PER_SECOND } from "../core/limits.ts";
import { type Decision, isFork } from "../core/recorder.ts";
import { type Demands, type Outcome, SurvivalSearch } from "./survival.ts";
import type { Input, Timeline } from "./timeline.ts";

/** These are in ticks: how far before the death to look, how long after it to stay alive, and the run-up to show. */
const SPANS = {
  "real-time": { lookBack: 5 * TICKS_PER_SECOND, survive: 3 * TICKS_PER_SECOND, runUp: 2 * TICKS_PER_SECOND },
  "turn-based": { lookBack: 20, survive: 8, runUp: 4 },
};
/** The work that a search may do. One unit is about one ghost moved for one tick. */
const BUDGET = 4_000_000;
/** One tangled moment must leave enough for the earlier ones, where escapes are easier to find. */
const SHARE_PER_MOMENT = 1 / 3;
/** The budget of each further search for a plainer escape. */
const SECOND_LOOK_BUDGET = 200_000;
const FEW_TURNS_BACK = 2;
const CHOICES_PER_GHOST = 3;

export interface Escape<Action = unknown> {
  /** The first move is made after this tick. */
  readonly tick: number;
  /** The whole way out. Its first move alone is seldom enough. */
  readonly inputs: readonly Input<Action>[];
  /** Whether every way out from this tick eats a pellet. */
  readonly needsPellet: boolean;
}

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
  /** The last choices, at real forks, of the catcher and of the ghosts that barred the other ways. Oldest first. */
  readonly trap: readonly Decision[];
  readonly escape: Escape<Action> | null;
  /** False if the search ran out of budget somewhere: there may be an escape, or a later one, that it missed. */
  readonly certain: boolean;
  /** The earliest tick that was looked at. */
  readonly searchedFrom: number;
}

/** `deathTick` is the tick of a life-lost mark. The timeline is left as it is. */
export function explainDeath<State extends GameState, Action>(
  timeline: Timeline<State, Action>,
  deathTick: number,
  budget: number = BUDGET,
): Postmortem<Action> {
  const { game, marks } = timeline;
  const { lookBack, survive, runUp } = SPANS[game.pace];
  const lifeStart =
    marks.findLast(({ tick, type }) => tick < deathTick && (type === "life-lost" || type === "level-cleared"))?.tick ??
    0;
  const earliest = Math.max(lifeStart, deathTick - lookBack);
  const until = deathTick + survive;
  const search = new SurvivalSearch(game, until, ghostsIn(game, timeline.state));

  let found: Escape<Action> | null = null;
  let certain = true;
  let blockers: number[] = [];
  let left = budget;
  let tick = deathTick;
  while (!found && tick > earliest && left > 0) {
    const share = Math.min(left, budget * SHARE_PER_MOMENT);
    search.allowance = share;
    tick--;
    const state = timeline.stateAt(tick);
    const moves = otherMoves(timeline, search, state);
    const outcome = search.tryMoves(state, moves);
    left -= share - search.allowance;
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
  function search(demands: Demands<State, Action>): Outcome<Action> {
    const again = new SurvivalSearch(game, until, ghostsIn(game, state), demands);
    again.allowance = SECOND_LOOK_BUDGET;
    return again.tryMoves(state, moves);
  }
  const withoutPellet = search({ shuns: "pellet" });
  const found = { tick: state.tick, needsPellet: withoutPellet === "doomed" };
  const shuns = typeof withoutPellet === "string" ? undefined : "pellet";
  for (let mostTurnsBack = 0; mostTurnsBack <= FEW_TURNS_BACK; mostTurnsBack++) {
    const inputs = search({ shuns, mostTurnsBack });
    if (typeof inputs !== "string") return { ...found, inputs };
  }
  return { ...found, inputs: typeof withoutPellet === "string" ? known : withoutPellet };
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
