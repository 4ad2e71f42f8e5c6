/**
 * Writes and explains the `forfeit` parameter of a replay link, which says why a bot lost its game by failing:
 * `forfeit=timeout`, or `forfeit=blue-timeout` in a game of two teams. The replay itself just stops at that point,
 * since a bot's failure is no part of the game.
 */
import { TEAMS } from "../maze/teams.ts";

/** The causes, by the code of a bot's fault. Each completes the sentence "The bot ...". */
const CAUSES = new Map([
  ["threw", "failed with an error"],
  ["illegal-action", "chose an action that is not allowed"],
  ["timeout", "ran out of time"],
  ["protocol", "gave an answer that could not be read"],
  ["exited", "stopped running"],
  ["cannot-load", "could not be loaded"],
]);

export function forfeitCause(code: string): string {
  return CAUSES.get(code) ?? "failed";
}

export function forfeitParam(code: string, team?: number): string {
  return team === undefined ? code : `${TEAMS[team]}-${code}`;
}

/** `tick` is where the replay ends. */
export function describeForfeitParam(param: string, tick: number): string {
  const team = TEAMS.find((color) => param.startsWith(`${color}-`));
  if (!team) return `The bot forfeits at tick ${tick}: it ${forfeitCause(param)}.`;
  return `The ${team} team forfeits at tick ${tick}: its bot ${forfeitCause(param.slice(team.length + 1))}.`;
}
