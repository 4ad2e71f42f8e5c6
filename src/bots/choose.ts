/**
 * Picks a built-in bot's best move, given the worth of each. The result is a `Verdict`: the move, with all the values.
 */
import type { BotContext, Verdict } from "./bot.ts";

/** Values are rounded to two decimals before they are compared, so what the app shows as a tie is one. */
export function chooseBest<Action extends string>(
  moves: readonly Action[],
  worth: (move: Action) => number,
  settleTie: (tied: readonly Action[]) => Action,
): Verdict<Action> {
  const values = Object.fromEntries(moves.map((move) => [move, roundToHundredths(worth(move))]));
  const highest = Math.max(...Object.values(values));
  return { action: settleTie(moves.filter((move) => values[move] === highest)), values };
}

function roundToHundredths(value: number): number {
  // Adding 0 turns −0 into 0.
  return Math.round(100 * value) / 100 + 0;
}

/** Settles a tie by chance, so that two bots do not repeat the same moves for ever. */
export function atRandom({ random }: BotContext): <Action>(tied: readonly Action[]) => Action {
  return (tied) => tied[Math.floor(random() * tied.length)];
}
