/**
 * Runs a game between bots: it creates a bot for each team, asks the one whose turn it is for an action, and steps the
 * game by one tick. The library, the command line and the app's workshop for writing bots all use this one loop. A seat
 * is one player's place in a game. The seats belong to the teams in rotation, and one bot plays all of a team's seats.
 */
import type { Game, GameState, Observation, Setup } from "../core/game.ts";
import { type Seats, seatsOf } from "../core/seats.ts";
import type { Input } from "../replay/timeline.ts";
import type { CreateBot } from "./bot.ts";
import { botThrew } from "./bot-error.ts";
import { SeatedBot } from "./seated-bot.ts";

/** How to run a game, and who is watching. */
export interface RefereeSettings<State = GameState, Action = unknown> {
  /** The tick at which the game is cut short. */
  readonly maxTicks: number;
  /** Actions by tick, which are taken in place of a bot's. */
  readonly script?: ReadonlyMap<number, Action>;
  /**
   * The seeds of the bots' random numbers, by team. By default they are the game's seed, which a bot could work out
   * from its numbers.
   */
  readonly botSeeds?: readonly number[];
  /** Runs while a bot has control, and is told the tick and that bot's score. */
  readonly clock?: { start(tick: number, score: number): void; stop(): void };
  /** This is called with each action just before it is played. `bot` is null for a scripted action. */
  onInput?(input: Input<Action>, bot: Pick<SeatedBot, "notes"> | null): void;
  /** This is called with the state before each tick, and cuts the game short by returning false. */
  goesOn?(state: State): boolean;
}

/** One game between bots. A bot that fails throws a BotError, and `state` and `team` then say where and who. */
export class Referee<
  State extends GameState = GameState,
  Action = unknown,
  Options = object,
  Seen extends Observation<Action> = Observation<Action>,
> {
  readonly state: State;
  /** The team whose bot had control last. */
  team = 0;

  private readonly game: Game<State, Action, Options, Seen>;
  private readonly seats: Seats<State>;
  private readonly setup: Setup<Options>;
  private readonly settings: RefereeSettings<State, Action>;
  private readonly bots: SeatedBot<State, Action, Options, Seen>[] = [];

  constructor(
    game: Game<State, Action, Options, Seen>,
    setup: Setup<Options>,
    settings: RefereeSettings<State, Action>,
  ) {
    this.game = game;
    this.seats = seatsOf(game);
    this.setup = setup;
    this.settings = settings;
    this.state = game.start(setup);
  }

  /** Plays the game with a bot for each team. An answer that is a promise is not legal. */
  play(teams: readonly CreateBot<Action, Seen, Options>[]): void {
    this.createBots(teams);
    for (let promise = this.playOn(); promise; promise = this.playOn()) this.playAnswer(promise);
    for (let team = 0; team < teams.length; team++) this.showEnd(team);
  }

  /** Like `play`, but waits for a bot that answers with a promise. */
  async playAndWait(teams: readonly CreateBot<Action, Seen, Options>[]): Promise<void> {
    this.createBots(teams);
    for (let promise = this.playOn(); promise; promise = this.playOn()) this.playAnswer(await promise.catch(blameBot));
    for (let team = 0; team < teams.length; team++) {
      const promise = this.showEnd(team);
      if (promise instanceof Promise) await promise.catch(blameBot);
      this.settings.clock?.stop();
    }
  }

  /** Shows a team's bot how the game ended, if the bot has the optional method `end`. */
  private showEnd(team: number): unknown {
    if (!this.bots[team].hasEnd) return undefined;
    this.giveControl(team);
    return this.bots[team].end(this.state, team);
  }

  private createBots(teams: readonly CreateBot<Action, Seen, Options>[]): void {
    for (const [team, createBot] of teams.entries()) {
      this.giveControl(team);
      const seed = this.settings.botSeeds?.[team];
      const setup = seed === undefined ? this.setup : { ...this.setup, seed };
      this.bots.push(new SeatedBot(this.game, setup, createBot, team));
      this.settings.clock?.stop();
    }
  }

  private giveControl(team: number): void {
    this.team = team;
    this.settings.clock?.start(this.state.tick, this.seats.scoreFor(this.state, team));
  }

  /** Plays to the end, or until a bot answers with a promise, which it returns. */
  private playOn(): Promise<unknown> | null {
    const { game, state, seats, settings } = this;
    const { maxTicks, script } = settings;
    while (state.status === "playing" && state.tick < maxTicks && settings.goesOn?.(state) !== false) {
      const scripted = script?.get(state.tick);
      if (scripted !== undefined) this.step(scripted, null);
      else if (!game.awaitsAction(state)) game.step(state, null);
      else {
        this.giveControl(seats.teams === 1 ? 0 : seats.due(state) % seats.teams);
        const answer = this.bots[this.team].ask(state);
        if (answer instanceof Promise) return answer;
        this.playAnswer(answer);
      }
    }
    return null;
  }

  private playAnswer(answer: unknown): void {
    const bot = this.bots[this.team];
    const action = bot.accept(answer);
    this.settings.clock?.stop();
    this.step(action, bot);
  }

  private step(action: Action, bot: Pick<SeatedBot, "notes"> | null): void {
    this.settings.onInput?.({ tick: this.state.tick, action }, bot);
    this.game.step(this.state, action);
  }
}

function blameBot(error: unknown): never {
  throw botThrew(error);
}
