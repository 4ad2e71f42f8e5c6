/**
 * The engine's side of the Python package's reinforcement-learning environments. An arena steps many games at once, and
 * writes their observations, rewards and legal actions into one block of memory that Python reads.
 */
import { InputError } from "../core/errors.ts";
import type { GameState } from "../core/game.ts";
import type { Maze } from "../core/maze.ts";
import { Random } from "../core/random.ts";
import type { Seat } from "../core/seats.ts";
import { checkSeed, DEFAULT_SEED } from "../core/setup.ts";
import type { Size } from "../core/tiles.ts";
import { type LiveGame, liveGameOf } from "../library/live-game.ts";
import { ArenaMemory, type Contents, type ShareMemory } from "./arena-memory.ts";
import { type ArenaSettings, checkArenaSettings, type MazeData, mazeFor } from "./arena-settings.ts";
import { learningOf } from "./learning/index.ts";
import { type Encoding, most, type Wanted } from "./learning/learning.ts";
import { Sheet } from "./learning/sheet.ts";
import { Painter } from "./pictures/painter.ts";
import { CHANNELS } from "./pictures/raster.ts";
import { type Shared, Slot, writeObservation } from "./slot.ts";

/** All that Python needs to read the memory. */
interface Layout extends Contents {
  readonly board: Size;
  /** The names in an observation, and those of the planes that `planesAt` gives. */
  readonly names: readonly string[];
  readonly planes: readonly string[];
  readonly byteLength: number;
  readonly sharedAs: string | null;
}

/** An episode as Python pickles it. The maze is its place in the arena's list, or one that was given to `reset`. */
interface SavedEpisode {
  readonly seed: number;
  readonly maze: number | MazeData;
  readonly actions: readonly number[];
}

/** The memory as it is after a change, or no bytes if Python can see it. */
type MemoryCopy = Uint8Array;
const NO_BYTES: MemoryCopy = new Uint8Array(0);

/** Many games of one kind, stepped together, for Python's environments. */
export class Arena {
  readonly layout: Layout;

  private readonly settings: ArenaSettings;
  private readonly shared: Shared;
  private readonly planes: Encoding;
  private readonly memory: ArenaMemory;
  private readonly sheets: readonly Sheet[];
  private readonly masks: readonly Uint8Array[];
  private readonly slots: Slot[] = [];
  /** By the size of a tile. */
  private readonly painters = new Map<number, Painter>();

  constructor(request: unknown, share: ShareMemory) {
    const settings = checkArenaSettings(request);
    const { game, count, options, showsBeliefs, hasExtraPlanes } = settings;
    const learning = learningOf(game);
    const rules = showsBeliefs ? game : (learning.withoutBeliefs ?? game);
    const starts = settings.mazes.map((maze) => rules.start({ maze, options, seed: DEFAULT_SEED }));
    const wanted: Wanted<GameState> = { starts, showsBeliefs, hasExtraPlanes };
    const width = most(starts, (start) => learning.boardOf(start).width);
    const height = most(starts, (start) => learning.boardOf(start).height);
    const board = { width, height };

    this.settings = settings;
    this.planes = learning.planes(wanted);
    let encoding = this.planes;
    let shape = [encoding.names.length, height, width];
    if (settings.observation === "features") {
      encoding = learning.features(wanted);
      shape = [encoding.names.length];
    } else if (settings.observation === "pixels") {
      const painter = new Painter(board, settings.tileSize);
      const write: Encoding["write"] = (state, seat, { cells }) =>
        painter.paint(learning.sketch(state, seat, showsBeliefs), cells as Uint8Array);
      encoding = { names: [], cells: "uint8", write };
      shape = [painter.size.height, painter.size.width, CHANNELS];
    }
    this.shared = { settings, rules, learning, encoding };

    const contents = { count, cells: encoding.cells, shape, actionCount: learning.actionCount(starts[0]) };
    const memory = new ArenaMemory(contents, share);
    this.memory = memory;
    this.sheets = Array.from({ length: count }, (_, index) => new Sheet(memory.observationOf(index), board));
    this.masks = Array.from({ length: count }, (_, index) => memory.maskOf(index));
    this.layout = {
      ...contents,
      board,
      names: encoding.names,
      planes: this.planes.names,
      byteLength: memory.bytes.length,
      sharedAs: memory.shared?.name ?? null,
    };
  }

