/**
 * The controls in the top bar of the workshop, the page on which users write and run code, and their dialogs. A draft
 * is a bot or a ghost's rule that a user has written, and it is kept in the browser.
 */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addDraft, changeDraft, deleteDraft, drafts, type WorkshopDraft } from "../../storage/items/workshop-drafts.ts";
import { announceDeleted } from "../../storage/recently-deleted.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { copyLink, downloadFile, pickFile } from "../../ui/files.ts";
import { complain, notify } from "../../ui/notices.tsx";
import { RecentlyDeletedLink } from "../../ui/RecentlyDeletedLink.tsx";
import { fileNameOf, fileTextOf, linkTo } from "./sharing.ts";
import { TEMPLATES } from "./templates.ts";

const HEADINGS_BY_KIND = { bot: "A player bot", rule: "A ghost's targeting rule" };

interface DraftBarProps {
  readonly draft: WorkshopDraft;
  /** Opens the draft with this id. */
  onChoose(id: number): void;
  /** Opens a file of code that the user has picked. */
  onFile(file: File): void;
}

/** The bar for choosing, making, naming, sharing and deleting drafts. */
export function DraftBar({ draft, onChoose, onFile }: DraftBarProps): JSX.Element {
  const [dialog, setDialog] = useState<"new" | "share" | null>(null);
  const close = (): void => setDialog(null);
  return (
    <div class="workshop-drafts">
      <select aria-label="Draft" value={draft.id} onChange={(event) => onChoose(Number(event.currentTarget.value))}>
        {drafts.value.map(({ id, name }) => (
          <option key={id} value={id}>
            {name || "Untitled"}
          </option>
        ))}
      </select>
      <button type="button" onClick={() => setDialog("new")}>
        New
      </button>
      <button type="button" onClick={() => setDialog("share")}>
        File
      </button>
      {dialog === "new" && <Templates onChoose={onChoose} onClose={close} />}
      {dialog === "share" && <FileDialog draft={draft} onChoose={onChoose} onFile={onFile} onClose={close} />}
    </div>
  );
}

function Templates({ onChoose, onClose }: Pick<DraftBarProps, "onChoose"> & { onClose(): void }): JSX.Element {
  return (
    <Dialog title="Start from a template" onClose={onClose}>
      {Object.entries(HEADINGS_BY_KIND).map(([kind, heading]) => (
        <section key={kind} class="workshop-templates">
          <h3>{heading}</h3>
          {TEMPLATES.filter((template) => template.kind === kind).map(({ about, ...program }) => (
            <button
              key={program.name}
              type="button"
              onClick={() => {
                onClose();
                const isAllowedToRun = true;
                onChoose(addDraft(program, isAllowedToRun).id);
              }}
            >
              {program.name} <span class="dim">{about}</span>
            </button>
          ))}
        </section>
      ))}
    </Dialog>
  );
}

function FileDialog({ draft, onChoose, onFile, onClose }: DraftBarProps & { onClose(): void }): JSX.Element {
  const actions: Record<string, () => unknown> = {
    Download() {
      downloadFile(fileNameOf(draft), fileTextOf(draft));
      notify(`Saved as ${fileNameOf(draft)}.`);
    },
    "Copy a link": () => copyLink(linkTo(draft)),
    "Open a file": () => pickFile(onFile),
    // The notice offers to undo the deletion, and the draft is then opened again.
    Delete: () => announceDeleted(`"${draft.name}"`, deleteDraft(draft), () => onChoose(draft.id)),
  };
  return (
    <Dialog title="File" onClose={onClose}>
      <label class="workshop-name">
        Name
        <input
          value={draft.name}
          maxLength={60}
          onInput={(event) => changeDraft(draft.id, { name: event.currentTarget.value })}
        />
      </label>
      <p class="row">
        {Object.entries(actions).map(([label, act]) => (
          <button
            key={label}
            type="button"
            onClick={() => {
              onClose();
              try {
                act();
              } catch (error) {
                complain(error);
              }
            }}
          >
            {label}
          </button>
        ))}
        <RecentlyDeletedLink />
      </p>
      <p class="dim">
        {drafts.isSaved
          ? "Drafts are kept in this browser as you type."
          : "This browser's storage is full or blocked, so download the draft to keep it."}
      </p>
      {draft.kind === "bot" && (
        <p class="dim">
          A downloaded bot plays on the command line:{" "}
          <code>
            ghostlight run {draft.game} --bot {fileNameOf(draft)} --games 100
          </code>
        </p>
      )}
    </Dialog>
  );
}
