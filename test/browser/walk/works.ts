/** What a user has made, as it lies in the browser's storage, and whether any of it has gone. */

export type Storage = Readonly<Record<string, string>>;

/** A piece of work only ever grows: it is still there as long as another of its `name` starts with its `content`. */
interface Work {
  readonly name: string;
  readonly content: string;
}

/** The walk ends any code that it types with this, so that it can be told from a template. */
export const CODE_MARK = "walked";

/** The items from which nothing may vanish. A best game, by contrast, gives way to a better one. */
const HOMES = ["unfinished-games", "mazes", "workshop-drafts", "project-work", "homework-work", "recently-deleted"];

/** The names of the works that were stored before, and are now nowhere in storage. */
export function lostBetween(before: Storage, after: Storage): string[] {
  const earlier = HOMES.flatMap((home) => worksIn(before[`ghostlight:${home}`]));
  const kept = worksIn(after);
  const isKept = (work) => kept.some(({ name, content }) => name === work.name && content.startsWith(work.content));
  return earlier.filter((work) => !isKept(work)).map(({ name }) => name.slice(0, 80));
}

/** Whether a game is stored as one that was left for a new game. */
export function isSetAside(storage: Storage, gameId: string | null): boolean {
  const games = JSON.parse(storage["ghostlight:unfinished-games"] ?? "{}").data ?? [];
  return games.some(({ id, stage }) => id === gameId && stage === "set-aside");
}

/** Works are known by their shape, however deep they lie and whichever item holds them. */
function worksIn(value): Work[] {
  if (typeof value === "string") {
    if (value.startsWith("{")) return worksIn(JSON.parse(value));
    return value.includes(CODE_MARK) ? [{ name: "code", content: value }] : [];
  }
  if (typeof value !== "object" || value === null) return [];
  if (value.format === "ghostlight-replay") return gameIn(value);
  if (Array.isArray(value.rows)) return [{ name: `the maze ${value.rows.join("/")}`, content: "" }];
  if (value.homework && value.answers) {
    return Object.entries(value.answers).map(([slot, tries]) => ({
      name: `the answers of ${value.code} to ${slot}`,
      content: tries.join("\n"),
    }));
  }
  return Object.values(value).flatMap(worksIn);
}

function gameIn({ game, seed, maze, options, inputs, ticks }): Work[] {
  if (ticks === 0) return [];
  // Where Undo is part of the game, a line of play that was undone is meant to go.
  if (game === "outwit" || options.sandbox) return [];
  return [{ name: `a game of ${game} on seed ${seed} ${JSON.stringify([maze, options])}`, content: inputs }];
}
