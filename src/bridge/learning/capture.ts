/**
 * Capture as a Python learning environment: numbers its actions, and encodes what a player knows as planes (grids of
 * numbers), as a flat list of features or as a picture.
 *
 * In Capture, two teams of two runners carry dots from the other half of the maze and bank them at home. Each runner
 * has a seat, from 0 to 3. A runner is a guard in its own half and a raider in the other. The runners are named from
 * the point of view of the seat that observes, so one policy can play all four. A pellet scares the rivals for
 * some moves, and a raider that is caught spills the dots that it is `carrying`.
 */
import { DOWN, HEADINGS } from "../../core/directions.ts";
import { NO_FOOD } from "../../core/maze.ts";
import { FRIGHT_BLUE, TEAM_COLORS } from "../../core/palette.ts";
import type { Seat } from "../../core/seats.ts";
import { columnOf, pointOf, rowOf, tileAt } from "../../core/tiles.ts";
import { beliefOf } from "../../games/capture/beliefs.ts";
import { inSight, SONAR_NOISE } from "../../games/capture/sensing.ts";
import { type CaptureState, isRaider } from "../../games/capture/state.ts";
import { SCARED_MOVES } from "../../games/capture/tick.ts";
import { legalActions } from "../../games/capture/view.ts";
import type { Move } from "../../games/chase/moves.ts";
import { indexInTeam, otherTeam, RUNNERS, sideOf, teamOfSeat } from "../../maze/teams.ts";
import type { BeliefGlow, PlacedSprite, Sketch } from "../pictures/sketch.ts";
import { ghostSprite, lampSprite, POINTER_SPRITE } from "../pictures/sprites.ts";
import { type Encoding, type EncodingOptions, type EnvironmentAdapter, maxOverStarts, prefixed } from "./adapter.ts";
import { MOVES_BY_NUMBER, markLegalMoves, updateFood, writeFood, writeWalls } from "./maze-parts.ts";
import type { ObservationBuffer } from "./observation-buffer.ts";

export const captureAdapter: EnvironmentAdapter<CaptureState, Move> = {
  boardOf: ({ maze }) => maze,
  actionCount: () => MOVES_BY_NUMBER.length,
  actionAt: (_, index) => MOVES_BY_NUMBER[index],
  markLegal: (state, seat, mask) => markLegalMoves(legalActions(state, seat), mask),
  planes,
  features,
  sketch,
};

/** The runners in the order of their moves, starting with the one that observes. "next" and "last" are rivals. */
const RUNNER_NAMES = ["player", "next", "teammate", "last"];
/** "ticks" is the time left in the game. */
const SCOREBOARD = ["banked ours", "banked theirs", "ticks"];

function shareOfDots({ maze }: CaptureState, count: number): number {
  return count / Math.max(1, maze.dots);
}

/** The values of `SCOREBOARD`, each as a share from 0 to 1. */
function scoreboard(state: CaptureState, team: number): number[] {
  const { banked, length, tick } = state;
  return [shareOfDots(state, banked[team]), shareOfDots(state, banked[otherTeam(team)]), (length - tick) / length];
}

/** Whether a team can see a runner. The state's `trail` holds the runners' tiles and the latest sonar readings. */
function isSeen({ maze, trail }: CaptureState, team: number, seat: Seat): boolean {
  return inSight(maze, trail.tiles, team, trail.tiles[seat]);
}

/** Every second runner is a rival, whose plane holds a belief (a probability for each tile) in place of a position. */
function planesOfRunner(name: string, movesLater: number): string[] {
  const isRival = movesLater % 2 === 1;
  return [isRival ? `belief ${name}` : name, `carrying ${name}`, `scared ${name}`];
}

const PLANES_PER_RUNNER = 3;
const PLANES = ["walls", "home", "dots", "pellets", ...RUNNER_NAMES.flatMap(planesOfRunner), ...SCOREBOARD];
const WALLS = PLANES.indexOf("walls");
const HOME = PLANES.indexOf("home");
const DOTS = PLANES.indexOf("dots");
const FIRST_RUNNER = PLANES.indexOf("player");

function planes(): Encoding<CaptureState> {
  return {
    names: PLANES,
    cellType: "float32",
    writeInitial({ maze, food }, buffer) {
      writeWalls(buffer, WALLS, maze);
      writeFood(buffer, DOTS, maze, food);
    },
    onEvent: (event, _state, buffer) => updateFood(buffer, DOTS, event),
    write(state, seat, buffer) {
      const { maze } = state;
      const team = teamOfSeat(seat);
      // The plane that marks the team's own half changes only when the observing team does.
      if (buffer.needsRewrite(HOME, team)) {
        const isHomeByTile = maze.zones.map((_, tile) => Number(sideOf(maze, tile) === team));
        buffer.copyPlane(HOME, maze, isHomeByTile);
      }
      for (let movesLater = 0; movesLater < RUNNERS; movesLater++) {
        const runnerSeat = (seat + movesLater) % RUNNERS;
        const { tile, carrying, scaredMoves } = state.runners[runnerSeat];
        const plane = FIRST_RUNNER + movesLater * PLANES_PER_RUNNER;
        if (teamOfSeat(runnerSeat) === team) buffer.markForStep(plane, columnOf(maze, tile), rowOf(maze, tile));
        else buffer.copyPlane(plane, maze, beliefOf(state, team, runnerSeat));
        buffer.fillPlane(plane + 1, shareOfDots(state, carrying));
        buffer.fillPlane(plane + 2, scaredMoves / SCARED_MOVES);
      }
      for (const [index, value] of scoreboard(state, team).entries()) {
        buffer.fillPlane(PLANES.length - SCOREBOARD.length + index, value);
      }
    },
  };
}

