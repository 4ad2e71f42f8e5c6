/** The games whose ghosts are in plain sight. */
import { HEADINGS, STEP_X, STEP_Y } from "../../core/directions.ts";
import type { Game, GameState } from "../../core/game.ts";
import { type Maze, NO_FOOD } from "../../core/maze.ts";
import type { Stage } from "../../core/stage.ts";
import { clamp, tileAt } from "../../core/tiles.ts";
import { HARDEST_LEVEL } from "../../games/arcade/levels.ts";
import { STARTING_LIVES } from "../../games/chase/chase.ts";
import type { Move } from "../../games/chase/moves.ts";
import { sketchScene } from "../pictures/sketch.ts";
import type { Cast, ChaseReader, Piece } from "./cast.ts";
import { type Encoding, type Learning, most, prefixed, type Wanted } from "./learning.ts";
import { drawFood, drawWalls, followFood, MOVES, markMoves } from "./maze-parts.ts";
import type { Sheet } from "./sheet.ts";

type InMaze = GameState & { readonly maze: Maze };

/** Arcade gives one extra. */
const MAX_LIVES = STARTING_LIVES + 1;

export function chaseLearning<State extends InMaze>(
  game: Pick<Game<State, Move>, "readAction" | "legalActions"> & { readonly stage: Stage<State> },
  reader: ChaseReader<State>,
): Learning<State, Move> {
  const { stage, legalActions } = game;
  return {
    boardOf: ({ maze }) => maze,
    actionCount: () => MOVES.filter((move) => game.readAction(move) !== null).length,
    actionAt: (_, index) => MOVES[index],
    markLegal: (state, _, mask) => markMoves(legalActions(state), mask),
    planes: (wanted) => planes(reader, wanted),
    features: (wanted) => features(reader, wanted),
    sketch(state) {
      const { lives, fright } = reader.castOf(state);
      return sketchScene(stage.scene(state), [lives / MAX_LIVES, fright]);
    },
  };
}

/** A heading shows as the tile behind its actor. */
const PLANES = ["walls", "dots", "pellets", "player", "ghosts", "frightened", "behind", "fruit"];
const EXTRA_PLANES = [...prefixed("ghost", ["red", "pink", "cyan", "orange"]), "eaten", "lives", "level", "fright"];
const [WALLS, DOTS, , PLAYER, GHOSTS, FRIGHTENED, BEHIND, FRUIT] = PLANES.keys();
const [FIRST_COSTUME, , , , EATEN, LIVES, LEVEL, FRIGHT] = EXTRA_PLANES.map((_, index) => PLANES.length + index);

function planes<State extends InMaze>({ castOf, foodOf }: ChaseReader<State>, wanted: Wanted<State>): Encoding<State> {
  const { hasExtraPlanes } = wanted;
  return {
    names: hasExtraPlanes ? [...PLANES, ...EXTRA_PLANES] : PLANES,
    cells: hasExtraPlanes ? "float32" : "uint8",
    begin(state, sheet) {
      drawWalls(sheet, WALLS, state.maze);
      drawFood(sheet, DOTS, state.maze, foodOf(state));
    },
    hear: (event, _, sheet) => followFood(sheet, DOTS, event),
    write(state, _, sheet) {
      const cast = castOf(state);
      const { maze } = state;
      markActor(sheet, maze, PLAYER, cast.player);
      for (let index = 0; index < cast.ghostCount; index++) {
        const ghost = cast.ghosts[index];
        if (!ghost.isEaten) markActor(sheet, maze, ghost.isFrightened ? FRIGHTENED : GHOSTS, ghost);
      }
      if (cast.fruit) sheet.mark(FRUIT, cast.fruit.x, cast.fruit.y);
      if (hasExtraPlanes) writeExtraPlanes(sheet, maze, cast);
    },
  };
}

function markActor(sheet: Sheet, { width, height }: Maze, plane: number, actor: Piece): void {
  const x = nearest(actor.x, width);
  const y = nearest(actor.y, height);
  sheet.mark(plane, x, y);
  sheet.mark(BEHIND, wrapped(x - STEP_X[actor.way], width), wrapped(y - STEP_Y[actor.way], height));
}

function writeExtraPlanes(sheet: Sheet, maze: Maze, cast: Cast): void {
  for (let index = 0; index < cast.ghostCount; index++) {
    const ghost = cast.ghosts[index];
    const x = nearest(ghost.x, maze.width);
    const y = nearest(ghost.y, maze.height);
    sheet.mark(FIRST_COSTUME + ghost.costume, x, y);
    if (ghost.isEaten) sheet.mark(EATEN, x, y);
  }
  sheet.fill(LIVES, cast.lives / MAX_LIVES);
  sheet.fill(LEVEL, levelShare(cast));
  sheet.fill(FRIGHT, cast.fright);
}

