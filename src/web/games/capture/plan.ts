/**
 * Reads from the page's address who plays a game of Capture and for how long, and writes that into an address. Capture
 * has four seats, which are places in the game: 0 and 2 are the red team, and 1 and 3 are the blue team. A lineup says
 * which of them people take, and which bots fill the rest.
 */

import { BOT_NAMES } from "../../../bots/bot.ts";
import { InputError } from "../../../core/errors.ts";
import type { Seat } from "../../../core/seats.ts";
import { capture } from "../../../games/capture/index.ts";
import { type CaptureOptions, type CaptureState, USUAL_LENGTH } from "../../../games/capture/state.ts";
import type { Move } from "../../../games/chase/moves.ts";
import type { Params } from "../../router.ts";
import type { GamePlan } from "../../session/open.ts";
import type { Rules } from "../../session/rules.ts";
import { settings } from "../../storage/items/settings.ts";
import { isSteadyPace, steeredMove } from "./steering.ts";

export type BotName = (typeof BOT_NAMES)[number];

/** The seats that people take in each way to play, with player 1's first. */
export const HUMAN_SEATS = { alone: [0], together: [0, 2], against: [0, 1], none: [] } satisfies Record<string, Seat[]>;

export interface CaptureLineup {
  readonly players: keyof typeof HUMAN_SEATS;
  /** The bot that is the teammate of a lone person, or that plays all of red where no person plays. */
  readonly mate: BotName;
  /** The bot that plays all of blue, unless a person plays there. */
  readonly opponent: BotName;
}

const DEFAULT_LINEUP: CaptureLineup = { players: "alone", mate: "expert", opponent: "greedy" };

/**
 * Reads the lineup from `rules`, the parameters of the address that started the game. `bot` names a bot to watch as
 * red. It is kept apart from the rules, so that a game that a person takes over is saved as that person's.
 */
export function lineupIn(rules: Rules, bot: string | null): CaptureLineup {
  return {
    players: bot ? "none" : oneOf(["alone", "together", "against"], "players", rules.players ?? DEFAULT_LINEUP.players),
    mate: oneOf(BOT_NAMES, bot ? "bot" : "mate", bot ?? rules.mate ?? DEFAULT_LINEUP.mate),
    opponent: oneOf(BOT_NAMES, "opponent", rules.opponent ?? DEFAULT_LINEUP.opponent),
  };
}

/** A lineup as an address gives it, with null for each default choice. */
export function paramsFor({ players, mate, opponent }: CaptureLineup): Params {
  const unlessDefault = (name: keyof CaptureLineup, value: string): string | null =>
    value === DEFAULT_LINEUP[name] ? null : value;
  return {
    players: players === "none" ? null : unlessDefault("players", players),
    mate: unlessDefault("mate", mate),
    opponent: unlessDefault("opponent", opponent),
    bot: players === "none" ? mate : null,
  };
}

/** The bot in each seat, or null where a person plays. */
export function botsOf({ players, mate, opponent }: CaptureLineup): (BotName | null)[] {
  // When two people play against each other, each has the same bot as a teammate.
  const blue = players === "against" ? mate : opponent;
  const humanSeats: Seat[] = HUMAN_SEATS[players];
  return [mate, blue, mate, blue].map((bot, seat) => (humanSeats.includes(seat) ? null : bot));
}

function oneOf<Choice extends string>(choices: readonly Choice[], name: string, value: string): Choice {
  const choice = choices.find((each) => each === value.toLowerCase());
  if (choice) return choice;
  throw new InputError("bad-link", `In this link, ${name} must be one of ${choices.join(", ")}.`);
}

/**
 * Tells the shared code that opens games how to set up Capture. `hasOwnScores` turns off the usual list of best scores,
 * `steering` gives a person's next move, and `pace` is the speed of the clock. `options` reads the game's options from
 * the address, and `params` writes them back: `first` is the seat that starts, and `length` is the number of moves.
 */
export const PLAN: GamePlan<CaptureState, Move, CaptureOptions> = {
  game: capture,
  hasOwnScores: true,
  steering: steeredMove,
  pace: () => (isSteadyPace.value ? settings.value.pace : 1),
  options(params) {
    const given = ["first", "length"].filter((name) => params.has(name));
    return Object.fromEntries(given.map((name) => [name, Number(params.get(name))]));
  },
  params: ({ first, length }) => ({ first, length: length === USUAL_LENGTH ? null : length }),
  botsBySeat: (rules, bot) => botsOf(lineupIn(rules, bot)),
};
