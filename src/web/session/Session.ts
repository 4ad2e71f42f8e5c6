/**
 * The core of every game's page. A session runs a timeline, which is a game's inputs with a cursor at the tick (step)
 * on screen, and decides whether a person, a bot or a recording makes the next move. A seat is one player's place in
 * the game, and the seat that is "due" is the one whose turn it is.
 */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Game, GameState, Status } from "../../core/game.ts";
import { MAX_REPLAY_TICKS, TICKS_PER_SECOND } from "../../core/limits.ts";
import { isFork, type Recorder } from "../../core/recorder.ts";
import { type Seat, seatsOf } from "../../core/seats.ts";
import type { Notes } from "../../replay/notes.ts";
import type { Timeline } from "../../replay/timeline.ts";
import { FixedClock } from "./clock.ts";
import { collectReports, type RuleReports } from "./listen.ts";
import type { Ranking } from "./ranking.ts";

/** How many turns each seat takes in a second when a turn-based game runs by itself. */
export const TURNS_PER_SECOND = 4;
/** A bot is asked for a move at least this often. */
const MAX_TICKS_BETWEEN_BOT_MOVES = 90;
/** How far to look for a ghost's next choice. */
const CHOICE_HORIZON_TICKS = 600;
/** The clock is set this far toward the next tick whenever play starts, so that the tick comes on the first frame. */
const ALMOST_DUE = 0.999;

/** What happened in one tick: its events and the ghosts' decisions. */
export interface TickReport extends RuleReports {
  /** False when the tick is being replayed. */
  readonly live: boolean;
}

/** A listener is called for each tick as it is played or replayed, and with null when the cursor jumps. */
export type SessionListener = (report: TickReport | null) => void;

/** A bot at the controls. */
export interface Pilot<State, Action> {
  readonly name: string;
  decide(state: State): { readonly action: Action | null; readonly notes?: Notes | null };
}

/**
 * Who has control.
 * - "play": people have the controls, at the latest tick. Bots may sit in the other seats.
 * - "look-back": they have stepped into the past of their own game.
 * - "replay": it is a recording from elsewhere.
 * - "bot": bots sit in every seat.
 * - "watch-only": it is a recording that nobody may play on from.
 *
 * Only `playOnFromHere` leads back to "play". Reaching the latest tick does not, so looking never turns into playing.
 */
export type SessionMode = "play" | "look-back" | "replay" | "bot" | "watch-only";

export interface SessionOptions<State, Action> {
  readonly mode?: "play" | "replay" | "watch-only";
  /** Whether the game counts for a best score. A game that is only tried out or shown has no ranking. */
  readonly ranking?: Ranking;
  /** How many of the timeline's first ticks were played by a bot or by somebody else. */
  readonly borrowedTicks?: number;
  /** Returns the speed to use until the player chooses one. It may read signals. */
  pace?(): number;
  /** Lets the clock of a turn-based game play for people too: the action of the one who is due, or null to wait. */
  steering?(state: State): Action | null;
  /** For rules that run outside the page. A live tick waits until this returns true for its action. */
  isReadyFor?(action: Action | null): boolean;
}

/**
 * One game on a page: its timeline, who plays it, and how time passes. It knows no game, no DOM and no storage, so
 * nothing is saved unless a `Keeper`, the autosave, listens to it.
 */
export class Session<State extends GameState = GameState, Action = unknown, Options = object> {
  readonly timeline: Timeline<State, Action, Options>;
  readonly game: Game<State, Action, Options>;
  readonly ranking: Ranking | undefined;
  /** A counter that goes up whenever the state changes. */
  readonly version = signal(0);
  /** Whether ticks pass by themselves. A turn-based game runs only to replay, or for a bot. */
  readonly running = signal(false);
  /** The bot in the seat that is due, or null if a person sits there. */
  readonly pilot: ReadonlySignal<Pilot<State, Action> | null>;
  /** The reasons that a bot gave for its moves, by the tick after which it was asked. */
  readonly notes = new Map<number, Notes>();

  /** What to draw, in a game whose ghosts are visible. */
  readonly scene = computed(() => this.game.stage?.scene(this.state));

  /** The status at the cursor. */
  readonly status: ReadonlySignal<Status>;
  readonly score: ReadonlySignal<number>;
  /** Whether the cursor is before the latest tick. */
  readonly isInPast: ReadonlySignal<boolean>;
  /** Whether the game has been played to its end, wherever the cursor is. */
  readonly isFinished: ReadonlySignal<boolean>;
  /** Whether no tick has been played. */
  readonly fresh: ReadonlySignal<boolean>;

  private readonly currentMode = signal<SessionMode>("play");
  readonly mode: ReadonlySignal<SessionMode> = this.currentMode;
  /** Whether people have the controls. */
  readonly isPlaying = computed(() => this.mode.value === "play");
  /** Whether the game is that of the people here, rather than a bot's or a recording. */
  readonly isOwn = computed(() => this.mode.value === "play" || this.mode.value === "look-back");
  /** Whether to offer "Play on from here". */
  readonly canPlayOn = computed(
    () => this.mode.value !== "play" && this.mode.value !== "watch-only" && this.status.value === "playing",
  );
  /** Whether looking has reached the latest tick of an unfinished game, so that playing on would replace nothing. */
  readonly isCaughtUp = computed(() => this.canPlayOn.value && this.mode.value !== "bot" && !this.isInPast.value);

