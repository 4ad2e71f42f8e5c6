/**
 * Decides which games the workshop, the page where users write code, plays to try out a program. The program is a bot,
 * which steers the player, or a rule. A bot is compared with the built-in bots. A rule, which gives ghosts their
 * targets, is compared with the four classic ghosts (`CLASSIC_CAST`) against one and the same player.
 */
import { BOT_NAMES } from "../../../bots/bot.ts";
import { capitalize } from "../../../core/wording.ts";
import { CLASSIC_CAST } from "../../../games/four-ghosts/cast.ts";
import { fourGhosts } from "../../../games/four-ghosts/index.ts";
import type { WorkshopProgram } from "../../storage/items/workshop-drafts.ts";
import type { PlaySetup } from "./sandbox/protocol.ts";

export interface LabelledSetup {
  readonly label: string;
  readonly playSetup: PlaySetup;
}

/**
 * The setup that has the user's code, followed by those of its rivals. `ghost` is the one that a rule steers, or "all".
 */
export function setupsToCompare({ kind, game, ghost, code, language }: WorkshopProgram): LabelledSetup[] {
  const isPython = language === "python";
  if (kind === "bot") {
    const rivals = BOT_NAMES.map((builtIn) => ({
      label: capitalize(builtIn),
      playSetup: { game, player: { builtIn }, rule: null },
    }));
    return [{ label: "Your bot", playSetup: { game, player: { code, isPython }, rule: null } }, ...rivals];
  }
  const ghostIndexes = CLASSIC_CAST.flatMap(({ name }, index) => (ghost === name || ghost === "all" ? [index] : []));
  // The player is not the expert bot, which searches ahead with the ghosts' own rules and would call the user's rule
  // millions of times.
  const classic = { game: fourGhosts.id, player: { builtIn: "greedy", makesRandomMoves: true }, rule: null };
  return [
    { label: "Against your ghosts", playSetup: { ...classic, rule: { code, ghostIndexes } } },
    { label: "Against the classic ghosts", playSetup: classic },
  ];
}
