import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { zipOf } from "../submissions/support.ts";
import { canvasIdsIn, importIntoCanvas, importIntoMoodle, moodleFeedbackIn } from "./importers.ts";
import { Desk } from "./support.ts";

// These two files are model-written, after the sites' exporters.
const CANVAS = readFileSync("test/fixtures/gradebooks/canvas.csv", "utf8");
const MOODLE = readFileSync("test/fixtures/gradebooks/moodle.csv", "utf8");
const cellsOf = (csv) => Papa.parse(csv, { skipEmptyLines: true }).data;
const withSemicolons = (csv) =>
  Papa.unparse(
    cellsOf(csv).map((row) => row.map((cell) => cell.replace(/^(\d+)\.(\d+)$/, "$1,$2"))),
    { delimiter: ";" },
  );

function changedCells(before, after) {
  const old = cellsOf(before);
  return cellsOf(after).flatMap((row, y) => row.flatMap((cell, x) => (cell === old[y][x] ? [] : `${y},${x}=${cell}`)));
}

describe("Canvas", () => {
  const CLASS = {
    "leeada_11_901_search.py": "2 2",
    "ngbo_LATE_12_902_work.zip": zipOf({ "search.py": "2 0" }),
    "stzo_13_903_search.py": "2 2",
    "goneal_14_text.html": "",
  };
  const mark = (gradebook, choices) => new Desk().mark(CLASS, { gradebook, latePenalty: 25, ...choices });

  test.each([
    ["as it is exported", CANVAS],
    ["with semicolons and decimal commas", `\uFEFF${withSemicolons(CANVAS)}`],
    ["below a title", `Autumn term\n\n${CANVAS}`],
    [
      "with names in two columns",
      CANVAS.replace("Student,", "LastName,FirstName,")
        .replace(/^"([^,]+), ([^"]+)"/gm, "$1,$2")
        .replace(/^( *Points Possible)?,/gm, "$1,,"),
    ],
  ])("takes back its gradebook %s", async (_, gradebook) => {
    expect(importIntoCanvas((await mark(gradebook)).gradebookCsv)).toEqual({
      70: { points: 10, grades: { 11: 9.5, 12: "", 13: 8, 19: "" } },
      77: { points: 4, grades: { 11: 4, 12: 1.5, 13: "EX", 19: "" } },
    });
  });

  test("no other cell changes, names come from the gradebook, and whoever is in only one of the two is named", async () => {
    const { gradebookCsv, messages, book } = await mark(CANVAS);
    expect(changedCells(CANVAS, gradebookCsv)).toEqual(["3,6=4", "4,6=1.5"]);
    expect(book.rows.map(({ name }) => name)).toEqual(["goneal", "Lee, Ada", "Ng, Bo", "Øst, Zoë"]);
    expect(messages).toEqual(
      expect.arrayContaining([
        "In export.csv, but handed nothing in: Student, Test (19).",
        "Marked, but not in export.csv: goneal 14.",
        "Had another mark in export.csv, which is replaced: Ng, Bo (12).",
        "Not filled in, as they are excused: Øst, Zoë (13).",
      ]),
    );
  });

  test("a column that is missing is added, with its points", async () => {
    const imported = importIntoCanvas((await mark(CANVAS, { column: "Project 1" })).gradebookCsv);
    expect(imported).toEqual({
      ...importIntoCanvas(CANVAS),
      "Project 1": { points: 4, grades: { 11: 4, 12: 1.5, 13: 4, 19: "" } },
    });
  });

  test("marks are scaled only when that is asked for", async () => {
    expect((await mark(CANVAS, { column: "essay" })).messages.join()).toContain(
      "is out of 10, and the marks are out of 4",
    );
    const { gradebookCsv } = await mark(CANVAS, { column: "essay", scale: true });
    expect(importIntoCanvas(gradebookCsv)[70].grades).toMatchObject({ 11: 10, 12: 3.75 });
  });

  test.each([
    [CANVAS, { column: "Final Score" }, /does not take marks/],
    [CANVAS, { column: "Section" }, /about the student/],
    [CANVAS.replace("Essay", "search"), {}, /"search \(70\)" and "Search \(77\)"/],
    [CANVAS.replace("4.00", "3.00"), {}, /out of 3, and the marks are out of 4/],
    [CANVAS.replace(",12,", ",11,"), {}, /row 5: The id 11 is in row 4 too/],
    [CANVAS.replace(",12,", ",1.2E+14,"), {}, /row 5: "1.2E\+14" is not an id/],
    ["First name,Surname,Grade\nAda,Lee,\n", {}, /neither Canvas's gradebook/],
  ])("refusal %# names its cause", (gradebook, choices, message) =>
    expect(mark(gradebook, choices)).rejects.toThrow(message),
  );

  test("folders are matched by login or number, and never by name or by another site's id", async () => {
    const files = {
      "ALee/search.py": "2 2",
      "008/search.py": "2 0",
      "Test Student/search.py": "2 2",
      "X_19_assignsubmission_file_search.py": "2",
    };
    const { gradebookCsv } = await new Desk().mark(files, { gradebook: CANVAS });
    expect(importIntoCanvas(gradebookCsv)[77].grades).toEqual({ 11: 4, 12: 2, 13: "EX", 19: "" });
  });

  test("takes the zip of feedback, in which each file is of the type that its name says", async () => {
    const { feedback, messages } = await mark(CANVAS);
    const files = unzipSync(feedback.get("upload-to-canvas.zip"));
    expect(Object.keys(files).map(canvasIdsIn)).toEqual([
      ["11", "901"],
      ["12", "902"],
      ["13", "903"],
    ]);
    expect(strFromU8(files["leeada_11_901_search.py"])).toMatch(/^# Search: 4 of 4\.\n(#.*\n)+$/);
    expect(strFromU8(unzipSync(files["ngbo_LATE_12_902_work.zip"])["feedback.html"])).toContain("1.5 of 4");
    expect(messages).toContain("Not in the zip of feedback, as the site would not take it: goneal 14.");
  });
});

describe("Moodle", () => {
  const CLASS = {
    "Ada Lee_11_assignsubmission_file/search.py": "2 2",
    "Zoe Ost_12_assignsubmission_file/search.py": "2 1",
  };

  test.each([MOODLE, withSemicolons(MOODLE)])(
    "takes back worksheet %#, which tells who was late",
    async (gradebook) => {
      const desk = new Desk();
      const { gradebookCsv } = await desk.mark(CLASS, { gradebook, latePenalty: 50 });
      expect(importIntoMoodle(gradebookCsv, 4)).toEqual({ 11: 4, 12: 1.5 });
      expect(changedCells(gradebook, gradebookCsv)).toEqual(["1,4=4", "2,4=1.5"]);
      await desk.mark(CLASS);
      expect(desk.rows[1]).toMatchObject({ name: "Zoë Øst", late: "yes", final: "1.5" });
    },
  );

  test("a worksheet in another language is filled in the column that is named", async () => {
    const gradebook = MOODLE.replace("Identifier", "ID")
      .replace(",Grade,", ",Bewertung,")
      .replaceAll("Participant ", "Teilnehmer/in");
    await expect(new Desk().mark(CLASS, { gradebook })).rejects.toThrow(/no column "Grade"/);
    const { gradebookCsv } = await new Desk().mark(CLASS, { gradebook, column: "Bewertung" });
    expect(changedCells(gradebook, gradebookCsv)).toEqual(["1,4=4", "2,4=3"]);
  });

  test("a group's mark goes to its members, and not to the participant who has the group's number", async () => {
    const groups = ["Group", "Team A", "Team A", "Team B"];
    const gradebook = Papa.unparse(cellsOf(MOODLE).map((row, index) => row.toSpliced(4, 0, groups[index])));
    const files = {
      "Team A_19_assignsubmission_file/search.py": "2 1",
      "Team C_19_assignsubmission_file/search.py": "2 2",
    };
    const { gradebookCsv } = await new Desk().mark(files, { gradebook });
    expect(importIntoMoodle(gradebookCsv, 4)).toEqual({ 11: 3, 12: 3 });
  });

  test("takes the zip of feedback", async () => {
    const files = unzipSync((await new Desk().mark(CLASS)).feedback.get("upload-to-moodle.zip"));
    expect(Object.keys(files).map(moodleFeedbackIn)).toEqual([
      ["11", "feedback.html"],
      ["12", "feedback.html"],
    ]);
    expect(strFromU8(Object.values(files)[1])).toContain("3 of 4");
  });
});
