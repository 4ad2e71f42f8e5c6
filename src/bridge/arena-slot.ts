/**
 * A slot is one of the games that an arena (arena.ts) steps together for Python's environments. It plays numbered
 * actions and keeps that game's observation up to date.
 */
import type { Game, GameState } from "../core/game.ts";
import type { Maze } from "../core/maze.ts";
import type { GameEvent, Recorder } from "../core/recorder.ts";
import type { Seat } from "../core/seats.ts";
import { Episode } from "../library/episode.ts";
import { Timeline } from "../replay/timeline.ts";
import type { ArenaSettings } from "./arena-settings.ts";
import type { Encoding, EnvironmentAdapter } from "./learning/adapter.ts";
import type { ObservationBuffer } from "./learning/observation-buffer.ts";

/** In the list of action numbers, this stands for a step whose action was not legal. */
const ILLEGAL = -1;

/** What all the slots of an arena have in common. */
export interface SlotContext {
  readonly settings: ArenaSettings;
  /**
   * The game that is played: the one in the settings, or a faster version that plays alike but does not work out the
   * chances of where hidden ghosts are.
   */
  readonly rules: Game;
  /** Numbers the game's actions, and says which are legal. */
  readonly adapter: EnvironmentAdapter;
  /** Writes the game's state into a buffer, as the observation that the learner gets. */
  readonly encoding: Encoding;
}

export interface EpisodeStart {
  readonly seed: number;
  readonly maze: Maze | null;
  /** The maze's place in the arena's list, or −1 if it was given for this episode alone. */
  readonly mazeIndex: number;
}

/** One episode in an arena, with its observation and its mask of legal actions. */
export class ArenaSlot implements Recorder {
  readonly episode: Episode;
  readonly seed: number;
  readonly maze: Maze | null;
  readonly mazeIndex: number;
  /** The number of each step's action. With the maze and the seed, it is all that the episode depends on. */
  readonly actions: number[] = [];
  /** The change in score on the latest step. */
  reward = 0;
  wasIllegal = false;
  /** The seat (one player's place at the game) whose view the buffer and the mask hold. */
  shownSeat: Seat = 0;

  private readonly context: SlotContext;
  private readonly buffer: ObservationBuffer;
  private readonly mask: Uint8Array;

  constructor(
    context: SlotContext,
    buffer: ObservationBuffer,
    mask: Uint8Array,
    { seed, maze, mazeIndex }: EpisodeStart,
  ) {
    const { options, maxTicks, opponent } = context.settings;
    this.context = context;
    this.buffer = buffer;
    this.mask = mask;
    this.maze = maze;
    this.mazeIndex = mazeIndex;
    this.seed = seed;
    buffer.clear();
    const recorder = context.encoding.onEvent ? this : undefined;
    this.episode = new Episode(context.rules, { maze, options, seed }, { maxTicks, opponent, recorder });
    this.showTo(this.episode.seat);
  }

  /**
   * `maxSteps` limits the learner's actions, while `maxTicks`, which the episode enforces, limits the game's updates.
   */
  get isOutOfSteps(): boolean {
    return this.actions.length >= this.context.settings.maxSteps;
  }

  get isOver(): boolean {
    return this.episode.isOver || this.isOutOfSteps;
  }

  /** Plays the action with this number. If it is not legal, the game goes on as if no action was given. */
  step(number: number): void {
    const { episode } = this;
    if (this.shownSeat !== episode.seat) this.showTo(episode.seat);
    this.play(this.mask[number] === 1 ? number : ILLEGAL);
    this.showTo(episode.seat);
  }

  /** Plays again the `actions` of an episode that had the same maze and seed. */
  replay(actions: readonly number[]): void {
    for (const number of actions) this.play(number);
    this.showTo(this.episode.seat);
  }

  /** Writes the observation and the mask of legal actions for a seat. */
  showTo(seat: Seat): void {
    const { encoding, adapter } = this.context;
    const { state } = this.episode;
    writeObservation(encoding, state, seat, this.buffer);
    adapter.markLegal(state, seat, this.mask);
    this.shownSeat = seat;
  }

  /** The game calls this for each event, such as a dot eaten, so that the observation can follow it. */
  event(event: GameEvent): void {
    if (!this.buffer.isBlank) this.context.encoding.onEvent?.(event, this.episode.state, this.buffer);
  }

  /** Plays the episode again under the game's full rules, into a timeline that can be saved or explained. */
  toTimeline(): Timeline {
    const { game, options, maxTicks, opponent } = this.context.settings;
    const setup = { maze: this.maze, options, seed: this.seed };
    const timeline = new Timeline(game, setup);
    const episode = new Episode(game, setup, { maxTicks, opponent, timeline });
    for (const number of this.actions) episode.step(this.actionAt(episode.state, number));
    return timeline;
  }

  private play(number: number): void {
    this.actions.push(number);
    this.wasIllegal = number === ILLEGAL;
    this.reward = this.episode.step(this.actionAt(this.episode.state, number));
  }

  private actionAt(state: GameState, number: number): unknown {
    return number === ILLEGAL ? null : this.context.adapter.actionAt(state, number);
  }
}

export function writeObservation(encoding: Encoding, state: GameState, seat: Seat, buffer: ObservationBuffer): void {
  if (buffer.isBlank) encoding.writeInitial?.(state, buffer);
  buffer.isBlank = false;
  buffer.startStep();
  encoding.write(state, seat, buffer);
}
