import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { solution } from "../projects/students.ts";
import { ASSIGNMENT, Desk } from "./support.ts";

const CLASS = { "ada_11_901_search.py": "2 2", "bo_12_902_search.py": "2 0" };
const LATE = { "cy_LATE_13_903_search.py": "2 2" };
const finalsAt = (desk) => desk.rows.map(({ student, final }) => `${student}: ${final}`);

async function markedDesk(files = CLASS, choices = {}) {
  const desk = new Desk();
  await desk.mark(files, choices);
  return desk;
}

test("the CSV has the released columns, and then the new ones", async () => {
  const { marksCsv } = await new Desk().mark({ ...LATE, "di_14_904_search.py": "broken" }, { latePenalty: 10 });
  expect(marksCsv.split("\r\n")).toEqual([
    "\uFEFFstudent,score,outOf,depth-first,breadth-first,feedback,note,name,id,late,override,final,comment",
    "cy 13,4,4,2,2,cy-13-683059.html,,cy,13,yes,,3.6,",
    "di 14,0,4,0,0,di-14-47d448.html,search.py:1: The file cannot be loaded.,di,14,,,0,",
    "",
  ]);
});

describe("a second run", () => {
  test("merges a late zip, on the same seed and with the same penalty", async () => {
    const desk = await markedDesk(CLASS, { seed: 7, latePenalty: 25 });
    const { seed, feedback } = await desk.mark(LATE);
    expect(seed).toBe(7);
    expect(finalsAt(desk)).toEqual(["ada 11: 4", "bo 12: 2", "cy 13: 3"]);
    expect(feedback.get("index.html")).toMatch(/1 student, breadth-first:.*bo 12/s);
  });

  test("on the same files changes nothing", async () => {
    const desk = await markedDesk();
    const before = new Map(desk.files);
    expect((await desk.mark(CLASS)).messages).toEqual([]);
    expect(desk.files).toEqual(before);
  });

  test("reports a changed mark, also of a student whose name has changed", async () => {
    const desk = await markedDesk();
    const { messages, obsolete } = await desk.mark({ "ngbo_12_950_search-1.py": "2 2" });
    expect(messages).toEqual(["ngbo 12: the mark changed from 2 to 4."]);
    expect(desk.rows).toHaveLength(2);
    expect(obsolete).toEqual(["bo-12-65037f.html"]);
  });

  test.each([",", ";", "\t"])(
    "keeps overrides, comments and added columns that were saved with %j",
    async (delimiter) => {
      const desk = await markedDesk();
      const comment = '-1 for "style"; see me,\nplease';
      desk.edit(
        { "ada 11": { Oral: "3,5" }, "bo 12": { override: delimiter === ";" ? "3,5" : "3.5", comment } },
        delimiter,
      );
      await desk.mark(LATE);
      const { students, messages, feedback } = await desk.mark({ ...CLASS, "bo_12_902_search.py": "0 0" });
      expect(students[1]).toMatchObject({ final: 3.5, row: { score: 0, comment } });
      expect(desk.rows[0].Oral).toBe("3,5");
      expect(messages).toContain("bo 12: the score changed from 2 to 0, and your override of 3.5 still counts.");
      expect(feedback.get("bo-12-65037f.html")).toContain("see me");
    },
  );

  test.each([{ score: "3" }, { final: "3" }, { "breadth-first": "1" }, { score: "3", "breadth-first": "1" }])(
    "keeps a mark that was typed over, as in %j",
    async (cells) => {
      for (const files of [CLASS, LATE]) {
        const desk = await markedDesk();
        desk.edit({ "bo 12": cells });
        await desk.mark(files);
        expect(desk.rows[1]).toMatchObject({ score: "2", "breadth-first": "0", override: "3", final: "3" });
      }
    },
  );

  test("lets an override be cleared", async () => {
    const desk = await markedDesk();
    for (const override of ["4", ""]) {
      desk.edit({ "bo 12": { override } });
      await desk.mark(CLASS);
    }
    expect(desk.rows[1]).toMatchObject({ override: "", final: "2" });
  });

  test("takes an older copy of the file for no edit", async () => {
    const desk = await markedDesk();
    const older = desk.files.get("marks.csv");
    await desk.mark({ "bo_12_950_search.py": "2 2" });
    desk.files.set("marks.csv", older);
    await desk.mark(LATE);
    await desk.mark(LATE);
    expect(desk.rows[1]).toMatchObject({ score: "4", "breadth-first": "2", override: "", final: "4" });
  });

  test("on the first zip does not bring back work that a late zip replaced", async () => {
    const desk = await markedDesk();
    await desk.mark({ "bo_LATE_12_950_search.py": "2 2" });
    const { messages } = await desk.mark(CLASS);
    expect(finalsAt(desk)).toEqual(["ada 11: 4", "bo 12: 4"]);
    expect(messages[0]).toMatch(/bo_12_902_search.py is not used, as a later attempt/);
  });

  test.each(["12", "12.0"])("keeps a typed id, %s, and takes a line of totals for no student", async (id) => {
    const files = { "ada/search.py": "2 2", "bo/search.py": "2 0" };
    const desk = await markedDesk(files);
    desk.edit({ bo: { id } });
    desk.files.set("marks.csv", `${desk.files.get("marks.csv")}\nAverage,3,4,2,1`);
    const { gradebookCsv } = await desk.mark(files, { gradebook: "Student,ID,Section,Search （7）\nBo,12,A,\n" });
    expect(finalsAt(desk)).toEqual(["ada: 4", "bo: 2"]);
    expect(gradebookCsv).toBe("Student,ID,Section,Search （7）\nBo,12,A,2\n");
  });

  test("names a student whose row was deleted", async () => {
    const desk = await markedDesk();
    desk.files.set("marks.csv", desk.files.get("marks.csv").replace(/^bo 12.*/m, ""));
    expect((await desk.mark(LATE)).messages.join()).toMatch(/No longer in marks.csv.*: bo 12/);
  });

  test("on the CSV alone asks for its penalty", async () => {
    const desk = await markedDesk(LATE, { latePenalty: 50 });
    desk.files.delete("marks-feedback/.marked/class.json");
    await expect(desk.mark(CLASS)).rejects.toThrow(/has a late penalty/);
  });

  test("keeps an extension, and a row that the teacher added", async () => {
    const desk = await markedDesk(LATE, { latePenalty: 50 });
    desk.edit({ "cy 13": { late: "" } });
    desk.files.set("marks.csv", `${desk.files.get("marks.csv")}\nOn paper,,,,,,,,,,3`);
    await desk.mark(LATE);
    await desk.mark(LATE);
    expect(finalsAt(desk)).toEqual(["On paper: 3", "cy 13: 4"]);
  });

  test("finds a late copy of work that came on time", async () => {
    const original = readFileSync("test/projects/solutions/search.py", "utf8");
    const desk = await markedDesk({ "ada_11_901_search.py": original.replaceAll("frontier", "open_list") });
    const { similar } = await desk.mark({ "cy_LATE_13_903_search.py": solution("search.py") });
    expect(similar.map(({ first, second }) => [first.student, second.student])).toContainEqual(["ada 11", "cy 13"]);
  });

  test("on the other part never replaces the marks of this one", async () => {
    const asking = (id) => ({ assignment: { title: "Logic", project: "logic", questions: [{ id, points: 2 }] } });
    const desk = new Desk();
    await desk.mark({ "ada_11_901_logic.py": "2" }, asking("dpll"));
    await expect(desk.mark({ "ada_11_901_logic.py": "0" }, asking("route"))).rejects.toThrow("the marks of part 1");
  });

  test("on other points needs everyone's files", async () => {
    const desk = await markedDesk();
    const assignment = { ...ASSIGNMENT, questions: ASSIGNMENT.questions.slice(0, 1) };
    await expect(desk.mark(LATE, { assignment })).rejects.toThrow(/other questions or points.*2 students/);
    await desk.mark(CLASS, { assignment });
    expect(finalsAt(desk)).toEqual(["ada 11: 2", "bo 12: 2"]);
  });

  test.each([
    [
      (csv) => csv.replace(",12,,,2,", ",12,,ten,2,"),
      /row 3: The column "override" takes a number of points, and has "ten"/,
    ],
    [(csv) => csv.replace("bo 12", "b\uFFFD 12"), /row 3: .*CSV UTF-8/],
    [(csv) => csv.replace("bo 12", "ada 11"), /2 rows for ada 11/],
    [(csv) => csv.replace("bo 12", '"bo 12'), /row 3: A quotation mark/],
    [(csv) => csv.replace("depth-first", "minimax"), /another project/],
    [() => "Student,ID,Section\nAda,11,A\n", /is not a table of project marks/],
  ])("refuses spoiled book %#", async (spoil, message) => {
    const desk = await markedDesk();
    desk.files.set("marks.csv", spoil(desk.files.get("marks.csv")));
    await expect(desk.mark(CLASS)).rejects.toThrow(message);
  });
});

