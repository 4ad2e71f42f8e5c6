/**
 * Paints Capture, a maze game of two teams of two, for its page and its card on the home page. A seat is one of the
 * four places in the game, and a runner is that seat's figure. A hidden opponent has no tile, only a belief, which is
 * its probability on each tile and is drawn as a glow. A flash is the short animation of an event, such as a catch.
 */

import type { Maze } from "../../../core/maze.ts";
import type { GameEvent } from "../../../core/recorder.ts";
import type { Seat } from "../../../core/seats.ts";
import { type Point, pointOf, type Size, type Tile } from "../../../core/tiles.ts";
import { homesOf } from "../../../games/capture/state.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import { drawBotPaint } from "../../board/bot-paint.ts";
import { type Context2D, tileContext } from "../../board/canvas.ts";
import { drawQueuedTurn, interpolateActor } from "../../board/scene.ts";
import { prefersReducedMotion } from "../../ui/motion.ts";
import { drawFlash, type Flash } from "./flashes.ts";
import type { Orientation } from "./orientation.ts";
import { drawHiddenRunner, drawRunner, drawTag } from "./runners.ts";
import type { CaptureScene } from "./scene.ts";
import { drawFood, drawHalves, type Lighting, lightingOf } from "./scenery.ts";

const FLASH_MS = 1100;
/** Between turns the runners only flicker in place, which needs few frames. */
const IDLE_FRAME_MS = 45;

/** A runner's latest step, on screen. */
interface Glide {
  readonly from: Point;
  readonly to: Point;
  readonly startMs: number;
}

/** Draws a game of Capture. Each runner glides to its tile in its own time, as they move in turn. */
export class CapturePainter {
  /** How long a runner's step takes. */
  glideMs = 250;

  private readonly canvas: HTMLCanvasElement;
  private readonly maze: Maze;
  /** Whether and how the maze is turned to fit the screen. */
  private readonly orientation: Orientation;
  /** The size of the canvas in tiles. The maze sits in its middle. */
  private readonly frame: Size;
  private readonly walls = document.createElement("canvas");
  private scene: CaptureScene | undefined;
  /** The images of the darkness beyond a team's sight and of the glow. They are made again when the scene changes. */
  private lighting: Lighting | undefined;
  private glides: (Glide | undefined)[] = [];
  private flashes: (Flash & { readonly startMs: number })[] = [];
  private nowMs = 0;
  private changedAtMs = 0;
  private drawnAtMs = 0;
  /** The canvas's width in device pixels when the walls were painted, or -1 if they must be painted again. */
  private paintedWidth = -1;

  constructor(canvas: HTMLCanvasElement, maze: Maze, orientation: Orientation, frame: Size = orientation.size) {
    this.canvas = canvas;
    this.maze = maze;
    this.orientation = orientation;
    this.frame = frame;
    // A phone that is short of memory takes canvases away, and hands them back blank.
    for (const layer of [canvas, this.walls]) {
      layer.addEventListener("contextrestored", () => {
        this.paintedWidth = -1;
      });
    }
  }

  /** Takes the scene (the food and the runners, as the viewer may see them) to draw from now on. */
  show(scene: CaptureScene): void {
    this.glides = scene.runners.map(({ tile, belief }, seat) => {
      const to = this.tileToScreen(tile ?? indexOfLargest(belief as Float64Array));
      const last = this.glides[seat];
      if (last?.to.x === to.x && last.to.y === to.y) return last;
      // A runner that has just come into sight did not come from where it was guessed to be.
      const wasThere = last && (tile === null) === (this.scene?.runners[seat].tile === null);
      return { from: wasThere ? this.positionOf(last) : to, to, startMs: this.nowMs };
    });
    this.scene = scene;
    this.lighting = undefined;
    this.changedAtMs = this.nowMs;
  }

  /** Starts the animations for the events of one tick. */
  flash(events: readonly GameEvent[]): void {
    const { toScreen } = this.orientation;
    for (const event of events) {
      const catchEvent = events.find(({ type, seat }) => type === "catch" && seat === event.seat);
      // A dot that a caught runner drops flies from the place of the catch, and the runner flies to its home tile.
      const isDroppedDot = catchEvent && event !== catchEvent;
      const otherEnd = isDroppedDot ? toScreen(catchEvent) : this.tileToScreen(homesOf(this.maze)[event.seat as Seat]);
      if (event.type !== "dot") this.flashes.push({ ...event, ...toScreen(event), otherEnd, startMs: this.nowMs });
    }
  }

