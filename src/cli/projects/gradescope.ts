/** `project gradescope`: a zip that holds this very checker. */
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { type Zippable, zipSync } from "fflate";
import { glob } from "tinyglobby";
import { InputError } from "../../core/errors.ts";
import { writeAssignmentFile } from "../../course/assignments/file.ts";
import { type FileKind, openOutput } from "../files.ts";
import { ownPath } from "../installation.ts";
import { plain } from "../output.ts";
import { type Choices, chosenAssignment, freshSeed } from "./choices.ts";

const NODE = "v22.12.0";
const OWN_FILES = ["dist/lib/**/*.js", "dist/sandbox/*", "python/ghostlight/**/*.py"];
const UNIX = 3;

const AUTOGRADER: FileKind = {
  name: "an autograder that Ghostlight packed",
  // A zip holds the names of its files as plain text.
  recognizes: (bytes) => Buffer.from(bytes).includes("dist/lib/cli/projects/autograder.js"),
};

const SET_UP = `#!/usr/bin/env bash
set -euo pipefail
curl -fsSL https://nodejs.org/dist/${NODE}/node-${NODE}-linux-x64.tar.gz | tar -xz -C /usr/local --strip-components=1
cd /autograder/source
npm install --omit=dev --ignore-scripts
# Under --wrap, students' code may run as another user, who can then read the checker but not the seed.
chmod -R a+rX,go-w /autograder/source
chmod 600 settings.json
`;
const RUN = `#!/usr/bin/env bash
root="\${AUTOGRADER:-/autograder}"
chmod 700 "$root/results"
exec node "$root/source/dist/lib/cli/projects/autograder.js" "$root"
`;

export async function packAutograder(name: string, { out, ...choices }: Choices & { out: string }): Promise<void> {
  const assignment = await chosenAssignment(name, choices);
  if (!/\.zip$/i.test(out)) throw new InputError("bad-flag", plain(`--out names a .zip file, not ${out}.`));
  const output = await openOutput(out, AUTOGRADER);
  const { type, dependencies } = JSON.parse(await readFile(ownPath("package.json"), "utf8"));
  // One seed for everyone, so that handing in again cannot fish for a better draw.
  const { seed = freshSeed(), wrap, unconfined, package: wheels = [] } = choices;
  const files: Zippable = {
    "setup.sh": [Buffer.from(SET_UP), { os: UNIX, attrs: 0o755 << 16 }],
    run_autograder: [Buffer.from(RUN), { os: UNIX, attrs: 0o755 << 16 }],
    "assignment.json": Buffer.from(writeAssignmentFile(assignment)),
    "settings.json": Buffer.from(
      JSON.stringify({ version: 1, seed, wrap, unconfined, wheels: wheels.map((path) => basename(path)) }),
    ),
    "package.json": Buffer.from(JSON.stringify({ type, dependencies })),
  };
  for (const path of await glob(OWN_FILES, { cwd: ownPath("") })) {
    files[path] = await readFile(ownPath(path));
  }
  for (const path of wheels) files[`wheels/${basename(path)}`] = await readFile(path);
  await output.write(zipSync(files, { level: 1 }));
  console.error(plain(`Upload ${out} under Configure Autograder. It marks everyone on the seed ${seed}.`));
}
