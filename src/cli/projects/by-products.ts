/**
 * Saves the files that the command `project check` leaves beside a student's code: pictures of the code at work,
 * replays of the games that it played, and scripts that run a failing test in a debugger. A `ProjectReport` is the
 * result of the whole check, and a `QuestionMark` is the result on one question. A mark's `games` are those that the
 * code played, and its `debug` is the script, if there is one.
 */
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../../core/errors.ts";
import type { ProjectReport, QuestionMark } from "../../course/projects/check.ts";
import { type DebugScript, isUneditedScript } from "../../course/projects/debug/script.ts";
import { REPLAYS_FOLDER } from "../../course/projects/folder.ts";
import { type TitledPicture, writePictures } from "../../course/projects/pictures.ts";
import { REPLAY_FILE } from "../batch/save-replay.ts";
import { type FileKind, makeFolder, openOutput, readTextFile, replaceInternalFile, textKind } from "../files.ts";
import { terminalSafe } from "../output.ts";

// A kind of file tells how to recognize an earlier file of ours, so that no other file is replaced. A by-product is
// written again on every run, so it is replaced without a message.
const PICTURES_FILE = { ...textKind("a file of pictures", /^\{"format":"ghostlight-pictures"/), isByProduct: true };
const KEPT_REPLAY = { ...REPLAY_FILE, isByProduct: true };
// A student may have edited a script in any way, so whatever is at its path counts as one.
const EDITED_SCRIPT_FILE: FileKind = { name: "a debug script", recognizes: () => true };

/** The paths of one question's files. */
export interface QuestionFiles {
  readonly replays: readonly string[];
  readonly debug: string | null;
}

/** Each question's result and picture, in the form in which the app shows them. */
export function picturesOf({ questions }: ProjectReport): TitledPicture[] {
  return questions.map(({ id, title, picture, games, message, score, outOf }) => {
    return { id, title, picture, games: [...games], message, score, outOf };
  });
}

/** Returns the file's path, or null if there is nothing to show. */
export async function savePictures(folder: string, report: ProjectReport): Promise<string | null> {
  const drawn = picturesOf(report).filter(({ picture, games }) => picture || games?.length);
  if (drawn.length === 0) return null;
  const path = join(folder, `${report.project}-pictures.json`);
  return writeOrWarn(path, () => save(path, PICTURES_FILE, writePictures(drawn)));
}

export async function saveFilesOf(folder: string, { id, games, debug }: QuestionMark): Promise<QuestionFiles> {
  const replays: string[] = [];
  for (const [index, { replay }] of games.entries()) {
    const path = join(folder, REPLAYS_FOLDER, `${id}-${index + 1}.json`);
    if (await writeOrWarn(path, () => save(path, KEPT_REPLAY, replay))) replays.push(path);
  }
  return { replays, debug: debug && (await saveScript(folder, debug)) };
}

/** A script that is still as we wrote it is just replaced. If the student has edited it, a copy is kept. */
function saveScript(folder: string, script: DebugScript): Promise<string | null> {
  const path = join(folder, script.path);
  return writeOrWarn(path, async () => {
    const isUnedited = existsSync(path) && isUneditedScript(await readTextFile(path).catch(() => ""));
    await (isUnedited ? replaceInternalFile(path, script.text) : save(path, EDITED_SCRIPT_FILE, script.text));
  });
}

async function save(path: string, kind: FileKind, text: string): Promise<void> {
  await makeFolder(dirname(path));
  const output = await openOutput(path, kind);
  await output.write(text);
}

/** Returns the path if the file was written. A failure only prints a warning, so that the student still gets marks. */
async function writeOrWarn(path: string, write: () => Promise<void>): Promise<string | null> {
  try {
    await write();
    return path;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(terminalSafe(error.message));
    return null;
  }
}
