/** What `project check` writes beside a student's code: pictures, replays and debug scripts. */
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../../core/errors.ts";
import type { Mark, Report } from "../../course/projects/check.ts";
import { type DebugScript, isUneditedScript } from "../../course/projects/debug/script.ts";
import { REPLAYS_FOLDER } from "../../course/projects/folder.ts";
import { type TitledPicture, writePictures } from "../../course/projects/pictures.ts";
import { type FileKind, makeFolder, openOutput, readTextFile, replaceInternalFile, textKind } from "../files.ts";
import { plain } from "../output.ts";

const PICTURES = { ...textKind("a file of pictures", /^\{"format":"ghostlight-pictures"/), isByProduct: true };
const REPLAY = { ...textKind("a replay", /^\s*\{\s*"format":\s*"ghostlight-replay"/), isByProduct: true };
const EDITED_SCRIPT: FileKind = { name: "a debug script", recognizes: () => true };

/** The paths of one question's files. */
export interface QuestionFiles {
  readonly replays: readonly string[];
  readonly debug: string | null;
}

/** Each question as the app shows it. */
export function picturesOf({ questions }: Report): TitledPicture[] {
  return questions.map(({ id, title, picture, games, message, score, outOf }) => {
    return { id, title, picture, games: [...games], message, score, outOf };
  });
}

/** Returns the file's path, or null if there is nothing to show. */
export async function savePictures(folder: string, report: Report): Promise<string | null> {
  const drawn = picturesOf(report).filter(({ picture, games }) => picture || games?.length);
  if (drawn.length === 0) return null;
  const path = join(folder, `${report.project}-pictures.json`);
  return orWarn(path, () => save(path, PICTURES, writePictures(drawn)));
}

export async function saveFilesOf(folder: string, { id, games, debug }: Mark): Promise<QuestionFiles> {
  const replays: string[] = [];
  for (const [index, { replay }] of games.entries()) {
    const path = join(folder, REPLAYS_FOLDER, `${id}-${index + 1}.json`);
    if (await orWarn(path, () => save(path, REPLAY, replay))) replays.push(path);
  }
  return { replays, debug: debug && (await saveScript(folder, debug)) };
}

function saveScript(folder: string, script: DebugScript): Promise<string | null> {
  const path = join(folder, script.path);
  return orWarn(path, async () => {
    const isUnedited = existsSync(path) && isUneditedScript(await readTextFile(path).catch(() => ""));
    await (isUnedited ? replaceInternalFile(path, script.text) : save(path, EDITED_SCRIPT, script.text));
  });
}

async function save(path: string, kind: FileKind, text: string): Promise<void> {
  await makeFolder(dirname(path));
  const output = await openOutput(path, kind);
  await output.write(text);
}

/** A folder that cannot be written in still gets its marks. Returns the path if the file was written. */
async function orWarn(path: string, write: () => Promise<void>): Promise<string | null> {
  try {
    await write();
    return path;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(plain(error.message));
    return null;
  }
}
