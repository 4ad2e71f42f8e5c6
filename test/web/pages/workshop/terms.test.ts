import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { termsFor } from "../../../../src/web/pages/workshop/terms.ts";
import { ghostlight, scratchFile } from "../../../support/cli.ts";

const hasPython = spawnSync(process.env.GHOSTLIGHT_PYTHON ?? "python3", ["--version"]).status === 0;
const inPython = (game) => termsFor({ kind: "bot", game, language: "python" });

test.runIf(hasPython).each(["ghost-buster", "classroom"])(
  "a Python bot for %s plays with the signatures that the help gives",
  (game) => {
    const signatures = Object.keys(inPython(game)).filter((term) => term.includes("("));
    expect(signatures).toHaveLength(2);
    const [create, act] = signatures;
    const bot = scratchFile(
      "from_help.py",
      `class Bot:\n    def ${act}:\n        return observation.legal[0]\n\ndef ${create}:\n    return Bot()\n`,
    );
    const { stdout } = ghostlight("run", game, "--bot", bot, "--max-ticks", "3", "--json");
    expect(JSON.parse(stdout).results[0]).toMatchObject({ ticks: 3 });
  },
);

test("the help for Python spells names as Python does", () => {
  const help = JSON.stringify(inPython("capture"));
  expect(help).toContain("scared_moves");
  expect(help).toContain("ticks_left");
  expect(help).not.toMatch(/null|\b[a-z]+[A-Z]/);
});
