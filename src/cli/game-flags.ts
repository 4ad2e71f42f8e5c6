/**
 * Declares and parses the flags that set up a game, such as its maze, its seed and its own options. The commands `run`,
 * `trace` and `tournament` share them. The help texts in `addGameFlags` say what each one means.
 */
import { type Command, InvalidArgumentError, Option } from "commander";
import { CATALOG } from "../catalog.ts";
import { wholeNumber } from "./flags.ts";

export const DEFAULT_MOVE_SECONDS = 3;

export interface GameFlags {
  readonly seed?: number;
  readonly maze?: string;
  /** The seconds that a bot has for each move. */
  readonly moveTime: number;
  /** Whether a bot is given the game's own probabilities of where the hidden ghosts are. */
  readonly beliefs?: "shown" | "hidden";
  readonly level?: number;
  readonly ghosts?: string;
  readonly ghostCount?: number;
  readonly noise?: string;
  readonly sensors?: string[];
  readonly difficulty?: string;
  readonly first?: number;
  readonly length?: number;
}

export function addGameFlags(command: Command): Command {
  return command
    .argument("<game>", `one of ${Object.keys(CATALOG).join(", ")}`)
    .option("--move-time <seconds>", "time that your bot has for each move", parseSeconds, DEFAULT_MOVE_SECONDS)
    .addOption(
      new Option("--beliefs <kind>", "Ghost Buster, Hunt: whether your bot is given the beliefs").choices([
        "shown",
        "hidden",
      ]),
    )
    .option("--seed <number>", "seed of the first game (default: 1)", wholeNumber(0))
    .option("--maze <file|name>", "a maze file, or the name of a built-in maze")
    .optionsGroup("Options of one game:")
    .option("--level <number>", "Arcade: the level to start on", wholeNumber(1))
    .option("--ghosts <kind>", "Classroom: random or directional", parseWord)
    .option("--ghost-count <number>", "Classroom: how many of the maze's ghosts play", wholeNumber(0))
    .option("--noise <kind>", "Ghost Buster, Hunt: exact or noisy", parseWord)
    .option("--sensors <list>", "Ghost Buster, Hunt: any of color,direction,sonar (sonar in Hunt only)", parseWordList)
    .option("--difficulty <name>", "Hunt: easy, normal or hard", parseWord)
    .option("--first <seat>", "Capture: 0 if red moves first, 1 if blue (default: by the seed)", wholeNumber(0, 1))
    .option("--length <ticks>", "Capture: when the game ends (default: 1200)", wholeNumber(1));
}

/** The game options that were given, under the names that the games know them by. */
export function gameOptions(flags: GameFlags): object {
  const { level, ghosts, ghostCount, noise, sensors, difficulty, first, length } = flags;
  const options = Object.entries({ level, ghosts, ghostCount, noise, sensors, difficulty, first, length });
  return Object.fromEntries(options.filter(([, value]) => value !== undefined));
}

function parseWord(text: string): string {
  return text.trim().toLowerCase();
}

function parseWordList(text: string): string[] {
  return [...new Set(text.split(",").map(parseWord))].filter((name) => name !== "");
}

const MAX_SECONDS = 86_400;

export function parseSeconds(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= MAX_SECONDS) return value;
  throw new InvalidArgumentError(`It must be a number of seconds above 0 and up to ${MAX_SECONDS}.`);
}
