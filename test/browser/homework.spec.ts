import { readFileSync, utimesSync } from "node:fs";
import { dirname } from "node:path";
import { zipSync } from "fflate";
import { writeAssignment } from "../../src/course/homework/assignment.ts";
import { solve } from "../course/homework/solver.ts";
import { answerFile } from "../course/homework/support.ts";
import { ghostlight, scratchFile } from "../support/cli.ts";
import { expectAccessible, savedBy } from "./checks.ts";
import { expect, LAPTOP, PHONE, test } from "./fixtures.ts";
import { button } from "./play.ts";
import { expectNoSpill, giveAnswer } from "./teaching.ts";

/** As in test/fixtures/homework. */
const SET = "1-42-turns.targets.pen.bayes.sensors.tracking-1-4555";
const ANSWER_FILE = "test/fixtures/homework/answers-1.json";

async function signIn(page, name, code) {
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Your code").fill(code);
  await button(page, "Start").click();
}

/** Works the question out from the words on the page. */
async function workOut(page) {
  await page.locator(".step-form").waitFor();
  return solve((await page.locator(".step-given > p, .step-ask").allTextContents()).join(" "));
}

async function carryOnFrom(page, file) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Carry on from an answer file").click(),
  ]);
  await chooser.setFiles(file);
}

const download = (page, name) => savedBy(page, () => button(page, name).click());

test("homework goes from the teacher's link to its graded CSV @main", async ({ page }) => {
  await page.goto("#/homework");
  await expect(page.getByText("This is practice, not a secure exam.")).toBeVisible();
  await page.getByLabel("Title").fill("<b>Week 3</b> & more");
  await page.getByLabel("Seed").fill("2024");
  for (const topic of ["never leaves its pen", "shortest way", "minimax", "tile is worth"]) {
    await page.getByLabel(topic).uncheck();
  }
  const link = await page.getByLabel("The link for your class: 5 questions").inputValue();

  await page.goto(link);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Week 3</b> & more");
  await signIn(page, '=李雷, "Ray"', "007");
  const verdict = page.locator(".step-verdict");

  await giveAnswer(page, "999");
  await expect(verdict).toContainText("Not quite");
  await expect(page.getByRole("table", { name: "Each step, scored" })).toBeVisible();
  await button(page, "Try again with new numbers").click();
  await giveAnswer(page, `${await workOut(page)}`);
  await expect(verdict).toContainText("Correct");
  await button(page, "Next").click();

  await giveAnswer(page, "99, 99");
  await button(page, "Next").click();

  const percent = Math.round(100 * Number(await workOut(page)));
  await giveAnswer(page, `${percent}`);
  await expect(page.getByRole("alert")).toContainText("does not count as an answer yet");
  await giveAnswer(page, `${percent}%`);
  await button(page, "Next").click();

  const withComma = Number(await workOut(page))
    .toFixed(2)
    .replace(".", ",");
  await page.getByRole("textbox").fill(withComma);
  await page.reload();
  await expect(page.getByRole("textbox")).toHaveValue(withComma);
  await expect(button(page, "3: Question 3 (right)")).toBeVisible();

  await button(page, "Hand in").click();
  await expect(page.getByRole("heading", { name: "2 of 5 right" })).toBeVisible();
  const file = scratchFile("ray.json", await download(page, "Save my answer file"));

  const { status, stdout } = ghostlight("grade", file);
  const set = new URLSearchParams(link.split("?")[1]).get("set");
  const csv = (path) =>
    `name,code,score,out_of,first_try,homework,file,note,q1,q2,q3,q4,q5\n"'=李雷, ""Ray""",'007,3,5,2,${set},${path},,1,0,1,1,\n`;
  expect([status, stdout]).toEqual([0, csv(file)]);

  await page.goto("#/homework");
  await expect(page.getByLabel("The link for your class")).toHaveValue(link);
  await page.getByLabel("Choose answer files").setInputFiles([file, scratchFile("essay.txt", "Ghosts are scary.")]);
  await expect(page.getByText("marked 1 of 2 students.")).toBeVisible();
  expect((await download(page, "Download the marks as CSV")).split("\n")).toEqual([
    "\uFEFFname,code,score,out_of,first_try,homework,file,note,q1,q2,q3,q4,q5,id,late,override,final,comment",
    `${csv("ray.json").split("\n")[1]},,,,3,`,
    ",,,,,,essay.txt,This is not a Ghostlight answer file.,,,,,,,,,,",
    "",
  ]);
});

