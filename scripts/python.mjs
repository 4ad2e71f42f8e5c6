// Sets up Python's tools in .venv, and runs one job with them: test, test:long, check, format or wheel.
import { execFileSync, spawnSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

const SOURCE = ["python/ghostlight", "python/hatch_build.py", "examples", "bench"];
const JOBS = {
  test: [["pytest", "python", "-q", "-m", "not long"]],
  "test:long": [["pytest", "python", "-q", "-m", "long"]],
  check: [
    ["ruff", "check"],
    ["ruff", "format", "--check", "--exclude", "*.md"],
    ["mypy", "--config-file", "python/pyproject.toml", ...SOURCE],
  ],
  wheel: [["build", "--wheel", "--no-isolation", "--outdir", "release", "python"]],
  format: [
    ["ruff", "check", "--fix-only"],
    ["ruff", "format", "--exclude", "*.md"],
  ],
};

const tools = resolve(".venv", process.platform === "win32" ? "Scripts" : "bin");
const python = join(tools, "python");
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const isRecent = (command) =>
  spawnSync(command, ["-c", "import sys; sys.exit(sys.version_info < (3, 10))"]).status === 0;

function run(command, ...args) {
  const env = { ...process.env, PATH: tools + delimiter + process.env.PATH, GHOSTLIGHT_PYTHON: python };
  const { status } = spawnSync(command, args, { stdio: "inherit", env });
  if (status !== 0) process.exit(status ?? 1);
}

if (changedAt(".venv/installed") < changedAt("python/pyproject.toml")) {
  const found = [process.env.GHOSTLIGHT_PYTHON, "python3", "python"].find((command) => command && isRecent(command));
  if (!found || spawnSync(found, ["-m", "venv", ".venv"]).status !== 0) {
    console.error("Found no Python 3.10 or later that can make a virtual environment, so the Python part is skipped.");
    process.exit(process.env.REQUIRE_PYTHON ? 1 : 0);
  }
  execFileSync(
    python,
    ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", "./python[dev]"],
    { stdio: "inherit" },
  );
  writeFileSync(".venv/installed", "");
}
for (const job of JOBS[process.argv[2]]) run(python, "-m", ...job);
