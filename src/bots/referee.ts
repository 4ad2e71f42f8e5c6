/** The one loop that seats bots and steps a game, for the library, the command line and the workshop alike. */
import type { Game, GameState, Observation, Setup } from "../core/game.ts";
import { type Seats, seatsOf } from "../core/seats.ts";
import type { Input } from "../replay/timeline.ts";
import type { CreateBot } from "./bot.ts";
import { botThrew } from "./bot-error.ts";
import { SeatedBot } from "./seated-bot.ts";

/** How to run a game, and who is watching. */
export interface RefereeSettings<State = GameState, Action = unknown> {
  /** Where the game is cut short. */
  readonly maxTicks: number;
  /** Actions by tick, which are taken in place of a bot's. */
  readonly script?: ReadonlyMap<number, Action>;
  /**
   * The seeds of the bots' own streams, by team. By default they are the game's seed, which a bot could work out from
   * its stream.
   */
  readonly botSeeds?: readonly number[];
  /** Runs while a bot has control, and is told the tick and that bot's score. */
  readonly clock?: { start(tick: number, score: number): void; stop(): void };
  /** Hears each action just before it is played. There is no bot behind a scripted one. */
  onInput?(input: Input<Action>, bot: Pick<SeatedBot, "notes"> | null): void;
  /** Is shown the state before each tick, and cuts the game short by returning false. */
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
    this.seat(teams);
    for (let late = this.playOn(); late; late = this.playOn()) this.take(late);
    for (let team = 0; team < teams.length; team++) this.showEnd(team);
  }

  /** Like `play`, but waits for a bot that answers with a promise. */
  async playAndWait(teams: readonly CreateBot<Action, Seen, Options>[]): Promise<void> {
    this.seat(teams);
    for (let late = this.playOn(); late; late = this.playOn()) this.take(await late.catch(blameBot));
    for (let team = 0; team < teams.length; team++) {
      const late = this.showEnd(team);
      if (late instanceof Promise) await late.catch(blameBot);
      this.settings.clock?.stop();
    }
  }

  private showEnd(team: number): unknown {
    if (!this.bots[team].hasEnd) return undefined;
    this.giveControl(team);
    return this.bots[team].end(this.state, team);
  }

  private seat(teams: readonly CreateBot<Action, Seen, Options>[]): void {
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
        this.take(answer);
      }
    }
    return null;
  }

  private take(answer: unknown): void {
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
