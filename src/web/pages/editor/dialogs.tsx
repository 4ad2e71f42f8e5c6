/**
 * The contents of the maze editor's dialogs: Open, Save, Play, and the one that says why a file could not be opened.
 * The draft is the maze that is being edited. "My mazes" (`savedMazes`) is the list that the user has saved in the
 * browser, and .lay is the maze format of UC Berkeley's Pacman projects.
 */
import type { JSX } from "preact";
import { MAX_GHOSTS } from "../../../core/limits.ts";
import { isError } from "../../../maze/problems.ts";
import { MAX_TITLE_LENGTH } from "../../../maze/title.ts";
import { closeTunnels, hasTunnels, writeBerkeley, writeMaze } from "../../../maze/write.ts";
import { MazeGallery } from "../../mazes/MazeGallery.tsx";
import { mazeToParam } from "../../mazes/param.ts";
import { fullLink } from "../../router.ts";
import { nameOf, sameDrawing, savedMazes } from "../../storage/items/mazes.ts";
import { newId, notifySaved } from "../../storage/stored.ts";
import { copyLink, downloadFile, pickFile } from "../../ui/files.ts";
import { slugOf } from "../../ui/text.ts";
import { draft, hasUnreadableText, openDraft, saveDraftAs, savedOriginal } from "./draft.ts";
import { isPlayable, listedProblems } from "./live-check.ts";
import { type OpenFailure, openFile, openMaze } from "./opening.ts";
import { PlayLinks } from "./PlayLinks.tsx";

export interface DialogProps {
  /** Closes the dialog. */
  onDone(): void;
}

const MAX_REASONS = 8;

function ChoiceButton({ label, onChoose, onDone }: DialogProps & { label: string; onChoose(): void }): JSX.Element {
  const choose = (): void => {
    onDone();
    onChoose();
  };
  return (
    <button type="button" onClick={choose}>
      {label}
    </button>
  );
}

export function OpenChoices({ onDone }: DialogProps): JSX.Element {
  return (
    <>
      <p class="row">
        <ChoiceButton label="Open a file" onChoose={() => pickFile(openFile)} onDone={onDone} />
        <span class="dim">A text grid, or a Berkeley .lay file.</span>
      </p>
      <MazeGallery
        onChoose={(maze) => {
          openMaze(maze);
          onDone();
        }}
      />
    </>
  );
}

export function SaveChoices({ onDone }: DialogProps): JSX.Element {
  const maze = draft.value;
  const fileName = slugOf(nameOf(maze), MAX_TITLE_LENGTH) || "maze";
  const choice = (label: string, onChoose: () => void): JSX.Element => (
    <ChoiceButton label={label} onChoose={onChoose} onDone={onDone} />
  );
  const textFile = choice("Text file", () => downloadFile(`${fileName}.txt`, maze.text ?? writeMaze(maze)));
  // The text view, in which a maze is typed as characters, may hold something that is not yet a maze.
  if (hasUnreadableText.value) {
    return (
      <div class="editor-choices">
        <p role="alert">
          The text has a problem, so there is no maze to save or share yet. Mend it, or download it as it is.
        </p>
        {textFile}
      </div>
    );
  }
  // This is the maze in My mazes that the draft was opened from or last saved as, if there is one.
  const saved = savedOriginal.value;
  const saveNew = (): void => {
    saveDraftAs(newId());
    notifySaved(savedMazes, `Saved "${nameOf(maze)}" in My mazes.`);
  };
  const replace = (): void => {
    const replaced = saveDraftAs(maze.id);
    notifySaved(savedMazes, replaced ? "Saved. What it replaced is in Recently deleted." : "Saved.");
  };
  return (
    <div class="editor-choices">
      <h3>In this browser</h3>
      {saved?.title !== maze.title && choice("Save in My mazes", saveNew)}
      {saved && choice(`Replace "${nameOf(saved)}"`, replace)}
      {saved?.title === maze.title && choice("Save a copy", saveNew)}
      {saved && savedMazes.isSaved && sameDrawing(saved, maze) && <p class="dim">My mazes has this version already.</p>}
      <h3>As a file</h3>
      {textFile}
      {choice("Berkeley .lay", () => downloadFile(`${fileName}.lay`, writeBerkeley(maze)))}
      {hasTunnels(maze) && (
        <>
          {choice(".lay with tunnels closed", () => downloadFile(`${fileName}.lay`, writeBerkeley(closeTunnels(maze))))}
          <p class="dim">Berkeley's own engine has no tunnels, so close them to play there.</p>
        </>
      )}
      <h3>As a link</h3>
      {choice("Copy a link to this maze", () => copyLink(fullLink("editor", { maze: mazeToParam(maze) })))}
      <p class="dim">The link holds the whole maze. Nothing is uploaded.</p>
    </div>
  );
}

export function PlayChoices({ onDone }: DialogProps): JSX.Element {
  return (
    <>
      {!isPlayable.value && (
        <p>A game needs a clear grid, one player and {MAX_GHOSTS} ghosts at most. Mend that first.</p>
      )}
      {isPlayable.value && listedProblems.value.some(isError) && (
        <p>This maze has problems, so a game on it may be impossible to win or to lose.</p>
      )}
      <PlayLinks onShare={onDone} />
    </>
  );
}

export function OpenFailureReasons({ source, problems, text, onDone }: DialogProps & OpenFailure): JSX.Element {
  const { title, rows } = draft.value;
  return (
    <>
      <p class="editor-file">{source} was not opened, and your maze is as it was.</p>
      <ul>
        {problems.slice(0, MAX_REASONS).map(({ line, column, message }, index) => (
          <li key={index}>
            Line {line}, column {column}: {message}
          </li>
        ))}
      </ul>
      {problems.length > MAX_REASONS && <p class="dim">And {problems.length - MAX_REASONS} more.</p>}
      {text !== null && (
        <ChoiceButton
          label="Mend it in the text view"
          onChoose={() => openDraft({ title, rows, text })}
          onDone={onDone}
        />
      )}
    </>
  );
}
