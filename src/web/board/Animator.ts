/**
 * Animates the shared board of the games with visible ghosts. The rules move in whole ticks (steps of the game) and
 * never draw, so this class smooths the motion between ticks and adds "Ready", deaths and score pop-ups. A session is
 * the running game, a scene is what to draw after one tick, and the actors are the player and the ghosts.
 */

import { signal } from "@preact/signals";
import { DOT, PELLET } from "../../core/maze.ts";
import type { GameEvent } from "../../core/recorder.ts";
import type { Scene } from "../../core/stage.ts";
import { manhattan, type Point } from "../../core/tiles.ts";
import type { Session, TickReport } from "../session/Session.ts";
import { prefersReducedMotion } from "../ui/motion.ts";
import type { Context2D } from "./canvas.ts";
import { drawCleared, drawDeath, drawPopUp } from "./flourishes.ts";
import { drawDotOrPellet } from "./food.ts";
import { drawScene, interpolateActor, sceneBetween } from "./scene.ts";

/** An animation that holds up play: the "Ready" before a start, a lost life, or a cleared level. */
export type Interlude = "ready" | "death" | "cleared";

/** Something more to paint on the board, under and over the actors. It is given the scene as it is drawn. */
export interface Overlay {
  underActors(ctx: Context2D, scene: Scene): void;
  overActors(ctx: Context2D, scene: Scene): void;
  /** The points to show close up where the whole board is too small to read, the most important first. */
  closeUpOn?(): readonly Point[] | undefined;
}

const INTERLUDE_MS: Record<Interlude, number> = { ready: 1100, death: 1300, cleared: 1700 };
/** With reduced motion, the "cleared" interlude stands still at this share of its length, where it is brightest. */
const STILL_PROGRESS = 0.25;
const POP_UP_MS = 900;
/** How long an actor takes to slide to its next tile in a turn-based game. */
const TURN_SLIDE_MS = 110;
/** Where actors hop from tile to tile, a dot is eaten as the hop begins. It is drawn for up to this many ticks more. */
const LINGER_TICKS = 8;
/** An eaten dot is no longer drawn once the player is drawn this near to it. */
const BITE_REACH_TILES = 0.3;

/** What is on the board at this instant: the session's ticks, smoothed, with the animations added. */
export class Animator {
  /** The animation that is holding up play. */
  readonly interlude = signal<Interlude | null>(null);
  scene: Scene;

  readonly session: Session;
  /** The scene one tick earlier, from which the actors slide. */
  private before: Scene;
  /** The time of the animations, which stands still while nothing moves. The other times are readings of this clock. */
  private clockMs = 0;
  private tickedAtMs = Number.NEGATIVE_INFINITY;
  private interludeFromMs = 0;
  /** The event that the "death" interlude shows. */
  private death: GameEvent | undefined;
  private popUps: { readonly event: GameEvent; readonly fromMs: number }[] = [];
  /** Food that the rules have eaten, and that is still drawn because the player is not yet seen to be there. */
  private eaten: { readonly event: GameEvent; readonly tick: number }[] = [];

  constructor(session: Session) {
    this.session = session;
    this.scene = session.scene.peek() as Scene;
    this.before = this.scene;
  }

  /** Keeps up with the session until the function that it returns is called. */
  attach(): () => void {
    this.noteTick(null);
    return this.session.listen((report) => this.noteTick(report));
  }

  begin(interlude: Interlude): void {
    this.interlude.value = interlude;
    this.interludeFromMs = this.clockMs;
    // Holding stops the game's clock without pausing the game.
    this.session.hold(true);
  }

  /** Moves the animations on, and says whether anything on the board is moving. */
  advance(elapsedMs: number): boolean {
    const isSliding = this.clockMs - this.tickedAtMs < TURN_SLIDE_MS;
    if (!this.session.running.peek() && !this.interlude.peek() && this.popUps.length === 0 && !isSliding) return false;
    this.clockMs += elapsedMs;
    this.popUps = this.popUps.filter(({ fromMs }) => this.clockMs - fromMs < POP_UP_MS);
    if (this.interlude.peek() && this.interludeProgress() >= 1) {
      const playGoesOn = this.interlude.peek() !== "ready" && this.session.running.peek();
      this.endInterlude();
      if (playGoesOn) this.begin("ready");
    }
    return true;
  }

