/**
 * Exports everything that the app stores in the browser as one backup file, and imports such a file. An item is one
 * named value in storage, such as "settings", and keeps its own version. Recently deleted is the app's trash can.
 */

import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { href } from "../router.ts";
import { DELETED_ITEMS, type DeletedItem, deletable, recentlyDeleted, withinLimits } from "./recently-deleted.ts";
import { ITEM_SCHEMAS } from "./stored.ts";
import { cancelWrite, KEY_PREFIX, RECENTLY_DELETED, waitingTexts, writeAllOrNone } from "./writes.ts";

// Loading an item declares its schema.
import.meta.glob("./items/*.ts", { eager: true });

/** More than any browser lets a site store. */
export const MAX_BACKUP_MEGABYTES = 32;

const FORMAT = "ghostlight-backup";
const VERSION = 1;

const BackupSchema = v.object({
  format: v.literal(FORMAT),
  version: v.number(),
  items: v.record(v.string(), v.string()),
});
/** The schema of an item that this release does not know, but must carry along. */
const UnknownItemSchema = v.pipe(v.string(), v.parseJson(), v.object({ version: v.number(), data: v.unknown() }));

/** A backup file that has been read and checked, but not yet imported. */
export interface CheckedBackup {
  /** The stored text of each valid item, by the item's name. */
  readonly items: Readonly<Record<string, string>>;
  /** The names of the items that are left out, so that they cannot take the place of valid ones. */
  readonly damaged: readonly string[];
}

/** What the user calls each item. Several may go by one name. */
const ITEM_TITLES: Readonly<Record<string, string>> = {
  settings: "settings",
  "best-games": "best games",
  "played-seeds": "best games",
  progress: "best games",
  "unfinished-games": "saved games",
  "puzzle-wins": "puzzle stars",
  mazes: "mazes",
  "former-mazes": "mazes",
  "maze-draft": "mazes",
  "workshop-drafts": "workshop drafts",
  "project-work": "project code",
  "project-checks": "project marks",
  "project-assignments": "assignments",
  lessons: "progress in lessons",
  "homework-plan": "homework that you set",
  "homework-work": "homework answers",
  "homework-marks": "the mark book",
  "homework-remarks": "the mark book",
  "ghost-buster-display": "settings",
  "ghost-buster-walk-through": "walk-throughs",
  "hunt-walk-through": "walk-throughs",
  [RECENTLY_DELETED]: "recently deleted",
};

/** Names items for the user, as in "settings, mazes". */
export function describeItems(names: readonly string[]): string {
  const titles = names.map((name) => (Object.hasOwn(ITEM_TITLES, name) ? ITEM_TITLES[name] : "other data"));
  return [...new Set(titles)].join(", ");
}

function textsInBrowser(): CheckedBackup["items"] {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(KEY_PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(KEY_PREFIX.length), text]));
  } catch {
    // Blocked storage holds nothing.
    return {};
  }
}

/** The text of every item, including those that the browser had no room for, as they most need a backup. */
function currentItems(): CheckedBackup["items"] {
  return { ...textsInBrowser(), ...waitingTexts() };
}

export function exportEverything(): string {
  const items = currentItems();
  if (Object.keys(items).length === 0) throw new InputError("nothing-stored", "There is nothing to export yet.");
  return `${JSON.stringify({ format: FORMAT, version: VERSION, items }, null, 2)}\n`;
}

export function readBackup(text: string): CheckedBackup {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), BackupSchema), text);
  if (!parsed.success) {
    const cause = text.includes(FORMAT) ? "has been cut off or edited" : "is not a Ghostlight export";
    throw new InputError("bad-backup", `This file ${cause}, so nothing was imported.`);
  }
  if (parsed.output.version > VERSION) {
    throw new InputError(
      "newer-version",
      "This file comes from a newer version of Ghostlight, so nothing was imported.",
    );
  }
  const valid: [string, string][] = [];
  const damaged: string[] = [];
  for (const [name, item] of Object.entries(parsed.output.items)) {
    if (v.safeParse(ITEM_SCHEMAS.get(name) ?? UnknownItemSchema, item).success) valid.push([name, item]);
    else damaged.push(name);
  }
  if (valid.length === 0) {
    const cause =
      damaged.length > 0
        ? `All that this file holds is damaged (${describeItems(damaged)})`
        : "This file holds nothing";
    throw new InputError("bad-backup", `${cause}, so nothing was imported.`);
  }
  return { items: Object.fromEntries(valid), damaged };
}

/** Puts replaced items in Recently deleted. `restore` brings them back, and returns the address of the home page. */
const keepReplacedItems = deletable<CheckedBackup["items"]>({
  id: "items",
  heading: "Replaced by an import",
  schema: v.record(v.string(), v.string()),
  describe: (items) => ({ title: "Your earlier data", details: describeItems(Object.keys(items)) }),
  restore(items) {
    importItems(items);
    return href("");
  },
});

/**
 * Stores all the items, or none if they do not fit. What they replace goes to Recently deleted, and its entry there is
 * returned. The file's own Recently deleted is added to this browser's.
 */
export function importItems({
  [RECENTLY_DELETED]: deletedText,
  ...items
}: CheckedBackup["items"]): DeletedItem | undefined {
  const replaced = Object.entries(currentItems()).filter(
    ([name, text]) => Object.hasOwn(items, name) && items[name] !== text,
  );
  const deletedBefore = recentlyDeleted.latest();
  const entry = replaced.length > 0 ? keepReplacedItems(Object.fromEntries(replaced), "replaced") : undefined;
  // `isSaved` is false if the browser had no room for the entry.
  if (!recentlyDeleted.isSaved || !writeAllOrNone(items)) {
    if (entry) recentlyDeleted.value = deletedBefore;
    throw new InputError(
      "storage-full",
      "This browser has no room for both the file and what it would replace, so nothing was imported.",
    );
  }
  for (const name of Object.keys(items)) {
    cancelWrite(name);
    // Browsers tell only the other tabs of a change.
    dispatchEvent(new StorageEvent("storage", { key: KEY_PREFIX + name }));
  }
  if (deletedText !== undefined) addDeleted(deletedText);
  return entry;
}

function addDeleted(text: string): void {
  const { data } = v.parse(v.pipe(v.string(), v.parseJson(), v.object({ data: DELETED_ITEMS })), text);
  const here = recentlyDeleted.latest();
  const added = data.filter(({ id }) => !here.some((other) => other.id === id));
  // This browser's entries come first, so that a file never pushes one out.
  recentlyDeleted.value = withinLimits([...here, ...added]);
}
