/** Who a draft plays with, and who it is measured against. */
import { BOT_NAMES } from "../../../bots/bot.ts";
import { CLASSIC_CAST } from "../../../games/four-ghosts/cast.ts";
import { fourGhosts } from "../../../games/four-ghosts/index.ts";
import type { Program } from "../../storage/items/workshop-drafts.ts";
import { capitalize } from "../../ui/text.ts";
import type { Lineup } from "./sandbox/protocol.ts";

export interface Entrant {
  readonly label: string;
  readonly lineup: Lineup;
}

/** The draft's own entrant, followed by its rivals. */
export function entrantsFor({ kind, game, ghost, code, language }: Program): Entrant[] {
  const isPython = language === "python";
  if (kind === "bot") {
    const rivals = BOT_NAMES.map((builtIn) => ({
      label: capitalize(builtIn),
      lineup: { game, player: { builtIn }, rule: null },
    }));
    return [{ label: "Your bot", lineup: { game, player: { code, isPython }, rule: null } }, ...rivals];
  }
  const places = CLASSIC_CAST.flatMap(({ name }, place) => (ghost === name || ghost === "all" ? [place] : []));
  // The player is not the expert, which searches with the ghosts' own rules and would call the user's millions of
  // times.
  const classic = { game: fourGhosts.id, player: { builtIn: "greedy", slips: true }, rule: null };
  return [
    { label: "Against your ghosts", lineup: { ...classic, rule: { code, places } } },
    { label: "Against the classic ghosts", lineup: classic },
  ];
}
