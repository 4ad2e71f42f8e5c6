// Makes a fresh or updated clone ready: installs what is missing and builds. With --browser, finds a browser too.
import { execSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { findChromium, findOnPath } from "./chromium.mjs";

const run = (command) => execSync(command, { stdio: "inherit" });
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  run("npm ci --include=dev --ignore-scripts");
}
run("npm run --silent build");

if (process.argv.includes("--browser") && !findChromium()) {
  const { chromium } = await import("@playwright/test");
  if (process.getuid?.() === 0 && findOnPath(["apt-get"]) && existsSync("/etc/debian_version")) {
    run("apt-get update -qq && apt-get install -y -qq chromium");
  } else if (!existsSync(chromium.executablePath())) {
    run("npx playwright install --with-deps chromium");
  }
}
