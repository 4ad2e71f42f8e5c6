/** Parses and checks the values of command-line flags, for all the commands, which are declared with Commander. */

import { type Command, InvalidArgumentError } from "commander";
import { InputError } from "../core/errors.ts";
import { terminalSafe } from "./output.ts";

/** A parser for a flag that takes a whole number. */
export function wholeNumber(lowest: number, highest: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text.trim()) && value >= lowest && value <= highest) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${lowest} to ${highest}.`);
  };
}

/** A parser for a flag that may be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/**
 * Reports a flag that takes one value and is given two. A script may override a setting by giving it again, so that is
 * only a warning. Two mazes are an error, because whoever names two expects both to be played.
 */
export function reportRepeatedFlags(command: Command): void {
  // In Commander, `required` means that the flag is followed by a value.
  const singleValued = command.options.filter(({ required, parseArg }) => required && parseArg !== collect);
  for (const option of singleValued) {
    let earlier: string | undefined;
    command.on(`option:${option.name()}`, (value: string) => {
      if (earlier !== undefined && earlier !== value) {
        const both = terminalSafe(`${option.long} takes one value, and is given "${earlier}" and "${value}"`);
        if (option.name() === "maze") throw new InputError("bad-flag", `${both}. Run the command once for each.`);
        console.error(`Warning: ${both}. The later one counts.`);
      }
      earlier = value;
    });
  }
  command.commands.forEach(reportRepeatedFlags);
}
