import fc from "fast-check";
import { expect, test } from "vitest";
import { readClass } from "../../../src/course/submissions/class.ts";
import { givenOf, SEARCH, studentsIn, zipOf } from "./support.ts";

/** Few enough that namesakes are common, and awkward in the ways that the sites' own names allow. */
const NAMES = ["Ada Lee", "ada lee", "Zoë O'Neil", "李雷", "Late", "anon", "Lee 3rd", "Bo_Ng", "A", "Search", "Text"];

/** What a student uploads, by path. `own` is text that no other student has. */
const WORKS = {
  plain: (own) => ({ "search.py": own }),
  renamed: (own) => ({ "mine.py": own, "report.pdf": "" }),
  uploadedAgain: (own) => ({ "search (1)-2.py": own, "util-1.py": `${own} helper` }),
  withTests: (own) => ({ "search.py": own, "test_search.py": `${own} test`, "data_1_100_a.txt": `${own} data` }),
  zipped: (own) => ({
    "work.zip": zipOf({ "p/search.py": own, "p/venv/pip/search.py": "", "__MACOSX/p/._search.py": "" }),
  }),
  essayOnly: () => ({ "essay.docx": "" }),
  brokenZip: () => ({ "work.zip": "cut off" }),
};
const HAS_NO_CODE = ["essayOnly", "brokenZip"];

const squashed = (name) => name.toLowerCase().replace(/[^\p{L}\p{N}_]/gu, "");
const each = (files, pathOf) => Object.entries(files).map(([name, content], index) => [pathOf(name, index), content]);
const stamp = (day) => `2026-10-0${day}-10-00-00`;

/** How a student's files are named in the class. These follow the sites' sources, and not our reader. */
const LAYOUTS = {
  canvas: ({ name, id, late }, files) =>
    each(files, (file, index) => `${squashed(name)}_${late ? "LATE_" : ""}${id}_${id}0${index}_${file}`),
  anonymous: ({ id, late }, files) =>
    each(
      files,
      (file, index) => `${late ? "LATE_" : ""}anon_${id.toString(36).padStart(5, "X")}_${id}0${index}_${file}`,
    ),
  moodle: ({ name, id }, files) =>
    each(files, (file) => `${name.replaceAll("_", " ")}_${id}_assignsubmission_file/${file}`),
  flatMoodle: ({ name, id }, files) =>
    each(files, (file) => `${name.replaceAll("_", " ")}_${id}_assignsubmission_file_${file}`),
  blackboard: ({ id, late }, files) => [
    ...each(files, (file) => `Project_1_u${id}_x_attempt_${stamp(2)}_${file}`),
    ...(late ? [[`Project_1_u${id}_x_attempt_${stamp(1)}_search.py`, "an earlier attempt"]] : []),
  ],
  folders: ({ name, id }, files) => each(files, (file) => `${name} ${id}/${file}`),
  zips: ({ name, id }, files) => [[`${name} ${id}.zip`, zipOf(files)]],
};

const inFolder = (folder, files) => Object.fromEntries(each(files, (path) => `${folder}/${path}`));
const WRAPPINGS = {
  zip: (files) => ({ "class.zip": zipOf(files) }),
  folder: (files) => inFolder("class", files),
  zippedFolder: (files) => ({ "class.zip": zipOf(inFolder("submissions", files)) }),
  zipInFolder: (files) => ({ "downloads/class.zip": zipOf(files) }),
};

const CLASS = fc.record({
  students: fc.uniqueArray(
    fc.record({
      name: fc.constantFrom(...NAMES),
      id: fc.integer({ min: 1, max: 99_999 }),
      late: fc.boolean(),
      work: fc.constantFrom(...Object.keys(WORKS)),
    }),
    { minLength: 2, maxLength: 6, selector: ({ id }) => id },
  ),
  layout: fc.constantFrom(...Object.keys(LAYOUTS)),
  wrapping: fc.constantFrom(...Object.keys(WRAPPINGS)),
});

test("no student is dropped or merged with another, and every file is accounted for", {
  timeout: 3_600_000,
}, async () => {
  const property = fc.asyncProperty(CLASS, async ({ students, layout, wrapping }) => {
    const files = students.flatMap((student) => LAYOUTS[layout](student, WORKS[student.work](`by ${student.id}`)));
    const given = givenOf(WRAPPINGS[wrapping](Object.fromEntries(files)));
    const found = await studentsIn(given);

    expect(new Set(found.map(({ student }) => student)).size).toBe(students.length);
    const expected = students.map(({ id, work }) => (HAS_NO_CODE.includes(work) ? null : `by ${id}`));
    expect(found.map(({ text }) => text).sort()).toEqual(expected.sort());
    for (const { code, text, note } of found) {
      if (!code) expect(note).not.toBe("");
      for (const bytes of Object.values(code?.files ?? {}))
        expect(`${new TextDecoder().decode(bytes)} `).toContain(`${text} `);
    }

    const unused = [...(await readClass(given, SEARCH)).unused, ...found.flatMap((student) => student.unused)];
    const documents = students.filter(({ work }) => work === "renamed" || work === "essayOnly");
    expect(unused.filter(({ path }) => /\.(pdf|docx)$/.test(path))).toHaveLength(documents.length);
  });
  await fc.assert(property, { numRuns: Number(process.env.GENERATED_CLASSES ?? 120) });
});
