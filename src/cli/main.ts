#!/usr/bin/env node
import { readdirSync, readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { InputError } from "../core/errors.ts";
import { EXIT_USAGE } from "./output.ts";

const { version, description } = JSON.parse(readFileSync(new URL("../../../package.json", import.meta.url), "utf8"));

// A reader such as `head` may close the pipe when it has seen enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

const program = new Command("ghostlight").description(description).version(version).exitOverride();
const folder = new URL("commands/", import.meta.url);
const files = readdirSync(folder).filter((name) => name.endsWith(".js"));
for (const file of files.includes(`${process.argv[2]}.js`) ? [`${process.argv[2]}.js`] : files) {
  (await import(new URL(file, folder).href)).register(program);
}

try {
  const words = process.argv.slice(2);
  await program.parseAsync(words.length > 0 ? words : ["serve"], { from: "user" });
} catch (error) {
  if (error instanceof InputError) console.error(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  // Commander has printed its own message, and also ends this way after --help.
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_USAGE;
}
