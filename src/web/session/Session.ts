import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Game, GameState, Status } from "../../core/game.ts";
import { MAX_REPLAY_TICKS, TICKS_PER_SECOND } from "../../core/limits.ts";
import { isFork, type Recorder } from "../../core/recorder.ts";
import type { Timeline } from "../../replay/timeline.ts";
import { FixedClock } from "./clock.ts";
import { type Heard, listenTo } from "./listen.ts";

const TURNS_PER_SECOND = 4;
/** How far to look for a ghost's next choice. */
const CHOICE_HORIZON_TICKS = 600;

export interface TickReport extends Heard {
  /** False when the tick is being replayed. */
  readonly live: boolean;
}

/** Hears of each tick as it is played or replayed, and gets null when the cursor jumps. */
export type SessionListener = (report: TickReport | null) => void;

export type ActionValues = Readonly<Record<string, number>>;

/** A bot at the controls. */
export interface Pilot<State, Action> {
  readonly name: string;
  decide(state: State): { readonly action: Action | null; readonly values?: ActionValues | null };
}

/** One game on a page: its timeline, who plays it, and how time passes. It knows no game and no DOM. */
export class Session<State extends GameState = GameState, Action = unknown, Options = object> {
  readonly timeline: Timeline<State, Action, Options>;
  readonly game: Game<State, Action, Options>;
  /** False for a recording that may be watched but not played on. */
  readonly playable: boolean;
  /** Goes up whenever the state changes. */
  readonly version = signal(0);
  /** Whether ticks pass by themselves. A turn-based game runs only to replay, or for a bot. */
  readonly running = signal(false);
  readonly speed = signal(1);
  /** Why this game sets no best score, as in "it was rewound", or null while it still can. */
  readonly unranked = signal<string | null>(null);
  readonly isNewBest = signal(false);
  readonly pilot = signal<Pilot<State, Action> | null>(null);
  /** The values that a bot put on its actions, by the tick after which it was asked. */
  readonly values = new Map<number, ActionValues>();

  /** What to draw, in a game whose ghosts are visible. */
  readonly scene = computed(() => this.game.stage?.scene(this.state));

  readonly status: ReadonlySignal<Status>;
  readonly score: ReadonlySignal<number>;
  /** Whether the cursor is in the past. */
  readonly reviewing: ReadonlySignal<boolean>;
  readonly fresh: ReadonlySignal<boolean>;

  private readonly clock = new FixedClock();
  private readonly listeners = new Set<SessionListener>();
  private readonly presses: Action[] = [];
  private held = false;

  constructor(timeline: Timeline<State, Action, Options>, use: "play" | "watch-only" = "play") {
    this.playable = use === "play";
    this.timeline = timeline;
    this.game = timeline.game;
    this.status = this.track(({ status }) => status);
    this.score = this.track(({ score }) => score);
    this.reviewing = this.track(({ tick }) => tick < timeline.length);
    this.fresh = this.track(() => timeline.length === 0);
  }

  /** The state at the cursor. Reading it in a component subscribes to every tick. */
  get state(): State {
    this.version.value;
    return this.timeline.state;
  }

  /** How far to draw the actors between the tick before and the latest one. */
  get fraction(): number {
    return this.running.peek() && !this.held ? this.clock.fraction : 1;
  }

  /** Whether the clock has stopped for an animation. */
  get isHeld(): boolean {
    return this.held;
  }

