/**
 * Paints Capture on a canvas, for its page and its card on the home page. A hidden opponent is drawn as a glow over the
 * tiles where it may be.
 */

import type { Maze } from "../../../core/maze.ts";
import type { GameEvent } from "../../../core/recorder.ts";
import type { Seat } from "../../../core/seats.ts";
import { type Point, pointOf, type Size, type Tile } from "../../../core/tiles.ts";
import { homesOf } from "../../../games/capture/state.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import { drawBotPaint } from "../../board/bot-paint.ts";
import { type Context2D, tileContext } from "../../board/canvas.ts";
import { between, drawQueuedTurn } from "../../board/scene.ts";
import { prefersStillness } from "../../ui/motion.ts";
import type { Facing } from "./facing.ts";
import { drawFlash, type Flash } from "./flashes.ts";
import { drawGuess, drawRunner, drawTag } from "./runners.ts";
import type { CaptureScene } from "./scene.ts";
import { drawFood, drawHalves, type Lighting, lightingOf } from "./scenery.ts";

const FLASH_MS = 1100;
/** Between turns only hems and flames stir, which needs few frames. */
const IDLE_FRAME_MS = 45;

/** A runner's latest step, on screen. */
interface Glide {
  readonly from: Point;
  readonly to: Point;
  readonly since: number;
}

/** Draws a game of Capture. Each runner glides to its tile in its own time, as they move in turn. */
export class CapturePainter {
  /** How long a runner's step takes. */
  glideMs = 250;

  private readonly canvas: HTMLCanvasElement;
  private readonly maze: Maze;
  private readonly facing: Facing;
  /** The size of the canvas in tiles. The maze sits in its middle. */
  private readonly frame: Size;
  private readonly walls = document.createElement("canvas");
  private scene: CaptureScene | undefined;
  private lighting: Lighting | undefined;
  private glides: (Glide | undefined)[] = [];
  private flashes: (Flash & { readonly since: number })[] = [];
  private now = 0;
  private changedAtMs = 0;
  private drawnAtMs = 0;
  private paintedWidth = -1;

  constructor(canvas: HTMLCanvasElement, maze: Maze, facing: Facing, frame: Size = facing.size) {
    this.canvas = canvas;
    this.maze = maze;
    this.facing = facing;
    this.frame = frame;
    // A phone that is short of memory takes canvases away, and hands them back blank.
    for (const layer of [canvas, this.walls]) {
      layer.addEventListener("contextrestored", () => {
        this.paintedWidth = -1;
      });
    }
  }

  show(scene: CaptureScene): void {
    this.glides = scene.runners.map(({ tile, belief }, seat) => {
      const to = this.place(tile ?? indexOfLargest(belief as Float64Array));
      const last = this.glides[seat];
      if (last?.to.x === to.x && last.to.y === to.y) return last;
      // A runner that has just come into sight did not come from where it was guessed to be.
      const wasThere = last && (tile === null) === (this.scene?.runners[seat].tile === null);
      return { from: wasThere ? this.whereIs(last) : to, to, since: this.now };
    });
    this.scene = scene;
    this.lighting = undefined;
    this.changedAtMs = this.now;
  }

  /** Starts the animations for the events of one tick. */
  flash(events: readonly GameEvent[]): void {
    const { place } = this.facing;
    for (const event of events) {
      const spiller = events.find(({ type, seat }) => type === "catch" && seat === event.seat);
      const other = spiller && event !== spiller ? place(spiller) : this.place(homesOf(this.maze)[event.seat as Seat]);
      if (event.type !== "dot") this.flashes.push({ ...event, ...place(event), other, since: this.now });
    }
  }

  draw(elapsedMs: number): void {
    const { scene, maze, facing } = this;
    const still = prefersStillness();
    const resized = this.canvas.clientWidth * devicePixelRatio !== this.paintedWidth;
    const isIdle = !resized && this.flashes.length === 0 && this.drawnAtMs > this.changedAtMs + this.glideMs;
    this.now += elapsedMs;
    if (!scene || (isIdle && (still || this.now - this.drawnAtMs < IDLE_FRAME_MS))) return;
    this.drawnAtMs = this.now;
    if (resized) {
      this.paintedWidth = this.canvas.clientWidth * devicePixelRatio;
      drawHalves(this.contextFor(this.walls), maze, facing);
      this.lighting = undefined;
    }
    this.lighting ??= lightingOf(maze, facing, scene);

    const seconds = still ? 0 : this.now / 1000;
    const ctx = this.contextFor(this.canvas);
    const { width, height } = facing.size;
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
    drawFood(ctx, maze, facing, scene.food, seconds);
    this.drawPaint(ctx, scene);
    this.drawRunners(ctx, scene, seconds);
    this.flashes = this.flashes.filter(({ since }) => this.now - since < FLASH_MS);
    for (const flash of this.flashes) {
      // Where a hidden runner banked is a secret, so the figure goes with the runner as it is shown.
      const at = flash.type === "bank" ? this.whereIs(this.glides[flash.seat as Seat] as Glide) : flash;
      drawFlash(ctx, { ...flash, ...at }, (this.now - flash.since) / FLASH_MS, still);
    }
  }

  private drawRunners(ctx: Context2D, { runners, tags, queued }: CaptureScene, seconds: number): void {
    const { shown } = this.facing;
    const places = this.glides.map((glide) => this.whereIs(glide as Glide));
    // Seat 0 is drawn last, as it is most often the player's.
    for (const [seat, runner] of [...runners.entries()].reverse()) {
      const at = places[seat];
      if (runner.tile === null) drawGuess(ctx, at, seat, runner, seconds);
      else drawRunner(ctx, { ...at, heading: shown(runner.heading) }, seat, runner, seconds);
    }
    places.forEach((at, seat) => {
      if (tags?.[seat]) drawTag(ctx, at, seat, tags[seat]);
      if (queued?.[seat]) drawQueuedTurn(ctx, { ...at, heading: shown(queued[seat]) });
    });
  }

  private drawPaint(ctx: Context2D, { paint }: CaptureScene): void {
    if (!paint) return;
    const { place } = this.facing;
    const tiles = paint.tiles?.map((tile) => ({ ...tile, ...place(tile) }));
    drawBotPaint(ctx, { tiles, paths: paint.paths?.map((path) => ({ ...path, points: path.points.map(place) })) });
  }

  private place(tile: Tile): Point {
    return this.facing.place(pointOf(this.maze, tile));
  }

  private whereIs({ from, to, since }: Glide): Point {
    return between(from, to, prefersStillness() ? 1 : Math.min(1, (this.now - since) / this.glideMs));
  }

  private contextFor(canvas: HTMLCanvasElement): Context2D {
    const { frame, facing } = this;
    const ctx = tileContext(canvas, frame, this.canvas.clientWidth);
    ctx.translate((frame.width - facing.size.width) / 2, (frame.height - facing.size.height) / 2);
    return ctx;
  }
}