  private readonly chosenSpeed = signal<number | null>(null);
  readonly speed = computed(() => this.chosenSpeed.value ?? this.options.pace?.() ?? 1);

  private readonly options: SessionOptions<State, Action>;
  /** The bot in each seat, or null where a person sits. */
  private readonly pilots: (Pilot<State, Action> | null)[];
  private readonly clock = new FixedClock();
  private readonly listeners = new Set<SessionListener>();
  private readonly rewindListeners = new Set<() => void>();
  /** The player's actions that are waiting for a tick, oldest first. */
  private readonly presses: Action[] = [];
  /** Whether the clock has stopped for an animation. See `hold`. */
  private held = false;
  /** How many ticks had been played by others when the player took over. */
  private ticksBeforeTakeover: number;

  constructor(timeline: Timeline<State, Action, Options>, options: SessionOptions<State, Action> = {}) {
    this.timeline = timeline;
    this.game = timeline.game;
    this.options = options;
    this.ranking = options.ranking;
    this.ticksBeforeTakeover = options.borrowedTicks ?? 0;
    const seats = seatsOf(this.game);
    this.pilots = Array(seats.count).fill(null);
    this.pilot = this.signalOf((state) => this.pilots[seats.due(state)]);
    this.status = this.signalOf(({ status }) => status);
    this.score = this.signalOf(({ score }) => score);
    this.isInPast = this.signalOf(({ tick }) => tick < timeline.length);
    this.fresh = this.signalOf(() => timeline.length === 0);
    // The end of a timeline changes only while the cursor is on it.
    let lastStatus = timeline.stateAt(timeline.length).status;
    this.isFinished = this.signalOf(({ tick, status }) => {
      if (tick === timeline.length) lastStatus = status;
      return lastStatus !== "playing";
    });
    this.currentMode.value = options.mode ?? (this.isInPast.peek() ? "look-back" : "play");
  }

  /** How many of the first ticks were played by a bot or by somebody else. With none, it is all the player's work. */
  get borrowedTicks(): number {
    return this.isOwn.peek() ? this.ticksBeforeTakeover : this.timeline.length;
  }

  /** The state at the cursor. Reading it in a component subscribes to every tick. */
  get state(): State {
    this.version.value;
    return this.timeline.state;
  }

  /** How far to draw the player and the ghosts between the tick before and the latest one. */
  get fraction(): number {
    return this.running.peek() && !this.held ? this.clock.fraction : 1;
  }

  /** Whether the clock has stopped for an animation. */
  get isHeld(): boolean {
    return this.held;
  }

  /** The latest tick before the cursor after which a bot was asked for a move, or null if none was asked lately. */
  get lastAsked(): number | null {
    const now = this.timeline.state.tick;
    for (let tick = now - 1; this.notes.size > 0 && tick >= now - MAX_TICKS_BETWEEN_BOT_MOVES; tick--) {
      if (this.notes.has(tick)) return tick;
    }
    return null;
  }

  /** Puts a bot in a seat, or with null a person. */
  seat(seat: Seat, pilot: Pilot<State, Action> | null): void {
    this.pilots[seat] = pilot;
    if (!this.pilots.includes(null)) this.currentMode.value = "bot";
    this.announce(null);
  }

