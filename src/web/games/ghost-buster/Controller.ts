/**
 * The state and commands of the page of Ghost Buster, in which noisy sensors locate one hidden ghost on a grid. The
 * belief is the ghost's probability on each cell, and a `Tile` is the number of a cell. The player pays one credit to
 * read the sensors at a cell, and wins by a bust, which is a guess at the ghost's cell. The state's `score` is the
 * credit left, and its `evidence` has one entry for each turn. Its `tick` counts the turns, and its `busts` are the
 * guesses left.
 */

import { batch, computed, signal } from "@preact/signals";
import { type Advisor, createAdvisor } from "../../../bots/ghost-buster-advisor.ts";
import { type Tile, tileAt } from "../../../core/tiles.ts";
import type { GhostBusterAction } from "../../../games/ghost-buster/actions.ts";
import type { Board } from "../../../games/ghost-buster/board.ts";
import type { GhostBusterOptions, GridSensor } from "../../../games/ghost-buster/options.ts";
import type { GhostBusterState } from "../../../games/ghost-buster/state.ts";
import { refusalOf } from "../../../games/ghost-buster/tick.ts";
import { beliefsAlong, withOnlySensors } from "../../../games/ghost-buster/working.ts";
import type { Session } from "../../session/Session.ts";
import { newGhostBusterWalkThrough } from "./walk-through.ts";

export type BusterSession = Session<GhostBusterState, GhostBusterAction, GhostBusterOptions>;
export type SensorChoice = GridSensor | "both";

/**
 * Stands between the screen and one game: it holds the aim and what the player has asked to see, and makes the moves.
 */
export class Controller {
  /** The game itself, with its history and the turn that is on screen. */
  readonly session: BusterSession;
  readonly board: Board;
  readonly options: GhostBusterOptions;
  /** The tutorial of a newcomer's first game, which moves on as it is told what the player does. */
  readonly walkThrough = newGhostBusterWalkThrough();

  /** The cell that the player has chosen, if any. */
  readonly chosen = signal<Tile | null>(null);
  /** The sensors that the next reading uses. */
  readonly nextSensors = signal<SensorChoice>("both");
  /** The sensors whose readings go into the belief on show. */
  readonly beliefSensors = signal<SensorChoice>("both");
  /** Whether the advisor is on. It is the expert bot, which suggests the next move. */
  readonly wantsAdvice = signal(false);
  /** Whether every cell shows its probability, and not only the likeliest few. */
  readonly showsEveryChance = signal(false);
  /** Why the latest move was refused. */
  readonly refusal = signal<string | null>(null);
  /** Whether the dialog is open that warns against spending the last credit, which would lose the game. */
  readonly asksToSpendLast = signal(false);
  /** The turn that the player has stepped to in the panel that explains a probability, or null for the present one. */
  readonly lookingBackAt = signal<number | null>(null);

  readonly shownTurn = computed(() => Math.min(this.lookingBackAt.value ?? Infinity, this.session.state.tick));
  /** The board with only the sensors in `beliefSensors`. */
  readonly shownBoard = computed(() => this.boardWith(this.beliefSensors.value));
  /** The belief after each turn, from the sensors in `beliefSensors`. */
  readonly beliefs = computed(() => beliefsAlong(this.shownBoard.value, this.session.state.evidence));
  readonly shownChances = computed(() => this.beliefs.value[this.shownTurn.value].chances);

  readonly shownEvidence = computed(() => this.session.state.evidence.slice(0, this.shownTurn.value));
  readonly isLookingBack = computed(() => this.shownTurn.value < this.session.state.tick);
  /** Whether the player can move. The past is only looked at, and a bot only watched, until they ask to play on. */
  readonly canMove = computed(() => {
    const { status, isPlaying } = this.session;
    return status.value === "playing" && isPlaying.value && !this.isLookingBack.value;
  });

  /** Where the next move goes. Until the player chooses, that is where the latest one went, or else the middle. */
  readonly aim = computed(() => {
    const { width, height } = this.board;
    const latest = this.session.state.evidence.findLast((entry) => "x" in entry);
    const middle = { x: Math.floor((width - 1) / 2), y: Math.floor((height - 1) / 2) };
    const { x, y } = latest ?? middle;
    return this.chosen.value ?? tileAt(this.board, x, y);
  });

  /**
   * Whether Bust is offered. A newcomer should read first, so it waits for a reading or a cell of their own choosing.
   */
  readonly canBust = computed(() => this.canMove.value && (this.chosen.value !== null || this.session.state.tick > 0));

  private readonly advisor = computed<Advisor>(() => createAdvisor(this.boardWith(this.nextSensors.value)));
  readonly advice = computed(() => {
    const { status, belief, score, busts } = this.session.state;
    if (!this.wantsAdvice.value || status !== "playing" || this.isLookingBack.value) return null;
    return this.advisor.value({ belief: belief.chances, credit: score, busts });
  });

  constructor(session: BusterSession) {
    this.session = session;
    this.board = session.timeline.state.board;
    this.options = session.timeline.setup.options;
    if (session.timeline.length === 0) this.walkThrough.restartIfUnfinished();
  }

  aimAt(tile: Tile): void {
    this.chosen.value = tile;
    this.refusal.value = null;
    this.walkThrough.report("aim");
  }

  /** Reads the sensors at the cell that is aimed at. For the last credit it asks first, unless `isSure` is set. */
  read(isSure = false): void {
    if (!this.canMove.value) return;
    this.asksToSpendLast.value = this.session.state.score === 1 && !isSure;
    if (this.asksToSpendLast.value) return;
    const only = this.nextSensors.value;
    this.play({ type: "sense", ...this.board.cells[this.aim.value], ...(only !== "both" && { only }) });
  }

  bust(): void {
    if (this.canBust.value) this.play({ type: "bust", ...this.board.cells[this.aim.value] });
  }

  play(action: GhostBusterAction): void {
    if (!this.canMove.value) return;
    batch(() => {
      this.refusal.value = refusalOf(this.session.state, action);
      if (this.refusal.value) return;
      this.session.act(action);
      this.walkThrough.report(action.type);
    });
  }

  undo(): void {
    this.session.seek(this.session.state.tick - 1);
    this.session.playOnFromHere();
  }

  toggleAdvice(): void {
    this.wantsAdvice.value = !this.wantsAdvice.value;
    this.unrankIfAdvised();
    this.aimAsAdvised();
  }

  /** Drops what belonged to the last turn. Call it whenever the game moves to another turn, by play or by rewinding. */
  returnToPresent(): void {
    this.lookingBackAt.value = null;
    this.refusal.value = null;
    this.unrankIfAdvised();
    this.aimAsAdvised();
  }

  /** Chooses the sensors for the next reading, which also changes the advice. */
  chooseNextSensors(choice: SensorChoice): void {
    this.nextSensors.value = choice;
    this.aimAsAdvised();
  }

  /** Aims at the cell that the advisor names, so that Read and Bust act on it. */
  private aimAsAdvised(): void {
    const advice = this.advice.value;
    if (advice) this.chosen.value = advice.tile;
  }

  /** A game that the advisor helps with sets no best score. Advice on a finished game takes nothing away. */
  private unrankIfAdvised(): void {
    if (this.wantsAdvice.value && !this.session.isFinished.value) this.session.ranking?.unrank("the advisor helped");
  }

  private boardWith(choice: SensorChoice): Board {
    return choice === "both" ? this.board : withOnlySensors(this.board, [choice]);
  }
}
