/**
 * The "chases" (the games of eating dots among visible ghosts) as Python learning environments: numbers their actions,
 * and encodes a position as planes (grids of numbers), as a flat list of features or as a picture.
 *
 * A ghost's `costume` is the index of its color. Fright is the time in which ghosts can be eaten, after a pellet, and
 * `fright` is the share of it that is left. A ghost `scatters` when it heads for its own corner instead of chasing. An
 * actor is the player or a ghost.
 */
import { HEADINGS, STEP_X, STEP_Y } from "../../core/directions.ts";
import type { Game, GameState } from "../../core/game.ts";
import { type Maze, NO_FOOD } from "../../core/maze.ts";
import type { Stage } from "../../core/stage.ts";
import { clamp, tileAt } from "../../core/tiles.ts";
import { HARDEST_LEVEL } from "../../games/arcade/levels.ts";
import { STARTING_LIVES } from "../../games/chase/chase.ts";
import type { Move } from "../../games/chase/moves.ts";
import { sketchScene } from "../pictures/sketch.ts";
import { type Encoding, type EncodingOptions, type EnvironmentAdapter, maxOverStarts, prefixed } from "./adapter.ts";
import type { ActorPosition, ChasePosition, ChaseReader } from "./chase-readers.ts";
import { MOVES_BY_NUMBER, markLegalMoves, updateFood, writeFood, writeWalls } from "./maze-parts.ts";
import type { ObservationBuffer } from "./observation-buffer.ts";

type MazeState = GameState & { readonly maze: Maze };

/** The game Arcade awards one extra life. */
const MAX_LIVES = STARTING_LIVES + 1;

export function chaseAdapter<State extends MazeState>(
  game: Pick<Game<State, Move>, "readAction" | "legalActions"> & { readonly stage: Stage<State> },
  reader: ChaseReader<State>,
): EnvironmentAdapter<State, Move> {
  const { stage, legalActions } = game;
  return {
    boardOf: ({ maze }) => maze,
    actionCount: () => MOVES_BY_NUMBER.filter((move) => game.readAction(move) !== null).length,
    actionAt: (_, index) => MOVES_BY_NUMBER[index],
    markLegal: (state, _seat, mask) => markLegalMoves(legalActions(state), mask),
    planes: (encodingOptions) => planes(reader, encodingOptions),
    features: (encodingOptions) => features(reader, encodingOptions),
    sketch(state) {
      const { lives, fright } = reader.positionOf(state);
      return sketchScene(stage.scene(state), [lives / MAX_LIVES, fright]);
    },
  };
}

/** The plane "behind" marks the tile behind each actor, which shows where the actor is heading. */
const PLANES = ["walls", "dots", "pellets", "player", "ghosts", "frightened", "behind", "fruit"];
const EXTRA_PLANES = [...prefixed("ghost", ["red", "pink", "cyan", "orange"]), "eaten", "lives", "level", "fright"];

// The index of each plane in an observation.
const ALL_PLANES = [...PLANES, ...EXTRA_PLANES];
const WALLS = ALL_PLANES.indexOf("walls");
const DOTS = ALL_PLANES.indexOf("dots");
const PLAYER = ALL_PLANES.indexOf("player");
const GHOSTS = ALL_PLANES.indexOf("ghosts");
const FRIGHTENED = ALL_PLANES.indexOf("frightened");
const BEHIND = ALL_PLANES.indexOf("behind");
const FRUIT = ALL_PLANES.indexOf("fruit");
const FIRST_GHOST_COLOR = ALL_PLANES.indexOf("ghost red");
const EATEN = ALL_PLANES.indexOf("eaten");
const LIVES = ALL_PLANES.indexOf("lives");
const LEVEL = ALL_PLANES.indexOf("level");
const FRIGHT = ALL_PLANES.indexOf("fright");

function planes<State extends MazeState>(
  { positionOf, foodOf }: ChaseReader<State>,
  encodingOptions: EncodingOptions<State>,
): Encoding<State> {
  const { hasExtraPlanes } = encodingOptions;
  return {
    names: hasExtraPlanes ? ALL_PLANES : PLANES,
    cellType: hasExtraPlanes ? "float32" : "uint8",
    writeInitial(state, buffer) {
      writeWalls(buffer, WALLS, state.maze);
      writeFood(buffer, DOTS, state.maze, foodOf(state));
    },
    onEvent: (event, _state, buffer) => updateFood(buffer, DOTS, event),
    write(state, _seat, buffer) {
      const position = positionOf(state);
      const { maze } = state;
      markActor(buffer, maze, PLAYER, position.player);
      for (let index = 0; index < position.ghostCount; index++) {
        const ghost = position.ghosts[index];
        if (!ghost.isEaten) markActor(buffer, maze, ghost.isFrightened ? FRIGHTENED : GHOSTS, ghost);
      }
      if (position.fruit) buffer.markForStep(FRUIT, position.fruit.x, position.fruit.y);
      if (hasExtraPlanes) writeExtraPlanes(buffer, maze, position);
    },
  };
}

/** A mark is a 1 in a plane, and lasts for this step only. */
function markActor(buffer: ObservationBuffer, { width, height }: Maze, plane: number, actor: ActorPosition): void {
  const x = nearestTile(actor.x, width);
  const y = nearestTile(actor.y, height);
  buffer.markForStep(plane, x, y);
  buffer.markForStep(BEHIND, wrapped(x - STEP_X[actor.direction], width), wrapped(y - STEP_Y[actor.direction], height));
}

