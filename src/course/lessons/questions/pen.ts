/**
 * Traces and describes a ghost's walk inside its pen (the ghosts' house), for the lesson and the homework on local
 * minima. The ghost is steered by the same code as in the game Four Ghosts. A pose is a tile with a heading.
 */
import { HEADINGS } from "../../../core/directions.ts";
import { type Maze, neighbor, PEN } from "../../../core/maze.ts";
import type { Decision } from "../../../core/recorder.ts";
import type { Actor } from "../../../core/stage.ts";
import { type Point, pointOf, tileAt } from "../../../core/tiles.ts";
import { isPenned, wayOutOf } from "../../../games/chase/pens.ts";
import { steerAlong } from "../../../games/chase/steering.ts";
import { FOUR_GHOSTS_STEERING } from "../../../games/four-ghosts/ghosts.ts";
import { nameCell } from "../../../games/ghost-buster/board.ts";
import { buildMaze } from "../../../maze/build.ts";
import { type BoardFigure, mazeFigure, type TextTable } from "../content.ts";
import { aimAt, BLINKY_LOOK, chosenCandidate, decideTurn, poseAfterDecision } from "./steering.ts";

/** An aim is a target with the reason for it in words. These walks give none. */
const NO_REASON = "";

/** A room of 5 × 3 tiles with a door in its top wall, in one of the columns 3 to 7. */
export function plainPen(doorColumn: number): Maze {
  return buildMaze([
    "###########",
    "#         #",
    `${"# ".padEnd(doorColumn, "#")}-${" #".padStart(10 - doorColumn, "#")}`,
    "# #     # #",
    "# #     # #",
    "# #     # #",
    "# ####### #",
    "#    P    #",
    "###########",
  ]);
}

/** The tile just outside the pen's door. */
export function doorstepOf(maze: Maze): Point {
  return pointOf(maze, wayOutOf(maze).doorsteps[0]);
}

export function describePlainPen(maze: Maze): string {
  const first = pointOf(maze, maze.zones.indexOf(PEN));
  const last = pointOf(maze, maze.zones.lastIndexOf(PEN));
  const doorstep = doorstepOf(maze);
  return `The pen is an open room from ${nameCell(first)} to ${nameCell(last)}, with its door on ${nameCell({ x: doorstep.x, y: doorstep.y + 1 })}.`;
}

export interface PenWalk {
  /** The start, then each step. */
  readonly poses: readonly Actor[];
  /** The choice behind each step, for a walk that was steered toward a target. */
  readonly decisions: readonly Decision[];
  /** The earlier step whose tile and heading the last one repeats, or null if the ghost got out. */
  readonly repeats: number | null;
}

function isInside(maze: Maze, { x, y }: Point): boolean {
  return isPenned(maze, tileAt(maze, x, y));
}

/**
 * Follows a ghost that always steps toward `target`, until it is out of the pen or repeats a pose. After a repeat it
 * would loop for ever.
 */
export function greedyWalk(maze: Maze, start: Actor, target: Point): PenWalk {
  const poses = [start];
  const decisions: Decision[] = [];
  for (let pose = start; isInside(maze, pose); ) {
    const decision = decideTurn(maze, FOUR_GHOSTS_STEERING, pose, aimAt(target, NO_REASON));
    pose = poseAfterDecision(decision);
    const earlier = poses.findIndex(({ x, y, heading }) => x === pose.x && y === pose.y && heading === pose.heading);
    decisions.push(decision);
    poses.push(pose);
    if (earlier >= 0) return { poses, decisions, repeats: earlier };
  }
  return { poses, decisions, repeats: null };
}

export function shortestWalk(maze: Maze, start: Actor): PenWalk {
  const poses = [start];
  const stepsToDoorstep = wayOutOf(maze).steps;
  for (let tile = tileAt(maze, start.x, start.y); isPenned(maze, tile); ) {
    const way = steerAlong(maze, FOUR_GHOSTS_STEERING, tile, stepsToDoorstep);
    tile = neighbor(maze, tile, way);
    poses.push({ ...pointOf(maze, tile), heading: HEADINGS[way] });
  }
  return { poses, decisions: [], repeats: null };
}

export function firstSteps({ poses, decisions }: PenWalk, steps: number): PenWalk {
  return { poses: poses.slice(0, steps + 1), decisions: decisions.slice(0, steps), repeats: null };
}

/** A table of each step's choices. A score is a distance to the target, and `keyRow` is the row with the answer. */
export function walkTable({ decisions }: PenWalk): TextTable {
  const rows = decisions.map((decision, index) => [
    String(index + 1),
    decision.candidates.flatMap(({ heading, score }) => (score === null ? [] : `${heading} ${score}`)).join(", "),
    `${decision.chose} to ${nameCell(chosenCandidate(decision).tile)}`,
  ]);
  return { caption: "Step by step", head: ["Step", "Scores", "Goes"], rows, keyRow: rows.length - 1 };
}

export function describeOutcome({ poses, repeats }: PenWalk): string {
  const steps = poses.length - 1;
  if (repeats === null) return `He is out after ${steps} steps.`;
  const before = repeats === 0 ? "at the start" : `after step ${repeats}`;
  return `After step ${steps} he is on ${nameCell(poses[steps])} facing ${poses[steps].heading}, just as ${before}. He will repeat those ${steps - repeats} steps for ever.`;
}

export interface AimedScene extends PenScene {
  readonly target: Point;
}

/** The setting of a question: the maze, and where the ghost starts and aims. */
export interface PenScene {
  readonly maze: Maze;
  readonly start: Actor;
  /** Null for a ghost that takes a shortest path. */
  readonly target: Point | null;
  readonly player?: Actor;
}

export function penFigure({ maze, start, target, player }: PenScene, walk?: PenWalk): BoardFigure {
  // BLINKY_LOOK is the name and the colors of the ghost that is drawn.
  const ghosts = [{ ...BLINKY_LOOK, ...start, aim: target ? aimAt(target, NO_REASON) : undefined }];
  const legend = ["The pale bar is the door.", target && "The frame is the target.", walk && "The line is his walk."];
  return mazeFigure(maze, {
    player,
    ghosts,
    walkedTiles: walk?.poses,
    route: walk && withLap(walk),
    legend: legend.filter(Boolean).join(" "),
  });
}

/** The poses to animate. A ghost that is stuck goes round its loop once more, so that the loop is easy to see. */
function withLap({ poses, repeats }: PenWalk): Actor[] {
  return [...poses, ...(repeats === null ? [] : poses.slice(repeats + 1))];
}
