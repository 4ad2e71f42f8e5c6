// Runs the quick tests or the long ones: `node scripts/test.mjs quick|long`. They get a temporary folder of their own,
// which is removed afterwards, so that no single test has to clean up after itself.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const SUITES = {
  quick: ["vitest run", "node scripts/python.mjs test", 'playwright test --project chromium --grep "@main|@sample"'],
  long: [
    "vitest run --config config/vitest.long.config.ts",
    "node scripts/python.mjs test:long",
    'playwright test --grep-invert "chromium.*(@main|@sample)"',
  ],
};

const folder = mkdtempSync(join(tmpdir(), "ghostlight-"));
const env = { ...process.env, TMPDIR: folder, TMP: folder, TEMP: folder };
// Ctrl+C stops the running command, and this script then goes on to remove the folder.
process.on("SIGINT", () => {});

for (const command of SUITES[process.argv[2]]) {
  const { status } = spawnSync(command, { shell: true, stdio: "inherit", env });
  if (status === 0) continue;
  process.exitCode = status ?? 1;
  break;
}
rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
