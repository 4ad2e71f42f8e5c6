/**
 * The state and commands of the page of Hunt, in which the player tracks four hidden ghosts. A tracker is a filter that
 * keeps a belief, which is one ghost's probability on each tile. A bust is a shot at one tile, and a touch is a
 * collision with a ghost, which costs a life. Ghosts are numbered from 0, and a tick is one turn.
 */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { expert } from "../../../bots/hunt.ts";
import { SeatedBot } from "../../../bots/seated-bot.ts";
import { directionOf, type Heading, STEP_X, STEP_Y } from "../../../core/directions.ts";
import { InputError } from "../../../core/errors.ts";
import { type Point, pointOf } from "../../../core/tiles.ts";
import { type Bust, type HuntAction, writeAction } from "../../../games/hunt/actions.ts";
import { explainTurn } from "../../../games/hunt/explain.ts";
import { cellAt, type Field, NO_CELL } from "../../../games/hunt/field.ts";
import { hunt } from "../../../games/hunt/index.ts";
import type { HuntOptions } from "../../../games/hunt/options.ts";
import type { HuntState } from "../../../games/hunt/state.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import type { Session, TickReport } from "../../session/Session.ts";
import { HOW_TO_TAKE_OVER } from "../../session/wording.ts";
import type { GhostBeliefs } from "./glow.ts";
import { type TrackerKind, TrackerRerun } from "./rerun.ts";
import { newHuntWalkThrough } from "./walk-through.ts";
import { describeHint, NOTABLE_CHANCE } from "./wording.ts";

export type HuntSession = Session<HuntState, HuntAction, HuntOptions>;
export type Panel = "why" | "trackers" | "history";
/** A stage of a turn in the "Why this number?" panel: before the ghost moved, after its move, or after the reading. */
export type WhyStep = "before" | "predicted" | "posterior";

/** What the player is looking at and pointing to. The page's components all work from one of these. */
export class Controller {
  /** The game itself, with its history and the turn that is on screen. */
  readonly session: HuntSession;
  /** The maze, with a list of the tiles that can be walked on. A belief has one entry for each of those. */
  readonly field: Field;
  /** The tutorial for newcomers. Its `index` is the step on show, or null, and `report` tells it of an action. */
  readonly walkThrough = newHuntWalkThrough();
  /** The panel that is open under the board, if any is. */
  readonly panel = signal<Panel | null>(null);
  /** The ghost whose belief is shown alone. */
  readonly soloGhost = signal<number | null>(null);
  /** The kind of tracker whose beliefs the board shows. */
  readonly tracker = signal<TrackerKind>("exact");
  /** How many particles the particle filter has for each ghost. */
  readonly particleCount = signal(200);
  readonly whyStep = signal<WhyStep>("posterior");
  /** The tile that the player pointed to during this turn. */
  readonly pointedTile = signal<Point | null>(null);
  /** The action that the expert bot suggests for this turn, once the player has asked. */
  readonly hint = signal<HuntAction | null>(null);
  /** A reply to the last thing that the player did, if that was not a turn. */
  readonly remark = signal<string | null>(null);

  /** All that the player may know at the turn on screen. */
  readonly observation = computed(() => hunt.observe(this.session.state));
  /** The legal busts, the likeliest to hit first. */
  readonly busts = computed(() => {
    const busts = this.observation.value.legal.filter((action) => action.type === "bust");
    return busts.sort((a, b) => this.chanceOf(b) - this.chanceOf(a));
  });
  /** The tile that is pointed to, or else the likeliest tile of the ghost being explained, or else the best bust. */
  readonly cursor: ReadonlySignal<Point | undefined> = computed(() => {
    const explanation = this.turnExplanation.value;
    const likeliest = explanation && pointOf(this.field.maze, this.field.tiles[indexOfLargest(explanation.posterior)]);
    return this.pointedTile.value ?? likeliest ?? this.busts.value[0];
  });
  /** The bust at the cursor, or undefined while the cursor is out of reach. */
  readonly aim: ReadonlySignal<Bust | undefined> = computed(() => {
    const cursor = this.cursor.value;
    return this.busts.value.find(({ x, y }) => x === cursor?.x && y === cursor.y);
  });

  /**
   * Whether to mark the tiles that a bust can reach, and the cursor. They would only be clutter until a bust might hit
   * or the player points.
   */
  readonly isAiming = computed(() => {
    const [best] = this.busts.value;
    return best !== undefined && (this.pointedTile.value !== null || this.chanceOf(best) >= NOTABLE_CHANCE);
  });

  /** The ghost that "Why?" is about. */
  readonly explainedGhost = computed(
    () => this.soloGhost.value ?? this.observation.value.ghosts.findIndex(({ busted }) => !busted),
  );
  /** The arithmetic of the latest turn while "Why this number?" is open, and otherwise null. */
  readonly turnExplanation = computed(() => {
    const { state, timeline } = this.session;
    if (this.panel.value !== "why" || state.tick === 0) return null;
    return explainTurn(timeline.stateAt(state.tick - 1), state, this.explainedGhost.value);
  });

