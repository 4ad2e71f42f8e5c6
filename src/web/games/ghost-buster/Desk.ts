import { batch, computed, signal } from "@preact/signals";
import { type Advisor, createAdvisor } from "../../../bots/ghost-buster-advisor.ts";
import type { Tile } from "../../../core/tiles.ts";
import type { GhostBusterAction } from "../../../games/ghost-buster/actions.ts";
import type { Board } from "../../../games/ghost-buster/board.ts";
import type { GhostBusterOptions, GridSensor } from "../../../games/ghost-buster/options.ts";
import type { GhostBusterState } from "../../../games/ghost-buster/state.ts";
import { refusalOf } from "../../../games/ghost-buster/tick.ts";
import { beliefsAlong, heeding } from "../../../games/ghost-buster/working.ts";
import type { Session } from "../../session/Session.ts";

export type BusterSession = Session<GhostBusterState, GhostBusterAction, GhostBusterOptions>;
export type SensorChoice = GridSensor | "both";

/** What the player has in hand in one game: the aim, and what they have asked to see. Only its moves reach the game. */
export class Desk {
  readonly session: BusterSession;
  readonly board: Board;
  readonly options: GhostBusterOptions;

  readonly aim = signal<Tile | null>(null);
  readonly nextSensors = signal<SensorChoice>("both");
  readonly beliefSensors = signal<SensorChoice>("both");
  readonly wantsAdvice = signal(false);
  /** Why the latest move was refused. */
  readonly refusal = signal<string | null>(null);
  readonly asksToSpendLast = signal(false);
  /** The turn that "Why this number?" has stepped back to. */
  readonly lookingBackAt = signal<number | null>(null);

  readonly shownTurn = computed(() => Math.min(this.lookingBackAt.value ?? Infinity, this.session.state.tick));
  readonly shownBoard = computed(() => this.boardWith(this.beliefSensors.value));
  /** By turn, from the chosen sensors. */
  readonly beliefs = computed(() => beliefsAlong(this.shownBoard.value, this.session.state.evidence));
  readonly shownChances = computed(() => this.beliefs.value[this.shownTurn.value].chances);

  private readonly advisor = computed<Advisor>(() => createAdvisor(this.boardWith(this.nextSensors.value)));
  readonly advice = computed(() => {
    const { status, tick, belief, score, busts } = this.session.state;
    if (!this.wantsAdvice.value || status !== "playing" || this.shownTurn.value < tick) return null;
    return this.advisor.value({ belief: belief.chances, credit: score, busts });
  });

  constructor(session: BusterSession) {
    this.session = session;
    this.board = session.timeline.state.board;
    this.options = session.timeline.setup.options;
  }

  aimAt(tile: Tile): void {
    this.aim.value = tile;
    this.refusal.value = null;
  }

  /** The first press on a cell aims, which is free; the next one reads. */
  press(tile: Tile): void {
    if (this.aim.value === tile) this.read();
    else this.aimAt(tile);
  }

  read(isSure = false): void {
    const { status, score } = this.session.state;
    if (this.aim.value === null || status !== "playing") return;
    this.asksToSpendLast.value = score === 1 && !isSure;
    if (this.asksToSpendLast.value) return;
    const only = this.nextSensors.value;
    this.play({ type: "sense", ...this.board.cells[this.aim.value], ...(only !== "both" && { only }) });
  }

  bust(): void {
    if (this.aim.value !== null) this.play({ type: "bust", ...this.board.cells[this.aim.value] });
  }

  play(action: GhostBusterAction): void {
    if (this.session.state.status !== "playing") return;
    batch(() => {
      this.refusal.value = refusalOf(this.session.state, action);
      if (!this.refusal.value) this.session.act(action);
    });
  }

  /** Call whenever the game moves to another turn, by play or by rewinding. */
  catchUp(): void {
    this.lookingBackAt.value = null;
    this.refusal.value = null;
  }

  private boardWith(choice: SensorChoice): Board {
    return choice === "both" ? this.board : heeding(this.board, [choice]);
  }
}
