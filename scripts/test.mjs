// Runs the quick tests or the long ones: `node scripts/test.mjs quick|long`. They get a temporary folder of their own,
// which is removed afterwards, so that no single test or tool has to clean up after itself.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folder = mkdtempSync(join(tmpdir(), "ghostlight-"));
const env = { ...process.env, TMPDIR: folder, TMP: folder, TEMP: folder };

/** Runs commands one after another, and stops at the first that fails. */
async function run(...commands) {
  for (const command of commands) {
    const [status] = await once(spawn(command, { shell: true, stdio: "inherit", env }), "exit");
    if (status === 0) continue;
    console.error(`Failed: ${command}`);
    process.exitCode = status ?? 1;
    return;
  }
}

async function runQuickTests() {
  await run("node scripts/set-up.mjs --browser");
  if (process.exitCode) return;
  // Python's tests keep only one core busy, so they run beside the others.
  await Promise.all([
    run("node scripts/python.mjs test"),
    run("vitest run", 'playwright test --project chromium --grep "@main|@sample"'),
  ]);
}

function runLongTests() {
  return run(
    "vitest run --config config/vitest.long.config.ts",
    "node scripts/python.mjs test:long",
    'playwright test --grep-invert "chromium.*(@main|@sample)"',
  );
}

// Ctrl+C stops the running commands, and this script then goes on to remove the folder.
process.on("SIGINT", () => {});
await (process.argv[2] === "long" ? runLongTests() : runQuickTests());
rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
