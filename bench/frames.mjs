// The script time of each frame of Arcade, with Minds on and Chromium's CPU slowed fourfold.
import { withApp } from "../scripts/with-app.mjs";

const FRAMES = 3000;
const SLOWDOWN = 4;
const ARROWS = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];

/** Runs in the page. A frame's time runs from its first callback to its last, rendering's microtasks included. */
function timeFrames() {
  const request = requestAnimationFrame.bind(window);
  let waiting = [];
  let start = 0;
  window.frameTimes = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.cancelAnimationFrame = () => {};
  const begin = (now) => {
    start = performance.now();
    const due = waiting;
    waiting = [];
    for (const callback of due) callback(now);
  };
  const end = () => {
    // Frames in which the game stands still are cheap, and would flatter the figures.
    const tick = document.querySelector('[aria-label="Timeline"]')?.value;
    if (tick !== window.lastTick) window.frameTimes.push(performance.now() - start);
    window.lastTick = tick;
    request(begin);
    request(end);
  };
  request(begin);
  request(end);
}

await withApp(async (address, browser) => {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
  await page.addInitScript(timeFrames);
  await page.goto(`${address}#/play/arcade?seed=1&minds=1`);
  await page.getByRole("region", { name: "Minds" }).waitFor();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

  for (let press = 0; (await page.evaluate("frameTimes.length")) < FRAMES; press++) {
    const isOver = await page.getByRole("button", { name: /^Start/ }).isVisible();
    await page.keyboard.press(isOver ? "Enter" : ARROWS[press % 4]);
    await page.waitForTimeout(600);
  }

  const times = (await page.evaluate("frameTimes")).sort((a, b) => a - b);
  const at = (share) => times[Math.ceil(share * times.length) - 1].toFixed(1);
  console.log(
    `${times.length} frames, CPU slowed ${SLOWDOWN}x: median ${at(0.5)} ms, 99% under ${at(0.99)} ms, worst ${at(1)} ms`,
  );
});
