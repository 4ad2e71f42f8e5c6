/**
 * The Settings page. Besides the settings, it exports all that the app has stored as one backup file, and imports such
 * a file.
 */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type CheckedBackup,
  describeItems,
  exportEverything,
  importItems,
  MAX_BACKUP_MEGABYTES,
  readBackup,
} from "../../storage/backup.ts";
import { announceDeleted } from "../../storage/recently-deleted.ts";
import { hasUnsavedChanges } from "../../storage/writes.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { downloadFile, pickFile, readFileText, useFileDrop } from "../../ui/files.ts";
import { complain, notify } from "../../ui/notices.tsx";
import { Page } from "../../ui/Page.tsx";
import { RecentlyDeletedLink } from "../../ui/RecentlyDeletedLink.tsx";
import { today } from "../../ui/text.ts";
import { SettingsForm } from "./SettingsForm.tsx";

export default function SettingsPage(): JSX.Element {
  const [backupToConfirm, setBackupToConfirm] = useState<CheckedBackup | null>(null);

  function offerToImport(file: File): void {
    readFileText(file, MAX_BACKUP_MEGABYTES).then(readBackup).then(setBackupToConfirm).catch(complain);
  }
  useFileDrop(offerToImport);

  function exportBackup(): void {
    try {
      downloadFile(`ghostlight-${today()}.json`, exportEverything());
    } catch (error) {
      complain(error);
    }
  }

  function importBackup(backup: CheckedBackup): void {
    setBackupToConfirm(null);
    try {
      const replaced = importItems(backup.items);
      const imported =
        backup.damaged.length > 0 ? `Imported, except for ${describeItems(backup.damaged)}.` : "Imported.";
      if (replaced) announceDeleted(`${imported} What it replaced`, replaced);
      else notify(imported);
    } catch (error) {
      complain(error);
    }
  }

  return (
    <Page title="Settings">
      {hasUnsavedChanges.value && (
        <div class="panel" role="alert">
          <p>
            Your latest changes are not saved, because this browser's storage is full or blocked. They last until you
            close or reload this page. Export them, or make room by emptying Recently deleted.
          </p>
          <div class="row">
            <button type="button" class="primary" onClick={exportBackup}>
              Export now
            </button>
            <RecentlyDeletedLink />
          </div>
        </div>
      )}
      <SettingsForm />
      <h2>Your data</h2>
      <p>
        Scores, settings, mazes, bots, homework and unfinished games are kept in this browser only. Export them as one
        file to keep a copy, or to move to another device. Safari clears a site's storage after a week without a visit,
        unless the site is on your home screen.
      </p>
      <div class="row">
        <button type="button" onClick={exportBackup}>
          Export everything
        </button>
        <button type="button" onClick={() => pickFile(offerToImport)}>
          Import
        </button>
        <RecentlyDeletedLink />
      </div>
      {backupToConfirm && (
        <Dialog title="Import this file?" onClose={() => setBackupToConfirm(null)}>
          <p>
            These will take the place of the ones in this browser: {describeItems(Object.keys(backupToConfirm.items))}.
            What they replace goes to Recently deleted.
          </p>
          {backupToConfirm.damaged.length > 0 && (
            <p>These are damaged, and will be left out: {describeItems(backupToConfirm.damaged)}.</p>
          )}
          <div class="row">
            <button type="button" class="primary" onClick={() => importBackup(backupToConfirm)}>
              Replace them
            </button>
            <button type="button" onClick={exportBackup}>
              Export mine first
            </button>
          </div>
        </Dialog>
      )}
    </Page>
  );
}
