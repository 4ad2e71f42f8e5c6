import { readFileSync } from "node:fs";
import { ROWS, TEXT, withLines } from "../maze/samples.ts";
import { expectAccessible } from "./checks.ts";
import { expect, PHONE, test } from "./fixtures.ts";

const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
const check = (page) => page.getByRole("region", { name: "Check" });
const kept = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("ghostlight:maze-draft"))?.data);
const expectRows = (page, rows) => expect.poll(async () => (await kept(page))?.rows).toEqual(rows);
const rowsWith = (changes) => withLines(changes).split("\n");

async function openFile(page, name, text) {
  await press(page, "Open");
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Open a file");
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

async function openSample(page) {
  await page.goto("#/editor");
  await openFile(page, "attic.txt", TEXT);
  await expectRows(page, ROWS);
}

/** The sample is shown whole and centered, with a margin of 0.6 tiles, at 64 pixels a tile or less. */
async function pixelOf(page, x, y) {
  const box = await page.getByRole("application").boundingBox();
  const scale = Math.min(64, box.width / 9.6, box.height / 7.6);
  return { x: box.x + box.width / 2 + (x - 4) * scale, y: box.y + box.height / 2 + (y - 3) * scale };
}

test("a mouse paints mirrored strokes, problems follow live, and undo, redo and a reload keep the work", async ({
  page,
}) => {
  await openSample(page);
  const [from, to] = [await pixelOf(page, 2, 1), await pixelOf(page, 3, 1)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await expect(check(page)).toContainText("This ghost is walled in");
  await page.mouse.up();
  const painted = rowsWith({ 2: "#o##.##o#" });
  await expectRows(page, painted);
  await expectAccessible(page);

  await page.keyboard.press("Control+z");
  await expectRows(page, ROWS);
  await expect(check(page)).toContainText("Ready to play");
  await press(page, "Redo");
  await page.reload();
  await press(page, "Text view");
  await expect(page.getByLabel("Maze as text")).toHaveValue(`attic\n\n${painted.join("\n")}\n`);
});

test("the keyboard alone paints, and a problem leads to its tile", async ({ page }) => {
  await openSample(page);
  await page.getByRole("application").focus();
  for (const key of ["Delete", "Shift+ArrowRight", "ArrowRight", "g", "ArrowRight", "ArrowDown", "#"]) {
    await page.keyboard.press(key);
  }
  await expectRows(page, rowsWith({ 2: "#  3..  #", 3: "#.#####.#" }));
  await check(page).getByRole("button").last().press("Enter");
  await expect(page.getByRole("application")).toBeFocused();
  await expect(page.getByRole("application")).toContainText("Row 4, column 6: ghost");
});

test("the text view drives the board, and keeps text that cannot be read yet", async ({ page }) => {
  await openSample(page);
  await press(page, "Text view");
  const ragged = withLines({ 6: "#...P....#" });
  await page.getByLabel("Maze as text").fill(ragged);
  await expect(check(page)).toContainText("Line 6, column 10");
  await expect(page.getByRole("button", { name: "Arcade" })).toBeDisabled();
  await page.reload();
  await expect(page.getByLabel("Maze as text")).toHaveValue(ragged);
  await page.getByLabel("Maze as text").fill("%%%%\n%P.%\n%%%%");
  await expectRows(page, ["####", "#P.#", "####"]);
  await page.getByRole("button", { name: "Resize" }).click();
  await page.getByLabel("Height").fill("4");
  await press(page, "Resize");
  await expectRows(page, ["####", "#P.#", "#  #", "####"]);
});

test("a failed import leaves the work untouched, and a good one shelves it", async ({ page }) => {
  await openSample(page);
  await page.getByLabel("Title").fill("Mine");
  const before = await kept(page);
  for (const [text, reason] of [
    [withLines({ 6: "#...P....#" }), "Line 6, column 10"],
    ["Dear diary", "There is no maze here"],
  ]) {
    await openFile(page, "bad.txt", text);
    await expect(page.getByRole("dialog")).toContainText(reason);
    await press(page, "Close");
  }
  await openFile(page, "huge.txt", "#".repeat(5 * 2 ** 20));
  await expect(page.getByRole("alert")).toContainText("4 MB");
  await page.goto("#/editor?maze=1.cutoff");
  await expect(page.getByRole("alert")).toContainText("link");
  await press(page, "Dismiss");
  expect(await kept(page)).toEqual(before);

  await openFile(page, "tiny.lay", "%%%%\n%P.%\n%%%%");
  await expect(page.getByLabel("Title")).toHaveValue("tiny");
  await press(page, "Open");
  await press(page, "Delete Mine");
  await press(page, "Undo");
  await page.getByRole("button", { name: /^Mine/ }).click();
  await expectRows(page, ROWS);
});

test("a maze travels by file, collection and link, and its title stays text", async ({ page, context }) => {
  const title = "<img src=x onerror=alert(1)>";
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openSample(page);
  await page.getByLabel("Title").fill(title);
  const save = async (choice) => {
    await press(page, "Save");
    await press(page, choice);
  };
  const download = async (choice) => {
    const [file] = await Promise.all([page.waitForEvent("download"), save(choice)]);
    return readFileSync(await file.path(), "utf8");
  };
  expect(await download("Text file")).toBe(`${title}\n\n${TEXT}`);
  expect(await download("Berkeley .lay")).toContain("%.%%-%%.%\n_.%1 2%._\n");
  await save("Save in My mazes");
  await save("Copy a link to this maze");
  await expect(page.getByText("Link copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await page.goto("#/play/four-ghosts");
  await press(page, "Menu");
  await press(page, "Choose a maze");
  await expectAccessible(page);
  await page.getByRole("button", { name: `${title} 9 × 7` }).click();
  await expect(page).toHaveURL(/four-ghosts\?maze=1\./);
  await expect(page.locator("img[src=x]")).toHaveCount(0);

  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await expect(page.getByLabel("Title")).toHaveValue(title);
  await expect(page).toHaveURL(/#\/editor$/);
  await expectRows(page, ROWS);
});

test("each maze game opens on the maze being edited", async ({ page }) => {
  await openSample(page);
  for (const game of ["Dot Muncher", "Four Ghosts", "Arcade", "Hunt", "Classroom"]) {
    await press(page, game);
    await expect(page).toHaveURL(/#\/play\/.*maze=1\./);
    await expect(page.getByRole("heading", { level: 1 })).toContainText(game);
    await expect(page.getByRole("button", { name: "Menu" })).toBeVisible();
    await page.goBack();
  }
});

const titlesIn = (page, item) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)).data.map(({ title }) => title), `ghostlight:${item}`);

async function saveBy(page, choice) {
  await press(page, "Save");
  await press(page, choice);
}

test("Save names what it will replace, a copy is saved to from then on, and a replaced maze comes back", async ({
  page,
}) => {
  await openSample(page);
  await page.getByLabel("Title").fill("A");
  await saveBy(page, "Save in My mazes");
  await press(page, "Text view");
  await page.getByLabel("Maze as text").fill("B\n\n####\n#P.#\n####");
  await press(page, "Save");
  await expect(page.getByRole("button", { name: 'Replace "A"' })).toBeVisible();
  await press(page, "Save in My mazes");
  await saveBy(page, "Save a copy");
  await page.getByLabel("Title").fill("C");
  await saveBy(page, 'Replace "B"');
  expect(await titlesIn(page, "mazes")).toEqual(["C", "B", "A"]);

  await page.reload();
  await press(page, "Open");
  await page.getByRole("link", { name: "Recently deleted" }).click();
  await press(page, "Restore B");
  expect(await titlesIn(page, "mazes")).toEqual(["B", "C", "B", "A"]);
  await press(page, "Open");
  await expect(page.getByLabel("Title")).toHaveValue("B");
});

test("text with a problem is never saved as something else, painted over or dropped", async ({ page }) => {
  const ragged = withLines({ 6: "#...P....#" });
  await openSample(page);
  await press(page, "Text view");
  await page.getByLabel("Maze as text").fill(ragged);
  await press(page, "Save");
  await expect(page.getByRole("dialog").getByRole("button")).toHaveText(["", "Text file"]);
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Text file")]);
  expect(readFileSync(await file.path(), "utf8")).toBe(ragged);
  await page.getByRole("application").click();
  await expect(page.getByText("The text has a problem.")).toBeVisible();
  await expect(page.getByLabel("Maze as text")).toHaveValue(ragged);

  await openFile(page, "tiny.lay", "%%%%\n%P.%\n%%%%");
  await expect(page.getByLabel("Title")).toHaveValue("tiny");
  await page.reload();
  await press(page, "Open");
  await page.getByRole("button", { name: "attic text to mend" }).click();
  await expect(page.getByLabel("Maze as text")).toHaveValue(ragged);
});

test("a maze can be pasted on the board", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/editor");
  await page.getByRole("application").focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), TEXT);
  await page.keyboard.press("ControlOrMeta+v");
  await expectRows(page, ROWS);
});

