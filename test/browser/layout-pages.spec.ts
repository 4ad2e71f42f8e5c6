import { testLayout } from "./layout.ts";
import { button } from "./play.ts";

testLayout("the home page", async (page, check) => {
  await page.goto("#/");
  await check("home", button(page, "Learn"));
  await button(page, "Learn").click();
  await check("learn", button(page, "Build"));
  await page.goto("#/nowhere");
  await check("a wrong address", page.getByRole("link", { name: "See all the games" }));
});

testLayout("Settings", async (page, check) => {
  await page.goto("#/settings");
  await check("settings", page.getByLabel("Volume"));
  await button(page, "Right D").click();
  await check("changing a key", button(page, "Export everything"), { mayScroll: true });
});

testLayout("the editor", async (page, check) => {
  await page.goto("#/editor");
  await check("the board", button(page, "Play"));
  await button(page, "Text view").click();
  await check("the text view", button(page, "Save"));
  await button(page, "Save").click();
  await check("saving", button(page, "Save in My mazes"));
  await button(page, "Save in My mazes").click();
  await button(page, "Open").click();
  await check("opening", button(page, "Open a file"), { mayScroll: true });
});

testLayout("the workshop", async (page, check) => {
  await page.goto("#/workshop");
  await check("a bot", button(page, "Watch"), { mayScroll: true });
  await button(page, "New").click();
  await button(page, /^Interceptor/).click();
  await check("a rule", button(page, "Play against it"), { mayScroll: true });
  await button(page, "File").click();
  await check("its file", button(page, "Download"), { mayScroll: true });
  await button(page, "Close").click();
  await button(page, "Play against it").click();
  await check("playing it", button(page, "Start"));
});

testLayout("lessons and homework", async (page, check) => {
  await page.goto("#/lessons");
  await check("the lessons", page.getByRole("link", { name: /^1\./ }), { mayScroll: true });
  await page.goto("#/lessons/bayes");
  await check("a lesson", button(page, "Reveal"), { mayScroll: true });
  await page.goto("#/homework");
  await page.getByLabel("Choose answer files").setInputFiles("test/fixtures/homework/answers-1.json");
  await check("the mark book", button(page, "Download the marks as CSV"), { mayScroll: true });
  await page.getByRole("link", { name: "Try it as a student" }).click();
  await check("signing in", button(page, "Start"), { mayScroll: true });
  await page.getByLabel("Your name").fill("Ada");
  await page.getByLabel("Your code").fill("s1");
  await button(page, "Start").click();
  await check("a question", button(page, "Check"), { mayScroll: true });
});

testLayout("Outwit", async (page, check) => {
  await page.goto("#/play/outwit?puzzle=showstopper");
  await check("a puzzle", button(page, "Wait"));
  await button(page, "Peek").click();
  await button(page, "Wait").click();
  await check("a peek", button(page, "Sums"));
  await page.goto("#/puzzles");
  await check("the map", page.getByRole("link", { name: /Today/ }), { mayScroll: true });
});