  draw(elapsedMs: number): void {
    const { scene, maze, orientation } = this;
    const reducesMotion = prefersReducedMotion();
    const resized = this.canvas.clientWidth * devicePixelRatio !== this.paintedWidth;
    const isIdle = !resized && this.flashes.length === 0 && this.drawnAtMs > this.changedAtMs + this.glideMs;
    this.nowMs += elapsedMs;
    if (!scene || (isIdle && (reducesMotion || this.nowMs - this.drawnAtMs < IDLE_FRAME_MS))) return;
    this.drawnAtMs = this.nowMs;
    if (resized) {
      this.paintedWidth = this.canvas.clientWidth * devicePixelRatio;
      drawHalves(this.contextFor(this.walls), maze, orientation);
      this.lighting = undefined;
    }
    this.lighting ??= lightingOf(maze, orientation, scene);

    const seconds = reducesMotion ? 0 : this.nowMs / 1000;
    const ctx = this.contextFor(this.canvas);
    const { width, height } = orientation.size;
    const { frame } = this;
    ctx.drawImage(
      this.walls,
      (width - frame.width - 1) / 2,
      (height - frame.height - 1) / 2,
      frame.width,
      frame.height,
    );
    ctx.drawImage(this.lighting.dark, -0.5, -0.5, width, height);
    ctx.drawImage(this.lighting.glow, -0.5, -0.5, width, height);
    drawFood(ctx, maze, orientation, scene.food, seconds);
    this.drawBotOverlay(ctx, scene);
    this.drawRunners(ctx, scene, seconds);
    this.flashes = this.flashes.filter(({ startMs }) => this.nowMs - startMs < FLASH_MS);
    for (const flash of this.flashes) {
      // Where a hidden runner banked its dots (brought them home) is a secret, so the points go where it is shown.
      const at = flash.type === "bank" ? this.positionOf(this.glides[flash.seat as Seat] as Glide) : flash;
      drawFlash(ctx, { ...flash, ...at }, (this.nowMs - flash.startMs) / FLASH_MS, reducesMotion);
    }
  }

  /** A person's runner also gets its name (`tags`) and a mark for the turn that it is waiting to make (`queued`). */
  private drawRunners(ctx: Context2D, { runners, tags, queued }: CaptureScene, seconds: number): void {
    const { headingOnScreen } = this.orientation;
    const places = this.glides.map((glide) => this.positionOf(glide as Glide));
    // Seat 0 is drawn last, as it is most often the player's.
    for (const [seat, runner] of [...runners.entries()].reverse()) {
      const at = places[seat];
      if (runner.tile === null) drawHiddenRunner(ctx, at, seat, runner, seconds);
      else drawRunner(ctx, { ...at, heading: headingOnScreen(runner.heading) }, seat, runner, seconds);
    }
    places.forEach((at, seat) => {
      if (tags?.[seat]) drawTag(ctx, at, seat, tags[seat]);
      if (queued?.[seat]) drawQueuedTurn(ctx, { ...at, heading: headingOnScreen(queued[seat]) });
    });
  }

  /** Draws the tiles and paths that a bot has marked to show its reasoning. */
  private drawBotOverlay(ctx: Context2D, { botPaint }: CaptureScene): void {
    if (!botPaint) return;
    const { toScreen } = this.orientation;
    const tiles = botPaint.tiles?.map((tile) => ({ ...tile, ...toScreen(tile) }));
    const paths = botPaint.paths?.map((path) => ({ ...path, points: path.points.map(toScreen) }));
    drawBotPaint(ctx, { tiles, paths });
  }

  private tileToScreen(tile: Tile): Point {
    return this.orientation.toScreen(pointOf(this.maze, tile));
  }

  private positionOf({ from, to, startMs }: Glide): Point {
    return interpolateActor(from, to, prefersReducedMotion() ? 1 : Math.min(1, (this.nowMs - startMs) / this.glideMs));
  }

  private contextFor(canvas: HTMLCanvasElement): Context2D {
    const { frame, orientation } = this;
    const ctx = tileContext(canvas, frame, this.canvas.clientWidth);
    ctx.translate((frame.width - orientation.size.width) / 2, (frame.height - orientation.size.height) / 2);
    return ctx;
  }
}