  listen(listener: SessionListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /**
   * A signal of something that seldom changes, kept for the session's life. Unlike a `computed` of the state, it wakes
   * nothing on the ticks that leave it as it was.
   */
  track<Value>(read: (state: State) => Value): ReadonlySignal<Value> {
    const tracked = signal(read(this.timeline.state));
    this.listen(() => {
      tracked.value = read(this.timeline.state);
    });
    return tracked;
  }

  /**
   * The player acts: on the next tick of a real-time game, at once in a turn-based one. Acting in the past plays on
   * from there. Throws an InputError if the rules refuse.
   */
  act(action: Action): void {
    if (this.game.pace === "turn-based") {
      if (this.status.value !== "playing") return;
      this.pause();
      this.pilot.value = null;
      this.tick(true, (recorder) => this.timeline.play(action, recorder));
      return;
    }
    // Two presses within one tick both count, in order; while time stands still only the latest does.
    if (!this.running.value || this.held) this.presses.length = 0;
    if (this.presses.at(-1) !== action) this.presses.push(action);
  }

  /** Lets time pass: live play, a bot's play, or the replay of what follows the cursor. */
  resume(): void {
    this.clock.fraction = 0.999;
    this.running.value = this.canRun();
  }

  pause(): void {
    this.running.value = false;
  }

  canRun(): boolean {
    if (this.reviewing.value) return true;
    if (!this.playable || this.status.value !== "playing" || this.timeline.length >= MAX_REPLAY_TICKS) return false;
    return this.game.pace === "real-time" || this.pilot.value !== null;
  }

  /** Stops the clock for a moment without pausing, for an animation such as "Ready". */
  hold(held: boolean): void {
    this.held = held;
  }

  stepTick(): void {
    this.stepUntil(() => true);
  }

  /** Steps to the next real choice of any ghost, or of the one given. */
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
      // Looking back over a finished game changes nothing, until the player plays on from there.
      if (this.timeline.state.tick > tick && !this.hasEnded()) this.unrank("it was rewound");
      this.timeline.seek(tick);
      this.presses.length = 0;
      this.announce(null);
    });
  }

  /** Forgets what followed the cursor and hands the controls to the player. */
  playOnFromHere(): void {
    batch(() => {
      const { tick } = this.timeline.state;
      this.timeline.cutAfter(tick);
      this.forgetFuture(tick);
      this.pilot.value = null;
      this.announce(null);
      this.resume();
    });
  }

  unrank(reason: string): void {
    this.unranked.value ??= reason;
  }

  /** Call on every frame. */
  advance(elapsedMs: number): void {
    if (!this.running.peek()) return;
    if (this.held) {
      this.clock.fraction = 0.999;
      return;
    }
    const rate = this.game.pace === "real-time" ? TICKS_PER_SECOND : TURNS_PER_SECOND;
    batch(() => {
      let due = this.clock.advance(elapsedMs, rate * this.speed.value);
      while (due-- > 0 && this.running.value && !this.held) {
        const wasReviewing = this.reviewing.value;
        if (!wasReviewing && this.speed.value < 1) this.unrank("it was slowed");
        this.nextTick();
        // A replay stops at the present, so that nobody is thrown into a live game unawares.
        const caughtUp = wasReviewing && !this.reviewing.value && !this.pilot.value;
        if (caughtUp || !this.canRun()) this.pause();
      }
    });
  }

  private hasEnded(): boolean {
    return this.timeline.stateAt(this.timeline.length).status !== "playing";
  }

  private forgetFuture(tick: number): void {
    for (const asked of this.values.keys()) if (asked >= tick) this.values.delete(asked);
    this.unrank("it was rewound");
    this.isNewBest.value = false;
  }

  private stepUntil(isFarEnough: (report: TickReport) => boolean): void {
    batch(() => {
      this.pause();
      for (let ticks = 0; ticks < CHOICE_HORIZON_TICKS && this.canRun(); ticks++) {
        if (!this.reviewing.value) this.unrank("it was slowed");
        if (isFarEnough(this.nextTick())) break;
      }
    });
  }

  private nextTick(): TickReport {
    const { timeline } = this;
    if (this.reviewing.value) return this.tick(false, (recorder) => timeline.replayTick(recorder));
    const verdict = this.pilot.value?.decide(timeline.state);
    if (verdict && verdict.action !== null) this.values.set(timeline.state.tick, verdict.values ?? {});
    const action = verdict ? verdict.action : (this.presses.shift() ?? null);
    return this.tick(true, (recorder) => timeline.play(action, recorder));
  }

  private tick(live: boolean, play: (recorder: Recorder) => void): TickReport {
    const rewrites = live && this.reviewing.value;
    const report = { live, ...listenTo(play) };
    if (rewrites) this.forgetFuture(this.timeline.state.tick - 1);
    this.announce(report);
    return report;
  }

  private announce(report: TickReport | null): void {
    batch(() => {
      this.version.value++;
      for (const listener of this.listeners) listener(report);
    });
  }
}
