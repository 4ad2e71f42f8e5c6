import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { csvText } from "../../../src/core/csv.ts";
import { readAnswerFile, writeAnswerFile } from "../../../src/course/homework/answer-file.ts";
import { writeAssignment } from "../../../src/course/homework/assignment.ts";
import { markWork } from "../../../src/course/homework/marks.ts";
import { slotsOf } from "../../../src/course/homework/sheet.ts";
import { answerFile, EVERYTHING, rightAnswer } from "../../course/homework/support.ts";
import { ghostlight, scratchFile } from "../../support/cli.ts";

const SMALL = { seed: 7, topics: ["bayes", "tracking"], each: 2 };
const ID = writeAssignment(SMALL);
const GOOD = answerFile(SMALL, "Ada", "s1", 3);
const changed = (changes) => JSON.stringify({ ...JSON.parse(GOOD), ...changes });

test("a stored answer file keeps its marks", () => {
  const file = fileURLToPath(new URL("../../fixtures/homework/answers-1.json", import.meta.url));
  const { status, stdout, stderr } = ghostlight("grade", file);
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toBe(
    "name,code,score,out_of,first_try,homework,file,note,q1,q2,q3,q4,q5,q6\n" +
      `Zoë 李,s001,4,6,3,1-42-turns.targets.pen.bayes.sensors.tracking-1-4555,${file},,1,1,0,1,,1\n`,
  );
});

test("a retry is marked against its own numbers", () => {
  const [slot] = slotsOf(SMALL);
  const [first, second] = [0, 1].map((attempt) => rightAnswer(SMALL, "s1", slot, attempt));
  const mark = (attempts) => markWork({ assignment: SMALL, name: "", code: "s1", answers: { [slot.id]: attempts } })[0];
  expect(mark(["0", second])).toEqual({ right: true, rightFirstTime: false });
  expect(mark(["0", first])).toEqual({ right: false, rightFirstTime: false });
});

test("a file cannot claim its marks, nor borrow a classmate's answers", () => {
  const rows = ghostlight(
    "grade",
    scratchFile("a.json", changed({ score: 4, marks: [1, 1, 1, 1] })),
    scratchFile("b.json", changed({ name: "Bo", code: "s2" })),
  ).stdout.split("\n");
  expect(rows[1]).toMatch(/^Ada,s1,3,4,3,/);
  expect(rows[2]).toMatch(/^Bo,s2,0,4,0,/);
});

test("unreadable files in a class of 200 cost nobody else their marks", () => {
  const folder = dirname(scratchFile(".DS_Store", "clutter"));
  for (let student = 0; student < 200; student++) {
    mkdirSync(join(folder, `${1000 + student}`));
    writeFileSync(
      join(folder, `${1000 + student}`, "answers.json"),
      answerFile(EVERYTHING, `N${student}`, `s${student}`, student % 19),
    );
  }
  writeFileSync(join(folder, "1050", "answers.json"), GOOD.slice(0, 150));
  writeFileSync(join(folder, "1051", "answers.json"), new Uint8Array(5_000_000));
  const { status, stdout, stderr } = ghostlight("grade", folder, join(folder, "gone.json"));
  const rows = stdout
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split(","));
  expect(rows.map((row) => row[2])).toEqual([
    ...Array.from({ length: 200 }, (_, student) => (student === 50 || student === 51 ? "" : `${student % 19}`)),
    "",
  ]);
  expect(status).toBe(2);
  expect(stderr.trim().split("\n")).toEqual([
    expect.stringMatching(/1050.answers.json: .*cut off/),
    expect.stringMatching(/1051.answers.json.*limit of 4 MB/),
    expect.stringMatching(/gone.json: no such file/),
    "Marked 198 of 201 files.",
  ]);
});

test("a code that two students use is pointed out, and other homework is marked apart", () => {
  const other = answerFile({ ...SMALL, each: 1 }, "Cy", "s3", 2);
  const files = [GOOD, changed({ name: "Bo", code: "S1" }), other].map((text) => scratchFile("a.json", text));
  const { status, stdout, stderr } = ghostlight("grade", ...files);
  expect(status).toBe(0);
  expect(stdout.split("\n").slice(1, 4)).toEqual([
    expect.stringMatching(/^Ada,s1,3,.*,2 students have this code.,1,1,1,$/),
    expect.stringMatching(/^Bo,S1,3,.*,2 students have this code.,1,1,1,$/),
    expect.stringMatching(/^Cy,s3,,,,,.*This file is for another homework/),
  ]);
  const [, id] = /add --homework (\S+)\./.exec(stderr);
  expect(scoresIn(ghostlight("grade", ...files, "--homework", id))).toEqual(["Ada ", "Bo ", "Cy 2"]);
});

