/**
 * Checks the maze, options and seed that a user asks for, and fills in the defaults. The result is the `Setup` from
 * which any game starts.
 */
import * as v from "valibot";
import { InputError } from "./errors.ts";
import type { Game, GameState, Setup } from "./game.ts";
import type { Maze } from "./maze.ts";

export const DEFAULT_SEED = 1;

/** A setup as a user gives it: anything may be missing or wrong. */
export interface SetupRequest {
  readonly maze?: Maze | null;
  readonly options?: unknown;
  readonly seed?: number;
}

export function checkSetup<Options>(game: Game<GameState, unknown, Options>, request: SetupRequest): Setup<Options> {
  const seed = checkSeed(request.seed ?? DEFAULT_SEED);
  if (request.maze && !game.ownMaze) throw new InputError("bad-option", `${game.title} is not played in a maze.`);
  const options = v.safeParse(game.options, request.options ?? {});
  if (!options.success) throw new InputError("bad-option", describeIssue(game.title, options.issues[0]));
  return { maze: request.maze ?? game.ownMaze, options: options.output, seed };
}

export function checkSeed(seed: number): number {
  if (Number.isSafeInteger(seed) && seed >= 0) return seed;
  throw new InputError("bad-seed", `The seed must be a whole number from 0 to ${Number.MAX_SAFE_INTEGER}.`);
}

function describeIssue(title: string, issue: v.BaseIssue<unknown>): string {
  const name = v.getDotPath(issue);
  if (issue.expected === "never") return `${title} has no option "${name}".`;
  return `${title} cannot use ${name ? `the option "${name}"` : "these options"}: ${issue.message.replace(/\.$/, "")}.`;
}
