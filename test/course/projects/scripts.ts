/** Runs debug scripts as a student would: in a folder, on the machine's own Python (or PYTHON) or Node. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "vitest";
import { debugScriptOf } from "../../../src/course/projects/debug/script.ts";

/** Each prints the script's `got` as JSON, in the form in which a guest sends it. */
const PRINT_GOT = {
  python: `
import json
def as_sent(value):
    if isinstance(value, float) and value - value != 0: return str(value)
    if value is None or isinstance(value, (str, int, float)): return value
    if isinstance(value, dict): return {str(key): as_sent(part) for key, part in value.items()}
    return [as_sent(part) for part in value] if hasattr(value, "__iter__") else as_sent(vars(value))
print(json.dumps(as_sent(got)))`,
  js: `
console.log(JSON.stringify(got ?? null, (_, value) => {
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...value].sort();
  if (ArrayBuffer.isView(value)) return [...value];
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}));`,
};

export function runScript({ path, text }, { file, language, sourceOf }) {
  const folder = mkdtempSync(join(tmpdir(), "ghostlight-"));
  mkdirSync(join(folder, "debug"));
  writeFileSync(join(folder, file), sourceOf(file));
  writeFileSync(join(folder, path), text);
  const command = language === "js" ? process.execPath : (process.env.PYTHON ?? "python3");
  const result = spawnSync(command, [join(folder, path)], { encoding: "utf8", maxBuffer: 2 ** 26 });
  rmSync(folder, { recursive: true });
  return result;
}

/** The script of a failed attempt must end as the attempt did: with the same error, or with the same values. */
export function expectReproduced(attempt, student) {
  const script = debugScriptOf("case", attempt, "A message.", student);
  expect(script).not.toBeNull();
  const { status, stdout, stderr } = runScript({ ...script, text: script.text + PRINT_GOT[student.language] }, student);
  if (attempt.noAnswer) {
    const { code, detail } = attempt.noAnswer.fault;
    expect(status).toBe(1);
    if (code === "threw") expect(stderr).toContain(detail);
    if (code === "endless") expect(stderr).toContain("Stopped after");
    return;
  }
  expect(stderr).toBe("");
  const { values } = attempt.exchanges.at(-1);
  const shown = values.filter((_, index) => attempt.failure.calls?.includes(index) ?? true);
  const got = JSON.parse(stdout.trimEnd().split("\n").at(-1));
  expect(rounded(shown.length === 1 ? [got] : got)).toEqual(rounded(shown));
}

/** Since version 3.12, Python's `sum` rounds its last digit differently. */
function rounded(values) {
  const round = (_, value) => (typeof value === "number" ? Number(value.toFixed(8)) + 0 : value);
  return JSON.parse(JSON.stringify(values, round));
}
