/** Who plays, and for how long, as an address says it. */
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
import { isSteady, steeredMove } from "./steering.ts";

export type BotName = (typeof BOT_NAMES)[number];

/** The seats of the people, in the order of their controls. */
export const SEATS_OF = { alone: [0], together: [0, 2], against: [0, 1], none: [] } satisfies Record<string, Seat[]>;

export interface Lineup {
  readonly players: keyof typeof SEATS_OF;
  /** The teammate of a person who has no other, or all of red where nobody plays. */
  readonly mate: BotName;
  /** All of blue, unless a person plays there. */
  readonly opponent: BotName;
}

const USUAL: Lineup = { players: "alone", mate: "expert", opponent: "greedy" };

/** Reads who plays. `bot` is the bot to watch. It is no rule, so a game that somebody takes over is saved as theirs. */
export function lineupIn(rules: Rules, bot: string | null): Lineup {
  return {
    players: bot ? "none" : oneOf(["alone", "together", "against"], "players", rules.players ?? USUAL.players),
    mate: oneOf(BOT_NAMES, bot ? "bot" : "mate", bot ?? rules.mate ?? USUAL.mate),
    opponent: oneOf(BOT_NAMES, "opponent", rules.opponent ?? USUAL.opponent),
  };
}

/** A lineup as an address gives it, with null for each usual choice. */
export function paramsFor({ players, mate, opponent }: Lineup): Params {
  const unusual = (name: keyof Lineup, value: string): string | null => (value === USUAL[name] ? null : value);
  return {
    players: players === "none" ? null : unusual("players", players),
    mate: unusual("mate", mate),
    opponent: unusual("opponent", opponent),
    bot: players === "none" ? mate : null,
  };
}

export function botsOf({ players, mate, opponent }: Lineup): (BotName | null)[] {
  const blue = players === "against" ? mate : opponent;
  return [mate, blue, mate, blue].map((bot, seat) => ((SEATS_OF[players] as Seat[]).includes(seat) ? null : bot));
}

function oneOf<Choice extends string>(choices: readonly Choice[], name: string, value: string): Choice {
  const choice = choices.find((each) => each === value.toLowerCase());
  if (choice) return choice;
  throw new InputError("bad-link", `In this link, ${name} must be one of ${choices.join(", ")}.`);
}

export const PLAN: GamePlan<CaptureState, Move, CaptureOptions> = {
  game: capture,
  hasOwnScores: true,
  steering: steeredMove,
  pace: () => (isSteady.value ? settings.value.pace : 1),
  options: (params) =>
    Object.fromEntries(
      ["first", "length"].flatMap((name) => (params.has(name) ? [[name, Number(params.get(name))]] : [])),
    ),
  params: ({ first, length }) => ({ first, length: length === USUAL_LENGTH ? null : length }),
  botsBySeat: (rules, bot) => botsOf(lineupIn(rules, bot)),
};
