/**
 * The state and commands of the page of Capture, the game of two against two. A seat is one of the four places in the
 * game, and a view is what red knows, what blue knows, or the whole truth.
 */

import { computed, signal } from "@preact/signals";
import type { Seat } from "../../../core/seats.ts";
import type { CaptureOptions, CaptureState } from "../../../games/capture/state.ts";
import type { Move } from "../../../games/chase/moves.ts";
import { RUNNERS, TEAMS, teamOfSeat } from "../../../maze/teams.ts";
import { seatBuiltInBots } from "../../session/pilot.ts";
import type { Rules } from "../../session/rules.ts";
import type { Session, TickReport } from "../../session/Session.ts";
import { botsOf, lineupIn, SEATS_OF } from "./plan.ts";
import { VIEWS, type View } from "./scene.ts";
import { isSteady, moveQueues, releaseMoveQueues } from "./steering.ts";
import { newsOf } from "./wording.ts";

export type CaptureSession = Session<CaptureState, Move, CaptureOptions>;

/** How many ticks a piece of news stays up. */
const NEWS_TICKS = 40;
const LONGEST_NAME = 40;

/** Who plays, whose view is shown, and what each command does. */
export class Controller {
  readonly session: CaptureSession;
  /** Whether the card that introduces a new game is up. */
  readonly isIntroducing = signal(false);
  /** The view that was asked for while looking or watching, if any was. */
  readonly chosenView = signal<View | null>(null);
  /** The name of whoever played each team in a replay, if its link says so. */
  readonly names: readonly string[];

  readonly lineup = computed(() => lineupIn(this.rules, this.session.mode.value === "bot" ? this.watchedBot : null));
  /** Whether somebody here is steering, or is about to. */
  readonly isLive = computed(() => this.session.isPlaying.value && this.session.status.value === "playing");
  /** The seats of the people. A replay from elsewhere has none, until somebody plays on from it. */
  readonly people = computed((): readonly Seat[] =>
    this.session.isOwn.value ? SEATS_OF[this.lineup.value.players] : [],
  );
  readonly view = computed((): View => {
    const { isOwn, isFinished } = this.session;
    // Two opponents at one screen can keep no secrets.
    const hasSecrets = isOwn.value && !isFinished.value && this.lineup.value.players !== "against";
    const usual = hasSecrets ? TEAMS[0] : "truth";
    return this.isLive.value ? usual : (this.chosenView.value ?? usual);
  });
  readonly news = computed(() => {
    const latest = this.latestNews.value;
    return latest && this.session.state.tick - latest.tick < NEWS_TICKS ? latest.text : null;
  });

  /** The seat that has just moved, if a bot played it and this view may see into its mind. */
  readonly visibleBotSeat = computed((): Seat | null => {
    const { state, notes, running } = this.session;
    const seat = (state.seat + RUNNERS - 1) % RUNNERS;
    const mayLook = [TEAMS[teamOfSeat(seat)], "truth"].includes(this.view.value);
    // Four runners think in turn, which only a still board can show.
    return mayLook && !this.isLive.value && !running.value && notes.has(state.tick - 1) ? seat : null;
  });

  private readonly rules: Rules;
  private readonly watchedBot: string | null;
  private readonly latestNews = signal<{ readonly tick: number; readonly text: string } | null>(null);

  constructor(session: CaptureSession, rules: Rules, params: URLSearchParams, isRematch: boolean) {
    this.session = session;
    this.rules = rules;
    this.watchedBot = params.get("bot");
    this.names = TEAMS.map((team) => params.get(team)?.slice(0, LONGEST_NAME) ?? "");
    if (!session.isOwn.peek()) this.chosenView.value = VIEWS.find((view) => view === params.get("view")) ?? null;
    this.isIntroducing.value = session.fresh.peek() && this.isLive.peek() && !isRematch;
    releaseMoveQueues();
    session.listen((report) => this.hear(report));
    // A link to a whole game plays it, and one to a moment shows that.
    if (session.mode.peek() === "replay" && !params.has("tick")) session.resume();
  }

  /** Passes on a press by a person, counted from 0. Where there is only one person, every control is theirs. */
  steer(person: number, move: Move): void {
    if (this.session.isCaughtUp.value) this.playOn();
    if (!this.isLive.value) return;
    const people = this.people.value;
    const seat = people[person % people.length];
    this.isIntroducing.value = false;
    moveQueues[seat].press(move, isSteady.value);
    // Turn by turn, resuming also cuts the wait for the next tick short.
    if (!isSteady.value || !this.session.running.value) this.session.resume();
  }

  /** The person whose move comes next. A touch screen is theirs. */
  get personDue(): number {
    if (isSteady.value) return 0;
    const { seat } = this.session.state;
    const next = this.people.value.findIndex((each) => each >= seat);
    return Math.max(0, next);
  }

  setPace(steady: boolean): void {
    isSteady.value = steady;
    this.isIntroducing.value = false;
    for (const queue of moveQueues) queue.presses.length = 0;
    if (!this.session.fresh.value) this.session.resume();
  }

  /** Pauses or resumes. A live game whose clock is stopped goes on turn by turn. */
  togglePause(): void {
    const { session } = this;
    if (this.isLive.value) {
      this.setPace(!(isSteady.value && session.running.value));
      this.session.resume();
    } else if (session.running.value) session.pause();
    else if (session.canRun()) session.resume();
    else this.replay();
  }

  stepBack(): void {
    this.session.seek(this.session.state.tick - 1);
  }

  /** Goes on to the next of the three views, unless the game is being played. */
  cycleView(): void {
    if (!this.isLive.value) this.chosenView.value = VIEWS[(VIEWS.indexOf(this.view.value) + 1) % VIEWS.length];
  }

  replay(): void {
    this.session.seek(0);
    this.session.resume();
  }

  /** Takes over from the cursor. The game then waits for the first press. */
  playOn(): void {
    this.session.playOnFromHere();
    seatBuiltInBots(this.session, botsOf(this.lineup.value));
    this.session.pause();
    this.chosenView.value = null;
  }

  private hear(report: TickReport | null): void {
    const { timeline } = this.session;
    if (!report) {
      this.latestNews.value = null;
      releaseMoveQueues();
      return;
    }
    const { tick, seat } = timeline.state;
    const text = newsOf(report.events, this.people.peek(), timeline.state);
    if (text) this.latestNews.value = { tick, text };
    if (!report.live) return;
    moveQueues[(seat + RUNNERS - 1) % RUNNERS].note(timeline.inputAfter(tick - 1) ?? "stop");
    for (const event of report.events) if (event.type === "catch") moveQueues[event.seat as Seat].release();
  }
}
