// The script time of each frame of Arcade, with Minds on and Chromium's CPU slowed fourfold, from Chromium's own trace.
import { withApp } from "../scripts/with-app.mjs";

const PRESSES = 120;
const SLOWDOWN = 4;
const BUDGET_MS = 8;
const ARROWS = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
const SCRIPT = ["FunctionCall", "FireAnimationFrame", "TimerFire", "EventDispatch"];

/** Sums, from each frame's stamp to the next, the outermost spans of script on the page's thread. */
function framesOf(events) {
  const { pid, tid } = events.find(({ name }) => name === "FireAnimationFrame");
  const own = events.filter((event) => event.pid === pid && event.tid === tid);
  const frames = [];
  let busyUntil = 0;
  for (const { name, ts, dur = 0, tdur = dur, args } of own.sort((a, b) => a.ts - b.ts || b.dur - a.dur)) {
    if (name === "TimeStamp" && args.data.message.startsWith("frame")) {
      // The span that holds the stamp is this benchmark's own.
      frames.at(-1)?.spans.pop();
      frames.push({ spans: [], tick: args.data.message });
    } else if (SCRIPT.includes(name) && ts >= busyUntil) {
      busyUntil = ts + dur;
      frames.at(-1)?.spans.push({ thread: tdur / 1000, clock: dur / 1000 });
    }
  }
  // Frames in which the game stands still are cheap, and would flatter the figures.
  return frames.filter(({ tick }, index) => frames[index + 1] && frames[index + 1].tick !== tick);
}

/** Runs in the page, before the app's own frame callback. */
function stampFrames() {
  const stamp = () => {
    requestAnimationFrame(stamp);
    console.timeStamp(`frame ${document.querySelector(".timeline")?.tick}`);
  };
  requestAnimationFrame(stamp);
}

await withApp(async (address, browser) => {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
  await page.addInitScript(stampFrames);
  await page.goto(`${address}#/play/arcade?seed=1&minds=1`);
  await page.getByRole("region", { name: "Minds" }).waitFor();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await browser.startTracing(page, { categories: ["devtools.timeline"] });

  for (let press = 0; press < PRESSES; press++) {
    // Enter presses Start when it is showing, and otherwise does nothing.
    await page.keyboard.press(press % 5 === 0 ? "Enter" : ARROWS[press % 4]);
    await page.waitForTimeout(500);
  }

  const frames = framesOf(JSON.parse(await browser.stopTracing()).traceEvents);
  console.log(`${frames.length} frames of play, CPU slowed ${SLOWDOWN}x`);
  // The clock also counts time in which the thread waited for a core, as when a machine with no GPU is painting.
  for (const kind of ["thread", "clock"]) {
    const times = frames.map(({ spans }) => spans.reduce((total, span) => total + span[kind], 0)).sort((a, b) => a - b);
    const at = (share) => times[Math.ceil(share * times.length) - 1].toFixed(1);
    const share = ((100 * times.filter((time) => time < BUDGET_MS).length) / times.length).toFixed(1);
    console.log(
      `${kind} time: ${share}% under ${BUDGET_MS} ms; median ${at(0.5)}, 99th percentile ${at(0.99)}, worst ${at(1)}`,
    );
  }
});
