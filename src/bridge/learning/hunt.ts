/**
 * Hunt as a Python learning environment: numbers its actions, and encodes what the player knows as planes (grids of
 * numbers), as a flat list of features or as a picture.
 */
import { HEADINGS, STEP_X, STEP_Y } from "../../core/directions.ts";
import { type Maze, oncePerMaze } from "../../core/maze.ts";
import { GHOST_COLORS, LAMP, READING_COLORS } from "../../core/palette.ts";
import { columnOf, manhattan, pointOf, rowOf, type Tile } from "../../core/tiles.ts";
import { actionsFrom, BUST_OFFSETS, type HuntAction, WAIT, writeAction } from "../../games/hunt/actions.ts";
import { hunt } from "../../games/hunt/index.ts";
import { ALLOWANCES, type HuntOptions } from "../../games/hunt/options.ts";
import { GHOST_NAMES, type HuntState, isAtLarge, startState } from "../../games/hunt/state.ts";
import type { Clue } from "../../games/hunt/trackers/tracker.ts";
import type { Reading } from "../../inference/readings.ts";
import { ARROWS, arrowAt, COLORS, colorBandAt, SONAR_REACH } from "../../inference/sensors.ts";
import type { Figure, Glow, Sketch } from "../pictures/sketch.ts";
import { ghostSprite, lampSprite, readingSprite } from "../pictures/sprites.ts";
import { type Encoding, type Learning, most, prefixed, type Wanted } from "./learning.ts";
import { drawWalls } from "./maze-parts.ts";
import { pushReading, READING_NAMES } from "./readings.ts";
import type { Sheet } from "./sheet.ts";

/** The actions that come before the busts. */
const STEPS: readonly HuntAction[] = [...HEADINGS.map((heading) => ({ type: "move", heading }) as const), WAIT];
const ACTION_COUNT = STEPS.length + BUST_OFFSETS.length;

export const huntLearning: Learning<HuntState, HuntAction> = {
  withoutBeliefs: {
    ...hunt,
    start: ({ maze, options, seed }) => startState(maze ?? hunt.ownMaze, options as HuntOptions, seed, false),
  },
  boardOf: ({ field }) => field.maze,
  actionCount: () => ACTION_COUNT,
  actionAt: ({ field, player }, index) => actionFrom(field.maze, player.tile, index),
  markLegal(state, _, mask) {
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

function clueAbout({ report }: HuntState, ghost: number): Clue | null {
  return report?.clues[ghost] ?? null;
}

function hasTouched(clue: Clue | null): boolean {
  return clue !== null && (clue.touchedBeforeMoving || clue.touchedAfterMoving);
}

function sonarShare({ width, height }: Maze, reading: Reading | undefined): number {
  return (reading?.sonar ?? 0) / (width + height + SONAR_REACH);
}

const WALLS = 0;
const PLAYER = 1;
const BEHIND = 2;
const FIRST_BELIEF = 3;
const READING_PLANES = ["color", "direction", "sonar", "touched"];

function planes({ starts: [start], showsBeliefs, hasExtraPlanes }: Wanted<HuntState>): Encoding<HuntState> {
  const showsReadings = hasExtraPlanes || !showsBeliefs;
  const beliefs = showsBeliefs ? prefixed("belief", GHOST_NAMES) : [];
  const names = ["walls", "player", "behind", ...beliefs, "lives", "busts", "turns"];
  const lives = names.indexOf("lives");
  const firstReading = names.length;
  if (showsReadings) names.push(...GHOST_NAMES.flatMap((ghost) => READING_PLANES.map((kind) => `${kind} ${ghost}`)));

  return {
    names,
    cells: "float32",
    begin: ({ field }, sheet) => drawWalls(sheet, WALLS, field.maze),
    write(state, _, sheet) {
      const { maze, tiles } = state.field;
      const { x, y } = pointOf(maze, state.player.tile);
      const behindX = x - STEP_X[state.player.heading];
      const behindY = y - STEP_Y[state.player.heading];
      sheet.mark(PLAYER, x, y);
      if (behindX >= 0 && behindX < maze.width && behindY >= 0 && behindY < maze.height) {
        sheet.mark(BEHIND, behindX, behindY);
      }
      for (let ghost = 0; ghost < GHOST_NAMES.length; ghost++) {
        if (showsBeliefs) sheet.scatter(FIRST_BELIEF + ghost, maze, tiles, state.trackers[ghost]?.belief ?? null);
        if (showsReadings) drawClue(sheet, firstReading + ghost * READING_PLANES.length, state, ghost);
      }
      sheet.fill(lives, state.lives / start.lives);
      sheet.fill(lives + 1, state.busts / start.busts);
      sheet.fill(lives + 2, state.turnsLeft / start.turnsLeft);
    },
  };
}

/** A reading shows as the tiles on which it would be true, walls included. In the order of READING_PLANES. */
function drawClue(sheet: Sheet, firstPlane: number, state: HuntState, ghost: number): void {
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
      sheet.put(firstPlane, x, y, colorBandAt(dx, dy) === band ? 1 : 0);
      sheet.put(firstPlane + 1, x, y, arrowAt(dx, dy) === arrow ? 1 : 0);
      sheet.put(firstPlane + 2, x, y, manhattan(dx, dy) === distance ? 1 : 0);
    }
  }
  if (hasTouched(clue)) sheet.mark(firstPlane + 3, player.x, player.y);
}

