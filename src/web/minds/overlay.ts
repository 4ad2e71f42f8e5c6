/**
 * Draws the marks of Minds, the inspector of the ghosts' thinking, on the board: each ghost's coming path, its target,
 * and the scores of its latest choice. An aim is a target tile with the lines and rings from which it was worked out. A
 * costume is the number, from 0 to 3, that picks a ghost's color. Lengths are in tiles.
 */

import type { Aim, Decision, SketchMark } from "../../core/recorder.ts";
import type { SceneGhost } from "../../core/stage.ts";
import { clamp, manhattan, type Point, type Size } from "../../core/tiles.ts";
import {
  type Context2D,
  drawLabel,
  FULL_TURN,
  fillCircle,
  labelWidth,
  legibleSize,
  pixelsPerTile,
} from "../board/canvas.ts";
import { BACKGROUND, FLASH_WHITE, GHOST_COLORS } from "../board/palette.ts";
import { isOnWayTo, type Waypoint } from "./path.ts";
import { formatPercent, isSameTarget } from "./wording.ts";

const DASHES = [0.16, 0.22];
/** Scores are drawn at about this size on any board, so that they are legible and leave the ghosts in view. */
const SCORE_PIXELS = 16;
/** The outline of the arrow to a target that is out of view, measured along and across the way that it points. */
const ARROW_CORNERS = [
  { along: 0.5, across: 0 },
  { along: -0.4, across: 0.45 },
  { along: -0.15, across: 0 },
  { along: -0.4, across: -0.45 },
];

function stroke(ctx: Context2D, points: readonly Point[]): void {
  ctx.beginPath();
  for (const { x, y } of points) ctx.lineTo(x, y);
  ctx.stroke();
}

/** Draws a ghost's forecast path. Each costume keeps to its own lane, so that paths down one corridor all show. */
export function drawPath(
  ctx: Context2D,
  ghost: Point,
  path: readonly Waypoint[],
  color: string,
  costume: number,
): void {
  const laneOffset = (costume - 1.5) * 0.17;
  ctx.strokeStyle = color;
  ctx.lineWidth = 0.12;
  ctx.beginPath();
  // Just after the player steers, a ghost may have left the path on show. A line to that path could cross walls.
  if (path.length > 0 && isOnWayTo(path[0], ghost)) ctx.moveTo(ghost.x + laneOffset, ghost.y + laneOffset);
  for (const { x, y, from } of path) {
    // A waypoint has no `from` at the start of the path, and at the far mouth of a tunnel.
    if (from) ctx.lineTo(x + laneOffset, y + laneOffset);
    else ctx.moveTo(x + laneOffset, y + laneOffset);
  }
  ctx.stroke();
}

/** Draws a target and how it was built. `ghost` is where its ghost is drawn. */
export function drawAim(ctx: Context2D, board: Size, aim: Aim, ghost: Point, color: string, costume: number): void {
  ctx.strokeStyle = color;
  ctx.fillStyle = color;
  for (const mark of aim.marks) drawMark(ctx, mark, ghost);
  if (aim.target) drawTarget(ctx, board, aim.target, color, costume);
}

/**
 * Draws one part of how a target was found: a line, a pivot (a point that the rule measures from), a countdown of the
 * time left, or a ring at some distance.
 */
function drawMark(ctx: Context2D, mark: SketchMark, ghost: Point): void {
  ctx.lineWidth = mark.kind === "countdown" ? 0.12 : 0.075;
  ctx.setLineDash(mark.kind === "countdown" ? [] : DASHES);
  if (mark.kind === "line") {
    stroke(ctx, [mark.from, mark.to]);
  } else if (mark.kind === "pivot") {
    fillCircle(ctx, mark.at.x, mark.at.y, 0.24);
  } else if (mark.kind === "countdown") {
    ctx.beginPath();
    ctx.arc(ghost.x, ghost.y, 0.95, -FULL_TURN / 4, FULL_TURN * (mark.ticksLeft / mark.ticks - 1 / 4));
    ctx.stroke();
  } else {
    const { center, radius } = mark;
    ctx.beginPath();
    if (mark.metric === "squared") {
      // All the points at one squared Euclidean distance make a circle.
      ctx.arc(center.x, center.y, radius, 0, FULL_TURN);
    } else {
      // All the points at one Manhattan distance make a diamond.
      for (const quarterTurns of [0, 1, 2, 3, 4]) {
        const angle = (quarterTurns * FULL_TURN) / 4;
        ctx.lineTo(center.x + radius * Math.cos(angle), center.y + radius * Math.sin(angle));
      }
    }
    ctx.stroke();
  }
  ctx.setLineDash([]);
}