  /** The beliefs that the board shows. They are copies, as the trackers' own tables change with the next turn. */
  readonly beliefs: ReadonlySignal<GhostBeliefs> = computed(() => {
    const { trackers, tick } = this.session.state;
    const explanation = this.turnExplanation.value;
    if (explanation) {
      const beliefAtStep = explanation[this.whyStep.value];
      return trackers.map((_, ghost) => (ghost === this.explainedGhost.value ? beliefAtStep : null));
    }
    const shownTrackers = this.rerun.value?.trackersAfter(tick) ?? trackers;
    const soloGhost = this.soloGhost.value;
    return shownTrackers.map((tracker, ghost) => {
      const isShown = soloGhost === null || soloGhost === ghost;
      return tracker && isShown ? tracker.belief.slice() : null;
    });
  });

  /** Counts the jumps to another turn of the history. Each needs a new `TrackerRerun`, as one only goes forward. */
  private readonly timeJumps = signal(0);
  /**
   * The game's turns, tracked again by the chosen kind of tracker. It is null for the exact one, which the game keeps.
   */
  private readonly rerun = computed(() => {
    // Reading the signal makes every jump compute this again.
    this.timeJumps.value;
    const kind = this.tracker.value;
    return kind === "exact" ? null : new TrackerRerun(this.session.timeline, kind, this.particleCount.value);
  });

  constructor(session: HuntSession) {
    this.session = session;
    this.field = session.timeline.state.field;
    if (session.timeline.length === 0) this.walkThrough.restartIfUnfinished();
    // Notes are a bot's reasons for its moves, which the history panel shows.
    if (session.notes.size > 0) this.panel.value = "history";
    session.listen((report) => this.onTurnChange(report));
  }

  /**
   * For a bust the chance of a hit, and for a step the chance of a touch. It is NaN for an action that is not legal.
   */
  chanceOf(action: HuntAction): number {
    return this.observation.value.chances[writeAction(action)] ?? Number.NaN;
  }

  /** Plays a turn, or says in `remark` why it cannot be played. */
  act(action: HuntAction): void {
    // At the latest turn of an unfinished replay, acting takes the controls. `isPlaying` says that the user has them.
    if (this.session.isCaughtUp.value) this.session.playOnFromHere();
    if (!this.session.isPlaying.value) {
      this.remark.value = HOW_TO_TAKE_OVER;
      return;
    }
    try {
      this.session.act(action);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.remark.value = error.message;
    }
  }

  bust(): void {
    const cursor = this.cursor.value;
    if (cursor) this.act({ type: "bust", x: cursor.x, y: cursor.y });
  }

  /** Points to the open tile nearest a spot, so that a finger need not be exact. */
  pointNear(spot: Point): void {
    const { maze, tiles } = this.field;
    const points = Array.from(tiles, (tile) => pointOf(maze, tile));
    const closeness = points.map(({ x, y }) => -Math.hypot(x - spot.x, y - spot.y));
    this.pointedTile.value = points[indexOfLargest(closeness)];
    this.remark.value = null;
  }

  /** Moves the cursor to the next open tile in a direction, over any wall. */
  moveCursor(heading: Heading): void {
    const { width, height } = this.field.maze;
    const from = this.cursor.value ?? this.observation.value.player;
    const way = directionOf(heading);
    for (let steps = 1; steps < Math.max(width, height); steps++) {
      const spot = { x: from.x + steps * STEP_X[way], y: from.y + steps * STEP_Y[way] };
      if (cellAt(this.field, spot.x, spot.y) === NO_CELL) continue;
      this.pointNear(spot);
      return;
    }
  }

  toggleSoloGhost(ghost: number): void {
    if (!this.session.state.trackers[ghost]) return;
    this.soloGhost.value = this.soloGhost.value === ghost ? null : ghost;
  }

  togglePanel(panel: Panel): void {
    this.panel.value = this.panel.value === panel ? null : panel;
  }

  /** Asks the expert bot for a move. An unfinished game then no longer counts for a best score. */
  giveHint(): void {
    const { state, timeline } = this.session;
    const action = new SeatedBot(hunt, timeline.setup, expert).decide(state);
    if (!action) return;
    if (!this.session.isFinished.value) this.session.ranking?.unrank("it had a hint");
    this.hint.value = action;
    if (action.type === "bust") this.pointedTile.value = action;
    this.remark.value = describeHint(this.observation.value, action);
  }

  /** Clears what belonged to the last turn. `report` is null after a jump in time, and is not `live` in a replay. */
  private onTurnChange(report: TickReport | null): void {
    const { session } = this;
    if (!report) this.timeJumps.value++;
    const isOver = session.status.value !== "playing";
    // On a phone an open panel would hide the result.
    if (report?.live && isOver) this.panel.value = null;
    this.pointedTile.value = null;
    this.hint.value = null;
    this.remark.value = null;
    // A ghost that has been busted has no tracker, so it has no belief to show.
    if (this.soloGhost.value !== null && !session.state.trackers[this.soloGhost.value]) this.soloGhost.value = null;
    if (!report?.live || !session.isPlaying.value) return;
    // The tutorial tells a newcomer to show one ghost alone, but not how to get the other ghosts back.
    if (this.walkThrough.index.value !== null || isOver) this.soloGhost.value = null;
    this.walkThrough.report("turn");
  }
}
