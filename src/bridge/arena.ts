/**
 * The engine's side of the Python package's reinforcement-learning environments. An arena steps many games at once, and
 * writes their observations, rewards and legal actions into one block of memory that Python reads.
 *
 * A slot is one of those games. A game's adapter turns its actions into numbers and its states into observations, and
 * an encoding writes one kind of observation: planes (grids of numbers), features or pixels. Beliefs are the
 * probabilities of where hidden ghosts are.
 */
import { InputError } from "../core/errors.ts";
import type { GameState } from "../core/game.ts";
import type { Maze } from "../core/maze.ts";
import { Random } from "../core/random.ts";
import type { Seat } from "../core/seats.ts";
import { checkSeed, DEFAULT_SEED } from "../core/setup.ts";
import type { Size } from "../core/tiles.ts";
import { type LiveGame, liveGameOf } from "../library/live-game.ts";
import { ArenaMemory, type MemoryShape, type ShareMemory } from "./arena-memory.ts";
import { type ArenaSettings, checkArenaSettings, type MazeData, mazeFor } from "./arena-settings.ts";
import { ArenaSlot, type SlotContext, writeObservation } from "./arena-slot.ts";
import { type Encoding, type EncodingOptions, maxOverStarts } from "./learning/adapter.ts";
import { adapterOf } from "./learning/index.ts";
import { ObservationBuffer } from "./learning/observation-buffer.ts";
import { Painter } from "./pictures/painter.ts";
import { CHANNELS } from "./pictures/raster.ts";

/** All that Python needs to read the memory. */
interface MemoryLayout extends MemoryShape {
  readonly board: Size;
  /** The names of an observation's planes or features. */
  readonly names: readonly string[];
  /** The names of the planes that `planesAt` gives, whatever the kind of observation. */
  readonly planes: readonly string[];
  readonly byteLength: number;
  /** The name of the shared memory, or null if it is not shared. */
  readonly sharedAs: string | null;
}

/** An episode as Python pickles it. `maze` is an index in the arena's list, or the maze that was given to `reset`. */
interface SavedEpisode {
  readonly seed: number;
  readonly maze: number | MazeData;
  readonly actions: readonly number[];
}

/** The memory after a change. It is empty if the memory is shared, as Python can then read it directly. */
type MemoryCopy = Uint8Array;
const NO_BYTES: MemoryCopy = new Uint8Array(0);

/** Many games of one kind, stepped together, for Python's environments. */
export class Arena {
  readonly layout: MemoryLayout;

  private readonly settings: ArenaSettings;
  private readonly context: SlotContext;
  private readonly planes: Encoding;
  private readonly memory: ArenaMemory;
  private readonly buffers: readonly ObservationBuffer[];
  /** For each game, a 1 for each legal action and a 0 for each other. */
  private readonly masks: readonly Uint8Array[];
  private readonly slots: ArenaSlot[] = [];
  /** One painter for each tile size that has been asked for. */
  private readonly painters = new Map<number, Painter>();

  constructor(request: unknown, share: ShareMemory) {
    const settings = checkArenaSettings(request);
    const { game, count, options, showsBeliefs, hasExtraPlanes } = settings;
    const adapter = adapterOf(game);
    // When no beliefs are shown, a faster version of the game is played if there is one.
    const rules = showsBeliefs ? game : (adapter.withoutBeliefs ?? game);
    const starts = settings.mazes.map((maze) => rules.start({ maze, options, seed: DEFAULT_SEED }));
    const encodingOptions: EncodingOptions<GameState> = { starts, showsBeliefs, hasExtraPlanes };
    const width = maxOverStarts(starts, (start) => adapter.boardOf(start).width);
    const height = maxOverStarts(starts, (start) => adapter.boardOf(start).height);
    const board = { width, height };

    this.settings = settings;
    this.planes = adapter.planes(encodingOptions);
    let encoding = this.planes;
    let shape = [encoding.names.length, height, width];
    if (settings.observation === "features") {
      encoding = adapter.features(encodingOptions);
      shape = [encoding.names.length];
    } else if (settings.observation === "pixels") {
      const painter = new Painter(board, settings.tileSize);
      const write: Encoding["write"] = (state, seat, { cells }) =>
        painter.paint(adapter.sketch(state, seat, showsBeliefs), cells as Uint8Array);
      encoding = { names: [], cellType: "uint8", write };
      shape = [painter.size.height, painter.size.width, CHANNELS];
    }
    this.context = { settings, rules, adapter, encoding };

    const memoryShape = { count, cells: encoding.cellType, shape, actionCount: adapter.actionCount(starts[0]) };
    const memory = new ArenaMemory(memoryShape, share);
    this.memory = memory;
    this.buffers = Array.from(
      { length: count },
      (_, index) => new ObservationBuffer(memory.observationOf(index), board),
    );
    this.masks = Array.from({ length: count }, (_, index) => memory.maskOf(index));
    this.layout = {
      ...memoryShape,
      board,
      names: encoding.names,
      planes: this.planes.names,
      byteLength: memory.bytes.length,
      sharedAs: memory.shared?.name ?? null,
    };
  }

