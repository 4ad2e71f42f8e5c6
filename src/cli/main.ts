#!/usr/bin/env node
/**
 * The entry point of the `ghostlight` command. It loads the subcommand that is asked for, runs it, and turns an error
 * in the user's input into a message and an exit status.
 */

import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { InputError } from "../core/errors.ts";
import { causeOf } from "./files.ts";
import { reportRepeatedFlags } from "./flags.ts";
import { EXIT_USAGE } from "./output.ts";

const { version, description } = JSON.parse(readFileSync(new URL("../../../package.json", import.meta.url), "utf8"));

// A reader such as `head` may close the pipe when it has seen enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  console.error(`Cannot write to standard output: ${causeOf(error)}.`);
  process.exit(EXIT_USAGE);
});
// A failure of standard error cannot be reported anywhere. Unless the pipe has closed, the command carries on.
process.stderr.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
});

const args = process.argv.slice(2);
// The default command is `serve`.
if (args.length === 0 || /^--(port|host|open)/.test(args[0])) args.unshift("serve");

// Each command is a file in commands/. To start quickly, only the one that is named is loaded.
const COMMANDS = [
  "serve",
  "run",
  "trace",
  "replay",
  "maze",
  "puzzle",
  "infer",
  "grade",
  "project",
  "tournament",
  "bench",
];
const program = new Command("ghostlight").description(description).version(version).exitOverride();
for (const name of COMMANDS.includes(args[0]) ? [args[0]] : COMMANDS) {
  const { register } = await import(`./commands/${name}.js`);
  register(program);
}
reportRepeatedFlags(program);

try {
  await program.parseAsync(args, { from: "user" });
} catch (error) {
  if (error instanceof InputError) console.error(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  // Commander has printed its own message, and also ends this way after --help.
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_USAGE;
}
