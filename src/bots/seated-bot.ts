/**
 * Connects one bot to one game for the referee, which steps the game. It creates the bot, shows it observations and
 * checks its answers. A seat is one player's place in a game, and a bot plays all the seats of its team.
 */
import * as v from "valibot";
import type { Game, GameState, Observation, Setup } from "../core/game.ts";
import { oncePerMaze } from "../core/maze.ts";
import { Random } from "../core/random.ts";
import type { Seat } from "../core/seats.ts";
import { summarizeMaze } from "../maze/summary.ts";
import { type Notes, notesIn } from "../replay/notes.ts";
import { findLegal, notLegal } from "./actions.ts";
import { type Bot, type CreateBot, checkBot, STREAM } from "./bot.ts";
import { BotError, botThrew } from "./bot-error.ts";
import { type ForwardModel, forwardModel } from "./forward-model.ts";
import { random as randomBot } from "./random.ts";

const JSON_TEXT = v.pipe(v.string(), v.parseJson());

// Every game on a maze shares one summary, so no bot may change it for the next.
const sharedSummary = oncePerMaze((maze) => deepFreeze(summarizeMaze(maze)));

// The options are shared and frozen too, because later games of the same run are played by them.
const sharedOptions = new WeakMap<object, unknown>();

function frozenCopy<Options>(options: Options): Options {
  const key = options as object;
  if (!sharedOptions.has(key)) sharedOptions.set(key, deepFreeze(JSON.parse(JSON.stringify(options))));
  return sharedOptions.get(key) as Options;
}

/** One bot at one game, in the seats of one team. Whatever goes wrong with the bot comes out as a BotError. */
export class SeatedBot<
  State extends GameState = GameState,
  Action = unknown,
  Options = object,
  Seen extends Observation<Action> = Observation<Action>,
> {
  /** What the bot saw last. */
  observation: Seen | null = null;

  private readonly game: Game<State, Action, Options, Seen>;
  private readonly bot: Bot<Action, Seen>;
  private readonly random: Random;
  /** Whether this is the built-in bot that moves at random. It needs no observation, so none is built. */
  private readonly isRandom: boolean;
  private legal: readonly Action[] = [];
  /** The bot's latest answer, if it was an object with the action and notes on it, rather than a bare action. */
  private verdict: { values?: object } | null = null;

  constructor(
    game: Game<State, Action, Options, Seen>,
    { maze, options, seed }: Setup<Options>,
    createBot: CreateBot<Action, Seen, Options>,
    team = 0,
  ) {
    const random = Random.seeded(seed, "bot", team);
    this.game = game;
    this.random = random;
    this.isRandom = (createBot as unknown) === randomBot;
    try {
      this.bot = createBot({
        game: game.id,
        maze: maze && sharedSummary(maze),
        options: frozenCopy(options),
        random: () => random.next(),
        // The generator behind `random`, from which own-stream.ts gives a user's bot a separate one.
        [STREAM]: random,
      });
    } catch (error) {
      throw botThrew(error);
    }
    checkBot(this.bot);
  }

  /** The notes (such as the value of each action) that the bot gave with its latest action, if any. */
  get notes(): Notes | null {
    if (!this.verdict) return null;
    const { values } = this.verdict;
    const named = values && Object.entries(values).map(([key, value]) => [this.textFormOf(key), value]);
    return notesIn({ ...this.verdict, values: named && Object.fromEntries(named) });
  }

  get hasEnd(): boolean {
    return typeof this.bot.end === "function";
  }

  /** Shows the bot how the game ended for one of its seats. The result may be a promise. */
  end(state: State, seat: Seat): unknown {
    try {
      return this.bot.end?.(this.game.observe(state, seat));
    } catch (error) {
      throw botThrew(error);
    }
  }

  /** The action for the next tick, or null if it is not the bot's turn. */
  decide(state: State): Action | null {
    if (state.status !== "playing" || !this.game.awaitsAction(state)) return null;
    return this.accept(this.ask(state));
  }

  /** The bot's raw answer. A caller that can wait for a promise does so between `ask` and `accept`. */
  ask(state: State): unknown {
    const { game, bot } = this;
    this.legal = game.legalActions(state);
    if (this.isRandom) return this.random.pick(this.legal);
    try {
      this.observation = game.observe(state);
      // A forward model is a copy of the game in which the bot can try moves.
      const model = game.model ? forwardModel(game, state, this.random) : undefined;
      return bot.act(this.observation, model as ForwardModel<Action, Seen>);
    } catch (error) {
      throw botThrew(error);
    }
  }

  /** The legal action that an answer to the latest question stands for. */
  accept(answer: unknown): Action {
    if (this.isRandom) return answer as Action;
    const verdict = isVerdict(answer) ? answer : null;
    const chosen = verdict ? verdict.action : answer;
    this.verdict = verdict;
    const action = findLegal(this.game, this.legal, chosen);
    if (action !== null) return action;
    throw new BotError("illegal-action", `The bot answered ${notLegal(this.game, this.legal, chosen)}`);
  }

  /** Turns a key of the bot's `values` into the game's own text for that action. The key may be the action's JSON. */
  private textFormOf(key: string): string {
    const action = key.startsWith("{") ? this.game.readAction(v.safeParse(JSON_TEXT, key).output) : null;
    return action === null ? key : this.game.writeAction(action);
  }
}

function isVerdict(answer: unknown): answer is { action: unknown; values?: object } {
  return typeof answer === "object" && answer !== null && "action" in answer;
}

function deepFreeze<Data extends object>(data: Data): Data {
  for (const part of Object.values(data)) if (typeof part === "object" && part !== null) deepFreeze(part);
  return Object.freeze(data);
}