  /** Starts new games at some indexes. A game whose seed is null gets a seed derived from its previous one. */
  reset(indexes: readonly number[], seeds: readonly (number | null)[], mazeData: MazeData | null): MemoryCopy {
    if (indexes.length < this.settings.count) this.checkStarted();
    const maze = mazeData && this.mazeThatFits(mazeData);
    const checked = seeds.map((seed, at) =>
      seed === null ? seedAfter(this.slotAt(indexes[at]).seed) : checkSeed(seed),
    );
    for (const [at, index] of indexes.entries()) this.start(index, checked[at], maze);
    return this.memoryReply();
  }

  /** Takes an action for each game. Without a list they are read from the memory. */
  step(given?: readonly number[]): MemoryCopy {
    const { slots, memory } = this;
    const actions = given ?? memory.actions;
    this.checkStarted();
    this.checkActions(actions);
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index];
      if (slot.isOver) this.start(index, seedAfter(slot.seed), null);
      else {
        slot.step(actions[index]);
        this.writeStats(index, slot);
      }
    }
    return this.memoryReply();
  }

  /** Rewrites each game's observation as one seat (one player's place at the game) sees it. */
  showTo(seat: Seat): MemoryCopy {
    for (const [index, slot] of this.slots.entries()) {
      slot.showTo(seat);
      this.writeStats(index, slot);
    }
    return this.memoryReply();
  }

  /** A copy of one game as far as it has got, to record or explain. */
  gameAt(index: number): LiveGame {
    return liveGameOf(this.slotAt(index).toTimeline());
  }

  /** One game's planes as 32-bit floats, whatever the kind of observation. A null seat is the one that moves next. */
  planesAt(index: number, seat: Seat | null): Uint8Array {
    const { episode } = this.slotAt(index);
    const { board } = this.layout;
    const cells = new Float32Array(this.planes.names.length * board.width * board.height);
    writeObservation(this.planes, episode.state, seat ?? episode.seat, new ObservationBuffer(cells, board));
    return new Uint8Array(cells.buffer);
  }

  /** One game as rows of RGB pixels. */
  pictureAt(index: number, seat: Seat | null, tileSize: number): Uint8Array {
    const { episode } = this.slotAt(index);
    const painter = this.painters.get(tileSize) ?? new Painter(this.layout.board, tileSize);
    const bytes = new Uint8Array(painter.byteLength);
    this.painters.set(tileSize, painter);
    painter.paint(this.context.adapter.sketch(episode.state, seat ?? episode.seat, this.settings.showsBeliefs), bytes);
    return bytes;
  }

  save(): SavedEpisode[] {
    return this.slots.map(({ seed, maze, mazeIndex, actions }) => ({
      seed,
      maze: maze && mazeIndex < 0 ? { rows: maze.rows, title: maze.title } : mazeIndex,
      actions,
    }));
  }

  /** Plays the episodes that an arena with the same settings saved. */
  restore(episodes: readonly SavedEpisode[]): MemoryCopy {
    for (const [index, { seed, maze, actions }] of episodes.entries()) {
      this.start(index, seed, typeof maze === "number" ? null : this.mazeThatFits(maze));
      this.slots[index].replay(actions);
      this.writeStats(index, this.slots[index]);
    }
    return this.memoryReply();
  }

  /** Frees the shared memory. Nothing may be asked of the arena afterwards. */
  close(): void {
    this.memory.shared?.close();
  }

  /** Starts a new episode at an index. With no maze given, the seed draws one from the list. */
  private start(index: number, seed: number, given: Maze | null): void {
    const { mazes } = this.settings;
    // Stream 1 of the "maze" random numbers picks the maze, as `seedAfter` uses stream 0.
    const drawn = mazes.length > 1 ? Random.seeded(seed, "maze", 1).below(mazes.length) : 0;
    const episodeStart = given ? { seed, maze: given, mazeIndex: -1 } : { seed, maze: mazes[drawn], mazeIndex: drawn };
    this.slots[index] = new ArenaSlot(this.context, this.buffers[index], this.masks[index], episodeStart);
    this.writeStats(index, this.slots[index]);
  }

  /** Builds a maze, and throws if the observations have no room for it. */
  private mazeThatFits(data: MazeData): Maze | null {
    const { game, options } = this.settings;
    const { rules, adapter, encoding } = this.context;
    const { board } = this.layout;
    const maze = mazeFor(game, data);
    const start = rules.start({ maze, options, seed: DEFAULT_SEED });
    const { width, height } = adapter.boardOf(start);
    if (width <= board.width && height <= board.height && encoding.hasRoomFor?.(start) !== false) return maze;
    const advice = "Make the environment with a list of mazes that has it, and there will be.";
    throw new InputError("bad-option", `There is no room for that maze in this environment's observations. ${advice}`);
  }

  private slotAt(index: number): ArenaSlot {
    const slot = this.slots[index];
    if (slot) return slot;
    throw new InputError("no-game", "There is no such game yet: call reset() first.");
  }

  private checkStarted(): void {
    if (this.slots.length === 0) throw new InputError("no-game", "There is no game yet: call reset() first.");
  }

  private checkActions(actions: ArrayLike<number>): void {
    const { actionCount, count } = this.layout;
    // With `restarts`, a game that has ended starts again on the next step.
    if (!this.settings.restarts && this.slots.some((slot) => slot.isOver)) {
      throw new InputError("no-game", "The game is over: call reset() to start another.");
    }
    let areValid = actions.length === count;
    for (let index = 0; areValid && index < count; index++) {
      const action = actions[index];
      areValid = Number.isInteger(action) && action >= 0 && action < actionCount;
    }
    if (areValid) return;
    throw new InputError("illegal-action", `Each game needs one action, a whole number from 0 to ${actionCount - 1}.`);
  }

  /** Writes one game's column of the stats, in the order of `STATS` in arena-memory.ts. */
  private writeStats(index: number, slot: ArenaSlot): void {
    const { stats } = this.memory;
    const { count } = this.settings;
    const { score, tick, status, isOver } = slot.episode;
    const hasEnded = status !== "playing";
    stats[index] = slot.reward;
    stats[index + count] = score;
    stats[index + 2 * count] = tick;
    stats[index + 3 * count] = slot.seed;
    stats[index + 4 * count] = slot.mazeIndex;
    stats[index + 5 * count] = slot.shownSeat;
    stats[index + 6 * count] = isOver && hasEnded ? 1 : 0;
    stats[index + 7 * count] = (isOver && !hasEnded) || slot.isOutOfSteps ? 1 : 0;
    stats[index + 8 * count] = slot.wasIllegal ? 1 : 0;
    stats[index + 9 * count] = status === "won" ? 1 : 0;
  }

  private memoryReply(): MemoryCopy {
    return this.memory.shared ? NO_BYTES : this.memory.bytes;
  }
}

/** The 53-bit seed of a game's next episode. `seed + 1` would not do, as the game beside it has just played that. */
function seedAfter(seed: number): number {
  const random = Random.seeded(seed, "maze");
  return random.below(2 ** 21) * 2 ** 32 + random.below(2 ** 32);
}
