/**
 * Runs one episode (one game) for a reinforcement-learning agent, the learner. It plays the ticks (the game's own
 * steps) and the opponent's turns between the learner's actions. `createEnvironment` and the Python package's
 * environments both use it. A seat is one player's place in a game, and the seat that is due is the one whose turn it
 * is.
 */
import type { CreateBot } from "../bots/bot.ts";
import { lineUp, teamFor } from "../bots/play.ts";
import { SeatedBot } from "../bots/seated-bot.ts";
import type { Game, GameState, Setup } from "../core/game.ts";
import type { Recorder } from "../core/recorder.ts";
import type { Seat, Seats } from "../core/seats.ts";
import type { Timeline } from "../replay/timeline.ts";

export interface EpisodeSettings {
  /** Where the game is cut short. */
  readonly maxTicks: number;
  /** In a game of teams, the bot that plays the other team. With null, the learner plays every seat. */
  readonly opponent: CreateBot | null;
  /** An empty history of the same setup, in which to record the game. Without one, no history is kept. */
  readonly timeline?: Timeline;
  /** This is told the game's events. */
  readonly recorder?: Recorder;
}

/**
 * One step is one action, however many ticks pass until the next is due.
 *
 * This code serves every game, so the compiler cannot specialize its reading of a state or of the rules. It reads
 * each field once and passes the value on, which keeps one game fast after others have been played.
 */
export class Episode {
  readonly state: GameState;
  /** The team whose score and status count. It is 0 for a learner that plays every seat. */
  readonly team: number;
  /** The learner's score, and the game's tick and status, as they were after the latest step. */
  score = 0;
  tick = 0;
  status: GameState["status"] = "playing";
  /** True once a step has found the game ended or cut short. */
  isOver = false;

  private readonly rules: Game;
  /** Tells whose turn it is and how each team stands. A game for one player has none. */
  private readonly seats: Seats<GameState> | undefined;
  private readonly maxTicks: number;
  private readonly timeline: Timeline | undefined;
  private readonly recorder: Recorder | undefined;
  /** The bots by team, with null for the learner's team. The whole list is null if the learner has no rival. */
  private readonly rivals: readonly (SeatedBot | null)[] | null = null;
  /**
   * Steps with no action, in a game that cannot go on without one. They count toward the limit, or such an episode
   * would never end.
   */
  private wastedSteps = 0;

  constructor(rules: Game, setup: Setup, { maxTicks, opponent, timeline, recorder }: EpisodeSettings) {
    this.rules = rules;
    this.seats = rules.seats;
    this.maxTicks = maxTicks;
    this.timeline = timeline;
    this.recorder = recorder;
    this.state = timeline?.state ?? rules.start(setup);
    this.team = opponent ? teamFor(rules, setup.seed) : 0;
    if (this.seats && opponent) {
      const bots = lineUp(rules, setup.seed, null, opponent);
      this.rivals = bots.map((bot, team) => bot && new SeatedBot(rules, setup, bot, team));
    }
    this.waitForTurn();
  }

  /** The seat to show the game to: the one that is due or, if that is a rival's, the first of the learner's seats. */
  get seat(): Seat {
    if (!this.seats) return 0;
    return this.rivalDue() ? this.team : this.seats.due(this.state);
  }

  /** A game can be over before its first action. The first step then takes no action, and says that it is over. */
  takesAction(): boolean {
    const { state } = this;
    return state.status === "playing" && state.tick + this.wastedSteps < this.maxTicks;
  }

  /** Takes a legal action, or with null none, and returns the change in score. */
  step(action: unknown): number {
    const before = this.score;
    if (this.takesAction()) {
      // `idles` says whether a tick of this game can pass with no action.
      if (action !== null || this.rules.idles) this.playTick(action);
      else this.wastedSteps++;
    }
    this.isOver = !this.waitForTurn();
    return this.score - before;
  }

  /** Plays on until the learner is asked, and says whether it is. */
  private waitForTurn(): boolean {
    const { state, rules, seats } = this;
    let isLearnersTurn = false;
    while (!isLearnersTurn) {
      this.tick = state.tick;
      this.status = state.status;
      if (this.status !== "playing" || this.tick + this.wastedSteps >= this.maxTicks) break;
      const rival = this.rivalDue();
      isLearnersTurn = !rival && rules.awaitsAction(state);
      if (!isLearnersTurn) this.playTick(rival ? rival.decide(state) : null);
    }
    this.score = seats ? seats.scoreFor(state, this.team) : state.score;
    if (seats) this.status = seats.statusFor(state, this.team);
    return isLearnersTurn;
  }

  private rivalDue(): SeatedBot | null {
    const { rivals, seats } = this;
    return rivals && seats ? rivals[seats.due(this.state) % seats.teams] : null;
  }

  private playTick(action: unknown): void {
    if (this.timeline) this.timeline.play(action, this.recorder);
    else this.rules.step(this.state, action, this.recorder);
  }
}
