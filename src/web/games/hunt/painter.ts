/**
 * Paints Hunt on a canvas, for its page and its card on the home page. The player is a lamp, and each hidden ghost is a
 * glow over the tiles where it may be.
 */

import type { GameEvent } from "../../../core/recorder.ts";
import type { Actor } from "../../../core/stage.ts";
import { manhattan, type Point, type Size } from "../../../core/tiles.ts";
import type { Field } from "../../../games/hunt/field.ts";
import { type Context2D, drawLabelsThatFit, fillCircle, tileContext } from "../../board/canvas.ts";
import { drawPlayer } from "../../board/lamp.ts";
import { LAMP, LAMP_CORE, STAGE } from "../../board/palette.ts";
import { drawWalls } from "../../board/walls.ts";
import { prefersStillness } from "../../ui/motion.ts";
import { type Beliefs, drawHaze, drawWisps, type Glow, makeGlow } from "./glow.ts";
import { drawApparition, drawCursor, drawFlash, drawReach } from "./marks.ts";
import { percent } from "./wording.ts";

const GLIDE_MS = 260;
const FLASH_MS = 1100;
/** Between turns only the wisps sway, which needs few frames. */
const IDLE_FRAME_MS = 45;
const LAMP_REACH = 5.5;

export interface HuntScene {
  readonly player: Actor;
  readonly beliefs: Beliefs;
  /** The real ghosts, once the game has given them away. */
  readonly ghosts?: readonly (Actor | null)[];
  /** The tiles that a bust can reach. */
  readonly reach?: readonly Point[];
  readonly cursor?: Point | null;
  /** Whether likely tiles show their chance in percent instead of a mote. */
  readonly numbered?: boolean;
}

/** Draws a lamp in a dark maze, and glides from each scene to the next. */
export class HuntPainter {
  private readonly canvas: HTMLCanvasElement;
  private readonly field: Field;
  /** The size of the canvas in tiles. The maze sits in its middle. */
  private readonly frame: Size;
  private readonly darkWalls = document.createElement("canvas");
  private readonly litWalls = document.createElement("canvas");
  /** A canvas with all that stands still between turns. */
  private readonly backdrop = document.createElement("canvas");
  private scene: HuntScene;
  private earlier: HuntScene;
  private glow: Glow;
  private earlierGlow: Glow;
  private flashes: { readonly event: GameEvent; readonly since: number }[] = [];
  private now = 0;
  private changedAtMs = -GLIDE_MS;
  private drawnAtMs = 0;
  private paintedWidth = -1;
  /** Whether the backdrop shows the scene as it will stay. */
  private settled = false;

  constructor(canvas: HTMLCanvasElement, field: Field, scene: HuntScene, frame: Size = field.maze) {
    this.canvas = canvas;
    this.field = field;
    this.frame = frame;
    this.scene = scene;
    this.earlier = scene;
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
  show(scene: HuntScene): void {
    if (scene.beliefs !== this.scene.beliefs) {
      this.earlier = this.scene;
      this.earlierGlow = this.glow;
      this.glow = makeGlow(this.field, scene.beliefs, this.earlier.beliefs);
      this.changedAtMs = this.now;
    }
    this.scene = scene;
    this.settled = false;
  }

  flash(event: GameEvent): void {
    if (event.type !== "reading") this.flashes.push({ event, since: this.now });
  }

  draw(elapsedMs: number): void {
    this.now += elapsedMs;
    const { scene, earlier, glow } = this;
    const still = prefersStillness();
    const seconds = still ? 0 : this.now / 1000;
    const arrived = still ? 1 : 1 - (1 - Math.min(1, (this.now - this.changedAtMs) / GLIDE_MS)) ** 2;
    const player = glide(earlier.player, scene.player, arrived);
    const resized = this.canvas.clientWidth * devicePixelRatio !== this.paintedWidth;
    const idle = this.settled && !resized && this.flashes.length === 0;
    if (idle && (still || this.now - this.drawnAtMs < IDLE_FRAME_MS)) return;
    this.drawnAtMs = this.now;

    if (resized) this.paintWalls();
    if (resized || !this.settled) this.paintBackdrop(player, arrived);
    this.settled = arrived === 1;
    const ctx = this.contextFor(this.canvas);
    stamp(ctx, this.backdrop, "source-over");
    drawWisps(ctx, glow, arrived, seconds, !scene.numbered);
    drawPlayer(ctx, player, seconds, 0.9);
    scene.ghosts?.forEach((ghost, costume) => {
      if (ghost) drawApparition(ctx, glide(earlier.ghosts?.[costume] ?? ghost, ghost, arrived), costume, seconds);
    });
    if (scene.cursor) drawCursor(ctx, scene.cursor);
    if (scene.numbered) drawChances(ctx, glow);
    this.flashes = this.flashes.filter(({ since }) => this.now - since < FLASH_MS);
    for (const { event, since } of this.flashes) drawFlash(ctx, event, still ? 0.3 : (this.now - since) / FLASH_MS);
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
    drawWalls(this.contextFor(this.darkWalls), this.field.maze, "#303a75", "#151b3e");
    drawWalls(this.contextFor(this.litWalls), this.field.maze, LAMP, "#4d3920");
  }

  private paintBackdrop(lamp: Point, arrived: number): void {
    const ctx = this.contextFor(this.backdrop);
    const light = ctx.createRadialGradient(lamp.x, lamp.y, 0.5, lamp.x, lamp.y, LAMP_REACH);
    light.addColorStop(0, STAGE);
    light.addColorStop(0.45, `${STAGE}60`);
    light.addColorStop(1, `${STAGE}00`);
    ctx.fillStyle = light;
    fillCircle(ctx, lamp.x, lamp.y, LAMP_REACH);
    stamp(ctx, this.litWalls, "source-in");
    stamp(ctx, this.darkWalls, "destination-over");
    if (arrived < 1) drawHaze(ctx, this.earlierGlow, 1 - arrived);
    drawHaze(ctx, this.glow, arrived);
    drawReach(ctx, this.scene.reach ?? []);
  }
}

function drawChances(ctx: Context2D, { wisps }: Glow): void {
  const likeliestFirst = wisps.filter(({ chance }) => chance >= 0.01).sort((a, b) => b.chance - a.chance);
  const labels = likeliestFirst.map(({ x, y, chance }) => ({ x, y, text: percent(chance).replace("%", "") }));
  drawLabelsThatFit(ctx, labels, 0.52, LAMP_CORE);
}

function stamp(ctx: Context2D, layer: HTMLCanvasElement, how: GlobalCompositeOperation): void {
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
function glide(from: Actor, to: Actor, arrived: number): Actor {
  if (manhattan(to.x - from.x, to.y - from.y) > 1) return to;
  return { ...to, x: from.x + (to.x - from.x) * arrived, y: from.y + (to.y - from.y) * arrived };
}
