/**
 * Checks the settings with which Python creates an arena (arena.ts): a group of games that are stepped together for
 * reinforcement learning. The error messages use the names of Python's keyword arguments, as the user typed those.
 */
import * as v from "valibot";
import type { CreateBot } from "../bots/bot.ts";
import { findBot, findGame } from "../catalog.ts";
import { InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import type { Maze } from "../core/maze.ts";
import { maxTicksFrom, setupFrom } from "../library/settings.ts";
import { mazeFromRows } from "../maze/playable.ts";

/** The longest side of a tile, in pixels. */
export const MAX_TILE_SIZE = 64;

function positiveInteger(message: string, max = Number.MAX_SAFE_INTEGER) {
  return v.pipe(v.number(message), v.integer(message), v.minValue(1, message), v.maxValue(max, message));
}

/** A maze as Python sends it: the rows of its text, and its title. */
export interface MazeData {
  readonly rows: readonly string[];
  readonly title: string;
}

const REQUEST = v.object({
  game: v.string(),
  count: positiveInteger("The number of environments must be a whole number, 1 or more."),
  mazes: v.nullable(v.pipe(v.array(v.custom<MazeData>(Boolean)), v.minLength(1, "The list of mazes is empty."))),
  options: v.unknown(),
  maxTicks: v.nullable(v.number("max_ticks must be a number, 0 or more.")),
  maxSteps: v.nullable(positiveInteger("max_episode_steps must be a whole number, 1 or more.")),
  observation: v.picklist(
    ["planes", "features", "pixels"],
    'The observation must be "planes", "features" or "pixels".',
  ),
  beliefs: v.picklist(["shown", "hidden"], 'beliefs must be "shown" or "hidden".'),
  extraPlanes: v.boolean("extra_planes must be True or False."),
  tileSize: positiveInteger(`tile_size must be a whole number from 1 to ${MAX_TILE_SIZE}.`, MAX_TILE_SIZE),
  opponent: v.nullable(v.string("The opponent must be the name of a built-in bot.")),
  restarts: v.boolean(),
});

export interface ArenaSettings {
  readonly game: Game;
  /** The number of games. */
  readonly count: number;
  /** Each episode draws one of these mazes. For a game that has no maze, the list is `[null]`. */
  readonly mazes: readonly (Maze | null)[];
  readonly options: object;
  /** An episode is cut off after this many ticks (updates of the game). */
  readonly maxTicks: number;
  /** An episode is cut off after this many of the learner's actions. */
  readonly maxSteps: number;
  /** "planes" is a stack of grids, one for each kind of thing in the game, and "features" is a vector of numbers. */
  readonly observation: "planes" | "features" | "pixels";
  /** Whether observations include the probabilities of where hidden ghosts are. */
  readonly showsBeliefs: boolean;
  /** Whether optional planes, such as one for the lives left, follow the standard ones. */
  readonly hasExtraPlanes: boolean;
  /** The side of a tile in an observation of pixels. */
  readonly tileSize: number;
  /** In a game of two teams, the built-in bot that plays the other team. */
  readonly opponent: CreateBot | null;
  /** Whether a game that has ended starts again on the next step, in place of acting. */
  readonly restarts: boolean;
}

export function checkArenaSettings(value: unknown): ArenaSettings {
  const parsed = v.safeParse(REQUEST, value, { abortEarly: true });
  if (!parsed.success) throw new InputError("bad-argument", parsed.issues[0].message);
  const request = parsed.output;
  const game = findGame(request.game);
  if (request.beliefs === "hidden" && !game.beliefs?.inObservation) {
    throw new InputError("bad-option", `${game.title} has no beliefs to hide.`);
  }
  if (request.opponent !== null && !game.seats) throw new InputError("bad-option", `${game.title} has no opponent.`);
  return {
    game,
    count: request.count,
    mazes: request.mazes?.map((maze) => mazeFor(game, maze)) ?? [game.ownMaze],
    options: setupFrom(game, { options: request.options }).options,
    maxTicks: maxTicksFrom(game, { maxTicks: request.maxTicks ?? undefined }),
    maxSteps: request.maxSteps ?? Number.POSITIVE_INFINITY,
    observation: request.observation,
    showsBeliefs: request.beliefs === "shown",
    hasExtraPlanes: request.extraPlanes,
    tileSize: request.tileSize,
    opponent: request.opponent === null ? null : findBot(game.id, request.opponent),
    restarts: request.restarts,
  };
}

export function mazeFor(game: Game, { rows, title }: MazeData): Maze | null {
  return setupFrom(game, { maze: mazeFromRows(rows, title) }).maze;
}
