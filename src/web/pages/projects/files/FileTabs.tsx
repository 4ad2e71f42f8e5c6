/**
 * The tabs of a student's files on a project's page. A helper file is one that the student adds beside the project's
 * main file.
 */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { InputError } from "../../../../core/errors.ts";
import { deleteHelper, renameHelper, type Workspace, writeHelper } from "../../../storage/items/project-work.ts";
import { announceDeleted } from "../../../storage/recently-deleted.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { EXTENSIONS, helperPathFrom, importLineFor, type StudentFiles } from "./student-files.ts";

interface FileTabsProps {
  /** The project and the language under which the files are stored. */
  readonly workspace: Workspace;
  readonly files: StudentFiles;
  readonly openPath: string;
  onOpen(path: string): void;
}

/** The row above the editor: a tab for each file, and the buttons that add, rename and delete helper files. */
export function FileTabs({ workspace, files, openPath, onOpen }: FileTabsProps): JSX.Element {
  const [dialog, setDialog] = useState<"add" | "change" | null>(null);
  const tabs = useRef<HTMLFieldSetElement>(null);
  const paths = Object.keys(files.texts);
  useLayoutEffect(() => {
    tabs.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [openPath]);

  function add(typed: string): void {
    const path = helperPathFrom(typed, files.language, paths);
    const comment = files.language === "python" ? "#" : "//";
    const text = `${comment} To use this file in ${files.main}, write there:\n${comment} ${importLineFor(path)}\n`;
    writeHelper({ ...workspace, path, text });
    onOpen(path);
  }

  function rename(typed: string): void {
    const otherPaths = paths.filter((path) => path !== openPath);
    const path = helperPathFrom(typed, files.language, otherPaths);
    renameHelper(workspace, openPath, path);
    onOpen(path);
  }

  function remove(): void {
    setDialog(null);
    announceDeleted(openPath, deleteHelper(workspace, openPath), () => onOpen(openPath));
  }

  return (
    <div class="file-tabs">
      <fieldset ref={tabs} aria-label="Files" data-scrolls>
        {paths.map((path) => (
          <button key={path} type="button" aria-pressed={path === openPath} onClick={() => onOpen(path)}>
            {path}
          </button>
        ))}
      </fieldset>
      {openPath !== files.main && (
        <button
          type="button"
          class="quiet square"
          aria-label={`Rename or delete ${openPath}`}
          title="Rename or delete"
          onClick={() => setDialog("change")}
        >
          ⋯
        </button>
      )}
      <button
        type="button"
        class="quiet square"
        aria-label="Add a helper file"
        title="Add a helper file"
        onClick={() => setDialog("add")}
      >
        +
      </button>
      {dialog === "add" && (
        <NameDialog
          title="Add a helper file"
          action="Add"
          name={`helpers.${EXTENSIONS[files.language]}`}
          onName={add}
          onClose={() => setDialog(null)}
        />
      )}
      {dialog === "change" && (
        <NameDialog
          title="Rename or delete"
          action="Rename"
          name={openPath}
          onName={rename}
          onDelete={remove}
          onClose={() => setDialog(null)}
        />
      )}
    </div>
  );
}

interface NameDialogProps {
  readonly title: string;
  /** The label of the submit button. */
  readonly action: string;
  /** The name that the field starts with. */
  readonly name: string;
  /** Throws an InputError if the name cannot be used. */
  onName(typed: string): void;
  onDelete?(): void;
  onClose(): void;
}

function NameDialog({ title, action, name, onName, onDelete, onClose }: NameDialogProps): JSX.Element {
  const [typed, setTyped] = useState(name);
  const [problem, setProblem] = useState("");
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.setSelectionRange(0, name.lastIndexOf("."));
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    try {
      onName(typed);
      onClose();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.message);
    }
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form class="assignment-form" onSubmit={submit}>
        <label>
          The file’s name
          <input
            ref={input}
            value={typed}
            autocapitalize="none"
            autocomplete="off"
            spellcheck={false}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        {problem && (
          <p class="project-wrong" role="alert">
            {problem}
          </p>
        )}
        <div class="row">
          <button type="submit" class="primary">
            {action}
          </button>
          {onDelete && (
            <button type="button" onClick={onDelete}>
              Delete {name}
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