test("students who share a browser keep their own work, and an answer file brings work back", async ({ page }) => {
  await page.goto(`#/homework/do?set=${SET}`);
  await signIn(page, "Ada", "a1");
  const adas = await page.locator(".step-given").textContent();
  await giveAnswer(page, `${await workOut(page)}`);

  await button(page, "Change").click();
  await carryOnFrom(page, ANSWER_FILE);
  await expect(page.locator(".step-given")).not.toHaveText(adas);
  await button(page, "Hand in").click();
  await expect(page.getByRole("heading", { name: "4 of 6 right" })).toBeVisible();

  await button(page, "Change").click();
  await signIn(page, "Bo", "A1");
  await expect(page.getByRole("dialog")).toContainText("already has work here, under the name Ada");
  await button(page, "Yes, carry on").click();
  await expect(page.locator(".homework-who")).toContainText("Ada, code a1");
  await page.goto("#/");
  await page.goto(`#/homework/do?set=${SET}`);
  await expect(page.getByRole("heading", { name: "Are you Ada?" })).toBeVisible();
  await button(page, "Yes, carry on").click();
  await expect(page.locator(".step-given")).toHaveText(adas);
  await expect(page.locator(".step-verdict")).toContainText("Correct");
});

test("carrying on from other answers offers a choice, with each score", async ({ page }) => {
  await page.goto(`#/homework/do?set=${SET}`);
  await signIn(page, "Zoë 李", "s001");
  await giveAnswer(page, "999");
  await button(page, "5: Question 5").click();
  await giveAnswer(page, Number(await workOut(page)).toFixed(3));
  await button(page, "Change").click();
  await carryOnFrom(page, ANSWER_FILE);
  await expect(page.locator(".homework-choices button")).toHaveText([
    "Keep the best of both: 5 of 6 right",
    "Use the file's: 4 of 6 right",
    "Keep this browser's: 1 of 6 right",
  ]);
  await button(page, /^Keep the best/).click();
  await button(page, "Hand in").click();
  await expect(page.getByRole("heading", { name: "5 of 6 right" })).toBeVisible();
});

test("an answer that was never checked is still a draft on another device", async ({ page }) => {
  await page.goto(`#/homework/do?set=${SET}&title=Week+1`);
  await signIn(page, "Ada", "a1");
  await page.getByRole("textbox").fill("4,");
  await button(page, "Hand in").click();
  const file = scratchFile("ada.json", await download(page, "Save my answer file"));
  await expect(page.getByText("answers-Week-1-a1-42.json")).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await carryOnFrom(page, file);
  await expect(page.locator(".step-form input")).toHaveValue("4,");
  await expect(page.getByRole("heading", { name: "1. How a ghost picks a turn", exact: true })).toBeVisible();
});

test("the last try says that it is the last", async ({ page }) => {
  await page.goto(`#/homework/do?set=${SET}`);
  const file = { ...JSON.parse(readFileSync(ANSWER_FILE, "utf8")), answers: { "turns-1": Array(20).fill("999") } };
  await carryOnFrom(page, scratchFile("tries.json", JSON.stringify(file)));
  await expect(page.getByText("That was the last of your 20 tries")).toBeVisible();
});

test("retitling homework that was handed out makes a new one, and keeps the old", async ({ page }) => {
  const link = page.getByLabel("The link for your class");
  const idOf = async () => /set=([^&]+)/.exec(await link.inputValue())[1];
  await page.goto("#/homework");
  await page.getByLabel("Title").fill("Week 1");
  await page.getByLabel("Seed").fill("1000001");
  await link.focus();
  const first = await idOf();
  await page.getByLabel("Title").fill("Week 2");
  expect(await idOf()).not.toContain("1000001");
  await page.reload();
  await page.getByLabel("Your homework").selectOption({ label: "Week 1 (1000001)" });
  expect(await idOf()).toBe(first);

  await page.getByLabel("Title").fill("Week one");
  await button(page, "Only rename it").click();
  expect(await idOf()).toBe(first);
  await expect(page.getByLabel("Your homework").locator("option")).toHaveText([/^Week one/, /^Week 2/]);
});

test("the mark book takes a zip and a folder, comes into view, outlasts a reload and lets a row go", async ({
  page,
}) => {
  const answers = readFileSync(ANSWER_FILE);
  const zip = scratchFile("moodle.zip", zipSync({ "Zoë_12_assignsubmission_file/answers.json": answers }));
  const loose = scratchFile("bo.json", JSON.stringify({ ...JSON.parse(answers), name: "Bo", code: "s002" }));
  utimesSync(zip, new Date(2027, 2, 14, 12), new Date(2027, 2, 14, 12));
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("#/homework");
  await page.getByLabel("Seed").fill("42");
  await page.getByLabel("Title").fill("Week 9");
  // The answer file is for the first six topics alone.
  for (const topic of ["the shortest way", "with minimax", "a tile is worth"]) await page.getByLabel(topic).uncheck();
  await page.getByLabel("Choose answer files").setInputFiles(zip);
  const row = page.getByRole("row", { name: /moodle/ });
  await expect(row).toBeInViewport();
  await expect(row).toContainText("moodle.zip/Zoë_12_assignsubmission_file/answers.json · 2027-03-14");
  await page.getByLabel("Choose a folder").setInputFiles(dirname(loose));
  await expect(page.getByText("Week 9: marked 2 of 2 students.")).toBeVisible();
  await page.reload();
  await row.getByRole("button", { name: /^Remove/ }).click();
  await expect(page.getByRole("rowheader")).toHaveText([/bo\.json/]);
  await button(page, "Undo").click();
  await expect(page.getByRole("rowheader")).toHaveCount(2);
});

