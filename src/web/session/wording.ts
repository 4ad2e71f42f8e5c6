/** The sentences that several games' pages share: how to take over from a replay or a bot, and who has won. */

import type { Session } from "./Session.ts";

export const HOW_TO_TAKE_OVER = 'To take the controls, choose "Play on from here".';

/**
 * The headline of a game that has been won or lost. It says "You" only if the game is the user's own (`isOwn`). The
 * `pilot` is the bot at the controls, if there is one.
 */
export function endingHeadline({ status, isOwn, pilot }: Session): string {
  const won = status.value === "won";
  if (isOwn.value) return won ? "You win!" : "You lose.";
  const player = pilot.value ? `The ${pilot.value.name} bot` : "The player";
  return `${player} ${won ? "wins" : "loses"}.`;
}
