/**
 * Paints the game Hunt on a canvas, for its page and its card on the home page. The player is a lamp in a dark maze.
 * Each hidden ghost is a glow over the tiles where it may be, made of a still haze and of swaying lights, called wisps,
 * on the likeliest tiles. All lengths are in tiles.
 */

import type { GameEvent } from "../../../core/recorder.ts";
import type { Actor } from "../../../core/stage.ts";
import { manhattan, type Point, type Size } from "../../../core/tiles.ts";
import type { Field } from "../../../games/hunt/field.ts";
import { percent } from "../../../inference/wording.ts";
import { type Context2D, drawLabelsThatFit, fillCircle, tileContext } from "../../board/canvas.ts";
import { drawPlayer } from "../../board/lamp.ts";
import { BACKGROUND, LAMP, LAMP_CORE } from "../../board/palette.ts";
import { drawWalls } from "../../board/walls.ts";
import { prefersReducedMotion } from "../../ui/motion.ts";
import { drawHaze, drawWisps, type GhostBeliefs, type Glow, makeGlow } from "./glow.ts";
import { drawCursor, drawFlash, drawReach, drawVisibleGhost } from "./marks.ts";

/** How long the player and the glow take to move from one turn's scene to the next. */
const GLIDE_MS = 260;
/** How long the animation of a hit, a miss or a lost life lasts. */
const FLASH_MS = 1100;
/** Between turns only the wisps sway, which needs few frames. */
const IDLE_FRAME_MS = 45;
const LAMP_RADIUS_TILES = 5.5;
/** The player's brightness, from 0 to 1. */
const LAMP_BRIGHTNESS = 0.9;
const CHANCE_LABEL_HEIGHT = 0.52;
const DARK_WALL = { edge: "#303a75", fill: "#151b3e" };
const LIT_WALL = { edge: LAMP, fill: "#4d3920" };

export interface PaintedScene {
  readonly player: Actor;
  /** Each ghost's probability on each tile. */
  readonly beliefs: GhostBeliefs;
  /** The real ghosts, once the game has given them away. */
  readonly ghosts?: readonly (Actor | null)[];
  /** The tiles that the player can shoot at. */
  readonly reach?: readonly Point[];
  /** The tile that the player is aiming at. */
  readonly cursor?: Point | null;
  /** Whether likely tiles show their chance in percent instead of the ghost's symbol. */
  readonly showsNumbers?: boolean;
}

/** Draws a lamp in a dark maze, and glides from each scene to the next. */
export class HuntPainter {
  private readonly canvas: HTMLCanvasElement;
  /** The maze, with the numbering of its open tiles that the beliefs use. */
  private readonly field: Field;
  /** The size of the canvas in tiles. The maze sits in its middle. */
  private readonly frame: Size;
  private readonly darkWalls = document.createElement("canvas");
  private readonly litWalls = document.createElement("canvas");
  /** A canvas with all that stands still between turns. */
  private readonly backdrop = document.createElement("canvas");
  private scene: PaintedScene;
  private earlierScene: PaintedScene;
  private glow: Glow;
  private earlierGlow: Glow;
  private flashes: { readonly event: GameEvent; readonly startMs: number }[] = [];
  private nowMs = 0;
  private changedAtMs = -GLIDE_MS;
  private drawnAtMs = 0;
  /** The canvas's width in device pixels when the walls were painted, or -1 if they must be painted again. */
  private paintedWidth = -1;
  /** Whether the backdrop shows the scene as it will stay. */
  private isSettled = false;

  constructor(canvas: HTMLCanvasElement, field: Field, scene: PaintedScene, frame: Size = field.maze) {
    this.canvas = canvas;
    this.field = field;
    this.frame = frame;
    this.scene = scene;
    this.earlierScene = scene;
    this.glow = makeGlow(field, scene.beliefs);
    this.earlierGlow = this.glow;
    // A phone that is short of memory takes canvases away, and hands them back blank.
    for (const layer of [canvas, this.darkWalls, this.litWalls, this.backdrop]) {
      layer.addEventListener("contextrestored", () => {
        this.glow = makeGlow(field, this.scene.beliefs);
        this.paintedWidth = -1;
      });
    }
  }

  /** Shows a scene. One with the same `beliefs` object as the last, as when only the cursor moves, starts no glide. */
  show(scene: PaintedScene): void {
    if (scene.beliefs !== this.scene.beliefs) {
      this.earlierScene = this.scene;
      this.earlierGlow = this.glow;
      this.glow = makeGlow(this.field, scene.beliefs, this.earlierScene.beliefs);
      this.changedAtMs = this.nowMs;
    }
    this.scene = scene;
    this.isSettled = false;
  }

  /** Starts the short animation of a hit, a miss or a lost life. */
  flash(event: GameEvent): void {
    if (event.type !== "reading") this.flashes.push({ event, startMs: this.nowMs });
  }

