/** Brings a student's files into the page, and saves them for the teacher. */
import { zipSync } from "fflate";
import { InputError } from "../../../../core/errors.ts";
import type { Given } from "../../../../course/submissions/entries.ts";
import { counted } from "../../../../maze/problems.ts";
import { outlineOf } from "../../../code/completion/members.ts";
import { replaceCode, replaceHelper, workOn } from "../../../storage/items/project-work.ts";
import { announceDeleted, type DeletedItem } from "../../../storage/recently-deleted.ts";
import { downloadFile } from "../../../ui/files.ts";
import { complain, notify } from "../../../ui/notices.tsx";
import { handOver } from "../marking/hand-over.ts";
import { starterOf } from "../materials.ts";
import type { ProjectSession } from "../ProjectSession.ts";
import type { OpenedFile } from "./read-given.ts";
import { bytesOf } from "./student-files.ts";

/** One file is saved as it is, and several as a zip. */
export function handIn({ files, whole }: ProjectSession): void {
  const isAlone = Object.keys(files.texts).length === 1;
  const name = isAlone ? files.main : `${whole.id}.zip`;
  downloadFile(name, isAlone ? files.texts[files.main] : zipSync(bytesOf(files.texts)));
  notify(`Saved as ${name}. Give that file to your teacher, or upload it to your course.`);
}

export async function openGiven(session: ProjectSession, given: readonly Given[]): Promise<void> {
  if (given.length === 0) return;
  const { whole, assignment } = session;
  /** A file that defines one of the starter's functions is the main one, unless it is already a helper. */
  function looksLikeMain({ language, path, text }: Omit<OpenedFile, "isMain">): boolean {
    if (workOn(whole.id).helpers[language]?.[path] !== undefined) return false;
    const { functions } = outlineOf(language, starterOf(whole.id, language));
    return [...outlineOf(language, text).functions.keys()].some((name) => functions.has(name));
  }

  try {
    // The reader of zips is fetched only by those who open something.
    const { readGiven } = await import("./read-given.ts");
    store(session, await readGiven(given, whole.id, looksLikeMain));
  } catch (error) {
    const mayBeAClass = error instanceof InputError && ["two-files", "too-large", "no-files"].includes(error.code);
    const isOneBundle = given.length === 1 && ("list" in given[0].entry || /\.zip$/i.test(given[0].path));
    if (!assignment || !mayBeAClass || !isOneBundle) return complain(error);
    const onChoose = (): void => handOver(given, assignment);
    notify(`${given[0].path} is not one student’s code.`, { label: "Mark it as a class", onChoose });
  }
}

function store(session: ProjectSession, opened: readonly OpenedFile[]): void {
  const project = session.whole.id;
  // The file that is stored last sets the language, and is the one on show.
  const inOrder = opened.toSorted((a, b) => Number(a.isMain) - Number(b.isMain));
  const replaced = inOrder.flatMap(({ language, path, text, isMain }): DeletedItem | never[] => {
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
