/**
 * Hunt as a Python learning environment: numbers its actions, and encodes what the player knows as planes (grids of
 * numbers), as a flat list of features or as a picture.
 *
 * In this game hidden ghosts move through a maze, and the player "busts" a nearby tile to catch one. On each turn there
 * is a clue about each ghost: a sensor reading, and whether it touched the player. A ghost's tracker holds the belief,
 * which is the probability of each tile where it may be. The state's `field` holds the maze and lists the tiles on
 * which a ghost can stand. A cell is an index in that list.
 */
import { HEADINGS, STEP_X, STEP_Y } from "../../core/directions.ts";
import { type Maze, oncePerMaze } from "../../core/maze.ts";
import { GHOST_COLORS, LAMP, READING_COLORS } from "../../core/palette.ts";
import { columnOf, manhattan, pointOf, rowOf, type Tile } from "../../core/tiles.ts";
import { actionsFrom, BUST_OFFSETS, type HuntAction, WAIT, writeAction } from "../../games/hunt/actions.ts";
import { hunt } from "../../games/hunt/index.ts";
import { ALLOWANCES, type HuntOptions } from "../../games/hunt/options.ts";
import { GHOST_NAMES, type HuntState, isAtLarge, startState } from "../../games/hunt/state.ts";
import type { GhostClue } from "../../games/hunt/trackers/tracker.ts";
import type { Reading } from "../../inference/readings.ts";
import { ARROWS, arrowAt, COLORS, colorBandAt, MAX_SONAR_ERROR } from "../../inference/sensors.ts";
import type { BeliefGlow, PlacedSprite, Sketch } from "../pictures/sketch.ts";
import { ghostSprite, lampSprite, readingSprite } from "../pictures/sprites.ts";
import { type Encoding, type EncodingOptions, type EnvironmentAdapter, maxOverStarts, prefixed } from "./adapter.ts";
import { writeWalls } from "./maze-parts.ts";
import type { ObservationBuffer } from "./observation-buffer.ts";
import { pushReading, READING_NAMES } from "./readings.ts";

/** The actions that come before the busts. */
const STEPS: readonly HuntAction[] = [...HEADINGS.map((heading) => ({ type: "move", heading }) as const), WAIT];
const ACTION_COUNT = STEPS.length + BUST_OFFSETS.length;

export const huntAdapter: EnvironmentAdapter<HuntState, HuntAction> = {
  // A version of the game that plays alike, and is faster because it tracks no beliefs.
  withoutBeliefs: {
    ...hunt,
    start({ maze, options, seed }) {
      const tracksGhosts = false;
      return startState(maze ?? hunt.ownMaze, options as HuntOptions, seed, tracksGhosts);
    },
  },
  boardOf: ({ field }) => field.maze,
  actionCount: () => ACTION_COUNT,
  actionAt: ({ field, player }, index) => actionFrom(field.maze, player.tile, index),
  markLegal(state, _seat, mask) {
    if (state.status === "playing") mask.set(maskFor(state));
    else mask.fill(0);
  },
  planes,
  features,
  sketch,
};

function actionFrom(maze: Maze, tile: Tile, index: number): HuntAction {
  if (index < STEPS.length) return STEPS[index];
  const offset = BUST_OFFSETS[index - STEPS.length];
  return { type: "bust", x: columnOf(maze, tile) + offset.x, y: rowOf(maze, tile) + offset.y };
}

/** What is legal depends on the player's tile alone. */
const masksByTile = oncePerMaze(() => new Map<Tile, Uint8Array>());

function maskFor({ field, player: { tile } }: HuntState): Uint8Array {
  const masks = masksByTile(field.maze);
  const known = masks.get(tile);
  if (known) return known;
  const legal = new Set(actionsFrom(field, tile).map(writeAction));
  const isLegal = (index: number): boolean => legal.has(writeAction(actionFrom(field.maze, tile, index)));
  const mask = new Uint8Array(ACTION_COUNT).map((_, index) => Number(isLegal(index)));
  masks.set(tile, mask);
  return mask;
}

