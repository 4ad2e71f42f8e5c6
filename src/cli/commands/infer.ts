/**
 * `ghostlight infer`: reads a JSON file of Ghost Buster's sensor readings and busts (guesses at the ghost's cell), and
 * prints the chance that the ghost is on each cell.
 */
import type { Command } from "commander";
import { InputError } from "../../core/errors.ts";
import { nameCell } from "../../games/ghost-buster/board.ts";
import { checkEvidenceList, EntryError } from "../../games/ghost-buster/evidence-list.ts";
import { IMPOSSIBLE_EVIDENCE, type Inference, posteriorFor } from "../../games/ghost-buster/infer.ts";
import { formatChance } from "../../inference/wording.ts";
import { readTextFile } from "../files.ts";
import { parseJson, placeOfItem } from "../json-places.ts";
import { EXIT_NO, EXIT_USAGE, printJson, terminalSafe, withFileLocation } from "../output.ts";

const EXAMPLE = `
The file holds readings and busts in any order, with x from 0 to 12 and y from 0 to 7:
  {"game": "ghost-buster", "noise": "noisy", "evidence": [
    {"x": 6, "y": 3, "color": "orange", "direction": "NE"},
    {"x": 8, "y": 1, "color": "red"},
    {"x": 8, "y": 2, "bust": "miss"}]}`;

export function register(program: Command): void {
  program
    .command("infer")
    .description("work out where the ghost is from a list of Ghost Buster evidence")
    .argument("<file>", "a JSON file of evidence")
    .option("--json", "print the posterior as JSON")
    .addHelpText("after", EXAMPLE)
    .action(inferFromFile);
}

async function inferFromFile(path: string, { json }: { json?: boolean }): Promise<void> {
  const text = await readTextFile(path);
  try {
    const evidence = checkEvidenceList(parseJson(text));
    for (const name of evidence.ignored) {
      console.error(
        terminalSafe(withFileLocation(path, { message: `Ignoring the unknown field "${name}".`, place: undefined })),
      );
    }
    const inference = posteriorFor(evidence);
    if (json) printJson(inference);
    else console.log(describe(inference));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const place = error instanceof EntryError ? placeOfItem(text, "evidence", error.entry) : error.place;
    console.error(terminalSafe(withFileLocation(path, { message: error.message, place })));
    process.exitCode = error.code === IMPOSSIBLE_EVIDENCE ? EXIT_NO : EXIT_USAGE;
  }
}

/** The posterior as a grid of text, followed by the likeliest cell. `belief[y][x]` is the chance of one cell. */
function describe({ belief, best, entropyBits }: Inference): string {
  const decimal = (chance: number) => formatChance(chance, "decimal");
  const line = (label: string, cells: string[]) => label.padEnd(3) + cells.map((cell) => cell.padStart(7)).join("");
  const columns = belief[0].map((_, x) => String(x));
  const chance = decimal(belief[best.y][best.x]);
  return [
    line("y\\x", columns),
    ...belief.map((row, y) => line(String(y), row.map(decimal))),
    "",
    `The likeliest cell is ${nameCell(best)}, at ${chance}. The entropy is ${entropyBits.toFixed(2)} bits.`,
  ].join("\n");
}