  listen(listener: SessionListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Adds a listener that is called just before `playOnFromHere` drops what followed the cursor. */
  listenForRewinds(listener: () => void): () => void {
    this.rewindListeners.add(listener);
    return () => this.rewindListeners.delete(listener);
  }

  /** Sets the speed until somebody plays on, so that a speed chosen for watching never reaches live play. */
  chooseSpeed(speed: number): void {
    this.chosenSpeed.value = speed;
  }

  /**
   * The player acts: on the next tick of a real-time game, at once in a turn-based one. It changes nothing outside
   * the mode "play", or while a bot is due. Throws an InputError if the rules refuse.
   */
  act(action: Action): void {
    if (!this.isPlaying.value || this.pilot.value) return;
    if (this.game.pace === "turn-based") {
      if (this.status.value !== "playing") return;
      this.tick(true, (recorder) => this.timeline.play(action, recorder));
      this.running.value = this.canRun();
      return;
    }
    // Two presses within one tick both count, in order; while time stands still only the latest does.
    if (!this.running.value || this.held) this.presses.length = 0;
    if (this.presses.at(-1) !== action) this.presses.push(action);
    // Asking now gives rules that run outside the page time to be ready by the next frame.
    this.canTick();
  }

  /** Lets time pass: live play, a bot's play, or the replay of what follows the cursor. */
  resume(): void {
    this.clock.fraction = ALMOST_DUE;
    this.running.value = this.canRun();
  }

  pause(): void {
    this.running.value = false;
  }

  /** Whether there is a next tick that can be played or replayed without waiting for a person's move. */
  canRun(): boolean {
    if (this.isInPast.value) return true;
    if (this.mode.value !== "play" && this.mode.value !== "bot") return false;
    if (this.status.value !== "playing" || this.timeline.length >= MAX_REPLAY_TICKS) return false;
    return this.game.pace === "real-time" || this.pilot.value !== null || this.steeredAction() !== null;
  }

  /** Stops the clock for a moment without pausing, for an animation such as "Ready". */
  hold(held: boolean): void {
    this.held = held;
  }

  stepTick(): void {
    this.stepUntil(() => true);
  }

  /** Steps to the next time that any ghost, or the one given, has more than one way to go, or to a lost life. */
  stepToChoice(ghost: number | null): void {
    this.stepUntil(
      ({ events, decisions }) =>
        events.some((event) => event.type === "life-lost") ||
        decisions.some((decision) => (ghost ?? decision.ghost) === decision.ghost && isFork(decision)),
    );
  }

  seek(tick: number): void {
    batch(() => {
      this.pause();
      this.timeline.seek(tick);
      if (this.isPlaying.value && this.timeline.state.tick < this.timeline.length) this.currentMode.value = "look-back";
      this.presses.length = 0;
      this.announce(null);
    });
  }

  /** Forgets what followed the cursor and puts a person in a seat. */
  playOnFromHere(seat: Seat = 0): void {
    if (this.mode.value === "watch-only") return;
    batch(() => {
      const { tick } = this.timeline.state;
      if (this.isInPast.value) this.rewind();
      this.ticksBeforeTakeover = Math.min(this.borrowedTicks, tick);
      this.currentMode.value = "play";
      this.chosenSpeed.value = null;
      this.seat(seat, null);
      this.resume();
    });
  }

  /** Plays the ticks that have fallen due. Call it on every frame. */
  advance(elapsedMs: number): void {
    if (!this.running.peek()) return;
    if (this.held) {
      this.clock.fraction = ALMOST_DUE;
      return;
    }
    const rate = this.game.pace === "real-time" ? TICKS_PER_SECOND : TURNS_PER_SECOND * this.pilots.length;
    batch(() => {
      let due = this.clock.advance(elapsedMs, rate * this.speed.value);
      while (due-- > 0 && this.running.value && !this.held && this.canTick()) {
        this.nextTick();
        if (!this.canRun()) this.pause();
      }
    });
  }

  /** A signal that holds `read(state)`. It is no `computed`, as that would wake its readers on every tick. */
  private signalOf<Value>(read: (state: State) => Value): ReadonlySignal<Value> {
    const latest = signal(read(this.timeline.state));
    this.listen(() => {
      latest.value = read(this.timeline.state);
    });
    return latest;
  }

  /** Drops what follows the cursor. */
  private rewind(): void {
    const { tick } = this.timeline.state;
    if (this.ranking) {
      // The game no longer counts for a best score.
      this.ranking.unrank("it was rewound");
      this.ranking.isNewBest.value = false;
    }
    for (const listener of this.rewindListeners) listener();
    this.timeline.cutAfter(tick);
    for (const askedAtTick of this.notes.keys()) if (askedAtTick >= tick) this.notes.delete(askedAtTick);
  }

  private steeredAction(): Action | null {
    return this.options.steering?.(this.timeline.state) ?? null;
  }

  private stepUntil(isFarEnough: (report: TickReport) => boolean): void {
    batch(() => {
      this.pause();
      for (let ticks = 0; ticks < CHOICE_HORIZON_TICKS && this.canRun() && this.canTick(); ticks++) {
        if (isFarEnough(this.nextTick())) break;
      }
    });
  }

  private canTick(): boolean {
    return this.isInPast.value || (this.options.isReadyFor?.(this.presses[0] ?? null) ?? true);
  }

  private nextTick(): TickReport {
    const { timeline } = this;
    if (this.isInPast.value) return this.tick(false, (recorder) => timeline.replayTick(recorder));
    const choice = this.pilot.value?.decide(timeline.state);
    if (choice && choice.action !== null) this.notes.set(timeline.state.tick, choice.notes ?? {});
    const action = choice ? choice.action : (this.presses.shift() ?? this.steeredAction());
    const isSlowed = this.game.pace === "real-time" && (!this.running.value || this.speed.value < 1);
    if (isSlowed) this.ranking?.unrank("it was slowed");
    return this.tick(true, (recorder) => timeline.play(action, recorder));
  }

  private tick(live: boolean, play: (recorder: Recorder) => void): TickReport {
    const report = { live, ...collectReports(play) };
    this.announce(report);
    return report;
  }

  /** Tells the listeners of a tick, or with null of any other change, such as a jump of the cursor. */
  private announce(report: TickReport | null): void {
    batch(() => {
      this.version.value++;
      for (const listener of this.listeners) listener(report);
    });
  }
}
