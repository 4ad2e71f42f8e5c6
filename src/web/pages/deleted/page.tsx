/**
 * The page Recently deleted, where a user restores a maze, a game or any other stored thing that was removed, or
 * deletes it for good.
 */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { Thumbnail } from "../../mazes/Thumbnail.tsx";
import { href } from "../../router.ts";
// This import loads every stored item, and so declares every kind of thing that can be deleted.
import "../../storage/backup.ts";
import { adoptFormerMazes } from "../../storage/items/mazes.ts";
import {
  DELETABLES,
  type DeletedItem,
  deleteForGood,
  type ListingText,
  MAX_ENTRIES_PER_KIND,
  type RemovalCause,
  recentlyDeleted,
  restore,
} from "../../storage/recently-deleted.ts";
import { hasUnsavedChanges } from "../../storage/writes.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { complain, notify } from "../../ui/notices.tsx";
import { Page } from "../../ui/Page.tsx";
import { dayOf, today } from "../../ui/text.ts";
import "./deleted.css";

const CAUSE_LABELS: Record<RemovalCause, string> = {
  deleted: "Deleted",
  replaced: "Replaced",
  "pushed-out": "Put here",
};

/** One line of the list: a deleted thing's title and details, its stored entry, and the heading of its kind. */
interface Row extends ListingText {
  readonly entry: DeletedItem;
  readonly heading: string;
}

/**
 * Lists what can be restored. The kind with the latest deletion comes first, as the user has most likely come for that.
 */
export default function RecentlyDeletedPage(): JSX.Element {
  const [toDelete, setToDelete] = useState<readonly Row[] | null>(null);
  // Earlier releases kept deleted mazes in a list of their own.
  useLayoutEffect(adoptFormerMazes, []);
  const rows = recentlyDeleted.value.flatMap(rowOf);
  const headings = [...new Set(rows.map(({ heading }) => heading))];
  return (
    <Page title="Recently deleted" back={{ href: href("settings"), label: "Settings" }}>
      <p class="dim">
        {rows.length === 0 && "Nothing is here. "}
        Whatever you delete or replace waits here, and so does what the app moves to make room. Up to{" "}
        {MAX_ENTRIES_PER_KIND} of each kind are kept.
      </p>
      {headings.map((heading) => (
        <section key={heading} aria-label={heading}>
          <h2>{heading}</h2>
          <ul class="deleted-list">
            {rows
              .filter((row) => row.heading === heading)
              .map((row) => (
                <RowView key={row.entry.id} row={row} onDelete={() => setToDelete([row])} />
              ))}
          </ul>
        </section>
      ))}
      {rows.length > 1 && (
        <button type="button" onClick={() => setToDelete(rows)}>
          Delete all for good
        </button>
      )}
      {toDelete && <Confirmation rows={toDelete} onClose={() => setToDelete(null)} />}
    </Page>
  );
}

/** An entry's row, or none if this release cannot read the entry. */
function rowOf(entry: DeletedItem): Row[] {
  const kind = DELETABLES.get(entry.kind);
  const parsed = kind && v.safeParse(kind.schema, entry.data);
  return kind && parsed?.success ? [{ entry, heading: kind.heading, ...kind.describe(parsed.output) }] : [];
}

function RowView({ row, onDelete }: { row: Row; onDelete(): void }): JSX.Element {
  const { entry, title, details, rows: mazeRows } = row;

  function bringBack(): void {
    try {
      const address = restore(entry);
      const text = hasUnsavedChanges.value ? "Restored, but not saved: storage is full or blocked." : "Restored.";
      notify(text, { label: "Open", onChoose: () => location.assign(address) });
    } catch (error) {
      complain(error);
    }
  }

  return (
    <li>
      {mazeRows && <Thumbnail rows={mazeRows} side={48} />}
      <div>
        <b dir="auto">{title}</b>
        <small class="dim">{details}</small>
        <small class="dim">
          {CAUSE_LABELS[entry.cause]} {describeTime(new Date(entry.time))}
        </small>
      </div>
      <button type="button" aria-label={`Restore ${title}`} onClick={bringBack}>
        Restore
      </button>
      <IconButton icon="close" label={`Delete ${title} for good`} onClick={onDelete} />
    </li>
  );
}

function describeTime(time: Date): string {
  const day = dayOf(time);
  return day === today() ? `at ${time.toLocaleTimeString([], { timeStyle: "short" })}` : `on ${day}`;
}

function Confirmation({ rows, onClose }: { rows: readonly Row[]; onClose(): void }): JSX.Element {
  function confirm(): void {
    deleteForGood(rows.map(({ entry }) => entry));
    onClose();
  }
  return (
    <Dialog title="Delete for good?" onClose={onClose}>
      <p class="deleted-question">
        There will be no way to bring back {rows.length === 1 ? <bdi>"{rows[0].title}"</bdi> : `these ${rows.length}`}.
      </p>
      <div class="row">
        <button type="button" class="primary" onClick={onClose}>
          Keep
        </button>
        <button type="button" onClick={confirm}>
          Delete for good
        </button>
      </div>
    </Dialog>
  );
}
