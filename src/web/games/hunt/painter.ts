import type { GameEvent } from "../../../core/recorder.ts";
import type { Actor } from "../../../core/stage.ts";
import { manhattan, type Point, type Size } from "../../../core/tiles.ts";
import type { Field } from "../../../games/hunt/field.ts";
import { drawGlow, drawLabel, FULL_TURN, type Pen, tilePen } from "../../board/canvas.ts";
import { GHOST_COLORS, LAMP, LAMP_CORE, STAGE } from "../../board/palette.ts";
import { drawGhost, drawPlayer } from "../../board/sprites.ts";
import { drawWalls } from "../../board/walls.ts";
import { prefersStillness } from "../../ui/motion.ts";
import { type Beliefs, drawHaze, drawWisps, type Glow, makeGlow } from "./glow.ts";

const GLIDE_MS = 260;
const FLASH_MS = 1100;
const LAMP_REACH = 5.5;
const DANGER = "#ff8585";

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
  /** The canvas in tiles. The maze sits in its middle. */
  private readonly frame: Size;
  private readonly darkWalls = document.createElement("canvas");
  private readonly litWalls = document.createElement("canvas");
  private scene: HuntScene;
  private earlier: HuntScene;
  private glow: Glow;
  private earlierGlow: Glow;
  private flashes: { readonly event: GameEvent; readonly since: number }[] = [];
  private now = 0;
  private changed = -GLIDE_MS;

  constructor(canvas: HTMLCanvasElement, field: Field, scene: HuntScene, frame: Size = field.maze) {
    this.canvas = canvas;
    this.field = field;
    this.frame = frame;
    this.scene = this.earlier = scene;
    this.glow = this.earlierGlow = makeGlow(field, scene.beliefs);
    this.darkWalls.width = 0;
  }

  /** A scene with the same `beliefs` object as the last, as when only the cursor moves, starts no glide. */
  show(scene: HuntScene): void {
    if (scene.beliefs !== this.scene.beliefs) {
      this.earlier = this.scene;
      this.earlierGlow = this.glow;
      this.glow = makeGlow(this.field, scene.beliefs, this.earlier.beliefs);
      this.changed = this.now;
    }
    this.scene = scene;
  }

  flash(event: GameEvent): void {
    if (event.type !== "reading") this.flashes.push({ event, since: this.now });
  }

  draw(elapsedMs: number): void {
    this.now += elapsedMs;
    const { scene, earlier, glow } = this;
    const still = prefersStillness();
    const seconds = still ? 0 : this.now / 1000;
    const arrived = still ? 1 : 1 - (1 - Math.min(1, (this.now - this.changed) / GLIDE_MS)) ** 2;
    const player = glide(earlier.player, scene.player, arrived);
    const pen = this.penFor(this.canvas);

    this.drawWallsAround(pen, player, LAMP_REACH + 0.12 * Math.sin(seconds * 5));
    if (arrived < 1) drawHaze(pen, this.earlierGlow, 1 - arrived);
    drawHaze(pen, glow, arrived);
    if (scene.reach) drawReach(pen, scene.reach);
    drawWisps(pen, glow, arrived, seconds, !scene.numbered);
    drawPlayer(pen, player, seconds, 0.9);
    scene.ghosts?.forEach((ghost, costume) => {
      if (ghost) drawApparition(pen, glide(earlier.ghosts?.[costume] ?? ghost, ghost, arrived), costume, seconds);
    });
    if (scene.cursor) drawCursor(pen, scene.cursor);
    if (scene.numbered) {
      for (const wisp of glow.wisps)
        if (wisp.chance >= 0.01) drawLabel(pen, wisp, `${Math.round(100 * wisp.chance)}`, 0.52, LAMP_CORE);
    }
    this.flashes = this.flashes.filter(({ since }) => this.now - since < FLASH_MS);
    for (const { event, since } of this.flashes) drawFlash(pen, event, still ? 0.3 : (this.now - since) / FLASH_MS);
  }

  private penFor(canvas: HTMLCanvasElement): Pen {
    const { frame, field } = this;
    const pen = tilePen(canvas, frame, this.canvas.clientWidth);
    pen.translate((frame.width - field.maze.width) / 2, (frame.height - field.maze.height) / 2);
    return pen;
  }

  /** The walls are painted twice, lit and dark, and the lamp's circle lets the lit ones through. */
  private drawWallsAround(pen: Pen, lamp: Point, radius: number): void {
    const { canvas, darkWalls, litWalls, frame } = this;
    if (darkWalls.width !== canvas.width) {
      drawWalls(this.penFor(darkWalls), this.field.maze, "#303a75", "#151b3e");
      drawWalls(this.penFor(litWalls), this.field.maze, LAMP, "#4d3920");
    }
    const stamp = (walls: HTMLCanvasElement, how: GlobalCompositeOperation): void => {
      pen.save();
      pen.resetTransform();
      pen.globalCompositeOperation = how;
      pen.drawImage(walls, 0, 0);
      pen.restore();
    };
    const light = pen.createRadialGradient(lamp.x, lamp.y, 0.5, lamp.x, lamp.y, radius);
    light.addColorStop(0, STAGE);
    light.addColorStop(0.45, `${STAGE}60`);
    light.addColorStop(1, `${STAGE}00`);
    pen.fillStyle = light;
    pen.fillRect(-frame.width, -frame.height, 3 * frame.width, 3 * frame.height);
    stamp(litWalls, "source-in");
    stamp(darkWalls, "destination-over");
  }
}

