/**
 * Keeps the history of a game in memory, for rewinding and replays. A tick is one step of the game, a keyframe is a
 * saved copy of the state, and the cursor is the tick that is being shown or played.
 */
import type { Game, GameState, Setup } from "../core/game.ts";
import type { EventType, Recorder } from "../core/recorder.ts";

/** An action taken after tick `tick`, so that it acts on the next. */
export interface Input<Action = unknown> {
  readonly tick: number;
  readonly action: Action;
}

/** A notable event, such as a lost life, that a player may want to find again. */
export interface TimelineMark {
  readonly tick: number;
  readonly type: EventType;
}

/** Too frequent to get a `TimelineMark`: eating a dot, reading the sensors, and dropping carried dots when caught. */
const UNMARKED_EVENTS: readonly EventType[] = ["dot", "reading", "spill"];
/** The ticks between two keyframes at first, by the game's pace. */
const KEYFRAME_TICKS = { "real-time": 600, "turn-based": 32 };
/** Past this many, every other keyframe is dropped, so that a day of play on the largest maze still fits a phone. */
const MAX_KEYFRAMES = 512;

/**
 * One game's whole history, with a cursor. It keeps the inputs and a copy of the state every so often; any other
 * tick is found by playing on from the copy before it.
 */
export class Timeline<State extends GameState = GameState, Action = unknown, Options = object> {
  readonly game: Game<State, Action, Options>;
  readonly setup: Setup<Options>;
  /** The inputs are in order, with at most one for each tick. */
  readonly inputs: Input<Action>[] = [];
  readonly marks: TimelineMark[] = [];
  /** The state at the cursor. Seeking replaces the object. */
  state: State;
  /** The last tick played. */
  length = 0;

  /** Copies of the state at even intervals. They are never changed once stored, so branches share them. */
  private keyframes: State[];
  private keyframeTicks: number;

  constructor(game: Game<State, Action, Options>, setup: Setup<Options>) {
    this.game = game;
    this.setup = setup;
    this.state = game.start(setup);
    this.keyframes = [game.clone(this.state)];
    this.keyframeTicks = KEYFRAME_TICKS[game.pace];
  }

  /** Plays a new tick at the cursor, in place of whatever followed it. */
  play(action: Action | null, recorder?: Recorder): void {
    const { game, state } = this;
    if (state.status !== "playing") return;
    const tick = state.tick;
    const marks: TimelineMark[] = [];
    game.step(state, action, {
      decision: recorder?.decision?.bind(recorder),
      event(event) {
        if (!UNMARKED_EVENTS.includes(event.type)) marks.push({ tick: tick + 1, type: event.type });
        recorder?.event(event);
      },
    });
    // The old future is cut only now, because an action that the rules refuse must lose nothing.
    this.cutAfter(tick);
    if (action !== null) this.inputs.push({ tick, action });
    this.marks.push(...marks);
    this.length = state.tick;
    if (state.tick % this.keyframeTicks === 0) this.keepKeyframe();
  }

  /** Moves the cursor one tick on through what was played before. False at the end. */
  replayTick(recorder?: Recorder): boolean {
    if (this.state.tick >= this.length) return false;
    this.game.step(this.state, this.inputAfter(this.state.tick), recorder);
    return true;
  }

  seek(tick: number): void {
    this.state = this.stateAt(tick);
  }

  /** A copy of the state after any tick. The cursor stays where it is. */
  stateAt(tick: number): State {
    const wanted = Math.max(0, Math.min(tick, this.length));
    const state = this.game.clone(this.keyframes[Math.floor(wanted / this.keyframeTicks)]);
    while (state.tick < wanted) this.game.step(state, this.inputAfter(state.tick));
    return state;
  }

  inputAfter(tick: number): Action | null {
    const input = this.inputs[firstIndexFrom(this.inputs, tick)];
    return input?.tick === tick ? input.action : null;
  }

  /** Forgets everything that happened after a tick, which must not be before the cursor. */
  cutAfter(tick: number): void {
    if (tick >= this.length) return;
    this.inputs.length = firstIndexFrom(this.inputs, tick);
    this.marks.length = firstIndexFrom(this.marks, tick + 1);
    this.keyframes.length = Math.floor(tick / this.keyframeTicks) + 1;
    this.length = tick;
  }

  /** A separate timeline that shares this one's past up to a tick and ends there. */
  branchAt(tick: number): Timeline<State, Action, Options> {
    const branch = Object.assign(new Timeline(this.game, this.setup), {
      inputs: [...this.inputs],
      marks: [...this.marks],
      length: this.length,
    });
    branch.keyframes = [...this.keyframes];
    branch.keyframeTicks = this.keyframeTicks;
    branch.seek(tick);
    branch.cutAfter(branch.state.tick);
    return branch;
  }

  /**
   * A branch at a tick that goes on with other inputs, up to `until` or the end of the game. Its cursor is at its end.
   */
  branchWith(tick: number, inputs: readonly Input<Action>[], until: number): Timeline<State, Action, Options> {
    const branch = this.branchAt(tick);
    const actions = new Map(inputs.map((input) => [input.tick, input.action]));
    while (branch.length < until && branch.state.status === "playing") branch.play(actions.get(branch.length) ?? null);
    return branch;
  }

  private keepKeyframe(): void {
    this.keyframes.push(this.game.clone(this.state));
    if (this.keyframes.length <= MAX_KEYFRAMES) return;
    this.keyframes = this.keyframes.filter((_, index) => index % 2 === 0);
    this.keyframeTicks *= 2;
  }
}

/** The index of the first entry at or after a tick, by binary search. */
function firstIndexFrom(entries: readonly { readonly tick: number }[], tick: number): number {
  let low = 0;
  let high = entries.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (entries[middle].tick < tick) low = middle + 1;
    else high = middle;
  }
  return low;
}
