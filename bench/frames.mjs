// The script time of each frame of Arcade, with Minds on and Chromium's CPU slowed fourfold, from Chromium's own trace.
import { withApp } from "../scripts/with-app.mjs";

const PRESSES = 120;
const SLOWDOWN = 4;
const ARROWS = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
const SCRIPT = ["FunctionCall", "RunMicrotasks", "FireAnimationFrame", "TimerFire", "EventDispatch"];

/** Sums, from each frame to the next, the outermost spans of script on the page's thread. */
function framesOf(events) {
  const { pid, tid } = events.find(({ name }) => name === "FireAnimationFrame");
  const own = events
    .filter((event) => event.pid === pid && event.tid === tid)
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);
  const frames = [];
  let busyUntil = 0;
  for (const { name, ts, dur = 0, tdur = dur, args } of own) {
    if (name === "TimeStamp" && args.data.message.startsWith("frame")) {
      frames.push({ thread: 0, clock: 0, tick: args.data.message });
    }
    if (!SCRIPT.includes(name) || ts < busyUntil || frames.length === 0) continue;
    busyUntil = ts + dur;
    frames.at(-1).thread += tdur / 1000;
    frames.at(-1).clock += dur / 1000;
  }
  // Frames in which the game stands still are cheap, and would flatter the figures.
  return frames.filter(({ tick }, index) => frames[index + 1] && frames[index + 1].tick !== tick);
}

/** Runs in the page, before the app's own frame callback. */
function stampFrames() {
  const stamp = () => {
    requestAnimationFrame(stamp);
    console.timeStamp(`frame ${document.querySelector(".timeline-tick")?.textContent}`);
  };
  requestAnimationFrame(stamp);
}

await withApp(async (address, browser) => {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
  await page.addInitScript(stampFrames);
  await page.goto(`${address}#/play/arcade?seed=1&minds=1`);
  await page.getByRole("region", { name: "Minds" }).waitFor();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });

  for (let press = 0; press < PRESSES; press++) {
    const isOver = await page.evaluate(() => document.querySelector(".play-card") !== null);
    await page.keyboard.press(isOver ? "Enter" : ARROWS[press % 4]);
    await page.waitForTimeout(500);
  }

  const frames = framesOf(JSON.parse(await browser.stopTracing()).traceEvents);
  console.log(`${frames.length} frames of play, CPU slowed ${SLOWDOWN}x`);
  // The clock also counts time in which the thread waited for a core, as when a machine with no GPU is painting.
  for (const kind of ["thread", "clock"]) {
    const times = frames.map((frame) => frame[kind]).sort((a, b) => a - b);
    const at = (share) => times[Math.ceil(share * times.length) - 1].toFixed(1);
    console.log(`${kind} time: median ${at(0.5)} ms, 99% under ${at(0.99)} ms, worst ${at(1)} ms`);
  }
});