/** Draws the aim that a choice was made with and, faintly, the ghost's present target if that has moved since. */
export function drawThenAndNow(ctx: Context2D, board: Size, then: Aim, now: Aim, ghost: SceneGhost): void {
  const color = GHOST_COLORS[ghost.costume];
  // A countdown is drawn around the ghost itself, so it belongs to the present.
  const marks = [
    ...then.marks.filter(({ kind }) => kind !== "countdown"),
    ...now.marks.filter(({ kind }) => kind === "countdown"),
  ];
  drawAim(ctx, board, { ...then, marks }, ghost, color, ghost.costume);
  if (isSameTarget(then, now)) return;
  // The two targets are often neighbors, so each name goes on the side that faces away from the other.
  const isThenLower = then.target && now.target && then.target.y > now.target.y;
  if (now.target) {
    ctx.save();
    ctx.globalAlpha = 0.6;
    ctx.setLineDash(DASHES);
    drawTarget(ctx, board, now.target, color, ghost.costume);
    ctx.restore();
    drawTargetName(ctx, board, now.target, "now", isThenLower ? "above" : "below", color);
  }
  if (then.target) drawTargetName(ctx, board, then.target, "then", isThenLower ? "below" : "above", FLASH_WHITE);
}

function drawTargetName(
  ctx: Context2D,
  board: Size,
  target: Point,
  name: string,
  side: "above" | "below",
  color: string,
): void {
  const size = legibleSize(ctx, 0.5);
  const { x, y } = placeOfTarget(ctx, board, target);
  const beside = { x, y: y + (side === "above" ? -1 : 1) * (1 + size / 2) };
  const margin = { width: labelWidth(ctx, name, size) / 2, height: size / 2 };
  drawLabel(ctx, nearestInView(ctx, beside, margin), name, size, color);
}

/** The point nearest to a given one that is on the canvas, and at least `margin` tiles from its edges. */
function nearestInView(ctx: Context2D, { x, y }: Point, margin: Size): Point {
  const { a: scale, e: left, f: top } = ctx.getTransform();
  const { width, height } = ctx.canvas;
  return {
    x: clamp(x, -left / scale + margin.width, (width - left) / scale - margin.width),
    y: clamp(y, -top / scale + margin.height, (height - top) / scale - margin.height),
  };
}

/** The target itself, or the nearest point to it that is on the board and in view. */
function placeOfTarget(ctx: Context2D, board: Size, target: Point): Point {
  const onBoard = { x: clamp(target.x, 0, board.width - 1), y: clamp(target.y, 0, board.height - 1) };
  return nearestInView(ctx, onBoard, { width: 0.4, height: 0.4 });
}

/**
 * Draws a target as a frame, or as an arrow at the edge if it is out of view. Each costume's frame has its own size, so
 * that four on one tile can be told apart.
 */
function drawTarget(ctx: Context2D, board: Size, target: Point, color: string, costume: number): void {
  const { x, y } = placeOfTarget(ctx, board, target);
  ctx.beginPath();
  if (x === target.x && y === target.y) {
    const halfSide = 0.64 + 0.11 * costume;
    ctx.roundRect(x - halfSide, y - halfSide, 2 * halfSide, 2 * halfSide, 0.22);
    ctx.moveTo(x - 0.2, y);
    ctx.lineTo(x + 0.2, y);
    ctx.moveTo(x, y - 0.2);
    ctx.lineTo(x, y + 0.2);
    ctx.lineWidth = 0.09;
    ctx.stroke();
  } else {
    const angle = Math.atan2(target.y - y, target.x - x);
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    for (const { along, across } of ARROW_CORNERS) {
      ctx.lineTo(x + along * cos - across * sin, y + along * sin + across * cos);
    }
    ctx.fillStyle = color;
    ctx.fill();
  }
}

/**
 * Draws each open direction's score in a small box beside the ghost's tile, with the chosen one filled in. The lowest
 * score wins. Where the choice was left to chance, the box has the probability instead.
 */
export function drawChoice(ctx: Context2D, { candidates, chose, from }: Decision, color: string): void {
  const size = legibleSize(ctx, clamp((SCORE_PIXELS * devicePixelRatio) / pixelsPerTile(ctx), 0.35, 0.75));
  for (const { heading, tile, ruledOut, score, probability } of candidates) {
    if (ruledOut) continue;
    const text = probability === null ? `${score}` : formatPercent(Math.round(100 * probability) / 100);
    const halfWidth = Math.max(labelWidth(ctx, text, size) / 2 + 0.3 * size, size);
    const halfHeight = 0.72 * size;
    // A box is moved outward until it is clear of the ghost and of the other boxes, unless it lies through a tunnel.
    const isNeighbor = manhattan(tile.x - from.x, tile.y - from.y) === 1;
    const outward = {
      x: from.x + (tile.x - from.x) * Math.max(1.3, 0.65 + halfWidth),
      y: from.y + (tile.y - from.y) * Math.max(1.3, 2.1 * halfHeight),
    };
    const at = nearestInView(ctx, isNeighbor ? outward : tile, { width: halfWidth, height: halfHeight });
    ctx.beginPath();
    ctx.roundRect(at.x - halfWidth, at.y - halfHeight, 2 * halfWidth, 2 * halfHeight, 0.38 * size);
    ctx.fillStyle = heading === chose ? color : BACKGROUND;
    ctx.fill();
    ctx.strokeStyle = color;
    ctx.lineWidth = 0.06;
    ctx.stroke();
    drawLabel(ctx, at, text, size, FLASH_WHITE);
  }
}