  /** Starts the games at some indexes. One whose seed is null takes a seed that follows from its last. */
  reset(indexes: readonly number[], seeds: readonly (number | null)[], mazeData: MazeData | null): MemoryCopy {
    if (indexes.length < this.settings.count) this.checkStarted();
    const maze = mazeData && this.fitting(mazeData);
    const checked = seeds.map((seed, at) =>
      seed === null ? seedAfter(this.slotAt(indexes[at]).seed) : checkSeed(seed),
    );
    for (const [at, index] of indexes.entries()) this.start(index, checked[at], maze);
    return this.report();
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
        this.writeFigures(index, slot);
      }
    }
    return this.report();
  }

  /** Shows each game as that seat sees it. */
  showTo(seat: Seat): MemoryCopy {
    for (const [index, slot] of this.slots.entries()) {
      slot.showTo(seat);
      this.writeFigures(index, slot);
    }
    return this.report();
  }

  /** A copy of one game as far as it has got, to record or explain. */
  gameAt(index: number): LiveGame {
    return liveGameOf(this.slotAt(index).toTimeline());
  }

  /** One game's planes as 32-bit numbers, whatever the kind of observation. With no seat they are the learner's. */
  planesAt(index: number, seat: Seat | null): Uint8Array {
    const { episode } = this.slotAt(index);
    const { board } = this.layout;
    const cells = new Float32Array(this.planes.names.length * board.width * board.height);
    writeObservation(this.planes, episode.state, seat ?? episode.seat, new Sheet(cells, board));
    return new Uint8Array(cells.buffer);
  }

  pictureAt(index: number, seat: Seat | null, tileSize: number): Uint8Array {
    const { episode } = this.slotAt(index);
    const painter = this.painters.get(tileSize) ?? new Painter(this.layout.board, tileSize);
    const bytes = new Uint8Array(painter.byteLength);
    this.painters.set(tileSize, painter);
    painter.paint(this.shared.learning.sketch(episode.state, seat ?? episode.seat, this.settings.showsBeliefs), bytes);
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
      this.start(index, seed, typeof maze === "number" ? null : this.fitting(maze));
      this.slots[index].catchUp(actions);
      this.writeFigures(index, this.slots[index]);
    }
    return this.report();
  }

  /** Frees the shared memory. Nothing may be asked of the arena afterwards. */
  close(): void {
    this.memory.shared?.close();
  }

  /** With no maze given, the seed draws one from the list. */
  private start(index: number, seed: number, given: Maze | null): void {
    const { mazes } = this.settings;
    const drawn = mazes.length > 1 ? Random.seeded(seed, "maze", 1).below(mazes.length) : 0;
    const origin = given ? { seed, maze: given, mazeIndex: -1 } : { seed, maze: mazes[drawn], mazeIndex: drawn };
    this.slots[index] = new Slot(this.shared, this.sheets[index], this.masks[index], origin);
    this.writeFigures(index, this.slots[index]);
  }

  /** The maze, if an observation has room for it. */
  private fitting(data: MazeData): Maze | null {
    const { game, options } = this.settings;
    const { rules, learning, encoding } = this.shared;
    const { board } = this.layout;
    const maze = mazeFor(game, data);
    const start = rules.start({ maze, options, seed: DEFAULT_SEED });
    const { width, height } = learning.boardOf(start);
    if (width <= board.width && height <= board.height && encoding.hasRoomFor?.(start) !== false) return maze;
    const advice = "Make the environment with a list of mazes that has it, and there will be.";
    throw new InputError("bad-option", `There is no room for that maze in this environment's observations. ${advice}`);
  }

  private slotAt(index: number): Slot {
    const slot = this.slots[index];
    if (slot) return slot;
    throw new InputError("no-game", "There is no such game yet: call reset() first.");
  }

  private checkStarted(): void {
    if (this.slots.length === 0) throw new InputError("no-game", "There is no game yet: call reset() first.");
  }

  private checkActions(actions: ArrayLike<number>): void {
    const { actionCount, count } = this.layout;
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

  /** In the order of FIGURES. */
  private writeFigures(index: number, slot: Slot): void {
    const { figures } = this.memory;
    const { count } = this.settings;
    const { score, tick, status, isOver } = slot.episode;
    const hasEnded = status !== "playing";
    figures[index] = slot.reward;
    figures[index + count] = score;
    figures[index + 2 * count] = tick;
    figures[index + 3 * count] = slot.seed;
    figures[index + 4 * count] = slot.mazeIndex;
    figures[index + 5 * count] = slot.shownSeat;
    figures[index + 6 * count] = isOver && hasEnded ? 1 : 0;
    figures[index + 7 * count] = (isOver && !hasEnded) || slot.isOutOfSteps ? 1 : 0;
    figures[index + 8 * count] = slot.wasIllegal ? 1 : 0;
    figures[index + 9 * count] = status === "won" ? 1 : 0;
  }

  private report(): MemoryCopy {
    return this.memory.shared ? NO_BYTES : this.memory.bytes;
  }
}

/** Not the next whole number, which the game beside it has just played. */
function seedAfter(seed: number): number {
  const random = Random.seeded(seed, "maze");
  return random.below(2 ** 21) * 2 ** 32 + random.below(2 ** 32);
}