/** Anything farther than a step, such as a tunnel or a jump in time, is not glided. */
function glide(from: Actor, to: Actor, arrived: number): Actor {
  if (manhattan(to.x - from.x, to.y - from.y) > 1) return to;
  return { ...to, x: from.x + (to.x - from.x) * arrived, y: from.y + (to.y - from.y) * arrived };
}

function drawApparition(pen: Pen, ghost: Actor, costume: number, seconds: number): void {
  drawGhost(pen, { ...ghost, costume, mode: "chase", flashing: false }, seconds);
}

function drawReach(pen: Pen, tiles: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of tiles) pen.roundRect(x - 0.42, y - 0.42, 0.84, 0.84, 0.2);
  pen.strokeStyle = `${LAMP}38`;
  pen.lineWidth = 0.04;
  pen.stroke();
}

function drawCursor(pen: Pen, { x, y }: Point): void {
  pen.beginPath();
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      pen.moveTo(x + 0.58 * across, y + 0.26 * down);
      pen.lineTo(x + 0.58 * across, y + 0.58 * down);
      pen.lineTo(x + 0.26 * across, y + 0.58 * down);
    }
  }
  pen.strokeStyle = LAMP_CORE;
  pen.lineWidth = 0.1;
  pen.stroke();
}

/** A ring that widens and fades as `age` runs from 0 to 1, with the ghost that was felt or caught. */
function drawFlash(pen: Pen, event: GameEvent, age: number): void {
  const caught = event.type === "ghost-caught";
  const color = caught ? GHOST_COLORS[event.ghost ?? 0] : event.type === "miss" ? LAMP_CORE : DANGER;
  pen.save();
  pen.globalAlpha = 1 - age ** 3;
  if (event.ghost !== undefined) {
    drawGlow(pen, event, 2 + 3 * age, color, 1 - age);
    drawApparition(pen, { x: event.x, y: event.y - 0.8 * age, heading: "down" }, event.ghost, age);
  }
  pen.beginPath();
  pen.arc(event.x, event.y, 0.5 + 1.6 * Math.sqrt(age), 0, FULL_TURN);
  pen.strokeStyle = color;
  pen.lineWidth = 0.16 * (1 - age) + 0.01;
  pen.stroke();
  const words = caught ? `+${event.points}` : event.type === "miss" ? "miss" : "−1 life";
  drawLabel(pen, { x: event.x, y: event.y + 0.9 }, words, 0.8, color);
  pen.restore();
}