function clueAbout({ report }: HuntState, ghost: number): GhostClue | null {
  return report?.clues[ghost] ?? null;
}

function hasTouched(clue: GhostClue | null): boolean {
  return clue !== null && (clue.touchedBeforeMoving || clue.touchedAfterMoving);
}

/** The sonar's noisy distance to a ghost, as a share of the largest that it can report. */
function sonarShare({ width, height }: Maze, reading: Reading | undefined): number {
  return (reading?.sonar ?? 0) / (width + height + MAX_SONAR_ERROR);
}

// The index of each plane in an observation. "behind" marks the tile behind the player, to show the heading.
const WALLS = 0;
const PLAYER = 1;
const BEHIND = 2;
const FIRST_BELIEF = 3;
const READING_PLANES = ["color", "direction", "sonar", "touched"];

/**
 * The observation as planes. `start` is a new game, and the lives, busts and turns left are given as shares of those in
 * it. `writeInitial` writes what never changes, and `write` writes the rest after each step.
 */
function planes({ starts: [start], showsBeliefs, hasExtraPlanes }: EncodingOptions<HuntState>): Encoding<HuntState> {
  const showsReadings = hasExtraPlanes || !showsBeliefs;
  const beliefs = showsBeliefs ? prefixed("belief", GHOST_NAMES) : [];
  const names = ["walls", "player", "behind", ...beliefs, "lives", "busts", "turns"];
  const livesPlane = names.indexOf("lives");
  const bustsPlane = names.indexOf("busts");
  const turnsPlane = names.indexOf("turns");
  const firstReading = names.length;
  if (showsReadings) names.push(...GHOST_NAMES.flatMap((ghost) => READING_PLANES.map((kind) => `${kind} ${ghost}`)));

  return {
    names,
    cellType: "float32",
    writeInitial: ({ field }, buffer) => writeWalls(buffer, WALLS, field.maze),
    write(state, _seat, buffer) {
      const { maze, tiles } = state.field;
      const { x, y } = pointOf(maze, state.player.tile);
      const behindX = x - STEP_X[state.player.heading];
      const behindY = y - STEP_Y[state.player.heading];
      // A mark is a 1 that lasts for this step only.
      buffer.markForStep(PLAYER, x, y);
      if (behindX >= 0 && behindX < maze.width && behindY >= 0 && behindY < maze.height) {
        buffer.markForStep(BEHIND, behindX, behindY);
      }
      for (let ghost = 0; ghost < GHOST_NAMES.length; ghost++) {
        if (showsBeliefs) buffer.scatter(FIRST_BELIEF + ghost, maze, tiles, state.trackers[ghost]?.belief ?? null);
        if (showsReadings) writeClue(buffer, firstReading + ghost * READING_PLANES.length, state, ghost);
      }
      buffer.fillPlane(livesPlane, state.lives / start.lives);
      buffer.fillPlane(bustsPlane, state.busts / start.busts);
      buffer.fillPlane(turnsPlane, state.turnsLeft / start.turnsLeft);
    },
  };
}

/** Writes the `READING_PLANES` of a ghost. A reading shows as the tiles on which it would be true, walls included. */
function writeClue(buffer: ObservationBuffer, firstPlane: number, state: HuntState, ghost: number): void {
  const { maze } = state.field;
  const player = pointOf(maze, state.player.tile);
  const clue = clueAbout(state, ghost);
  const band = clue?.reading.color ? COLORS.indexOf(clue.reading.color) : -1;
  const arrow = clue?.reading.direction ? ARROWS.indexOf(clue.reading.direction) : -1;
  const distance = clue?.reading.sonar ?? -1;
  for (let y = 0; y < maze.height; y++) {
    for (let x = 0; x < maze.width; x++) {
      const dx = x - player.x;
      const dy = y - player.y;
      buffer.set(firstPlane, x, y, colorBandAt(dx, dy) === band ? 1 : 0);
      buffer.set(firstPlane + 1, x, y, arrowAt(dx, dy) === arrow ? 1 : 0);
      buffer.set(firstPlane + 2, x, y, manhattan(dx, dy) === distance ? 1 : 0);
    }
  }
  if (hasTouched(clue)) buffer.markForStep(firstPlane + 3, player.x, player.y);
}

