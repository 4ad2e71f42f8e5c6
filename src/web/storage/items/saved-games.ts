/**
 * Stores saved games in the browser, to be continued or watched again, and decides which are dropped when there are too
 * many. A "past" game is one that is finished or was replaced by a rewind. A tick is one step of a game, and a game's
 * card is its entry on the home page.
 */

import * as v from "valibot";
import { readReplay } from "../../../replay/format.ts";
import { hashText } from "../../../replay/hash.ts";
import { cardOf } from "../../games/cards.ts";
import { href } from "../../router.ts";
import { formatCount, today } from "../../ui/text.ts";
import {
  type Deletable,
  type DeletedItem,
  deletable,
  type ListingText,
  type RemovalCause,
} from "../recently-deleted.ts";
import { newId, stored } from "../stored.ts";

const SAVED_GAME = v.object({
  id: v.string(),
  /** Which game was played, such as "hunt". */
  game: v.string(),
  /** The parameters of the page's address with which the game was started, such as its difficulty. */
  rules: v.record(v.string(), v.string()),
  /** The hash of the replay link from which the player took over, if they did. */
  origin: v.nullable(v.string()),
  /** The text of the game's replay file. */
  replay: v.string(),
  /** The tick on screen, if that was not the last. */
  cursor: v.nullable(v.number()),
  /** Why the game sets no best score, or null if it can. */
  unranked: v.nullable(v.string()),
  /** Since version 3: how many of the first ticks were played by a bot, or came with a link. */
  borrowedTicks: v.optional(v.number(), 0),
  /**
   * A game is "set-aside" if the player left it for a new one. It is "rewound" if they went back to an earlier tick and
   * played on from there, which replaced these moves.
   */
  stage: v.picklist(["under-way", "set-aside", "finished", "rewound"]),
  /** The day on which the game was last saved. */
  date: v.nullable(v.string()),
});
export type SavedGame = v.InferOutput<typeof SAVED_GAME>;

/** Version 1 kept one game for each address: `GAME?RULES`, and `#ORIGIN` if it came from a link. */
const FROM_VERSION_1 = v.pipe(
  v.object({ address: v.string(), replay: v.string(), unranked: v.nullable(v.string()) }),
  v.transform(({ address, replay, unranked }): SavedGame => {
    const [game, query, origin = null] = address.split(/[?#]/);
    const { bot: _, ...rules } = Object.fromEntries(new URLSearchParams(query));
    const id = hashText(address);
    return {
      id,
      game,
      rules,
      origin,
      replay,
      cursor: null,
      unranked,
      borrowedTicks: 0,
      stage: "under-way",
      date: null,
    };
  }),
);

export const MAX_UNFINISHED_GAMES = 40;
export const MAX_PAST_GAMES = 12;

/** Every saved game, the latest first. `savedGames.latest()` also picks up what another tab has stored meanwhile. */
export const savedGames = stored<readonly SavedGame[]>(
  "unfinished-games", // The key in storage, under which finished games are kept too.
  3, // The version of the stored format.
  v.array(v.union([SAVED_GAME, FROM_VERSION_1])),
  [], // The value while nothing is stored.
);

const DELETED_GAME: Omit<Deletable<SavedGame>, "id" | "heading"> = {
  schema: SAVED_GAME,
  describe: describeSavedGame,
  identity: ({ id }) => id,
  restore(game) {
    // A tab that still had the game open may have played on with it.
    const id = findSavedGame(game.id) ? newId() : game.id;
    saveGame({ ...game, id });
    return href(`play/${game.game}`, { game: id });
  },
};
// These two functions put a game in the list Recently deleted, from which it can be restored. Unfinished and past games
// are two kinds there, so that the many past games cannot push out an unfinished one.
const keepUnfinished = deletable({ id: "game", heading: "Unfinished games", ...DELETED_GAME });
const keepPast = deletable({ id: "past-game", heading: "Finished or rewound games", ...DELETED_GAME });

/** Whether there is anything left to carry on with. */
export function isUnfinished({ stage, game, rules }: SavedGame): boolean {
  return (stage === "under-way" || stage === "set-aside") && !cardOf(game)?.isSolved?.(rules);
}

/** Whether a game is unfinished and was not left for a new game. Such a game opens by itself. */
export function isUnderWay(saved: SavedGame): boolean {
  return saved.stage === "under-way" && isUnfinished(saved);
}

export function describeSavedGame(saved: SavedGame): ListingText {
  const { game, rules, origin, cursor, stage, date } = saved;
  const card = cardOf(game);
  const title = card?.title ?? game;
  try {
    const replay = readReplay(saved.replay);
    const { result, maze } = replay;
    const ending = stage === "finished" && result.status !== "playing" && result.status;
    const facts = [
      card?.describe?.({ replay, cursor, rules }) ?? `Score ${formatCount(result.score)}`,
      stage === "rewound" ? "before a rewind" : ending,
      describeVariant(rules, maze),
      origin && "from a link",
      date === today() ? "today" : date,
    ];
    return { title, details: facts.filter(Boolean).join(" · ") };
  } catch {
    return { title, details: "Damaged" };
  }
}

/** Says how a game differs from the ordinary one, if it does. `maze` is null for the game's own maze. */
function describeVariant(rules: SavedGame["rules"], maze: { readonly title: string } | null): string | undefined {
  if (rules.daily) return "daily";
  if (maze) return maze.title || "another maze";
  return rules.sandbox ? "sandbox" : rules.difficulty;
}

export function findSavedGame(id: string | null): SavedGame | undefined {
  return savedGames.latest().find((saved) => saved.id === id);
}

export function saveGame(game: SavedGame): void {
  const all = [game, ...savedGames.latest().filter(({ id }) => id !== game.id)];
  const unfinished = all.filter((saved) => saved !== game && isUnfinished(saved));
  // Room is made among the games that were given up before any that is under way.
  const mostValuedFirst = ["under-way", "set-aside"].flatMap((stage) =>
    unfinished.filter((saved) => saved.stage === stage),
  );
  const past = all.filter((saved) => !isUnfinished(saved));
  const dropped = [
    ...surplus(mostValuedFirst, MAX_UNFINISHED_GAMES - Number(isUnfinished(game))),
    ...surplus(past, MAX_PAST_GAMES),
  ];
  for (const saved of dropped) keepDeleted(saved, "pushed-out");
  savedGames.value = all.filter((saved) => !dropped.includes(saved));
}

/**
 * The games that do not fit in `room`. Saves go first from the game that has the most, so that an evening of puzzles
 * cannot push out a long chase.
 */
function surplus(games: readonly SavedGame[], room: number): SavedGame[] {
  const rankInOwnGame = (saved: SavedGame): number => games.filter(({ game }) => game === saved.game).indexOf(saved);
  return games.toSorted((a, b) => rankInOwnGame(a) - rankInOwnGame(b)).slice(room);
}

export function removeSavedGame(game: SavedGame): DeletedItem {
  const entry = keepDeleted(findSavedGame(game.id) ?? game, "deleted");
  savedGames.value = savedGames.latest().filter(({ id }) => id !== game.id);
  return entry;
}

function keepDeleted(game: SavedGame, cause: RemovalCause): DeletedItem {
  return isUnfinished(game) ? keepUnfinished(game, cause) : keepPast(game, cause);
}