test("the marks of version 1 open with their seed, and with a score that was typed over", async () => {
  const desk = new Desk();
  for (const path of ["marks.csv", "marks-feedback/.marked/seed.json"]) {
    desk.files.set(path, readFileSync(`test/fixtures/marks-1/${path}`, "utf8"));
  }
  desk.edit({ "bo 12": { score: "3" } });
  const gradebook = "Student,ID,Section\nAda,11,A\nBo,12,A\n";
  const { seed, gradebookCsv } = await desk.mark({ ...LATE, "bo_12_902_search.py": "2 0" }, { gradebook });
  expect(seed).toBe(928407947033);
  expect(finalsAt(desk)).toEqual(["ada 11: 4", "bo 12: 3", "cy 13: 4"]);
  expect(gradebookCsv).toBe("Student,ID,Section,Search\nAda,11,A,4\nBo,12,A,3\n");
});

test("a fault of the machine stops the marking", async () => {
  await expect(new Desk().mark({ ...CLASS, "cy_13_903_search.py": "machine fault" })).rejects.toThrow(
    "The disk is full.",
  );
});

test("Blackboard's attempts are late after the due date", async () => {
  const files = { "P_a_attempt_2027-01-15-23-59-30_search.py": "2", "P_b_attempt_2027-01-16-00-00-01_search.py": "2" };
  const desk = await markedDesk(files, { assignment: { ...ASSIGNMENT, due: "2027-01-15T23:59-05:00" } });
  expect(desk.rows.map(({ late }) => late)).toEqual(["", "yes"]);
});

test("the class's page names each mistake with its case and who made it, and files that did not load apart", async () => {
  const files = { ...CLASS, "cy_13_903_search.py": "2 0", "di_14_904_search.py": "broken", "di_14_905_notes.pdf": "" };
  const page = (await new Desk().mark(files)).feedback.get("index.html");
  const sections = Object.fromEntries(page.split(/<h2[^>]*>/).map((text) => text.split("</h2>")));
  expect(sections["The commonest mistakes"]).toMatch(
    /2 students, breadth-first:.*&#60;newest&#62;.*#S\.G#.*bo 12.*cy 13/s,
  );
  expect(sections["The commonest mistakes"]).not.toContain("di 14");
  expect(sections["Files that did not load"]).toMatch(/di 14.*search\.py:1/);
  expect(sections["Marks by question"]).toMatch(/Breadth-first.*0\.67 of 2.*✓1.*✗2.*∅1/);
  expect(sections["Files that were not used"]).toContain("class.zip/di_14_905_notes.pdf");
});
