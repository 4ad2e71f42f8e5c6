/**
 * The two file commands of a programming project's page. "Open files" stores the code that a student picks or drops,
 * and "Hand in" downloads their code for the teacher. The code is one main file and any helper files that it imports. A
 * `ProjectSession` is the page's state. Its `wholeProject` is the project with all of its questions, and its
 * `assignment` is the teacher's choice of them, if there is one.
 */

import { zipSync } from "fflate";
import { InputError } from "../../../../core/errors.ts";
import type { GivenPath } from "../../../../course/submissions/entries.ts";
import { counted } from "../../../../maze/problems.ts";
import { outlineOf } from "../../../code/completion/members.ts";
import { replaceCode, replaceHelper, storedWorkOn } from "../../../storage/items/project-work.ts";
import { announceDeleted, type DeletedItem } from "../../../storage/recently-deleted.ts";
import { downloadFile } from "../../../ui/files.ts";
import { complain, notify } from "../../../ui/notices.tsx";
import { sendToMarking } from "../marking/hand-over.ts";
import { starterOf } from "../materials.ts";
import type { ProjectSession } from "../ProjectSession.ts";
import type { OpenedFile } from "./read-given.ts";
import { encodeFiles } from "./student-files.ts";

/** Downloads the student's code: a single file as it is, and several as a zip. */
export function handIn({ files, wholeProject }: ProjectSession): void {
  const isSingleFile = Object.keys(files.texts).length === 1;
  const name = isSingleFile ? files.main : `${wholeProject.id}.zip`;
  downloadFile(name, isSingleFile ? files.texts[files.main] : zipSync(encodeFiles(files.texts)));
  notify(`Saved as ${name}. Give that file to your teacher, or upload it to your course.`);
}

/**
 * Opens the files, folders or zips that were picked or dropped. If they hold many students' work, offers to mark
 * it.
 */
export async function openGiven(session: ProjectSession, given: readonly GivenPath[]): Promise<void> {
  if (given.length === 0) return;
  const { wholeProject, assignment } = session;
  /** A file that defines a function of the project's starter code is the main one, unless it is already a helper. */
  function looksLikeMain({ language, path, text }: Omit<OpenedFile, "isMain">): boolean {
    if (storedWorkOn(wholeProject.id).helpers[language]?.[path] !== undefined) return false;
    const { functions } = outlineOf(language, starterOf(wholeProject.id, language));
    return [...outlineOf(language, text).functions.keys()].some((name) => functions.has(name));
  }

  try {
    // The reader of zips is fetched only by those who open something.
    const { readGiven } = await import("./read-given.ts");
    store(session, await readGiven(given, wholeProject.id, looksLikeMain));
  } catch (error) {
    const mayBeManyStudents =
      error instanceof InputError && ["two-files", "too-large", "no-files"].includes(error.code);
    const isOneFolderOrZip = given.length === 1 && ("list" in given[0].entry || /\.zip$/i.test(given[0].path));
    if (!assignment || !mayBeManyStudents || !isOneFolderOrZip) return complain(error);
    const onChoose = (): void => sendToMarking(given, assignment);
    notify(`${given[0].path} is not one student’s code.`, { label: "Mark it as a class", onChoose });
  }
}

/** Stores the files, shows one of them, and tells the student what they replaced. */
function store(session: ProjectSession, opened: readonly OpenedFile[]): void {
  const project = session.wholeProject.id;
  // The file that is stored last sets the language, and is the one on show.
  const inOrder = opened.toSorted((a, b) => Number(a.isMain) - Number(b.isMain));
  const replaced = inOrder.flatMap(({ language, path, text, isMain }): DeletedItem | never[] => {
    // If different code was stored there, it goes to Recently deleted, and its entry in that list is returned.
    const entry = isMain
      ? replaceCode({ project, language, code: text })
      : replaceHelper({ project, language, path, text });
    return entry ?? [];
  });
  const shown = inOrder[inOrder.length - 1];
  session.openFile(shown.isMain ? session.files.main : shown.path);

  if (replaced.length === 1) announceDeleted("The code that you had before", replaced[0]);
  else if (replaced.length > 1) notify(`The ${counted(replaced.length, "file")} that you had are in Recently deleted.`);
  else if (opened.length > 1) notify(`${counted(opened.length, "file")} are open.`);
  else notify(shown.isMain ? `${shown.path} is open.` : `${shown.path} is open, as a helper file.`);
}