const RUNNER_FEATURES = ["seen", "x", "y", "sonar", "raider", "carrying", "scared"];
const FEATURES = [
  "is blue",
  // The "open" features say which ways lead out of the player's tile.
  ...prefixed("open", HEADINGS),
  ...SCOREBOARD,
  ...RUNNER_NAMES.flatMap((name) => prefixed(name, RUNNER_FEATURES)),
];

/**
 * The features hold what a runner senses, and no beliefs. Dots can be dropped anywhere, so every tile has a feature.
 */
function features({ starts }: EncodingOptions<CaptureState>): Encoding<CaptureState> {
  const maxTiles = maxOverStarts(starts, ({ food }) => food.length);
  return {
    names: [...FEATURES, ...Array.from({ length: maxTiles }, (_, tile) => `food ${tile}`)],
    cellType: "float32",
    hasRoomFor: ({ food }) => food.length <= maxTiles,
    writeInitial({ food }, buffer) {
      for (let tile = 0; tile < food.length; tile++) {
        buffer.cells[FEATURES.length + tile] = Number(food[tile] !== NO_FOOD);
      }
    },
    onEvent({ type, x, y }, { maze }, buffer) {
      const cell = FEATURES.length + tileAt(maze, x, y);
      if (type === "dot" || type === "pellet") buffer.cells[cell] = 0;
      else if (type === "spill") buffer.cells[cell] = 1;
    },
    write(state, seat, buffer) {
      buffer.push(teamOfSeat(seat));
      buffer.pushBits(state.maze.exits[state.runners[seat].tile], HEADINGS.length);
      for (const value of scoreboard(state, teamOfSeat(seat))) buffer.push(value);
      for (let movesLater = 0; movesLater < RUNNERS; movesLater++)
        pushRunner(buffer, state, seat, (seat + movesLater) % RUNNERS);
    },
  };
}

/**
 * Writes `RUNNER_FEATURES` in order. Only the runner that is to move gets the sonar, a noisy distance to each rival.
 */
function pushRunner(buffer: ObservationBuffer, state: CaptureState, viewer: Seat, seat: Seat): void {
  const { maze } = state;
  const { tile, carrying, scaredMoves } = state.runners[seat];
  const isInSight = isSeen(state, teamOfSeat(viewer), seat);
  const isHeard = viewer === state.seat && teamOfSeat(seat) !== teamOfSeat(viewer);
  buffer.push(isInSight ? 1 : 0);
  buffer.push(isInSight ? columnOf(maze, tile) / maze.width : 0);
  buffer.push(isInSight ? rowOf(maze, tile) / maze.height : 0);
  buffer.push(isHeard ? state.trail.sonar[indexInTeam(seat)] / (maze.width + maze.height + SONAR_NOISE) : 0);
  buffer.push(isRaider(maze, seat, tile) ? 1 : 0);
  buffer.push(shareOfDots(state, carrying));
  buffer.push(scaredMoves / SCARED_MOVES);
}

/** A guard is drawn as a ghost, and a raider as a lamp. A rival's heading is not known, so it faces down. */
function sketch(state: CaptureState, viewer: Seat): Sketch {
  const { maze, food, runners } = state;
  const team = teamOfSeat(viewer);
  const glows: BeliefGlow[] = [];
  const sprites: PlacedSprite[] = [];
  for (const [seat, { tile, heading, scaredMoves }] of runners.entries()) {
    const color = TEAM_COLORS[teamOfSeat(seat)];
    if (!isSeen(state, team, seat)) {
      glows.push({ color, chances: beliefOf(state, team, seat) });
      continue;
    }
    const direction = teamOfSeat(seat) === team ? heading : DOWN;
    const guard = ghostSprite(scaredMoves > 0 ? FRIGHT_BLUE : color, seat, direction);
    sprites.push({ ...pointOf(maze, tile), sprite: isRaider(maze, seat, tile) ? lampSprite(color, direction) : guard });
  }
  sprites.push({ ...pointOf(maze, runners[viewer].tile), sprite: POINTER_SPRITE });
  // The meters are bars along the picture's top edge. Each glow shades the tiles where an unseen rival may be.
  const meters = [...scoreboard(state, team), shareOfDots(state, runners[viewer].carrying)];
  return { board: maze, maze, hasSides: true, food, glows, sprites, meters };
}