test("each tab keeps its own maze, and neither's work is lost when both close", async ({ page, context }) => {
  await openSample(page);
  await page.getByLabel("Title").fill("First");
  const other = await context.newPage();
  await other.goto("#/editor?maze=cloakroom");
  await expect(other.getByLabel("Title")).toHaveValue("Cloakroom");
  await other.getByLabel("Title").fill("Second");
  await page.reload();
  await expect(page.getByLabel("Title")).toHaveValue("First");
  await page.getByLabel("Title").fill("First again");
  await expect(other.getByLabel("Title")).toHaveValue("Second");
  expect([(await kept(page)).title, await titlesIn(page, "mazes")]).toEqual(["First again", ["Second", "First"]]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one finger paints, and two zoom without leaving a mark", async ({ page, context }) => {
    await openSample(page);
    const client = await context.newCDPSession(page);
    const touch = (type, ...points) =>
      client.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
    const [a, b, c] = [await pixelOf(page, 2, 5), await pixelOf(page, 3, 5), await pixelOf(page, 6, 5)];
    await page.getByRole("button", { name: "Pellet" }).tap();
    await touch("touchStart", a);
    await touch("touchMove", b);
    await touch("touchEnd");
    await expectRows(page, rowsWith({ 6: "#.ooPoo.#" }));
    await page.touchscreen.tap(a.x, a.y);
    const painted = rowsWith({ 6: "#. oPo .#" });
    await expectRows(page, painted);

    await expect(page.getByRole("button", { name: "Zoom out" })).toBeDisabled();
    await touch("touchStart", b);
    await touch("touchStart", b, c);
    await touch("touchMove", a, c);
    await touch("touchEnd");
    await expect(page.getByRole("button", { name: "Zoom out" })).toBeEnabled();
    await expectRows(page, painted);
  });

  test("the largest maze can be made and edited, and nothing scrolls sideways at 320 pixels", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto("#/editor");
    await press(page, "New");
    await page.getByLabel("Width").fill("256");
    await page.getByLabel("Height").fill("256");
    await press(page, "Empty room");
    await expect(check(page)).toContainText("nothing to eat");
    await press(page, "Fill dots");
    await expect(check(page)).toContainText(`${254 * 254 - 1} dots`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(page);
  });
});

test("a lopsided maze opens with its mirror off, and a team maze keeps its numbered starts", async ({ page }) => {
  const mirror = page.getByRole("button", { name: "Mirror left and right" });
  await page.goto("#/editor");
  await expect(mirror).toHaveAttribute("aria-pressed", "true");
  await openFile(page, "lopsided.txt", "######\n#P.#.#\n#....#\n######\n");
  await expect(mirror).toHaveAttribute("aria-pressed", "false");
  await openFile(page, "teams.lay", "%%%%%%\n%3..2%\n%1..4%\n%%%%%%\n");
  await expectRows(page, ["######", "#3..2#", "#1..4#", "######"]);
});
