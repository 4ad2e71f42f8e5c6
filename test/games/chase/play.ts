/** Helps tests to play a real-time chase game with scripted keys, and to write small mazes for it. */
import type { Heading } from "../../../src/core/directions.ts";
import type { Decision, GameEvent } from "../../../src/core/recorder.ts";
import { checkSetup } from "../../../src/core/setup.ts";
import type { Chase, ChaseSnapshot, ChaseState } from "../../../src/games/chase/chase.ts";
import { mazeFromRows } from "../../../src/maze/playable.ts";

export type Keys = Record<number, Heading>;

/** A chase under test, seen from outside: its trace, its events and its ghosts' choices. */
export class Play<State extends ChaseState = ChaseState, Shown extends ChaseSnapshot = ChaseSnapshot> {
  readonly game: Chase<State, object, Shown>;
  readonly state: State;
  readonly events: (GameEvent & { tick: number })[] = [];
  readonly decisions: Decision[] = [];
  /** Each key is pressed after the tick that it is listed under. */
  keys: Keys;
  now: Shown;

  constructor(
    game: Chase<State, object, Shown>,
    setup: { rows?: string[]; seed?: number; level?: number; keys?: Keys } = {},
  ) {
    const { rows, seed, level, keys = {} } = setup;
    this.game = game;
    this.state = game.start(
      checkSetup(game, { maze: rows && mazeFromRows(rows), seed, options: level ? { level } : {} }),
    );
    this.keys = keys;
    this.now = game.snapshot(this.state);
  }

  get scene() {
    return this.game.stage.scene(this.state);
  }

  step(key: Heading | null = this.keys[this.state.tick] ?? null) {
    this.game.step(this.state, key, {
      event: (event) => this.events.push({ ...event, tick: this.state.tick }),
      decision: (decision) => this.decisions.push(decision),
    });
    this.now = this.game.snapshot(this.state);
    return this.now;
  }

  to(tick: number) {
    return this.until((now) => now.tick >= tick, tick);
  }

  until(done: (now: Shown) => unknown, within = 20_000) {
    for (let ticks = 0; !done(this.now); ticks++) {
      if (ticks === within || this.now.status !== "playing") {
        throw new Error(`It had not happened by tick ${this.now.tick}, with the game ${this.now.status}.`);
      }
      this.step();
    }
    return this.now;
  }

  /** Plays on to the next event of a type. */
  next(type: GameEvent["type"]) {
    const seen = this.eventsOf(type).length;
    this.until(() => this.eventsOf(type).length > seen);
    return this.eventsOf(type)[seen];
  }

  eventsOf(type: GameEvent["type"]) {
    return this.events.filter((event) => event.type === type);
  }

  /** The ticks, up to `lastTick`, on which something takes a new value, each with that value. */
  changes<Value>(read: (now: Shown) => Value, lastTick: number) {
    const changes: [number, Value][] = [];
    for (let before = read(this.now); this.now.tick < lastTick && this.now.status === "playing"; ) {
      const value = read(this.step());
      if (value !== before) changes.push([this.now.tick, value]);
      before = value;
    }
    return changes;
  }
}

export function scoresOf({ candidates }: Decision) {
  return Object.fromEntries(candidates.filter(({ score }) => score !== null).map((way) => [way.heading, way.score]));
}

/** Keys from the form that `trace --inputs` takes. */
export function keysFrom(inputs: string): Keys {
  return Object.fromEntries(inputs.split(",").map((input) => input.split(":")));
}

/** A walled maze from its inner rows, with short rows filled up with wall. */
export function walled(...inner: string[]) {
  const width = Math.max(...inner.map((row) => row.length)) + 2;
  return ["", ...inner, ""].map((row) => `#${row}`.padEnd(width, "#"));
}

export const floor = (tiles: number) => " ".repeat(tiles);
export const dots = (tiles: number) => ".".repeat(tiles);
