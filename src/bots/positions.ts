/**
 * The game tree behind a forward model (forward-model.ts), in which a bot tries moves: who moves next, and where each
 * move leads. An agent is anyone who moves in the tree: 0 is the bot's player, and the others are ghosts or other
 * players. A seat is one player's place in a game, and the seat that is `due` moves next.
 */

import { type Modeling, PLAYER } from "../core/abilities.ts";
import { directionOf, type Heading } from "../core/directions.ts";
import type { Game, GameState, Observation } from "../core/game.ts";
import { Random } from "../core/random.ts";
import type { Decision, Recorder } from "../core/recorder.ts";
import type { Seat } from "../core/seats.ts";

/** A game that offers a forward model. */
export type ModeledGame<Action, Seen extends Observation<Action> = Observation<Action>> = Game<
  GameState,
  Action,
  unknown,
  Seen
> & { readonly model: Modeling<GameState, Action, Seen> };

export interface ModelPosition<Action> {
  readonly state: GameState;
  /** The agent that is to move. */
  readonly agent: number;
  /** The seat that is agent 0. Where there are more, agent n is the one that moves n ticks after it. */
  readonly seat: Seat;
  readonly pending: PendingMove<Action> | null;
}

/** A real-time move that cannot be played out until a ghost's choice, which the rules leave to chance, is settled. */
interface PendingMove<Action> {
  readonly action: Action;
  /** The random choices of this move that have been settled already. */
  readonly settled: readonly Heading[];
  /** The ways that the ghost can go at the next random choice, and below, the probability of each. */
  readonly moves: readonly Action[];
  readonly probabilities: readonly number[];
}

/** Takes an action and plays on until the player is asked again. Any other seats move at random. */
export function playMove<Action>(
  game: ModeledGame<Action>,
  state: GameState,
  action: Action,
  recorder?: Recorder,
): void {
  const seat = game.seats?.due(state);
  game.step(state, action, recorder);
  while (state.status === "playing" && (!game.awaitsAction(state) || game.seats?.due(state) !== seat)) {
    game.step(state, game.awaitsAction(state) ? state.random.pick(game.legalActions(state)) : null, recorder);
  }
}

/**
 * There are three kinds of game: those with several `seats`, those whose player and ghosts take `turns`, and those in
 * real time, which have neither.
 */
export function positionAfter<Action>(
  game: ModeledGame<Action>,
  { state, agent, seat, pending }: ModelPosition<Action>,
  move: Action,
): ModelPosition<Action> {
  const { seats } = game;
  if (seats) {
    const next = copyOf(game, state);
    game.step(next, move);
    const due = next.status === "playing" ? seats.due(next) : seat;
    return { state: next, agent: (due - seat + seats.count) % seats.count, seat, pending: null };
  }
  const { turns } = game.model;
  if (!turns) {
    if (pending) return tryMove(game, state, pending.action, [...pending.settled, move as Heading]);
    return tryMove(game, state, move, []);
  }
  const next = copyOf(game, state);
  turns.move(next, agent, move);
  const nextAgent = next.status === "playing" ? (agent + 1) % turns.agents(next) : PLAYER;
  return { state: next, agent: nextAgent, seat, pending: null };
}

/** The copy shares its random stream with the original, so that the two get different draws. */
export function copyOf<Action>(game: ModeledGame<Action>, state: GameState): GameState {
  const copy = game.clone(state);
  copy.random = state.random;
  return copy;
}

/**
 * In real time everyone moves at once, and a ghost has a choice only when it picks a way at random. So the move is
 * played by the real rules, with the settled picks forced. If a ghost makes one more pick than that, it is the next
 * agent.
 */
function tryMove<Action>(
  game: ModeledGame<Action>,
  state: GameState,
  action: Action,
  settled: readonly Heading[],
): ModelPosition<Action> {
  const trial = game.clone(state);
  trial.random = new RiggedRandom(state.random, settled);
  const draws: Decision[] = [];
  playMove(game, trial, action, {
    event() {},
    decision(decision) {
      if (decision.candidates.some(({ probability }) => probability && probability < 1)) draws.push(decision);
    },
  });
  trial.random = state.random;
  const unsettled = draws[settled.length];
  if (!unsettled) return { state: trial, agent: PLAYER, seat: 0, pending: null };
  const ways = unsettled.candidates.filter(({ probability }) => probability);
  const moves = ways.map(({ heading }) => heading as Action);
  const probabilities = ways.map(({ probability }) => probability as number);
  return {
    state: copyOf(game, state),
    agent: unsettled.ghost + 1,
    seat: 0,
    pending: { action, settled, moves, probabilities },
  };
}

/** Picks the given directions in turn, and leaves every other draw to a fair stream. */
class RiggedRandom extends Random {
  private readonly fair: Random;
  private readonly picks: Heading[];

  constructor(fair: Random, picks: readonly Heading[]) {
    super();
    this.fair = fair;
    this.picks = [...picks];
  }

  override next(): number {
    return this.fair.next();
  }

  override pick<Item>(directions: ArrayLike<Item>): Item {
    const heading = this.picks.shift();
    return heading ? (directionOf(heading) as Item) : directions[0];
  }
}
