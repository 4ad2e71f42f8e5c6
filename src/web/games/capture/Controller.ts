/**
 * The state and commands of the page of Capture, a maze game of red against blue. A seat is one of the four places in
 * the game, and a runner is that seat's figure. The seats move in turn, one on each tick. A view is what red knows,
 * what blue knows, or the whole truth.
 *
 * People play either at a steady pace, where the game runs by itself, or turn by turn, where it waits for each press.
 */

import { computed, signal } from "@preact/signals";
import type { Seat } from "../../../core/seats.ts";
import type { CaptureOptions, CaptureState } from "../../../games/capture/state.ts";
import type { Move } from "../../../games/chase/moves.ts";
import { RUNNERS, TEAMS, teamOfSeat } from "../../../maze/teams.ts";
import { seatBuiltInBots } from "../../session/pilot.ts";
import type { Rules } from "../../session/rules.ts";
import type { Session, TickReport } from "../../session/Session.ts";
import { botsOf, HUMAN_SEATS, lineupIn } from "./plan.ts";
import { type CaptureView, VIEWS } from "./scene.ts";
import { isSteadyPace, moveQueues, resetMoveQueues } from "./steering.ts";
import { newsOf } from "./wording.ts";

export type CaptureSession = Session<CaptureState, Move, CaptureOptions>;

/** How many ticks a piece of news stays up. */
const NEWS_TICKS = 40;
const MAX_NAME_CHARACTERS = 40;

/** Who plays, whose view is shown, and what each command does. */
export class Controller {
  /**
   * The game itself, with its history and the tick that is on screen. It `isOwn` if it belongs to the people here and
   * not to a bot or a recording, `isPlaying` while they have the controls, and is `fresh` before the first tick. Its
   * `notes` are the bots' reasons, by tick.
   */
  readonly session: CaptureSession;
  /** Whether the card that introduces a new game is up. */
  readonly isIntroducing = signal(false);
  /** The view that was asked for while looking back at earlier ticks or watching, if any was. */
  readonly chosenView = signal<CaptureView | null>(null);
  /** The name of whoever played each team in a replay, if its link says so. */
  readonly names: readonly string[];

  /** Which seats people take, and which bots fill the rest. */
  readonly lineup = computed(() => lineupIn(this.rules, this.session.mode.value === "bot" ? this.watchedBot : null));
  /** Whether somebody here is steering, or is about to. */
  readonly isLive = computed(() => this.session.isPlaying.value && this.session.status.value === "playing");
  /** The seats of the people. A replay from elsewhere has none, until somebody plays on from it. */
  readonly people = computed((): readonly Seat[] =>
    this.session.isOwn.value ? HUMAN_SEATS[this.lineup.value.players] : [],
  );
  readonly view = computed((): CaptureView => {
    const { isOwn, isFinished } = this.session;
    // Two opponents at one screen can keep no secrets.
    const hasSecrets = isOwn.value && !isFinished.value && this.lineup.value.players !== "against";
    const defaultView = hasSecrets ? TEAMS[0] : "truth";
    return this.isLive.value ? defaultView : (this.chosenView.value ?? defaultView);
  });
  /** A sentence about the latest notable event, such as a catch, until it is `NEWS_TICKS` old. */
  readonly news = computed(() => {
    const latest = this.latestNews.value;
    return latest && this.session.state.tick - latest.tick < NEWS_TICKS ? latest.text : null;
  });

  /** The seat that has just moved, if a bot played it and this view may see the bot's reasons. */
  readonly visibleBotSeat = computed((): Seat | null => {
    const { state, notes, running } = this.session;
    const seat = seatBefore(state.seat);
    const mayLook = [TEAMS[teamOfSeat(seat)], "truth"].includes(this.view.value);
    // The four runners decide in quick succession, so their reasons can be read only while the game is paused.
    return mayLook && !this.isLive.value && !running.value && notes.has(state.tick - 1) ? seat : null;
  });

  /** The parameters of the address with which the game was started. */
  private readonly rules: Rules;
  /** The name of the bot that the address asks to watch, if it does. */
  private readonly watchedBot: string | null;
  private readonly latestNews = signal<{ readonly tick: number; readonly text: string } | null>(null);

  constructor(session: CaptureSession, rules: Rules, params: URLSearchParams, isRematch: boolean) {
    this.session = session;
    this.rules = rules;
    this.watchedBot = params.get("bot");
    this.names = TEAMS.map((team) => params.get(team)?.slice(0, MAX_NAME_CHARACTERS) ?? "");
    if (!session.isOwn.peek()) this.chosenView.value = VIEWS.find((view) => view === params.get("view")) ?? null;
    this.isIntroducing.value = session.fresh.peek() && this.isLive.peek() && !isRematch;
    resetMoveQueues();
    session.listen((report) => this.onTick(report));
    // A link to a whole game starts its replay, and a link to one tick stays on that tick.
    if (session.mode.peek() === "replay" && !params.has("tick")) session.resume();
  }

  /** Passes on a press by a person, counted from 0. Where there is only one person, every control is theirs. */
  steer(person: number, move: Move): void {
    // A press takes the controls again once looking back has reached the latest tick.
    if (this.session.isCaughtUp.value) this.playOn();
    if (!this.isLive.value) return;
    const people = this.people.value;
    const seat = people[person % people.length];
    this.isIntroducing.value = false;
    moveQueues[seat].press(move, isSteadyPace.value);
    // Turn by turn, resuming also cuts the wait for the next tick short.
    if (!isSteadyPace.value || !this.session.running.value) this.session.resume();
  }

  /** The person whose move comes next. A touch screen is theirs. */
  get nextPerson(): number {
    if (isSteadyPace.value) return 0;
    const { seat } = this.session.state;
    const next = this.people.value.findIndex((each) => each >= seat);
    return Math.max(0, next);
  }

  setPace(steady: boolean): void {
    isSteadyPace.value = steady;
    this.isIntroducing.value = false;
    for (const queue of moveQueues) queue.presses.length = 0;
    if (!this.session.fresh.value) this.session.resume();
  }

  /** Pauses or resumes. A live game whose clock is stopped goes on turn by turn. */
  togglePause(): void {
    const { session } = this;
    if (this.isLive.value) {
      this.setPace(!(isSteadyPace.value && session.running.value));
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

  /** Takes control of the game at the tick on screen. The game then waits for the first press. */
  playOn(): void {
    this.session.playOnFromHere();
    seatBuiltInBots(this.session, botsOf(this.lineup.value));
    this.session.pause();
    this.chosenView.value = null;
  }

  /**
   * Updates the news and the queues of presses. `report` is null after a jump in time, and is not `live` in a replay.
   */
  private onTick(report: TickReport | null): void {
    const { timeline } = this.session;
    if (!report) {
      this.latestNews.value = null;
      resetMoveQueues();
      return;
    }
    const { tick, seat } = timeline.state;
    const text = newsOf(report.events, this.people.peek(), timeline.state);
    if (text) this.latestNews.value = { tick, text };
    if (!report.live) return;
    moveQueues[seatBefore(seat)].recordMove(timeline.inputAfter(tick - 1) ?? "stop");
    for (const event of report.events) if (event.type === "catch") moveQueues[event.seat as Seat].reset();
  }
}

function seatBefore(seat: Seat): Seat {
  return (seat + RUNNERS - 1) % RUNNERS;
}