function levelShare({ level }: Cast): number {
  return Math.min(level, HARDEST_LEVEL) / HARDEST_LEVEL;
}

/** The nearest column or row to a position, which may be in a tunnel. Halves round upward. */
function nearest(position: number, span: number): number {
  return wrapped(Math.floor(position + 0.5), span);
}

function wrapped(place: number, span: number): number {
  if (place < 0) return place + span;
  return place < span ? place : place - span;
}

const FEATURES = [
  ...prefixed("player", ["x", "y", ...HEADINGS]),
  ...prefixed("open", HEADINGS),
  ...["dots left", "lives", "level", "fright", "fruit"],
];
const GHOST_FEATURES = ["dx", "dy", ...HEADINGS, "dangerous", "frightened", "scatters"];

/** By tile, the place of its food in reading order. */
function rankFood(food: Uint8Array): Int32Array {
  let count = 0;
  return Int32Array.from(food, (kind) => (kind === NO_FOOD ? -1 : count++));
}

function features<State extends InMaze>(
  { castOf, foodOf }: ChaseReader<State>,
  { starts }: Wanted<State>,
): Encoding<State> {
  const ghostsIn = (start: State): number => castOf(start).ghostCount;
  const foodIn = (start: State): number => foodOf(start).filter((kind) => kind !== NO_FOOD).length;
  // A game may start with food that its maze does not show, so the ranks are those of the first start on each maze.
  const ranksByMaze = new WeakMap<Maze, Int32Array>();
  const ghostRoom = most(starts, ghostsIn);
  const foodRoom = most(starts, foodIn);
  const ofActors = [...FEATURES];
  for (let ghost = 0; ghost < ghostRoom; ghost++) ofActors.push(...prefixed(`ghost ${ghost}`, GHOST_FEATURES));
  const firstFood = ofActors.length;

  return {
    names: [...ofActors, ...Array.from({ length: foodRoom }, (_, rank) => `food ${rank}`)],
    cells: "float32",
    hasRoomFor: (start) => ghostsIn(start) <= ghostRoom && foodIn(start) <= foodRoom,
    begin(state, sheet) {
      const food = foodOf(state);
      const ranks = ranksByMaze.get(state.maze) ?? rankFood(food);
      ranksByMaze.set(state.maze, ranks);
      for (let tile = 0; tile < food.length; tile++) {
        if (food[tile] !== NO_FOOD) sheet.cells[firstFood + ranks[tile]] = 1;
      }
    },
    hear({ type, x, y }, { maze }, sheet) {
      if (type === "level-cleared") sheet.clear();
      if (type !== "dot" && type !== "pellet") return;
      const ranks = ranksByMaze.get(maze) as Int32Array;
      sheet.cells[firstFood + ranks[tileAt(maze, x, y)]] = 0;
    },
    write: (state, _, sheet) => writeFeatures(sheet, state.maze, castOf(state)),
  };
}

/** In the order of FEATURES and GHOST_FEATURES. */
function writeFeatures(sheet: Sheet, maze: Maze, cast: Cast): void {
  const { width, height } = maze;
  const { player } = cast;
  sheet.push(player.x / width);
  sheet.push(player.y / height);
  sheet.pushChoice(player.way, HEADINGS.length);
  sheet.pushBits(maze.exits[tileAt(maze, nearest(player.x, width), nearest(player.y, height))], HEADINGS.length);
  sheet.push(Math.min(1, cast.dotsLeft / (maze.dots + maze.pellets || 1)));
  sheet.push(cast.lives / MAX_LIVES);
  sheet.push(levelShare(cast));
  sheet.push(cast.fright);
  sheet.push(cast.fruit ? 1 : 0);
  for (let index = 0; index < cast.ghostCount; index++) {
    const ghost = cast.ghosts[index];
    sheet.push(clamp((ghost.x - player.x) / width, -1, 1));
    sheet.push(clamp((ghost.y - player.y) / height, -1, 1));
    sheet.pushChoice(ghost.way, HEADINGS.length);
    sheet.push(ghost.isFrightened || ghost.isEaten ? 0 : 1);
    sheet.push(ghost.isFrightened ? 1 : 0);
    sheet.push(ghost.scatters ? 1 : 0);
  }
}
