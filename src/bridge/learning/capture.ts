/** The runners are named from the seat that looks, so one policy can play all four. */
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
import type { Figure, Glow, Sketch } from "../pictures/sketch.ts";
import { ghostSprite, lampSprite, POINTER_SPRITE } from "../pictures/sprites.ts";
import { type Encoding, type Learning, most, prefixed, type Wanted } from "./learning.ts";
import { drawFood, drawWalls, followFood, MOVES, markMoves } from "./maze-parts.ts";
import type { Sheet } from "./sheet.ts";

export const captureLearning: Learning<CaptureState, Move> = {
  boardOf: ({ maze }) => maze,
  actionCount: () => MOVES.length,
  actionAt: (_, index) => MOVES[index],
  markLegal: (state, seat, mask) => markMoves(legalActions(state, seat), mask),
  planes,
  features,
  sketch,
};

/** In the order in which they move. */
const RUNNER_NAMES = ["player", "next", "teammate", "last"];
const STANDING = ["banked ours", "banked theirs", "ticks"];

function shareOfDots({ maze }: CaptureState, count: number): number {
  return count / Math.max(1, maze.dots);
}

/** In the order of STANDING. */
function standing(state: CaptureState, team: number): number[] {
  const { banked, length, tick } = state;
  return [shareOfDots(state, banked[team]), shareOfDots(state, banked[otherTeam(team)]), (length - tick) / length];
}

function isSeen({ maze, trail }: CaptureState, team: number, seat: Seat): boolean {
  return inSight(maze, trail.tiles, team, trail.tiles[seat]);
}

const PLANES_A_RUNNER = 3;
const PLANES = [
  ...["walls", "home", "dots", "pellets"],
  ...RUNNER_NAMES.flatMap((name, later) => [later % 2 ? `belief ${name}` : name, `carrying ${name}`, `scared ${name}`]),
  ...STANDING,
];
const [WALLS, HOME, DOTS, , FIRST_RUNNER] = PLANES.keys();

function planes(): Encoding<CaptureState> {
  return {
    names: PLANES,
    cells: "float32",
    begin({ maze, food }, sheet) {
      drawWalls(sheet, WALLS, maze);
      drawFood(sheet, DOTS, maze, food);
    },
    hear: (event, _, sheet) => followFood(sheet, DOTS, event),
    write(state, seat, sheet) {
      const { maze } = state;
      const team = teamOfSeat(seat);
      if (sheet.changes(HOME, team))
        sheet.copy(
          HOME,
          maze,
          maze.zones.map((_, tile) => Number(sideOf(maze, tile) === team)),
        );
      for (let later = 0; later < RUNNERS; later++) {
        const each = (seat + later) % RUNNERS;
        const { tile, carrying, scaredMoves } = state.runners[each];
        const plane = FIRST_RUNNER + later * PLANES_A_RUNNER;
        if (teamOfSeat(each) === team) sheet.mark(plane, columnOf(maze, tile), rowOf(maze, tile));
        else sheet.copy(plane, maze, beliefOf(state, team, each));
        sheet.fill(plane + 1, shareOfDots(state, carrying));
        sheet.fill(plane + 2, scaredMoves / SCARED_MOVES);
      }
      for (const [index, value] of standing(state, team).entries()) {
        sheet.fill(PLANES.length - STANDING.length + index, value);
      }
    },
  };
}

const RUNNER_FEATURES = ["seen", "x", "y", "sonar", "raider", "carrying", "scared"];
const FEATURES = [
  "is blue",
  ...prefixed("open", HEADINGS),
  ...STANDING,
  ...RUNNER_NAMES.flatMap((name) => prefixed(name, RUNNER_FEATURES)),
];

/** These hold what a runner senses, and no beliefs. A dot can be spilled anywhere, so every tile has a feature. */
function features({ starts }: Wanted<CaptureState>): Encoding<CaptureState> {
  const tileRoom = most(starts, ({ food }) => food.length);
  return {
    names: [...FEATURES, ...Array.from({ length: tileRoom }, (_, tile) => `food ${tile}`)],
    cells: "float32",
    hasRoomFor: ({ food }) => food.length <= tileRoom,
    begin({ food }, sheet) {
      for (let tile = 0; tile < food.length; tile++)
        sheet.cells[FEATURES.length + tile] = Number(food[tile] !== NO_FOOD);
    },
    hear({ type, x, y }, { maze }, sheet) {
      const cell = FEATURES.length + tileAt(maze, x, y);
      if (type === "dot" || type === "pellet") sheet.cells[cell] = 0;
      else if (type === "spill") sheet.cells[cell] = 1;
    },
    write(state, seat, sheet) {
      sheet.push(teamOfSeat(seat));
      sheet.pushBits(state.maze.exits[state.runners[seat].tile], HEADINGS.length);
      for (const value of standing(state, teamOfSeat(seat))) sheet.push(value);
      for (let later = 0; later < RUNNERS; later++) pushRunner(sheet, state, seat, (seat + later) % RUNNERS);
    },
  };
}

/** In the order of RUNNER_FEATURES. Only the runner that is to move hears the sonar. */
function pushRunner(sheet: Sheet, state: CaptureState, viewer: Seat, seat: Seat): void {
  const { maze } = state;
  const { tile, carrying, scaredMoves } = state.runners[seat];
  const isInSight = isSeen(state, teamOfSeat(viewer), seat);
  const isHeard = viewer === state.seat && teamOfSeat(seat) !== teamOfSeat(viewer);
  sheet.push(isInSight ? 1 : 0);
  sheet.push(isInSight ? columnOf(maze, tile) / maze.width : 0);
  sheet.push(isInSight ? rowOf(maze, tile) / maze.height : 0);
  sheet.push(isHeard ? state.trail.sonar[indexInTeam(seat)] / (maze.width + maze.height + SONAR_NOISE) : 0);
  sheet.push(isRaider(maze, seat, tile) ? 1 : 0);
  sheet.push(shareOfDots(state, carrying));
  sheet.push(scaredMoves / SCARED_MOVES);
}

/** A guard is a ghost and a raider a lamp. A rival's heading is not known, so it faces down. */
function sketch(state: CaptureState, viewer: Seat): Sketch {
  const { maze, food, runners } = state;
  const team = teamOfSeat(viewer);
  const glows: Glow[] = [];
  const figures: Figure[] = [];
  for (const [seat, { tile, heading, scaredMoves }] of runners.entries()) {
    const color = TEAM_COLORS[teamOfSeat(seat)];
    if (!isSeen(state, team, seat)) {
      glows.push({ color, chances: beliefOf(state, team, seat) });
      continue;
    }
    const way = teamOfSeat(seat) === team ? heading : DOWN;
    const guard = ghostSprite(scaredMoves > 0 ? FRIGHT_BLUE : color, seat, way);
    figures.push({ ...pointOf(maze, tile), sprite: isRaider(maze, seat, tile) ? lampSprite(color, way) : guard });
  }
  figures.push({ ...pointOf(maze, runners[viewer].tile), sprite: POINTER_SPRITE });
  const meters = [...standing(state, team), shareOfDots(state, runners[viewer].carrying)];
  return { board: maze, maze, hasSides: true, food, glows, figures, meters };
}
