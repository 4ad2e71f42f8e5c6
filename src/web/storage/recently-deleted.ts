/**
 * Recently deleted is the app's trash can, from which anything that was removed can be restored. It holds what the user
 * deleted or replaced, and what the app "pushed out" of a full list. Each kind of thing, such as a maze or a saved
 * game, declares itself with `deletable`.
 */

import * as v from "valibot";
import { complain, notify } from "../ui/notices.tsx";
import { newId, stored } from "./stored.ts";
import { RECENTLY_DELETED } from "./writes.ts";

const DELETED_ITEM = v.object({
  id: v.string(),
  /** The id of its `Deletable`. An entry of a kind that this release does not know is kept, and not shown. */
  kind: v.string(),
  /** Whether the user deleted or replaced the thing, or the app pushed it out. */
  cause: v.picklist(["deleted", "replaced", "pushed-out"]),
  /** When the thing was removed, in milliseconds since 1970. */
  time: v.number(),
  /** The thing itself. */
  data: v.unknown(),
});
export const DELETED_ITEMS = v.array(DELETED_ITEM);
export type DeletedItem = v.InferOutput<typeof DELETED_ITEM>;
export type RemovalCause = DeletedItem["cause"];

/**
 * Each kind has these limits twice over: once for what the user removed, and once for what the app pushed out. So
 * neither automatic copies nor another kind can take the place of something that the user removed.
 */
export const MAX_ENTRIES_PER_KIND = 50;
export const MAX_CHARACTERS_PER_KIND = 200_000;

/** Everything in Recently deleted, the latest first. */
export const recentlyDeleted = stored<readonly DeletedItem[]>(RECENTLY_DELETED, 1, DELETED_ITEMS, []);

/** How a thing is shown in a list. */
export interface ListingText {
  readonly title: string;
  readonly details: string;
  /** A maze to draw beside the title. */
  readonly rows?: readonly string[];
}

/** One kind of thing that can be deleted. The module that stores such things declares it with `deletable`. */
export interface Deletable<Thing> {
  readonly id: string;
  /** The heading under which things of this kind are listed. */
  readonly heading: string;
  readonly schema: v.GenericSchema<unknown, Thing>;
  describe(thing: Thing): ListingText;
  /** Puts a thing back, without losing anything that has taken its place. Returns the address at which it is found. */
  restore(thing: Thing): string;
  /** Names a thing. Of the pushed-out copies that have the same identity, only the latest is kept. */
  identity?(thing: Thing): string;
}

/** Every kind that has been declared, by its id. */
export const DELETABLES = new Map<string, Deletable<unknown>>();

/** Puts a thing in Recently deleted. Call it before the removal, so that the way back is stored first. */
export type KeepDeleted<Thing> = (thing: Thing, cause: RemovalCause) => DeletedItem;

/** Declares a kind of thing that can be deleted, and returns the function that keeps one. */
export function deletable<Thing>(kind: Deletable<Thing>): KeepDeleted<Thing> {
  DELETABLES.set(kind.id, kind);
  return (thing, cause) => {
    const entry = { id: newId(), kind: kind.id, cause, time: Date.now(), data: thing };
    const identityOf = (data: Thing): string => kind.identity?.(data) ?? JSON.stringify(data);
    const identity = identityOf(thing);
    const isSuperseded = (other: DeletedItem): boolean =>
      other.kind === kind.id &&
      other.cause === "pushed-out" &&
      v.is(kind.schema, other.data) &&
      identityOf(other.data as Thing) === identity;
    recentlyDeleted.value = withinLimits([entry, ...recentlyDeleted.latest().filter((other) => !isSuperseded(other))]);
    return entry;
  };
}

/**
 * The entries that fit the limits. The size of each group's latest entry is not counted, so it stays however large it
 * is.
 */
export function withinLimits(entries: readonly DeletedItem[]): DeletedItem[] {
  const totals = new Map<string, { count: number; characters: number }>();
  return entries.filter(({ kind, cause, data }) => {
    const group = `${kind} ${cause === "pushed-out"}`;
    const total = totals.get(group) ?? { count: 0, characters: 0 };
    totals.set(group, total);
    const size = total.count === 0 ? 0 : JSON.stringify(data ?? null).length;
    if (total.count >= MAX_ENTRIES_PER_KIND || total.characters + size > MAX_CHARACTERS_PER_KIND) return false;
    total.count++;
    total.characters += size;
    return true;
  });
}

export function deleteForGood(entries: readonly DeletedItem[]): void {
  const ids = new Set(entries.map(({ id }) => id));
  recentlyDeleted.value = recentlyDeleted.latest().filter(({ id }) => !ids.has(id));
}

/** Restores a thing, and returns the address at which it is now found. */
export function restore(entry: DeletedItem): string {
  const kind = DELETABLES.get(entry.kind) as Deletable<unknown>;
  // The entry goes last, so that a write that fails leaves a second copy rather than none.
  const address = kind.restore(v.parse(kind.schema, entry.data));
  deleteForGood([entry]);
  return address;
}

/** Tells the user where a thing has gone, with a button that brings it back. `what` is as in "The game". */
export function announceDeleted(what: string, entry: DeletedItem, onRestored?: () => void): void {
  function undo(): void {
    // Another tab may have restored it already.
    if (!recentlyDeleted.latest().some(({ id }) => id === entry.id)) return;
    try {
      restore(entry);
      onRestored?.();
    } catch (error) {
      complain(error);
    }
  }
  const text = recentlyDeleted.isSaved
    ? `${what} is in Recently deleted.`
    : "Storage is full or blocked, so this is not saved.";
  notify(text, { label: "Undo", onChoose: undo });
}