  draw(elapsedMs: number): void {
    this.nowMs += elapsedMs;
    const { scene, earlierScene, glow } = this;
    const reducesMotion = prefersReducedMotion();
    const seconds = reducesMotion ? 0 : this.nowMs / 1000;
    const shareOfGlide = Math.min(1, (this.nowMs - this.changedAtMs) / GLIDE_MS);
    // The glide slows down toward its end.
    const progress = reducesMotion ? 1 : 1 - (1 - shareOfGlide) ** 2;
    const player = glide(earlierScene.player, scene.player, progress);
    const resized = this.canvas.clientWidth * devicePixelRatio !== this.paintedWidth;
    const idle = this.isSettled && !resized && this.flashes.length === 0;
    if (idle && (reducesMotion || this.nowMs - this.drawnAtMs < IDLE_FRAME_MS)) return;
    this.drawnAtMs = this.nowMs;

    if (resized) this.paintWalls();
    if (resized || !this.isSettled) this.paintBackdrop(player, progress);
    this.isSettled = progress === 1;
    const ctx = this.contextFor(this.canvas);
    drawLayer(ctx, this.backdrop, "source-over");
    const showsSymbols = !scene.showsNumbers;
    drawWisps(ctx, glow, progress, seconds, showsSymbols);
    drawPlayer(ctx, player, seconds, LAMP_BRIGHTNESS);
    scene.ghosts?.forEach((ghost, index) => {
      if (!ghost) return;
      const from = earlierScene.ghosts?.[index] ?? ghost;
      drawVisibleGhost(ctx, glide(from, ghost, progress), index, seconds);
    });
    if (scene.cursor) drawCursor(ctx, scene.cursor);
    if (scene.showsNumbers) drawChances(ctx, glow);
    this.flashes = this.flashes.filter(({ startMs }) => this.nowMs - startMs < FLASH_MS);
    for (const { event, startMs } of this.flashes) {
      const age = reducesMotion ? 0.3 : (this.nowMs - startMs) / FLASH_MS;
      drawFlash(ctx, event, age);
    }
  }

  private contextFor(canvas: HTMLCanvasElement): Context2D {
    const { frame, field } = this;
    const ctx = tileContext(canvas, frame, this.canvas.clientWidth);
    ctx.translate((frame.width - field.maze.width) / 2, (frame.height - field.maze.height) / 2);
    return ctx;
  }

  /** The walls are painted twice, lit and dark, and the lamp's circle lets the lit ones through. */
  private paintWalls(): void {
    this.paintedWidth = this.canvas.clientWidth * devicePixelRatio;
    drawWalls(this.contextFor(this.darkWalls), this.field.maze, DARK_WALL.edge, DARK_WALL.fill);
    drawWalls(this.contextFor(this.litWalls), this.field.maze, LIT_WALL.edge, LIT_WALL.fill);
  }

  private paintBackdrop(lamp: Point, progress: number): void {
    const ctx = this.contextFor(this.backdrop);
    const light = ctx.createRadialGradient(lamp.x, lamp.y, 0.5, lamp.x, lamp.y, LAMP_RADIUS_TILES);
    light.addColorStop(0, BACKGROUND);
    light.addColorStop(0.45, `${BACKGROUND}60`);
    light.addColorStop(1, `${BACKGROUND}00`);
    ctx.fillStyle = light;
    fillCircle(ctx, lamp.x, lamp.y, LAMP_RADIUS_TILES);
    drawLayer(ctx, this.litWalls, "source-in");
    drawLayer(ctx, this.darkWalls, "destination-over");
    if (progress < 1) drawHaze(ctx, this.earlierGlow, 1 - progress);
    drawHaze(ctx, this.glow, progress);
    drawReach(ctx, this.scene.reach ?? []);
  }
}

function drawChances(ctx: Context2D, { wisps }: Glow): void {
  const likeliestFirst = wisps.filter(({ chance }) => chance >= 0.01).sort((a, b) => b.chance - a.chance);
  const labels = likeliestFirst.map(({ x, y, chance }) => ({ x, y, text: percent(chance).replace("%", "") }));
  drawLabelsThatFit(ctx, labels, CHANCE_LABEL_HEIGHT, LAMP_CORE);
}

function drawLayer(ctx: Context2D, layer: HTMLCanvasElement, how: GlobalCompositeOperation): void {
  ctx.save();
  ctx.resetTransform();
  ctx.globalCompositeOperation = how;
  ctx.drawImage(layer, 0, 0);
  ctx.restore();
}

/**
 * An actor on its way between two tiles. A move of more than a step, such as a tunnel or a jump in time, does not
 * glide.
 */
function glide(from: Actor, to: Actor, progress: number): Actor {
  if (manhattan(to.x - from.x, to.y - from.y) > 1) return to;
  return { ...to, x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress };
}
