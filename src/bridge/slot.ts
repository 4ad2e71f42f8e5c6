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
import type { Encoding, Learning } from "./learning/learning.ts";
import type { Sheet } from "./learning/sheet.ts";

/** In a list of action numbers, a step whose action was not legal. */
const ILLEGAL = -1;

/** What all the slots of an arena have in common. */
export interface Shared {
  readonly settings: ArenaSettings;
  /** The settings' game, or a quicker one that plays alike. */
  readonly rules: Game;
  readonly learning: Learning;
  readonly encoding: Encoding;
}

export interface Origin {
  readonly seed: number;
  readonly maze: Maze | null;
  /** The maze's place in the arena's list, or −1 if it was given for this episode alone. */
  readonly mazeIndex: number;
}

/** One episode in an arena, with its observation and its mask of legal actions. */
export class Slot implements Recorder {
  readonly episode: Episode;
  readonly seed: number;
  readonly maze: Maze | null;
  readonly mazeIndex: number;
  /** The number of each step's action. With the maze and the seed, it is all that the episode depends on. */
  readonly actions: number[] = [];
  /** The change in score on the latest step. */
  reward = 0;
  wasIllegal = false;
  /** The seat whose view the sheet and the mask hold. */
  shownSeat: Seat = 0;

  private readonly shared: Shared;
  private readonly sheet: Sheet;
  private readonly mask: Uint8Array;

  constructor(shared: Shared, sheet: Sheet, mask: Uint8Array, { seed, maze, mazeIndex }: Origin) {
    const { options, maxTicks, opponent } = shared.settings;
    this.shared = shared;
    this.sheet = sheet;
    this.mask = mask;
    this.maze = maze;
    this.mazeIndex = mazeIndex;
    this.seed = seed;
    sheet.clear();
    const recorder = shared.encoding.hear && this;
    this.episode = new Episode(shared.rules, { maze, options, seed }, { maxTicks, opponent, recorder });
    this.showTo(this.episode.seat);
  }

  get isOutOfSteps(): boolean {
    return this.actions.length >= this.shared.settings.maxSteps;
  }

  get isOver(): boolean {
    return this.episode.isOver || this.isOutOfSteps;
  }

  /** An action that is not legal is no action. */
  step(number: number): void {
    const { episode } = this;
    if (this.shownSeat !== episode.seat) this.showTo(episode.seat);
    this.play(this.mask[number] === 1 ? number : ILLEGAL);
    this.showTo(episode.seat);
  }

  /** Takes the `actions` of an episode with the same maze and seed. */
  catchUp(actions: readonly number[]): void {
    for (const number of actions) this.play(number);
    this.showTo(this.episode.seat);
  }

  showTo(seat: Seat): void {
    const { encoding, learning } = this.shared;
    const { state } = this.episode;
    writeObservation(encoding, state, seat, this.sheet);
    learning.markLegal(state, seat, this.mask);
    this.shownSeat = seat;
  }

  event(event: GameEvent): void {
    if (!this.sheet.isBlank) this.shared.encoding.hear?.(event, this.episode.state, this.sheet);
  }

  /** The episode played again, under the game's full rules and with its history. */
  toTimeline(): Timeline {
    const { game, options, maxTicks, opponent } = this.shared.settings;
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
    return number === ILLEGAL ? null : this.shared.learning.actionAt(state, number);
  }
}

export function writeObservation(encoding: Encoding, state: GameState, seat: Seat, sheet: Sheet): void {
  if (sheet.isBlank) encoding.begin?.(state, sheet);
  sheet.isBlank = false;
  sheet.startStep();
  encoding.write(state, seat, sheet);
}
