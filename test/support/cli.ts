import { spawnSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const BIN = fileURLToPath(new URL("../../dist/lib/cli/main.js", import.meta.url));

/** Runs the built command line as a user would. */
export function ghostlight(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

export function scratchFile(name: string, content: string | Uint8Array) {
  const path = join(mkdtempSync(join(tmpdir(), "ghostlight-")), name);
  writeFileSync(path, content);
  return path;
}
