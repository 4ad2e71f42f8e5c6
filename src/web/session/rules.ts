/**
 * Reads and compares a game's "rules", which in the app means those query parameters of a page's URL that say which
 * game to start.
 */

import type { Params } from "../router.ts";
import type { Session } from "./Session.ts";

/**
 * What a game was started with: its options, and any `maze`, `seed`, `daily` (the date of a daily challenge) and `from`
 * (the page that started it).
 */
export type Rules = Readonly<Record<string, string>>;

/** Parameters that are no rules. They say where to look, who plays, which game to open, or which page to go back to. */
const NOT_RULES = ["replay", "file", "tick", "ghost", "minds", "tracker", "particles", "new", "game", "bot", "back"];

/** Picks the rules out of an address's query. */
export function rulesIn(params: URLSearchParams): Rules {
  return Object.fromEntries([...params].filter(([name]) => !NOT_RULES.includes(name)));
}

/** Turns the parameters for a link into rules: empty ones are left out, and numbers become text. */
export function rulesFromParams(params: Params): Rules {
  return Object.fromEntries(
    Object.entries(params).flatMap(([name, value]) => ((value ?? "") === "" ? [] : [[name, `${value}`]])),
  );
}

export function areSameRules(a: Rules, b: Rules): boolean {
  return Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);
}

/**
 * The rules for "New game". They are the same again, but without the seed if it would put hidden ghosts where the
 * player has seen them. A `fresh` game, with no move played, has shown nothing.
 */
export function rulesForNextGame({ game, fresh }: Session, rules: Rules): Rules {
  return game.mayReuseSeed || fresh.value ? rules : rulesFromParams({ ...rules, seed: null, daily: null });
}
