/** Checks the settings that the library's callers give, and turns them into a game's setup. */

import * as v from "valibot";
import { defaultMaxTicks } from "../bots/play.ts";
import { InputError } from "../core/errors.ts";
import type { Game, Setup } from "../core/game.ts";
import type { Maze } from "../core/maze.ts";
import { checkSetup } from "../core/setup.ts";
import { BUILT_IN_MAZES, findBuiltInMaze } from "../maze/built-in/index.ts";
import { checkArgument, checkMaze } from "./arguments.ts";

/** Settings as a JavaScript caller may give them. */
interface UncheckedSettings {
  readonly seed?: number;
  readonly maze?: Maze | string;
  readonly options?: unknown;
  readonly maxTicks?: number;
}

const ANY = v.optional(v.unknown());
const SETTINGS = v.strictObject({ seed: ANY, maze: ANY, options: ANY, maxTicks: ANY });

/** One of the mazes that come with Ghostlight. Each game's own maze has the game's id as its name. */
export function builtInMaze(name: string): Maze {
  const maze = findBuiltInMaze(name);
  if (maze) return maze;
  const known = `the built-in mazes are ${Object.keys(BUILT_IN_MAZES).join(", ")}, and parseMaze reads any other`;
  throw new InputError("unknown-maze", `There is no maze of that name; ${known}.`);
}

export function setupFrom(game: Game, settings: UncheckedSettings): Setup {
  const wanted = "an object with only seed, maze, options and maxTicks; the likes of level go inside options";
  checkArgument("The settings", settings, SETTINGS, wanted);
  const { seed, maze, options } = settings;
  if (maze && typeof maze !== "string" && !maze.neighbors) {
    throw new InputError("bad-option", "The maze must be a built-in name, or come from parseMaze or generateMaze.");
  }
  return checkSetup(game, {
    seed,
    maze: typeof maze === "string" ? builtInMaze(maze) : maze && checkMaze(maze),
    options,
  });
}

export function maxTicksFrom(game: Game, { maxTicks, options }: UncheckedSettings): number {
  if (maxTicks === undefined) return defaultMaxTicks(game, checkSetup(game, { options }).options);
  if (typeof maxTicks === "number" && maxTicks >= 0) return maxTicks;
  throw new InputError("bad-option", "maxTicks must be a number, 0 or more.");
}
