import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The headless shell comes first, as it opens a page with half the processor time of the whole browser. */
const ON_PATH = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const ELSEWHERE = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

export function findOnPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The installed Chrome or Chromium. Undefined leaves Playwright to use its own download. */
export function findChromium() {
  return process.env.CHROMIUM ?? findOnPath(ON_PATH) ?? ELSEWHERE.find(existsSync);
}

export const chromiumLaunch = {
  executablePath: findChromium(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
};