/** The observation as a flat list. `starts` has a new game on each maze, and the list has room for the largest. */
function features({ starts, showsBeliefs }: EncodingOptions<HuntState>): Encoding<HuntState> {
  const [start] = starts;
  const cellsIn = ({ field }: HuntState): number => (showsBeliefs ? field.tiles.length : 0);
  const maxCells = maxOverStarts(starts, cellsIn);
  const beliefs = Array.from({ length: maxCells }, (_, cell) => `belief ${cell}`);
  return {
    names: [
      ...prefixed("player", ["x", "y", ...HEADINGS]),
      // The "open" features say which ways lead out of the player's tile.
      ...prefixed("open", HEADINGS),
      ...["lives", "busts", "turns"],
      ...GHOST_NAMES.flatMap((ghost) => prefixed(ghost, ["at large", "touched", ...READING_NAMES, "sonar"])),
      ...GHOST_NAMES.flatMap((ghost) => prefixed(ghost, beliefs)),
    ],
    cellType: "float32",
    hasRoomFor: (other) => cellsIn(other) <= maxCells,
    write(state, _seat, buffer) {
      const { maze } = state.field;
      const { tile, heading } = state.player;
      buffer.push(columnOf(maze, tile) / maze.width);
      buffer.push(rowOf(maze, tile) / maze.height);
      buffer.pushOneHot(heading, HEADINGS.length);
      buffer.pushBits(maze.exits[tile], HEADINGS.length);
      buffer.push(state.lives / start.lives);
      buffer.push(state.busts / start.busts);
      buffer.push(state.turnsLeft / start.turnsLeft);
      for (let ghost = 0; ghost < GHOST_NAMES.length; ghost++) {
        const clue = clueAbout(state, ghost);
        buffer.push(isAtLarge(state, ghost) ? 1 : 0);
        buffer.push(hasTouched(clue) ? 1 : 0);
        pushReading(buffer, clue?.reading ?? null);
        buffer.push(sonarShare(maze, clue?.reading));
      }
      if (showsBeliefs) for (const tracker of state.trackers) buffer.pushList(tracker?.belief ?? null, maxCells);
    },
  };
}

/** A full bar in the picture stands for the lives, busts or turns of an easy game, which allows the most. */
const FULL_METERS = ALLOWANCES.easy;

/** Lists what to paint. Along the bottom row, each ghost that is not yet caught stands beside its latest reading. */
function sketch(state: HuntState, _seat: number, showsBeliefs: boolean): Sketch {
  const { field, player } = state;
  const { maze } = field;
  const glows: BeliefGlow[] = [];
  const sprites: PlacedSprite[] = [];
  const meters = [
    state.lives / FULL_METERS.lives,
    state.busts / FULL_METERS.busts,
    state.turnsLeft / FULL_METERS.turns,
  ];
  for (const [ghost, tracker] of state.trackers.entries()) {
    const reading = clueAbout(state, ghost)?.reading;
    if (state.sensing.sensors.sonar) meters.push(sonarShare(maze, reading));
    if (!tracker) continue;
    const color = GHOST_COLORS[ghost];
    const x = 2 * ghost;
    const y = maze.height - 1;
    if (showsBeliefs) glows.push({ color, chances: tracker.belief, tiles: field.tiles });
    sprites.push({ x, y, sprite: ghostSprite(color, ghost, player.heading), size: 0.6 });
    if (reading) {
      sprites.push({
        x: x + 1,
        y,
        sprite: readingSprite(reading.color && READING_COLORS[reading.color], reading.direction),
      });
    }
  }
  sprites.push({ ...pointOf(maze, player.tile), sprite: lampSprite(LAMP, player.heading) });
  return { board: maze, maze, glows, sprites, meters };
}
