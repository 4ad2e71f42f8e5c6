/**
 * Opens the game that a page's address asks for: a saved game, a replay in a link, or a new game. The result is a
 * session, which runs the game, and a keeper, which saves it. A game's "rules" are the parameters of the address that
 * say which game to start. Its "setup" is its maze, seed and options, and its timeline is its history of ticks (steps).
 * A seat is one player's place, and an "unranked" game sets no best score. A `Ranking` is made with the reason why its
 * game is unranked, if it is.
 *
 * In an address, `game` is the id of a saved game, `replay` holds a whole replay, `new` insists on a new game, `bot`
 * names a bot to watch, and `daily` is the date of a daily challenge.
 */

import { InputError } from "../../core/errors.ts";
import type { Game, GameState, Setup } from "../../core/game.ts";
import type { Maze } from "../../core/maze.ts";
import { seatsOf } from "../../core/seats.ts";
import { checkSetup } from "../../core/setup.ts";
import { dailySeed } from "../../replay/daily.ts";
import { openReplay, readReplay } from "../../replay/format.ts";
import { hashText } from "../../replay/hash.ts";
import { Timeline } from "../../replay/timeline.ts";
import type { Params } from "../router.ts";
import { replayNotes } from "../storage/items/replay-notes.ts";
import { findSavedGame, isUnderWay, isUnfinished, type SavedGame, savedGames } from "../storage/items/saved-games.ts";
import { settings } from "../storage/items/settings.ts";
import { Keeper, type KeepingPlan } from "./Keeper.ts";
import { Ranking } from "./ranking.ts";
import { areSameRules, type Rules, rulesFromParams, rulesIn } from "./rules.ts";
import { Session, type SessionOptions } from "./Session.ts";

/**
 * What a game's page tells the session layer: how to read its options and maze from an address, and who plays. `pace`
 * gives the starting speed, and `steering` gives a person's next action when a turn-based game runs by the clock.
 */
export interface GamePlan<State extends GameState, Action, Options>
  extends KeepingPlan,
    Pick<SessionOptions<State, Action>, "pace" | "steering"> {
  readonly game: Game<State, Action, Options>;
  /** The game's options, from the address. They are checked afterwards. */
  options?(params: URLSearchParams): unknown;
  /** The reverse of `options`, with the standard ones left out. It gives a new game the rules of a replay. */
  params?(options: Options): Params;
  /** Why a game with these options sets no best score, if it does not: "it is practice". */
  unranked?(options: Options): string | null;
  /** The built-in bot in each seat, or null for a person. `bot` is the one that the address asks to watch. */
  botsBySeat?(rules: Rules, bot: string | null): readonly (string | null)[];
  /** Chooses the maze for an address that names none. Without this method, the game's own maze is used. */
  maze?(params: URLSearchParams, seed: number): Promise<Maze>;
  /** Returns the rules that name exactly the maze that `maze` chose by chance or by the player's progress. */
  exactRules?(rules: Rules, setup: Setup<Options>): Params;
}

export interface OpenedGame<State extends GameState = GameState, Action = unknown, Options = object> {
  readonly session: Session<State, Action, Options>;
  readonly keeper: Keeper;
  /** An unfinished game that was started earlier from the same address. */
  readonly earlier?: SavedGame | undefined;
  /** The address that opens this very game again, if the one that was asked for would open another. */
  readonly exactParams?: Params | undefined;
}

/**
 * Opens the game that an address asks for. `savedId` is the game that this history entry had before a reload or Back.
 */
export async function openGame<State extends GameState, Action, Options extends object>(
  plan: GamePlan<State, Action, Options>,
  params: URLSearchParams,
  savedId: string | null = null,
): Promise<OpenedGame<State, Action, Options>> {
  const saved = findSavedGame(savedId) ?? savedGameAskedFor(plan.game.id, params);
  try {
    if (saved) return await openSavedGame(plan, saved);
  } catch (error) {
    // Corrupt storage must not stand between a player and a new game.
    if (params.has("game")) throw error;
  }
  const link = params.get("replay");
  return link === null ? openNewGame(plan, params) : openLink(plan, link, wholeNumber(params, "tick") ?? 0);
}

function savedGameAskedFor(gameId: string, params: URLSearchParams): SavedGame | undefined {
  if (params.has("game")) {
    const saved = findSavedGame(params.get("game"));
    if (saved) return saved;
    throw new InputError(
      "bad-link",
      "That game is not saved in this browser. To share a game, copy a link from its menu.",
    );
  }
  if (["new", "replay", "bot"].some((name) => params.has(name))) return undefined;
  const rules = rulesIn(params);
  const hasNoRules = areSameRules(rules, {});
  // There is one challenge a day, so to ask for it again is to carry it on.
  const isWanted = (saved: SavedGame): boolean =>
    hasNoRules || (params.has("daily") && areSameRules(saved.rules, rules));
  return savedGames.latest().find((saved) => saved.game === gameId && isUnderWay(saved) && isWanted(saved));
}

async function openSavedGame<State extends GameState, Action, Options extends object>(
  plan: GamePlan<State, Action, Options>,
  saved: SavedGame,
): Promise<OpenedGame<State, Action, Options>> {
  const session = newSession(plan, openReplay(plan.game, readReplay(saved.replay)), {
    ranking: new Ranking(saved.unranked),
    // These first ticks were played by a bot, or came with a link.
    borrowedTicks: saved.borrowedTicks,
  });
  // The cursor is the tick that was on screen, if that was not the last.
  if (saved.cursor !== null) session.seek(saved.cursor);
  // Where the address chooses the maze, the rules that were saved say which it is.
  const { setup } = session.timeline;
  const rules = plan.maze ? exactRules(plan, saved.rules, setup) : { ...(await rulesOf(plan, setup)), ...saved.rules };
  await seatBots(plan, session, rules);
  return { session, keeper: new Keeper(session, plan, { ...saved, rules }) };
}

