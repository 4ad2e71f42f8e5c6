import { defineConfig } from "@playwright/test";
import { chromiumLaunch } from "./scripts/chromium.mjs";

const port = Number(process.env.PORT ?? 4681);

export default defineConfig({
  testDir: "test/browser",
  testMatch: "*.spec.ts",
  // Only guards against hanging: no test measures time.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  workers: 1,
  reporter: "list",
  use: {
    baseURL: `http://localhost:${port}/`,
    viewport: { width: 1440, height: 900 },
    launchOptions: chromiumLaunch,
    serviceWorkers: "block",
  },
  webServer: { command: `node dist/lib/cli/main.js serve --port ${port}`, port },
});
