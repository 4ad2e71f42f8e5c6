/**
 * The forward model: a copy of a game that a bot is given on each move, so that it can try moves and search ahead. It
 * shows nothing that the game hides from that bot. An agent is anyone who moves in the search, and a seat is one
 * player's place in a game, counted from 0. Capture is the game for two teams of two.
 */
import * as v from "valibot";
import { PLAYER, type Places } from "../core/abilities.ts";
import { InputError } from "../core/errors.ts";
import type { Game, GameState, Observation, Status } from "../core/game.ts";
import type { Random } from "../core/random.ts";
import { seatsOf } from "../core/seats.ts";
import { copyOf, type ModeledGame, type ModelPosition, playMove, positionAfter } from "./positions.ts";

/**
 * A position to search from. It is a copy: nothing done with it reaches the real game, and its chance events are
 * drawn afresh, so they say nothing about the real ones.
 */
export interface ForwardModel<Action = unknown, Seen extends Observation<Action> = Observation<Action>> {
  readonly tick: number;
  readonly status: Status;
  readonly score: number;
  readonly lives: number;
  readonly dotsLeft: number;
  /** Whose move it is: 0 for the player, 1 for the first ghost, and so on. In Capture, 2 is the teammate. */
  readonly agent: number;
  /** The moves of the agent whose turn it is. There are none once the game has ended. */
  readonly legal: Action[];
  /** How likely a ghost is to make each move in `legal`. Empty on the player's turn. */
  readonly probabilities: number[];

  /** A new model, after the current agent's move. This one stays as it is. */
  successor(move: Action): ForwardModel<Action, Seen>;
  /** Takes the player's action in place and plays on to its next turn, with the ghosts' moves drawn at random. */
  play(action: Action): void;
  clone(): ForwardModel<Action, Seen>;
  /** What a bot would be shown here. */
  observe(): Seen;
  /** The result of `observe` without `dots`, `pellets` and `legal`, which makes it much quicker. */
  snapshot(): Omit<Seen, "dots" | "pellets" | "legal">;
}

/** The forward model of a game that hides its opponents and keeps beliefs about them, as Capture does. */
export interface BeliefModel<Action = unknown, Seen extends Observation<Action> = Observation<Action>>
  extends ForwardModel<Action, Seen> {
  successor(move: Action): BeliefModel<Action, Seen>;
  clone(): BeliefModel<Action, Seen>;
  /** By seat, the chance of being on each tile as `[y][x]`, for all that the bot's team knows. */
  beliefs(): number[][][];
  /** A new model with opponents at the places given, by seat, and the others drawn anew from the beliefs. */
  suppose(places?: Places): BeliefModel<Action, Seen>;
}

const PLACES = v.array(v.nullish(v.object({ x: v.nullable(v.number()), y: v.nullable(v.number()) })));

/**
 * Makes a model on the player's turn, which gives away nothing that is hidden from that player. `random` must not be
 * the state's own generator.
 */
export function forwardModel<Action, Seen extends Observation<Action>>(
  game: Game<GameState, Action, unknown, Seen>,
  state: GameState,
  random: Random,
): ForwardModel<Action, Seen> {
  if (!isModeled(game)) throw new InputError("no-model", `${game.title} hides its ghosts, so it has no forward model.`);
  const copy = game.clone(state);
  copy.random = random;
  const position = { state: copy, agent: PLAYER, seat: seatsOf(game).due(state), pending: null };
  const holdsSecrets = game.beliefs !== undefined || game.hidden !== undefined;
  if (game.beliefs) return new Model.WithBeliefs(game, position, holdsSecrets);
  return new Model(game, position, holdsSecrets);
}

function isModeled<Action, Seen extends Observation<Action>>(
  game: Game<GameState, Action, unknown, Seen>,
): game is ModeledGame<Action, Seen> {
  return game.model !== undefined;
}

// The fields are #private because bots are handed this object, and the state inside shares its maze with the real game.
class Model<Action, Seen extends Observation<Action>> implements ForwardModel<Action, Seen> {
  readonly #game: ModeledGame<Action, Seen>;
  /** Its `pending` is set while a real-time move waits for a ghost's random choice, and lists that ghost's moves. */
  #position: ModelPosition<Action>;
  /**
   * Whether the position still has the true places of hidden opponents. Redrawing them needs the beliefs, so it waits
   * until the bot asks for more than it was shown.
   */
  #holdsSecrets: boolean;

