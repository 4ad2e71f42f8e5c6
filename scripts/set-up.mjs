// Makes a fresh or updated clone ready: installs what is missing and builds. With --browser, finds a browser too.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { findChromium, findOnPath } from "./chromium.mjs";
import { isWithin } from "./node-version.mjs";

const { engines } = JSON.parse(readFileSync("package.json", "utf8"));
if (!isWithin(process.versions.node, engines.node)) {
  console.error(`Ghostlight needs Node ${engines.node}, and this is ${process.versions.node}. Get it at nodejs.org.`);
  process.exit(1);
}

const run = (command) => execSync(command, { stdio: "inherit" });
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

// npm leaves out native parts that do not suit the Node that it runs on, so each version needs its own install.
const installed = `node_modules/.installed-for-${process.version}`;
if (changedAt(installed) < changedAt("package-lock.json")) {
  run("npm ci --include=dev --ignore-scripts");
  writeFileSync(installed, "");
}
run("npm run --silent build");

if (process.argv.includes("--browser") && !findChromium()) {
  const { chromium } = await import("@playwright/test");
  if (process.getuid?.() === 0 && findOnPath(["apt-get"]) && existsSync("/etc/debian_version")) {
    run("apt-get update -qq && apt-get install -y -qq chromium-headless-shell");
  } else if (!existsSync(chromium.executablePath())) {
    run("npx playwright install --with-deps chromium");
  }
}
