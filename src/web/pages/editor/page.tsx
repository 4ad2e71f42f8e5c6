/**
 * The maze editor's page. It lays out the board, the tools and the dialogs, and opens a maze that comes by a link, a
 * dropped file or a paste.
 */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hasTeams } from "../../../maze/teams.ts";
import { MAX_TITLE_LENGTH } from "../../../maze/title.ts";
import type { PageProps } from "../../router.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { useFileDrop } from "../../ui/files.ts";
import { TopBar } from "../../ui/Page.tsx";
import { useListener } from "../../ui/useListener.ts";
import { EditorBoard } from "./Board.tsx";
import { OpenChoices, OpenFailureReasons, PlayChoices, SaveChoices } from "./dialogs.tsx";
import { draft, hasUnreadableText, setRows, setTitle } from "./draft.ts";
import { fillWithDots } from "./edits.ts";
import { handlePageKey } from "./keys.ts";
import { openFailure, openFile, openLink, openPasted, openSaved } from "./opening.ts";
import { PlayLinks } from "./PlayLinks.tsx";
import { Problems } from "./Problems.tsx";
import { NewMazeForm, ResizeForm } from "./SizeForm.tsx";
import { TextView } from "./TextView.tsx";
import { Actions, Brushes } from "./Toolbar.tsx";
import "./editor.css";

const DIALOGS = { New: NewMazeForm, Open: OpenChoices, Save: SaveChoices, Play: PlayChoices, Resize: ResizeForm };
type DialogName = keyof typeof DIALOGS;

export default function EditorPage({ route }: PageProps): JSX.Element {
  const [dialog, setDialog] = useState<DialogName | null>(null);
  // The draft is the maze that is being edited. `rows` has a character for each tile, and "P" is the player. `text` is
  // what the text view holds, or null while that is closed.
  const { title, rows, text } = draft.value;
  // The address may hold a whole maze, or the id of one that is saved in this browser.
  const link = route.params.get("maze");
  useEffect(() => {
    if (link !== null) openLink(link);
  }, [link]);
  const savedId = route.params.get("saved");
  useEffect(() => {
    if (savedId !== null) openSaved(savedId);
  }, [savedId]);
  useFileDrop(openFile);
  useListener("keydown", handlePageKey);
  useListener("paste", openPasted);

  const Contents = dialog && DIALOGS[dialog];
  const close = (): void => {
    setDialog(null);
    openFailure.value = null;
  };
  return (
    <div class="editor">
      <TopBar title="Editor">
        {(["New", "Open", "Save", "Play"] as const).map((name) => (
          <button
            key={name}
            type="button"
            class={name === "Play" ? "primary" : "quiet"}
            onClick={() => setDialog(name)}
          >
            {name}
          </button>
        ))}
      </TopBar>
      <main>
        <div class="editor-views">
          <EditorBoard />
          {text !== null && <TextView text={text} />}
        </div>
        <div class="editor-side">
          <div class="editor-name">
            <input
              aria-label="Title"
              placeholder="Untitled maze"
              maxLength={MAX_TITLE_LENGTH}
              value={title}
              disabled={hasUnreadableText.value}
              onInput={(event) => setTitle(event.currentTarget.value)}
            />
            <button type="button" title="Resize" onClick={() => setDialog("Resize")}>
              <span class="visually-hidden">Resize:</span> {rows[0].length} × {rows.length}
            </button>
            <button
              type="button"
              title="Put a dot on all the floor that the player can reach"
              disabled={!rows.some((row) => row.includes("P")) && !hasTeams(rows)}
              onClick={() => setRows(fillWithDots(rows))}
            >
              Fill dots
            </button>
          </div>
          <Brushes />
          <Actions />
          <Problems />
          <div class="editor-extras">
            <PlayLinks />
            <Shortcuts />
          </div>
        </div>
      </main>
      {Contents && (
        <Dialog key={dialog} title={dialog} onClose={close}>
          <Contents onDone={close} />
        </Dialog>
      )}
      {openFailure.value && (
        <Dialog title="There is no clear grid" onClose={close}>
          <OpenFailureReasons {...openFailure.value} onDone={close} />
        </Dialog>
      )}
    </div>
  );
}

function Shortcuts(): JSX.Element {
  return (
    <p class="dim">
      Drag to paint, right-click to erase, <kbd>Ctrl</kbd> and the wheel to zoom. On the board, arrows move,{" "}
      <kbd>Space</kbd> paints and <kbd>Shift</kbd> draws as you go. Or type a tile: <kbd>#</kbd> <kbd>.</kbd>{" "}
      <kbd>o</kbd> <kbd>-</kbd> <kbd>P</kbd> <kbd>G</kbd> <kbd>Del</kbd>
    </p>
  );
}
