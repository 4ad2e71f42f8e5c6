import { SAMPLES } from "../course/drawing/samples.ts";
import { expect, SMALL_PHONE, test } from "./fixtures.ts";
import { testLayout } from "./layout.ts";
import { button } from "./play.ts";
import { openFiles, openPictures, SLOW, THROWS_IN_HELPER } from "./project-steps.ts";

test.use(SMALL_PHONE);

testLayout("a project", async (page, check) => {
  await page.goto("#/projects/search");
  await check("the handout", button(page, "Use JavaScript"));
  await button(page, "Use JavaScript").click();
  await openFiles(page, THROWS_IN_HELPER);
  await button(page, "util.mjs").click();
  await check("a helper file", button(page, "Check"));
  await button(page, "Rename or delete util.mjs").click();
  await check("its name", button(page, "Rename"), { mayScroll: true });
  await button(page, "Close").click();
  await button(page, "Check").click();
  await expect(page.getByRole("heading", { name: "0 of 20" })).toBeVisible(SLOW);
  await check("the marks", page.getByRole("heading", { name: "0 of 20" }));
  await button(page, "Debug this case").click();
  await expect(button(page, /util.mjs, line 2/)).toBeVisible(SLOW);
  await check("a debug script", button(page, "Run"));
});

testLayout("a project's second part", async (page, check) => {
  await page.goto("#/projects/logic?part=2");
  await button(page, "Use JavaScript").click();
  await check("the handout", button(page, "Check"));
  await page.goto("#/projects/set");
  await page.getByRole("combobox", { name: "Project" }).selectOption("logic");
  await check("the teacher's form", button(page, "Make the assignment"), { mayScroll: true });
});

testLayout("each kind of picture", async (page, check) => {
  await openPictures(
    page,
    Object.entries(SAMPLES).map(([title, picture]) => ({ title, picture })),
  );
  await check("the last steps", button(page, "Play").first(), { mayScroll: true });
});
