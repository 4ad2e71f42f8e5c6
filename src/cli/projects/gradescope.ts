/**
 * The command `project gradescope`. It packs an autograder for Gradescope, a site that grades uploaded code. The zip
 * holds the assignment, a copy of this installation's own checking code, and the two scripts that Gradescope requires.
 * There, autograder.ts runs on each submission.
 */
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { type Zippable, zipSync } from "fflate";
import { glob } from "tinyglobby";
import { InputError } from "../../core/errors.ts";
import { writeAssignmentFile } from "../../course/assignments/file.ts";
import { type FileKind, openOutput } from "../files.ts";
import { packagePath } from "../installation.ts";
import { terminalSafe } from "../output.ts";
import { type Choices, chosenAssignment, freshSeed } from "./choices.ts";

const NODE_VERSION = "v22.12.0";
const OWN_FILES = ["dist/lib/**/*.js", "dist/sandbox/*", "python/ghostlight/**/*.py"];
/**
 * A zip marks a file as executable by naming Unix (3) as its system, with the mode in the attributes' upper 16 bits.
 */
const EXECUTABLE = { os: 3, attrs: 0o755 << 16 };

/** Recognizes an earlier zip of ours, so that no other file is replaced. */
const AUTOGRADER_FILE: FileKind = {
  name: "an autograder that Ghostlight packed",
  // A zip holds the names of its files as plain text.
  recognizes: (bytes) => Buffer.from(bytes).includes("dist/lib/cli/projects/autograder.js"),
};

const SETUP_SCRIPT = `#!/usr/bin/env bash
set -euo pipefail
curl -fsSL https://nodejs.org/dist/${NODE_VERSION}/node-${NODE_VERSION}-linux-x64.tar.gz | tar -xz -C /usr/local --strip-components=1
cd /autograder/source
npm install --omit=dev --ignore-scripts
# Under --wrap, students' code may run as another user, who can then read the checker but not the seed.
chmod -R a+rX,go-w /autograder/source
chmod 600 settings.json
`;
const RUN_SCRIPT = `#!/usr/bin/env bash
root="\${AUTOGRADER:-/autograder}"
chmod 700 "$root/results"
exec node "$root/source/dist/lib/cli/projects/autograder.js" "$root"
`;

export async function packAutograder(
  projectName: string,
  { out, ...choices }: Choices & { out: string },
): Promise<void> {
  const assignment = await chosenAssignment(projectName, choices);
  if (!/\.zip$/i.test(out)) throw new InputError("bad-flag", terminalSafe(`--out names a .zip file, not ${out}.`));
  const output = await openOutput(out, AUTOGRADER_FILE);
  const { type, dependencies } = JSON.parse(await readFile(packagePath("package.json"), "utf8"));
  // Everyone gets the same seed, so that a student cannot hand in again and again until the test cases are easier.
  // Students' code runs under the command `wrap`, or with no sandbox if `unconfined`. Wheels are Python packages.
  const { seed = freshSeed(), wrap, unconfined, package: wheels = [] } = choices;
  const files: Zippable = {
    "setup.sh": [Buffer.from(SETUP_SCRIPT), EXECUTABLE],
    run_autograder: [Buffer.from(RUN_SCRIPT), EXECUTABLE],
    "assignment.json": Buffer.from(writeAssignmentFile(assignment)),
    "settings.json": Buffer.from(
      JSON.stringify({ version: 1, seed, wrap, unconfined, wheels: wheels.map((path) => basename(path)) }),
    ),
    "package.json": Buffer.from(JSON.stringify({ type, dependencies })),
  };
  for (const path of await glob(OWN_FILES, { cwd: packagePath("") })) {
    files[path] = await readFile(packagePath(path));
  }
  for (const path of wheels) files[`wheels/${basename(path)}`] = await readFile(path);
  await output.write(zipSync(files, { level: 1 }));
  console.error(terminalSafe(`Upload ${out} under Configure Autograder. It marks everyone on the seed ${seed}.`));
}