test("--out keeps a mark book, and fills in a gradebook", () => {
  const out = scratchFile("marks.csv", "");
  const gradebook = scratchFile("export.csv", "Student,ID,SIS User ID,SIS Login ID,Section\nAda,11,,,A\nBo,12,s2,,A\n");
  const onTime = scratchFile("class.zip", zipSync({ "ada_11_501_answers.json": strToU8(GOOD) }));
  ghostlight("grade", onTime, "--out", out);
  writeFileSync(out, readFileSync(out, "utf8").replace(",11,,,3,", ",11,,4,3,Well argued"));
  const byMail = scratchFile("bo.json", answerFile(SMALL, "Bo", "s2", 2));
  expect(ghostlight("grade", byMail, "--out", out, "--gradebook", gradebook, "--column", "Week 1").status).toBe(0);
  expect(readFileSync(out, "utf8")).toMatch(/\nAda,s1,3,.*,11,,4,4,Well argued\nBo,s2,2,.*,,,,2,\n$/);
  expect(readFileSync(out.replace(".csv", "-gradebook.csv"), "utf8")).toBe(
    "Student,ID,SIS User ID,SIS Login ID,Section,Week 1\nAda,11,,,A,4\nBo,12,s2,,A,2\n",
  );
});

test("--out writes what Excel needs to read any script, and never over an answer file", () => {
  const file = scratchFile("a.json", changed({ name: "محمد 李雷" }));
  const out = join(dirname(file), "marks.csv");
  expect(ghostlight("grade", file, "--out", out).stdout).toBe("");
  expect(readFileSync(out, "utf8")).toMatch(new RegExp(`^\uFEFFname,.*\nمحمد 李雷,s1,3,4,3,${ID},`));
  expect(ghostlight("grade", dirname(file)).status).toBe(0);
  expect(ghostlight("grade", "--out", file, file).status).toBe(2);
  expect(readAnswerFile(readFileSync(file, "utf8")).code).toBe("s1");
});

test("an empty folder is an error, not an empty class", () => {
  const { status, stderr } = ghostlight("grade", dirname(scratchFile(".hidden", "")));
  expect([status, stderr]).toEqual([2, expect.stringContaining("no answer files")]);
});

test.each([
  ["=1+1", "'=1+1"],
  ["  @SUM(A1)", "'@SUM(A1)"],
  ["\t-2+3", "'-2+3"],
  ["+Ada", "'+Ada"],
  ["＝1+1", "'＝1+1"],
  ["Ada;=1+1", `"Ada;'=1+1"`],
  ['Lovelace, "Ada"', '"Lovelace, ""Ada"""'],
  ["Ada\r\n=1\u001b[2J", "Ada =1 [2J"],
  ["007", "'007"],
  ["3/4", "'3/4"],
  ["12e3", "'12e3"],
  ["1234567890123456789", "'1234567890123456789"],
  ["True", "'True"],
  ["20261234", "20261234"],
  ["Anne-Marie O'Neil", "Anne-Marie O'Neil"],
  ["Ярослав देवी 👻", "Ярослав देवी 👻"],
])("%j stays text in a spreadsheet", (name, cell) => expect(csvText(name)).toBe(cell));