  /** Where the player is drawn. */
  focus(): Point {
    const isFrozen = this.interlude.peek() === "death" || this.interlude.peek() === "cleared";
    return isFrozen ? this.before.player : interpolateActor(this.before.player, this.scene.player, this.fraction());
  }

  /**
   * The scene whose dots to draw, or null while a cleared board is on show, though the rules may have laid the next
   * level.
   */
  sceneOfDots(): Scene | null {
    return this.interlude.peek() === "cleared" ? null : this.scene;
  }

  draw(ctx: Context2D, overlay?: Overlay): void {
    const reducesMotion = prefersReducedMotion();
    const seconds = reducesMotion ? 0 : this.clockMs / 1000;
    const interlude = this.interlude.peek();
    if (interlude === "death" && this.death) {
      drawDeath(ctx, this.before, this.death, this.interludeProgress(), seconds);
    } else if (interlude === "cleared") {
      drawCleared(ctx, this.before, reducesMotion ? STILL_PROGRESS : this.interludeProgress(), seconds);
    } else {
      const scene = sceneBetween(this.before, this.scene, this.fraction());
      overlay?.underActors(ctx, scene);
      this.eaten = this.eaten.filter(
        ({ event }) => manhattan(event.x - scene.player.x, event.y - scene.player.y) > BITE_REACH_TILES,
      );
      for (const { event } of this.eaten) drawDotOrPellet(ctx, event, event.type === "dot" ? DOT : PELLET, seconds);
      drawScene(ctx, scene, seconds);
      overlay?.overActors(ctx, scene);
    }
    for (const { event, fromMs } of this.popUps)
      drawPopUp(ctx, event, (this.clockMs - fromMs) / POP_UP_MS, reducesMotion);
  }

  /** Takes in a tick of the session. The report is null after a jump to another tick, which is not animated. */
  private noteTick(report: TickReport | null): void {
    const { state } = this.session.timeline;
    const scene = this.session.scene.peek() as Scene;
    this.before = report ? this.scene : scene;
    this.scene = scene;
    this.tickedAtMs = this.clockMs;
    this.endInterlude();
    this.eaten = report ? this.eaten.filter(({ tick }) => state.tick - tick < LINGER_TICKS) : [];
    if (!report) this.popUps = [];
    for (const event of report?.events ?? []) this.noteEvent(event, state.tick);
    if (report && state.status === "won") this.begin("cleared");
  }

  private noteEvent(event: GameEvent, tick: number): void {
    const { type } = event;
    if (type === "dot" || type === "pellet") this.eaten.push({ event, tick });
    if (type === "life-lost" || type === "level-cleared") {
      this.death = event;
      this.eaten = [];
      this.begin(type === "life-lost" ? "death" : "cleared");
    } else if (type !== "dot") {
      this.popUps.push({ event, fromMs: this.clockMs });
    }
  }

  private endInterlude(): void {
    if (this.interlude.peek()) this.before = this.scene;
    this.interlude.value = null;
    this.session.hold(false);
  }

  private interludeProgress(): number {
    const speedFactor = Math.max(1, this.session.speed.peek());
    return ((this.clockMs - this.interludeFromMs) * speedFactor) / INTERLUDE_MS[this.interlude.peek() ?? "ready"];
  }

  /** How far the actors have slid from the scene before to the present one, from 0 to 1. */
  private fraction(): number {
    if (this.session.game.pace === "real-time") return this.session.fraction;
    return prefersReducedMotion() ? 1 : Math.min(1, (this.clockMs - this.tickedAtMs) / TURN_SLIDE_MS);
  }
}