  constructor(game: ModeledGame<Action, Seen>, position: ModelPosition<Action>, holdsSecrets = false) {
    this.#game = game;
    this.#position = position;
    this.#holdsSecrets = holdsSecrets;
  }

  get tick(): number {
    return this.#position.state.tick;
  }

  get status(): Status {
    return seatsOf(this.#game).statusFor(this.#position.state, this.#position.seat);
  }

  get score(): number {
    return seatsOf(this.#game).scoreFor(this.#position.state, this.#position.seat);
  }

  get lives(): number {
    return this.#game.model.lives?.(this.#position.state) ?? 1;
  }

  get dotsLeft(): number {
    return this.#game.model.dotsLeft(this.#position.state);
  }

  get agent(): number {
    return this.#position.agent;
  }

  get legal(): Action[] {
    return this.#legalMoves().slice();
  }

  get probabilities(): number[] {
    const { state, agent, pending } = this.#position;
    if (pending) return pending.probabilities.slice();
    if (agent === PLAYER) return [];
    // A game whose ghosts move one at a time describes their moves in `turns`.
    const { turns } = this.#game.model;
    if (turns) return turns.probabilities(state, agent);
    const moves = this.#legalMoves();
    return moves.map(() => 1 / moves.length);
  }

  successor(move: Action): this {
    this.#checkLegal(move);
    return this.#modelAt(positionAfter(this.#game, this.#positionWithoutSecrets(), move));
  }

  play(action: Action): void {
    if (this.agent !== PLAYER) {
      throw new InputError("illegal-action", `play() is for the player's turn, but agent ${this.agent} is to move.`);
    }
    this.#checkLegal(action);
    playMove(this.#game, this.#positionWithoutSecrets().state, action);
  }

  clone(): this {
    const { state, agent, seat, pending } = this.#positionWithoutSecrets();
    return this.#modelAt({ state: copyOf(this.#game, state), agent, seat, pending });
  }

  observe(): Seen {
    return this.#game.observe(this.#position.state, this.#position.seat);
  }

  snapshot(): Omit<Seen, "dots" | "pellets" | "legal"> {
    return this.#game.model.snapshot(this.#positionWithoutSecrets().state, this.#position.seat);
  }

  /** A model of the same class as this one. */
  #modelAt(position: ModelPosition<Action>): this {
    const OwnClass = this.constructor as new (game: ModeledGame<Action, Seen>, position: ModelPosition<Action>) => this;
    return new OwnClass(this.#game, position);
  }

  /** The position, in which the true places of hidden opponents have been replaced by random draws from the beliefs. */
  #positionWithoutSecrets(): ModelPosition<Action> {
    if (this.#holdsSecrets) {
      const { state, seat } = this.#position;
      this.#position = { ...this.#position, state: this.#game.hidden?.redraw(state, seat, state.random) ?? state };
      this.#holdsSecrets = false;
    }
    return this.#position;
  }

  #legalMoves(): readonly Action[] {
    const { state, agent, pending } = this.#position;
    if (state.status !== "playing") return [];
    return pending?.moves ?? this.#game.model.turns?.moves(state, agent) ?? this.#game.legalActions(state);
  }

  #checkLegal(move: Action): void {
    const legal = this.#legalMoves();
    if (legal.includes(move)) return;
    const why = this.status === "playing" ? `its moves are ${legal.join(", ")}` : `the game is ${this.status}`;
    throw new InputError("illegal-action", `In the model, agent ${this.agent} cannot play ${String(move)}: ${why}.`);
  }

  /** This subclass stands inside the class so that it can read the private fields. */
  static readonly WithBeliefs = class<Action, Seen extends Observation<Action>>
    extends this<Action, Seen>
    implements BeliefModel<Action, Seen>
  {
    beliefs(): number[][][] {
      const { state, seat } = this.#position;
      return this.#game.beliefs?.ofSeat(state, seat) as number[][][];
    }

    suppose(places: Places = []): this {
      if (!v.is(PLACES, places)) {
        throw new InputError("bad-argument", "The places must be a list by seat, with { x, y } or null for each.");
      }
      const { state, seat } = this.#position;
      const supposed = this.#game.hidden?.redraw(state, seat, state.random, places) ?? state;
      return this.#modelAt({ ...this.#position, state: supposed });
    }
  };
}

export function hasBeliefs<Action, Seen extends Observation<Action>>(
  model: ForwardModel<Action, Seen>,
): model is BeliefModel<Action, Seen> {
  return "beliefs" in model;
}
