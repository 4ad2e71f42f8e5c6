import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  commonestHomework,
  HOMEWORK_BOOK,
  homeworkRowsOf,
  updateHomeworkBook,
} from "../../../src/course/homework/book.ts";
import { markAnswerFiles } from "../../../src/course/homework/class.ts";
import { EMPTY_BOOK } from "../../../src/course/marks/mark-book.ts";
import { readMarkBook, writeMarkBook } from "../../../src/course/marks/mark-book-csv.ts";
import { rowsIn } from "../marks/support.ts";
import { givenOf, zipOf } from "../submissions/support.ts";
import { answerFile } from "./support.ts";

const WEEK_1 = { seed: 7, topics: ["bayes"], each: 3 };
const WEEK_2 = { ...WEEK_1, seed: 8 };

async function grade(given, earlierCsv) {
  const { files } = await markAnswerFiles(givenOf(given));
  const homework = commonestHomework(files.map(({ result }) => result?.homework));
  const saved = earlierCsv ? readMarkBook(earlierCsv, "marks.csv", HOMEWORK_BOOK) : EMPTY_BOOK;
  const fresh = homeworkRowsOf(files, homework);
  const { book, messages } = updateHomeworkBook(saved, "marks.csv", { homework, fresh, latePenalty: 0 });
  const csv = writeMarkBook(book, HOMEWORK_BOOK);
  return { csv, messages, marks: rowsIn(csv).map(({ name, id, final }) => [name, id, final].join()) };
}

const CLASS = {
  "ada_11_501_a.json": answerFile(WEEK_1, "Ada", "s1", 2),
  "ada_11_502_photo.jpg": "",
  "bo_12_text.html": "",
};

test("a zip that is downloaded again lists nobody twice, in one run or in two", async () => {
  const first = await grade({ "class.zip": zipOf(CLASS), "class (1).zip": zipOf(CLASS) });
  expect(first.marks).toEqual(["Ada,11,2", "bo,12,"]);
  expect(await grade({ "class (2).zip": zipOf(CLASS) }, first.csv)).toMatchObject({ marks: first.marks, messages: [] });
});

test("a better file that comes by mail changes the student's own row, and is reported", async () => {
  const { csv } = await grade({ "class.zip": zipOf(CLASS) });
  expect(await grade({ "a.json": answerFile(WEEK_1, "ada", "S1", 3) }, csv)).toMatchObject({
    marks: ["ada,11,3", "bo,12,"],
    messages: ["ada S1: the mark changed from 2 to 3."],
  });
});

test("students who hand in the very same file each keep a row", async () => {
  const { csv, marks } = await grade({
    "class.zip": zipOf({ ...CLASS, "cy_13_503_a.json": CLASS["ada_11_501_a.json"] }),
  });
  expect(marks).toEqual(["Ada,11,2", "Ada,13,2", "bo,12,"]);
  expect(rowsIn(csv)[0].note).toBe("2 students have this code.");
});

test("a file that cannot be marked does not wipe an earlier mark", async () => {
  const { csv } = await grade({ "class.zip": zipOf(CLASS) });
  const late = { "ada_11_600_a.json": "{", "bo_12_601_b.json": answerFile(WEEK_1, "Bo", "s2", 1) };
  expect((await grade({ "late.zip": zipOf(late) }, csv)).marks).toEqual(["Ada,11,2", "Bo,12,1"]);
});

test("another week's files are refused", async () => {
  const { csv } = await grade({ "class.zip": zipOf(CLASS) });
  await expect(grade({ "a.json": answerFile(WEEK_2, "Ada", "s1", 3) }, csv)).rejects.toThrow(/another homework/);
});

test("a CSV of version 1 opens, and its student gets one row with an id", async () => {
  const released = readFileSync("test/fixtures/homework/marks-1.csv", "utf8").slice(1);
  const answers = readFileSync("test/fixtures/homework/answers-1.json");
  expect((await grade({ "zoe_12_340_answers.json": answers }, released)).marks).toEqual(["Zoë 李,12,4", ",,"]);
});
