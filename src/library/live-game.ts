/**
 * The public library's handle on one game, from `createGame` or `loadReplay`. A program can step it, copy it at any
 * tick, ask why the ghosts turned, and save it as a replay.
 */
import * as v from "valibot";
import { notLegal } from "../bots/actions.ts";
import { forwardModel } from "../bots/forward-model.ts";
import { findCoach, findGame } from "../catalog.ts";
import { reviewGame } from "../coach/coach.ts";
import type { Review } from "../coach/review.ts";
import { InputError } from "../core/errors.ts";
import type { Snapshot, Status } from "../core/game.ts";
import { Random } from "../core/random.ts";
import type { Decision, GameEvent } from "../core/recorder.ts";
import { seatsOf } from "../core/seats.ts";
import { replayLink } from "../links/replay.ts";
import { openReplay, readReplay, recordReplay, writeReplay } from "../replay/format.ts";
import { Timeline } from "../replay/timeline.ts";
import { checkArgument, checkText } from "./arguments.ts";
import { setupFrom } from "./settings.ts";
import type { ActionOf, GameId, GameSettings, ModelOf, ObservationOf } from "./types.ts";

/** One game, with its whole history. */
export interface LiveGame<Id extends GameId = GameId> {
  readonly id: Id;
  /** Ticks played so far. In a turn-based game a tick is a turn. */
  readonly tick: number;
  readonly status: Status;
  readonly score: number;
  /** Whether a bot would be asked for an action now. */
  readonly awaitsAction: boolean;
  /** The legal actions. There are none once the game has ended. */
  readonly legal: ActionOf<Id>[];

  /**
   * Plays one tick, after taking the action if there is one, and returns what happened on it. Does nothing once the
   * game has ended. An action that the rules refuse throws an InputError and changes nothing.
   */
  step(action?: ActionOf<Id> | null): GameEvent[];
  /** A separate game as it stood after a tick, by default the latest. It has the same future luck as this one. */
  clone(tick?: number): LiveGame<Id>;
  /**
   * All that a player may know. In Capture it is for a seat (a player's number), by default the one that moves next.
   */
  observe(seat?: number): ObservationOf<Id>;
  /** The whole truth, hidden ghosts included, as `ghostlight trace` prints it. */
  snapshot(): Snapshot & Readonly<Record<string, unknown>>;
  /** The choices that ghosts made on a tick, by default the latest, with the arithmetic behind each. */
  explain(tick?: number): Decision[];
  /**
   * A copy of the position for a search, with random numbers of its own. The games Ghost Buster and Hunt have none, and
   * throw.
   */
  model(): ModelOf<Id>;
  /**
   * A review of the game so far: the player's mistakes, each with better moves. Outwit and Capture have none, and
   * throw.
   */
  review(): Review;
  /** The text of a replay file, which the app and `ghostlight replay` open. */
  record(): string;
  /** A link that opens the replay in the app, by default where `ghostlight serve` puts it. */
  link(app?: string): string;
}

export function createGame<Id extends GameId>(id: Id, settings: GameSettings<Id> = {}): LiveGame<Id> {
  const game = findGame(id);
  return new TimelineGame(new Timeline(game, setupFrom(game, settings)));
}

/** The game in a replay file's text, at its last tick. Throws an InputError if it does not play as recorded. */
export function loadReplay(text: string): LiveGame {
  const replay = readReplay(checkText(text));
  return new TimelineGame(openReplay(findGame(replay.game), replay));
}

export function liveGameOf(timeline: Timeline): LiveGame {
  return new TimelineGame(timeline);
}

/** A `LiveGame` over a `Timeline`, which holds the game's state and history. */
class TimelineGame<Id extends GameId> implements LiveGame<Id> {
  readonly #timeline: Timeline;
  readonly #modelRandom: Random;

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
    // The seed's "bot" stream is apart from the game's own, so a search neither sees nor changes the game's luck.
    this.#modelRandom = Random.seeded(timeline.setup.seed, "bot");
  }

  get id(): Id {
    return this.#timeline.game.id as Id;
  }

  get tick(): number {
    return this.#timeline.state.tick;
  }

  get status(): Status {
    return this.#timeline.state.status;
  }

  get score(): number {
    return this.#timeline.state.score;
  }

  get awaitsAction(): boolean {
    const { game, state } = this.#timeline;
    return state.status === "playing" && game.awaitsAction(state);
  }

  get legal(): ActionOf<Id>[] {
    const { game, state } = this.#timeline;
    if (state.status !== "playing") return [];
    // The engine reuses its action objects, so the caller gets copies that are safe to change.
    const copyOf = (action: unknown): unknown => (typeof action === "object" ? { ...action } : action);
    return game.legalActions(state).map(copyOf) as ActionOf<Id>[];
  }

  step(value: ActionOf<Id> | null = null): GameEvent[] {
    const { game, state } = this.#timeline;
    const events: GameEvent[] = [];
    if (state.status !== "playing") return events;
    const action = value === null ? null : game.readAction(value);
    // A game `idles` if a tick may pass with no action.
    if (action === null && (value !== null || !game.idles)) {
      throw new InputError("illegal-action", `The action is ${notLegal(game, this.legal, value)}`);
    }
    this.#timeline.play(action, { event: (event) => events.push(event) });
    return events;
  }

  clone(tick: number = this.tick): LiveGame<Id> {
    return new TimelineGame(this.#timeline.branchAt(this.#checkTick(tick)));
  }

  observe(seat?: number): ObservationOf<Id> {
    const { game, state } = this.#timeline;
    const seats = [...Array(seatsOf(game).count).keys()];
    checkArgument("The seat", seat, v.optional(v.picklist(seats)), `one of ${seats.join(", ")}`);
    return game.observe(state, seat) as ObservationOf<Id>;
  }

  snapshot(): Snapshot & Readonly<Record<string, unknown>> {
    return { ...this.#timeline.game.snapshot(this.#timeline.state) };
  }

  // The tick is played again on a copy, so that a game that is never asked pays nothing for explanations.
  explain(tick: number = this.tick): Decision[] {
    const timeline = this.#timeline;
    const decisions: Decision[] = [];
    const recorder = { event() {}, decision: (decision: Decision) => decisions.push(decision) };
    if (this.#checkTick(tick) > 0) {
      timeline.game.step(timeline.stateAt(tick - 1), timeline.inputAfter(tick - 1), recorder);
    }
    return decisions;
  }

  model(): ModelOf<Id> {
    return forwardModel(this.#timeline.game, this.#timeline.state, this.#modelRandom) as ModelOf<Id>;
  }

  review(): Review {
    return reviewGame(findCoach(this.id), this.#timeline);
  }

  record(): string {
    return writeReplay(recordReplay(this.#timeline));
  }

  link(app?: string): string {
    return replayLink(recordReplay(this.#timeline), app);
  }

  #checkTick(tick: number): number {
    if (Number.isInteger(tick) && tick >= 0 && tick <= this.tick) return tick;
    throw new InputError("bad-tick", `The tick must be a whole number from 0 to ${this.tick}.`);
  }
}
