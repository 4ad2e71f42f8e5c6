import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { chromiumLaunch } from "./chromium.mjs";

/** Serves the built app, and hands its address and a browser to `work`. */
export async function withApp(work) {
  const server = spawn(process.execPath, ["dist/lib/cli/main.js", "serve", "--port", "0"]);
  const [address] = /http\S+/.exec(await once(server.stdout, "data"));
  const browser = await chromium.launch(chromiumLaunch);
  try {
    await work(address, browser);
  } finally {
    await browser.close();
    server.kill();
  }
}