function writeExtraPlanes(buffer: ObservationBuffer, maze: Maze, position: ChasePosition): void {
  for (let index = 0; index < position.ghostCount; index++) {
    const ghost = position.ghosts[index];
    const x = nearestTile(ghost.x, maze.width);
    const y = nearestTile(ghost.y, maze.height);
    buffer.markForStep(FIRST_GHOST_COLOR + ghost.costume, x, y);
    if (ghost.isEaten) buffer.markForStep(EATEN, x, y);
  }
  buffer.fillPlane(LIVES, position.lives / MAX_LIVES);
  buffer.fillPlane(LEVEL, levelShare(position));
  buffer.fillPlane(FRIGHT, position.fright);
}

function levelShare({ level }: ChasePosition): number {
  return Math.min(level, HARDEST_LEVEL) / HARDEST_LEVEL;
}

/** The nearest column or row to a position, which may be in a tunnel. Halves round upward. */
function nearestTile(position: number, span: number): number {
  return wrapped(Math.floor(position + 0.5), span);
}

/** Brings a column or row that is just off one edge of the maze back in at the other. */
function wrapped(place: number, span: number): number {
  if (place < 0) return place + span;
  return place < span ? place : place - span;
}

const FEATURES = [
  ...prefixed("player", ["x", "y", ...HEADINGS]),
  // The "open" features say which ways lead out of the player's tile.
  ...prefixed("open", HEADINGS),
  ...["dots left", "lives", "level", "fright", "fruit"],
];
const GHOST_FEATURES = ["dx", "dy", ...HEADINGS, "dangerous", "frightened", "scatters"];

/** Numbers the tiles that have food from 0, in reading order. That rank picks a tile's feature. Other tiles get −1. */
function rankFood(food: Uint8Array): Int32Array {
  let count = 0;
  return Int32Array.from(food, (kind) => (kind === NO_FOOD ? -1 : count++));
}

/** `starts` has a new game on each maze that will be played, so that the list can have room for any of them. */
function features<State extends MazeState>(
  { positionOf, foodOf }: ChaseReader<State>,
  { starts }: EncodingOptions<State>,
): Encoding<State> {
  const ghostsIn = (start: State): number => positionOf(start).ghostCount;
  const foodIn = (start: State): number => foodOf(start).filter((kind) => kind !== NO_FOOD).length;
  // A game may start with food that its maze does not show, so the ranks are those of the first start on each maze.
  const ranksByMaze = new WeakMap<Maze, Int32Array>();
  const maxGhosts = maxOverStarts(starts, ghostsIn);
  const maxFood = maxOverStarts(starts, foodIn);
  const actorNames = [...FEATURES];
  for (let ghost = 0; ghost < maxGhosts; ghost++) actorNames.push(...prefixed(`ghost ${ghost}`, GHOST_FEATURES));
  const firstFood = actorNames.length;

  return {
    names: [...actorNames, ...Array.from({ length: maxFood }, (_, rank) => `food ${rank}`)],
    cellType: "float32",
    hasRoomFor: (start) => ghostsIn(start) <= maxGhosts && foodIn(start) <= maxFood,
    writeInitial(state, buffer) {
      const food = foodOf(state);
      const ranks = ranksByMaze.get(state.maze) ?? rankFood(food);
      ranksByMaze.set(state.maze, ranks);
      for (let tile = 0; tile < food.length; tile++) {
        if (food[tile] !== NO_FOOD) buffer.cells[firstFood + ranks[tile]] = 1;
      }
    },
    onEvent({ type, x, y }, { maze }, buffer) {
      if (type === "level-cleared") buffer.clear();
      if (type !== "dot" && type !== "pellet") return;
      const ranks = ranksByMaze.get(maze) as Int32Array;
      buffer.cells[firstFood + ranks[tileAt(maze, x, y)]] = 0;
    },
    write: (state, _seat, buffer) => writeFeatures(buffer, state.maze, positionOf(state)),
  };
}

/** Writes the features in the order of `FEATURES`, and then of `GHOST_FEATURES` for each ghost. */
function writeFeatures(buffer: ObservationBuffer, maze: Maze, position: ChasePosition): void {
  const { width, height } = maze;
  const { player } = position;
  buffer.push(player.x / width);
  buffer.push(player.y / height);
  buffer.pushOneHot(player.direction, HEADINGS.length);
  buffer.pushBits(
    maze.exits[tileAt(maze, nearestTile(player.x, width), nearestTile(player.y, height))],
    HEADINGS.length,
  );
  buffer.push(Math.min(1, position.dotsLeft / (maze.dots + maze.pellets || 1)));
  buffer.push(position.lives / MAX_LIVES);
  buffer.push(levelShare(position));
  buffer.push(position.fright);
  buffer.push(position.fruit ? 1 : 0);
  for (let index = 0; index < position.ghostCount; index++) {
    const ghost = position.ghosts[index];
    buffer.push(clamp((ghost.x - player.x) / width, -1, 1));
    buffer.push(clamp((ghost.y - player.y) / height, -1, 1));
    buffer.pushOneHot(ghost.direction, HEADINGS.length);
    buffer.push(ghost.isFrightened || ghost.isEaten ? 0 : 1);
    buffer.push(ghost.isFrightened ? 1 : 0);
    buffer.push(ghost.scatters ? 1 : 0);
  }
}
