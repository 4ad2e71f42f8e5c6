/**
 * Packs each student's feedback on a project into a zip that the teacher can upload in one go to the course's site,
 * Canvas or Moodle. Each site finds a file's student from the file's name. Blackboard has no such upload.
 *
 * A `MarkedClass` is all the students with their marks. A student's `row` is their line in the table of marks, where
 * `student` is their label. Their `record` holds their results, with the `site` that their work came from and the name
 * of their `upload` there.
 */
import { zipSync } from "fflate";
import { encodeText } from "../../core/text.ts";
import { extensionOf } from "../submissions/wanted.ts";
import type { MarkedClass, MarkedStudent } from "./marked-class.ts";
import { studentPage, studentText } from "./student-feedback.ts";

/** With a fixed date, the same feedback gives the same bytes. */
const ZIP_OPTIONS = { mtime: "2000-01-01T12:00" };
/** What starts a comment line, by the file's extension. */
const COMMENT_PREFIXES: Readonly<Record<string, string>> = { py: "# ", js: "// ", mjs: "// ", txt: "" };

export interface FeedbackZips {
  /** The zips by file name. There is one for each site that the students' files came from. */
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

/** One student's file in the zip, or null if the site would not take a file for that student. */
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
  if (!Object.hasOwn(COMMENT_PREFIXES, extension)) return null;
  const lines = studentText(student, marked).split(/\r\n|[\r\n\u2028\u2029]/);
  return { name, bytes: encodeText(lines.map((line) => `${COMMENT_PREFIXES[extension]}${line}\n`).join("")) };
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
