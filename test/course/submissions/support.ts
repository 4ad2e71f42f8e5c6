import { strToU8, zipSync } from "fflate";
import { readClass } from "../../../src/course/submissions/class.ts";
import { readCode } from "../../../src/course/submissions/code.ts";
import { fileEntryOf, intoFolders } from "../../../src/course/submissions/entries.ts";
import { projectFile } from "../../../src/course/submissions/wanted.ts";

export const SEARCH = projectFile("search");
export const bytesOf = (content) => (typeof content === "string" ? strToU8(content) : content);

export const zipOf = (files, options = {}) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)])), options);

/** Files by their paths, as if each thing at the top had been named on a command line. */
export const givenOf = (files) =>
  intoFolders(Object.entries(files).map(([path, content]) => fileEntryOf(path, bytesOf(content)))).map((entry) => ({
    path: entry.name,
    entry,
  }));

/** Each student with their code, where `text` is what the file that counts holds. */
export async function studentsIn(given, wanted = SEARCH) {
  const { submissions } = await readClass(given, wanted);
  const students = [];
  for (const submission of submissions) {
    const reading = await readCode(submission, wanted);
    const text = reading.code && new TextDecoder().decode(reading.code.files[reading.code.main]);
    students.push({ ...submission, ...reading, text });
  }
  return students;
}