async function openLink<State extends GameState, Action, Options extends object>(
  plan: GamePlan<State, Action, Options>,
  link: string,
  tick: number,
): Promise<OpenedGame<State, Action, Options>> {
  const { replayFromParam } = await import("../../links/replay.ts");
  const session = newSession(plan, openReplay(plan.game, replayFromParam(link)), {
    mode: "replay",
    ranking: new Ranking("it is a replay"),
  });
  // The origin identifies the link, so that the bot's notes and the saved games that came from it can be found.
  const origin = hashText(link);
  if (replayNotes.value?.origin === origin) {
    const { notesIn } = await import("../../replay/notes.ts");
    for (const [askedAtTick, notes] of replayNotes.value.byTick) session.notes.set(askedAtTick, notesIn(notes) ?? {});
  }
  const rules = await rulesOf(plan, session.timeline.setup);
  await seatBots(plan, session, rules);
  const keeper = new Keeper(session, plan, { rules, origin });
  session.seek(tick);
  return {
    session,
    keeper,
    earlier: savedGames.latest().find((saved) => isUnfinished(saved) && saved.origin === origin),
  };
}

async function openNewGame<State extends GameState, Action, Options extends object>(
  plan: GamePlan<State, Action, Options>,
  params: URLSearchParams,
): Promise<OpenedGame<State, Action, Options>> {
  const { game } = plan;
  const setup = await readSetup(plan, params);
  const bot = params.get("bot");
  let unranked: string | null | undefined;
  if (bot) unranked = "a bot played";
  else if (params.has("maze")) unranked = "it is on another maze";
  else unranked = plan.unranked?.(setup.options);
  const session = newSession(plan, new Timeline(game, setup), { ranking: new Ranking(unranked) });
  const rules = exactRules(plan, rulesIn(params), setup);
  await seatBots(plan, session, rules, bot || null);
  if (bot) session.resume();
  const isUnderWayWithSameRules = (saved: SavedGame): boolean =>
    saved.game === game.id && isUnderWay(saved) && areSameRules(saved.rules, rules);
  const earlier = bot || params.has("new") ? undefined : savedGames.latest().find(isUnderWayWithSameRules);
  const exactParams = areSameRules(rules, rulesIn(params)) ? undefined : { ...rules, bot };
  return { session, keeper: new Keeper(session, plan, { rules, origin: null }), earlier, exactParams };
}

function exactRules<Options>(
  plan: Pick<GamePlan<GameState, unknown, Options>, "exactRules">,
  rules: Rules,
  setup: Setup<Options>,
): Rules {
  return rulesFromParams({ ...rules, ...plan.exactRules?.(rules, setup) });
}

async function seatBots(
  { botsBySeat }: Pick<GamePlan<GameState, unknown, object>, "botsBySeat">,
  session: Session,
  rules: Rules,
  bot: string | null = null,
): Promise<void> {
  const names = botsBySeat?.(rules, bot) ?? Array(seatsOf(session.game).count).fill(bot);
  if (!names.some(Boolean)) return;
  const { seatBuiltInBots } = await import("./pilot.ts");
  seatBuiltInBots(session, names);
}

async function readSetup<State extends GameState, Action, Options extends object>(
  plan: GamePlan<State, Action, Options>,
  params: URLSearchParams,
): Promise<Setup<Options>> {
  const date = params.get("daily");
  const seed = date ? dailySeed(date) : (wholeNumber(params, "seed") ?? Math.floor(Math.random() * 1e9));
  const mazeParam = params.get("maze");
  let maze: Maze | undefined;
  if (mazeParam === null) {
    maze = await plan.maze?.(params, seed);
  } else {
    const { mazeFromParam } = await import("../mazes/param.ts");
    maze = await mazeFromParam(mazeParam);
  }
  return checkSetup(plan.game, { maze, seed, options: plan.options?.(params) });
}

/** The rules that would start a game with this maze and these options. */
async function rulesOf<Options extends object>(
  plan: Pick<GamePlan<GameState, unknown, Options>, "game" | "params">,
  { maze, options }: Setup<Options>,
): Promise<Rules> {
  const otherMaze = maze && maze !== plan.game.ownMaze && (await import("../mazes/param.ts")).mazeToParam(maze);
  return rulesFromParams({ ...plan.params?.(options), maze: otherMaze || null });
}

function newSession<State extends GameState, Action, Options>(
  plan: GamePlan<State, Action, Options>,
  timeline: Timeline<State, Action, Options>,
  options: SessionOptions<State, Action>,
): Session<State, Action, Options> {
  const usualPace = (): number => (plan.game.pace === "real-time" ? settings.value.pace : 1);
  return new Session(timeline, { pace: plan.pace ?? usualPace, steering: plan.steering, ...options });
}

function wholeNumber(params: URLSearchParams, name: string): number | null {
  const text = params.get(name);
  if (text === null) return null;
  if (/^\d+$/.test(text)) return Number(text);
  throw new InputError("bad-link", `The ${name} in this link must be a whole number, not "${text.slice(0, 40)}".`);
}
