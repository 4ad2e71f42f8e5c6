/**
 * Holds the state and carries out the commands of the play page, which the games Dot Muncher, Four Ghosts, Arcade and
 * Classroom share. The session is the running game, and Minds is the inspector of the ghosts' thinking. The start card
 * is the panel that introduces a game before play begins. A tick is one step of the game, and the timeline's `marks`
 * list its notable events.
 */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { GameState } from "../../core/game.ts";
import { Animator } from "../board/Animator.ts";
import { follow } from "../session/follow.ts";
import type { Session } from "../session/Session.ts";
import type { GameInPlay } from "../session/useSession.ts";
import { HOW_TO_TAKE_OVER } from "../session/wording.ts";
import { playSound } from "../sound/play.ts";
import { notify } from "../ui/notices.tsx";
import type { PlayConfig } from "./config.ts";

/** How long into the next life "Why did I die?" stays on the board. */
const JUST_DIED_TICKS = 90;

/** Minds stays as the player set it from one game to the next. A link or a bot turns it on for one game alone. */
let playerWantsMinds = false;

/** One visit to the play page: what is open on it, and what each command does at the moment. */
export class PlayController {
  /** What the page needs to know of this particular game. */
  readonly config: PlayConfig;
  readonly session: Session;
  /** Holds the scene that the board draws, and plays the animations (interludes) that hold up play. */
  readonly animator: Animator;
  readonly newGame: () => void;
  readonly mindsOn = signal(playerWantsMinds);
  /** False while the start card is up. */
  readonly started: ReadonlySignal<boolean>;
  /** The index of the one ghost that the Minds panel shows, or null to show them all. */
  readonly chosen = signal<number | null>(null);
  /** The tick of the latest lost life, up to the tick on screen. */
  readonly lastDeath: ReadonlySignal<number | null>;
  /** Whether a life was lost within the last `JUST_DIED_TICKS` ticks. */
  readonly justDied: ReadonlySignal<boolean>;

  private readonly cardDismissed = signal(false);
  /** Whether the start card is skipped, as it is after "New game". */
  private readonly startsAtOnce: boolean;
  private readonly params: URLSearchParams;
  private isOpen = false;

  constructor(config: PlayConfig, open: GameInPlay<GameState, unknown, object>, params: URLSearchParams) {
    const { session } = open;
    this.config = config;
    this.session = session;
    this.animator = new Animator(session);
    this.newGame = open.newGame;
    this.params = params;
    this.startsAtOnce = open.isRematch;
    // A session is "fresh" until its first tick, and "playing" while a person, not a bot or a replay, has the controls.
    this.started = computed(() => this.cardDismissed.value || !session.fresh.value || !session.isPlaying.value);
    const { marks } = session.timeline;
    const lastDeathBy = (now: number): number | null =>
      marks.findLast(({ tick, type }) => type === "life-lost" && tick <= now)?.tick ?? null;
    // `follow` makes a signal of something that is worked out from the game's state.
    this.lastDeath = follow(session, ({ tick }) => lastDeathBy(tick));
    this.justDied = follow(session, ({ tick }) => tick - (lastDeathBy(tick) ?? -Infinity) < JUST_DIED_TICKS);
  }

  /**
   * Applies the address's parameters once the page is on screen: `minds` turns Minds on, and `ghost` chooses a ghost in
   * it. Only the first call counts, as the page opens again when the user returns from the review of a game.
   */
  open(): void {
    if (this.isOpen) return;
    this.isOpen = true;
    const ghost = Number.parseInt(this.params.get("ghost") ?? "", 10);
    if (ghost >= 0 && ghost < this.animator.scene.ghosts.length) this.chosen.value = ghost;
    const linkAsksForMinds = this.chosen.value !== null || this.params.has("minds");
    // `notes` are the reasons that a bot gave for its moves.
    const hasBotToExplain = this.session.mode.value === "bot" || this.session.notes.size > 0;
    if (linkAsksForMinds || hasBotToExplain) this.mindsOn.value = true;
    if (this.startsAtOnce) this.start();
  }

  start(): void {
    this.cardDismissed.value = true;
    if (this.session.game.pace !== "real-time") return;
    this.session.resume();
    this.getReady();
  }

  toggleMinds(): void {
    playerWantsMinds = !this.mindsOn.value;
    this.mindsOn.value = playerWantsMinds;
  }

  /** Handles the space bar, which starts, pauses, or in a turn-based game stands still. */
  confirm(): void {
    const { standStill } = this.config;
    if (standStill && this.started.value && !this.session.canRun()) this.steer(standStill);
    else this.togglePause();
  }

  steer(move: string): void {
    const { session } = this;
    // A user who has watched up to the latest tick takes over by steering, as that replaces no moves.
    if (session.isCaughtUp.value) {
      session.playOnFromHere();
      session.pause();
    }
    if (!session.isPlaying.value) {
      notify(HOW_TO_TAKE_OVER);
      return;
    }
    if (!this.started.value) this.start();
    if (session.game.pace === "turn-based") {
      if (session.game.legalActions(session.state).includes(move)) session.act(move);
      return;
    }
    // With Minds on, a press waits for the next step, so that a game can be played a tick at a time.
    if (!session.running.value && !this.mindsOn.value) session.resume();
    session.act(move);
  }

  /** Gives the player the controls at the tick on screen, and drops whatever followed it. */
  playOn(): void {
    this.cardDismissed.value = true;
    this.session.playOnFromHere();
    if (this.session.running.value) this.getReady();
  }

  togglePause(): void {
    const { session } = this;
    if (!this.started.value) this.start();
    else if (session.running.value) session.pause();
    else if (session.isCaughtUp.value) this.playOn();
    else if (session.status.value === "playing") session.resume();
    else if (!this.animator.interlude.value) this.newGame();
  }

  private getReady(): void {
    this.animator.begin("ready");
    playSound("ready");
  }
}