test("the mark book lists a student once, keeps weeks apart, and takes an override into the gradebook", async ({
  page,
}) => {
  const answers = readFileSync(ANSWER_FILE);
  const zipOf = (name) => scratchFile(name, zipSync({ "zoe_12_340_answers.json": answers }));
  const picker = page.getByLabel("Choose answer files");
  await page.goto("#/homework");
  await picker.setInputFiles(zipOf("submissions.zip"));
  await page.getByRole("button", { name: /change the mark of Zoë/ }).click();
  await page.getByLabel("Your mark, in place of the score").fill("5,5");
  await page.getByLabel("Comment").pressSequentially("Good try");
  await picker.setInputFiles(
    scratchFile("next.json", answerFile({ seed: 7, topics: ["bayes"], each: 1 }, "Bo", "s2", 1)),
  );
  await expect(page.getByRole("rowheader")).toHaveText([/^Bo/]);
  await picker.setInputFiles(zipOf("submissions (1).zip"));
  await expect(page.getByRole("rowheader")).toHaveText([/submissions \(1\).*Good try/]);

  await page.reload();
  await page.getByText("Put the marks into Canvas or Moodle").click();
  await page
    .getByLabel("Choose the gradebook")
    .setInputFiles(scratchFile("g.csv", "Student,ID,Section\nZoë,12,A\nCy,13,A\n"));
  await expect(page.getByText("but handed nothing in: Cy (13).")).toBeVisible();
  expect(await download(page, "Download the filled gradebook")).toBe(
    "Student,ID,Section,Homework 42\nZoë,12,A,5.5\nCy,13,A,\n",
  );
});

test("homework on search, games and values can be done from the words on the page", async ({ page }) => {
  const set = writeAssignment({ seed: 42, topics: ["search", "games", "learning"], each: 3 });
  await page.goto(`#/homework/do?set=${set}`);
  await signIn(page, "Ada", "a1");
  await button(page, "Check").click();
  await expect(page.getByRole("alert")).toContainText("Your answer comes first");
  for (let question = 0; question < 9; question++) {
    await giveAnswer(page, Number(await workOut(page)).toFixed(2));
    await button(page, "Next").click();
  }
  await expect(page.getByRole("heading", { name: "9 of 9 right" })).toBeVisible();
});

test("a link that was cut off says so", async ({ page }) => {
  await page.goto(`#/homework/do?set=${SET.slice(0, -9)}`);
  await expect(page.getByRole("alert")).toContainText("cut off");
});

test("each printed sheet starts a page and holds no answers, and the key fits it", async ({ page }) => {
  await page.goto(`#/homework/print?set=${SET}`);
  await page.getByLabel("Your students’ codes").fill("Name\tID\nAnn Lee\ts001\n\nS001, s002");
  await expect(page.getByText("Sheets for 2 codes: S001, s002.")).toBeVisible();
  const answers = [];
  for (const question of await page.locator(".paper").last().locator("li").all()) {
    answers.push(solve((await question.locator("p").allTextContents()).join(" ")));
  }
  await expect(page.locator(".paper-answer, .sums-key")).toHaveCount(0);
  const pdf = await page.pdf({ format: "A4" });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(4);

  await button(page, "Answer key").click();
  const key = await page.getByRole("row", { name: "s002" }).getByRole("cell").allTextContents();
  expect(key).toHaveLength(6);
  answers.forEach((answer, index) => {
    if (typeof answer === "number") expect(Number(key[index])).toBeCloseTo(answer, 3);
    else expect(key[index].replace(/\s/, " ")).toBe(`(${answer})`);
  });

  await page.emulateMedia({ media: "print" });
  await expect(button(page, "Print")).toBeHidden();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

for (const [name, size] of Object.entries({
  "320 px": { ...PHONE, viewport: { width: 320, height: 568 } },
  laptop: LAPTOP,
})) {
  test.describe(`at ${name}`, () => {
    test.use(size);

    test("every homework page fits and is accessible", async ({ page }) => {
      const check = async () => {
        await expectNoSpill(page);
        await expectAccessible(page);
      };
      await page.goto("#/homework");
      await page
        .getByLabel("Choose answer files")
        .setInputFiles([ANSWER_FILE, scratchFile(`${"long".repeat(20)}.txt`, "")]);
      await page.getByText("marked 1 of 2 students.").waitFor();
      await check();

      await page.goto(`#/homework/do?set=${SET}`);
      await button(page, "Start").waitFor();
      await check();
      await signIn(page, "Wolfeschlegelsteinhausenbergerdorff ".repeat(3), "x".repeat(60));
      await button(page, "5: Question 5").click();
      await giveAnswer(page, "0");
      await check();
      await button(page, "Hand in").click();
      await download(page, "Save my answer file");
      await check();

      await page.goto(`#/homework/print?set=${SET}`);
      await page.getByLabel("Your students’ codes").fill("s001");
      for (const print of ["Worked keys", "Answer key"]) {
        await button(page, print).click();
        await check();
      }
    });
  });
}