describe("reading an answer file", () => {
  test("it gives back what was written", () => {
    const work = { assignment: SMALL, name: '"\\\uFFFD👻', code: "学生1", answers: { "bayes-1": ["¼", "0,3"] } };
    expect(readAnswerFile(writeAnswerFile(work))).toMatchObject(work);
  });

  test("a BOM, CRLF and blank lines change nothing, nor do numbers without quotes", () => {
    expect(readAnswerFile(`\uFEFF\r\n${GOOD.replaceAll("\n", "\r\n")}\r\n`)).toEqual(readAnswerFile(GOOD));
    expect(readAnswerFile(changed({ answers: { "bayes-1": [0.25] } })).answers).toEqual({ "bayes-1": ["0.25"] });
  });

  test("nor does a message around it", () => {
    expect(readAnswerFile(`Dear Ms Okafor,\n\n${GOOD}\nSent from my phone`)).toEqual(readAnswerFile(GOOD));
  });

  const decoded = (bytes) => new TextDecoder().decode(bytes);
  test.each([
    ["", /empty/],
    ["%PDF-1.7", /not a Ghostlight answer file/],
    ["null", /not a Ghostlight answer file/],
    [changed({ version: 3 }), /newer version/],
    [changed({ code: undefined }), /"code" is missing/],
    [changed({ code: " " }), /"code" is empty/],
    [changed({ name: "x".repeat(201) }), /"name" is longer than the limit of 200/],
    [changed({ homework: ID.replace("7", "8") }), /id is cut off or has been changed/],
    [changed({ answers: "none" }), /"answers" must list/],
    [changed({ answers: { "pen-1": ["1"] } }), /no question "pen-1"/],
    [changed({ answers: { "bayes-1": "0.2" } }), /"answers.bayes-1" must be a list/],
    [changed({ answers: { "bayes-1": Array(21).fill("1") } }), /limit of 20 attempts/],
    [decoded(Buffer.from(changed({ code: "zoë" }), "latin1")), /UTF-8/],
    [decoded(Buffer.from(`\uFEFF${GOOD}`, "utf16le")), /UTF-8/],
  ])("fault %# is named", (text, message) => expect(() => readAnswerFile(text)).toThrow(message));
});

test("a file that is named in two ways is marked once", () => {
  const file = scratchFile("ada.json", GOOD);
  expect(ghostlight("grade", file, `${dirname(file)}/./ada.json`)).toEqual(ghostlight("grade", file));
});

const scoresIn = ({ stdout }) =>
  [...stdout.matchAll(/^(\w*),\w*,(\d*),/gm)].map(([, name, score]) => `${name} ${score}`);

test("a draft counts if it is right, and is otherwise no try", () => {
  const [first, second] = slotsOf(SMALL);
  const drafts = { [first.id]: rightAnswer(SMALL, "s1", first, 0), [second.id]: "4," };
  const work = readAnswerFile(writeAnswerFile({ assignment: SMALL, name: "Ada", code: "s1", answers: {}, drafts }));
  expect(work.drafts).toEqual(drafts);
  expect(markWork(work).map(({ right }) => right)).toEqual([true, null, null, null]);
});

test("a stored file of version 2 keeps its marks", () => {
  const { stdout } = ghostlight("grade", "test/fixtures/homework/answers-2.json");
  expect(stdout).toMatch(/s001,2,6,2,.*,,1,,,1,,\n$/);
});

test("a zip is marked as Moodle and Canvas make it, with what students put in it", () => {
  const file = (name, right) => strToU8(answerFile(SMALL, name, name, right));
  const zip = zipSync({
    "Ada_11_assignsubmission_file/answers.json": file("Ada", 1),
    "Bo_12_assignsubmission_file/mine.ZIP": zipSync({
      "answers.json": file("Bo", 2),
      "__MACOSX/._answers.json": new Uint8Array(9),
    }),
    "cy_13_501_answers.json": file("Cy", 3),
    "di_14_502_film.json": new Uint8Array(5_000_000),
  });
  const outcome = ghostlight("grade", scratchFile("class.zip", zip));
  expect(scoresIn(outcome)).toEqual(["Ada 1", "Bo 2", "Cy 3", "di "]);
  expect(outcome.stderr).toMatch(/film.json: It is too large/);
  expect(ghostlight("grade", scratchFile("class.zip", zip), scratchFile("cut.zip", zip.slice(0, 300)))).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/cut.zip: This zip is damaged/),
  });
});

test("a pattern is expanded with no shell", () => {
  const folder = dirname(scratchFile("ada.json", GOOD));
  writeFileSync(join(folder, "bo.JSON"), answerFile(SMALL, "Bo", "s2", 1));
  writeFileSync(join(folder, "notes.txt"), "Not for marking");
  expect(scoresIn(ghostlight("grade", join(folder, "*.json")))).toEqual(["Ada 3", "Bo 1"]);
});
