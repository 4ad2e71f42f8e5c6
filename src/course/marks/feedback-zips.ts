/** Feedback as a zip with the names that Canvas and Moodle take for a bulk upload. Blackboard has no such upload. */
import { zipSync } from "fflate";
import { encodeText } from "../../core/text.ts";
import { extensionOf } from "../submissions/wanted.ts";
import type { MarkedClass, MarkedStudent } from "./marked-class.ts";
import { studentPage, studentText } from "./student-feedback.ts";

/** With a fixed date, the same feedback gives the same bytes. */
const ZIP_OPTIONS = { mtime: "2000-01-01T12:00" };
const COMMENT_SIGNS: Readonly<Record<string, string>> = { py: "# ", js: "// ", mjs: "// ", txt: "" };

export interface FeedbackZips {
  /** By name. There is one for each site that the class's files came from. */
  readonly zips: ReadonlyMap<string, Uint8Array>;
  /** The students of those sites whose feedback cannot be uploaded in bulk. */
  readonly leftOut: readonly string[];
}

export function feedbackZips(marked: MarkedClass): FeedbackZips {
  const zips = new Map<string, Uint8Array>();
  const leftOut: string[] = [];
  for (const [site, fileOf] of Object.entries({ canvas: canvasFile, moodle: moodleFile })) {
    const files: Record<string, Uint8Array> = {};
    for (const student of marked.students.filter(({ record }) => record?.site === site)) {
      const file = fileOf(student, marked);
      if (file) files[file.name] = file.bytes;
      else leftOut.push(student.row.student);
    }
    if (Object.keys(files).length > 0) zips.set(`upload-to-${site}.zip`, zipSync(files, ZIP_OPTIONS));
  }
  return { zips, leftOut };
}

type FeedbackFile = { readonly name: string; readonly bytes: Uint8Array } | null;

/**
 * Canvas takes a file only under the ids of one that the student uploaded, and shows it under that upload's name.
 * So the feedback has to be a file of the same type: comments in a file of code, or the page in a zip.
 */
function canvasFile(student: MarkedStudent, marked: MarkedClass): FeedbackFile {
  const name = student.record?.upload ?? "";
  const extension = extensionOf(name);
  if (extension === "zip") {
    return { name, bytes: zipSync({ "feedback.html": encodeText(studentPage(student, marked)) }, ZIP_OPTIONS) };
  }
  if (!Object.hasOwn(COMMENT_SIGNS, extension)) return null;
  const lines = studentText(student, marked).split(/\r\n|[\r\n\u2028\u2029]/);
  return { name, bytes: encodeText(lines.map((line) => `${COMMENT_SIGNS[extension]}${line}\n`).join("")) };
}

/** Moodle splits the name at underscores, and takes the second part for the participant. */
function moodleFile(student: MarkedStudent, marked: MarkedClass): FeedbackFile {
  const { name = "", id = "" } = student.record ?? {};
  if (id === "") return null;
  const safeName = name.replaceAll("_", " ").replace(/^[.~]+/, "");
  return {
    name: `${safeName}_${id}_assignsubmission_file_feedback.html`,
    bytes: encodeText(studentPage(student, marked)),
  };
}