function features({ starts, showsBeliefs }: Wanted<HuntState>): Encoding<HuntState> {
  const [start] = starts;
  const cellsIn = ({ field }: HuntState): number => (showsBeliefs ? field.tiles.length : 0);
  const cellRoom = most(starts, cellsIn);
  const beliefs = Array.from({ length: cellRoom }, (_, cell) => `belief ${cell}`);
  return {
    names: [
      ...prefixed("player", ["x", "y", ...HEADINGS]),
      ...prefixed("open", HEADINGS),
      ...["lives", "busts", "turns"],
      ...GHOST_NAMES.flatMap((ghost) => prefixed(ghost, ["at large", "touched", ...READING_NAMES, "sonar"])),
      ...GHOST_NAMES.flatMap((ghost) => prefixed(ghost, beliefs)),
    ],
    cells: "float32",
    hasRoomFor: (other) => cellsIn(other) <= cellRoom,
    write(state, _, sheet) {
      const { maze } = state.field;
      const { tile, heading } = state.player;
      sheet.push(columnOf(maze, tile) / maze.width);
      sheet.push(rowOf(maze, tile) / maze.height);
      sheet.pushChoice(heading, HEADINGS.length);
      sheet.pushBits(maze.exits[tile], HEADINGS.length);
      sheet.push(state.lives / start.lives);
      sheet.push(state.busts / start.busts);
      sheet.push(state.turnsLeft / start.turnsLeft);
      for (let ghost = 0; ghost < GHOST_NAMES.length; ghost++) {
        const clue = clueAbout(state, ghost);
        sheet.push(isAtLarge(state, ghost) ? 1 : 0);
        sheet.push(hasTouched(clue) ? 1 : 0);
        pushReading(sheet, clue?.reading ?? null);
        sheet.push(sonarShare(maze, clue?.reading));
      }
      if (showsBeliefs) for (const tracker of state.trackers) sheet.pushList(tracker?.belief ?? null, cellRoom);
    },
  };
}

/** What a full meter stands for. */
const MOST = ALLOWANCES.easy;

/** Along the bottom row, each ghost at large stands beside its latest reading. */
function sketch(state: HuntState, _seat: number, showsBeliefs: boolean): Sketch {
  const { field, player } = state;
  const { maze } = field;
  const glows: Glow[] = [];
  const figures: Figure[] = [];
  const meters = [state.lives / MOST.lives, state.busts / MOST.busts, state.turnsLeft / MOST.turns];
  for (const [ghost, tracker] of state.trackers.entries()) {
    const reading = clueAbout(state, ghost)?.reading;
    if (state.sensing.sensors.sonar) meters.push(sonarShare(maze, reading));
    if (!tracker) continue;
    const color = GHOST_COLORS[ghost];
    const x = 2 * ghost;
    const y = maze.height - 1;
    if (showsBeliefs) glows.push({ color, chances: tracker.belief, tiles: field.tiles });
    figures.push({ x, y, sprite: ghostSprite(color, ghost, player.heading), size: 0.6 });
    if (reading) {
      figures.push({
        x: x + 1,
        y,
        sprite: readingSprite(reading.color && READING_COLORS[reading.color], reading.direction),
      });
    }
  }
  figures.push({ ...pointOf(maze, player.tile), sprite: lampSprite(LAMP, player.heading) });
  return { board: maze, maze, glows, figures, meters };
}
