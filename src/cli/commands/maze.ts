/**
 * `ghostlight maze` and its subcommands, which check maze files, print or convert a maze, generate one, and list the
 * built-in ones. A maze file is in Ghostlight's own format ("native"), or in the .lay format of UC Berkeley's Pacman
 * projects. A pen is the ghosts' house, and a tunnel leads from one edge of a maze to the opposite one.
 */
import { type Command, Option } from "commander";
import { findGame } from "../../catalog.ts";
import { InputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { MAX_MAZE_SIDE } from "../../core/limits.ts";
import type { Maze } from "../../core/maze.ts";
import { checkSetup, DEFAULT_SEED } from "../../core/setup.ts";
import type { Size } from "../../core/tiles.ts";
import { generateMaze } from "../../library/mazes.ts";
import { BUILT_IN_MAZES } from "../../maze/built-in/index.ts";
import { MIN_GENERATED_SIZE, USUAL_GENERATED } from "../../maze/generate/index.ts";
import { USUAL_FOR_TEAMS } from "../../maze/generate/teams.ts";
import type { MazeFormat } from "../../maze/lines.ts";
import { counted, isError, type MazeProblem, mattersTo } from "../../maze/problems.ts";
import { readMaze } from "../../maze/read.ts";
import { summarizeMaze } from "../../maze/summary.ts";
import { hasTeams } from "../../maze/teams.ts";
import { closeTunnels, hasTunnels, type MazeRows, writeBerkeley, writeMaze } from "../../maze/write.ts";
import { wholeNumber } from "../flags.ts";
import { loadMaze, readMazeText } from "../load-maze.ts";
import { drawReport } from "../maze-report.ts";
import { EXIT_NO, EXIT_USAGE, printJson, terminalSafe } from "../output.ts";

interface PrintFlags {
  readonly json?: boolean;
  readonly format: MazeFormat;
  readonly closeTunnels?: boolean;
}

interface GenerateFlags extends PrintFlags, Partial<Size> {
  readonly game?: string;
  readonly seed: number;
}

export function register(program: Command): void {
  const maze = program.command("maze").description("check, print and make mazes");
  maze
    .command("check")
    .description("list every problem in maze files; the exit status is 1 if any is an error")
    .argument("<file...>", "maze files, native or Berkeley")
    .option("--game <game>", "report what matters to this game")
    .option("--json", "print one entry a file")
    .action(check);
  withPrintFlags(maze.command("show"))
    .description("print a maze, in either format")
    .argument("<maze>", "a file, or the name of a built-in maze")
    .action(async (name: string, flags: PrintFlags) => printMaze(await loadMaze(name), flags));
  withPrintFlags(maze.command("generate"))
    .description("make a mirrored maze with a pen, tunnels and no dead end, or a fair one for two teams")
    .option("--game <game>", "make it for this game: capture gets one for two teams")
    .option("--seed <number>", "the same seed and size give the same maze", wholeNumber(0), DEFAULT_SEED)
    .option(
      "--width <tiles>",
      `columns (default: ${describeDefault("width")})`,
      wholeNumber(MIN_GENERATED_SIZE.width, MAX_MAZE_SIDE),
    )
    .option(
      "--height <tiles>",
      `rows (default: ${describeDefault("height")})`,
      wholeNumber(MIN_GENERATED_SIZE.height, MAX_MAZE_SIDE),
    )
    .action(generate);
  maze.command("list").description("name the built-in mazes").action(list);
}

function withPrintFlags(command: Command): Command {
  return command
    .addOption(new Option("--json", "print its size, rows, starts and counts").conflicts(["format", "closeTunnels"]))
    .addOption(new Option("--format <format>", "file format").choices(["native", "berkeley"]).default("native"))
    .option("--close-tunnels", "add a wall outside the tunnels' mouths, as Berkeley's engine needs");
}

function describeDefault(side: keyof Size): string {
  return `${USUAL_GENERATED[side]}, or ${USUAL_FOR_TEAMS[side]} for two teams`;
}

function findMazeGame(id: string | undefined): Game | undefined {
  const game = id === undefined ? undefined : findGame(id);
  if (game && !game.ownMaze) throw new InputError("bad-option", `${game.title} is not played in a maze.`);
  return game;
}

function generate({ game, seed, width, height, ...flags }: GenerateFlags): void {
  const teams = findMazeGame(game)?.mazeNeeds?.includes("teams");
  printMaze(generateMaze(seed, { width, height, teams }), flags);
}

async function check(files: string[], flags: { game?: string; json?: boolean }): Promise<void> {
  const game = findMazeGame(flags.game);
  const verdicts = [];
  let unreadable = false;
  for (const file of files) {
    let text = "";
    let problems: readonly MazeProblem[];
    try {
      text = await readMazeText(file);
      problems = problemsIn(text, game);
    } catch (error) {
      // One bad file must not hide the verdicts on the others.
      problems = [asProblem(error)];
      if (problems[0].code !== "too-large") {
        unreadable = true;
        console.error(terminalSafe(problems[0].message));
        if (!flags.json) continue;
      }
    }
    verdicts.push({ file, ok: !problems.some(isError), problems });
    if (!flags.json) console.log(drawReport(file, text, problems));
  }
  if (flags.json) printJson(verdicts);
  if (unreadable) process.exitCode = EXIT_USAGE;
  else if (verdicts.some(({ ok }) => !ok)) process.exitCode = EXIT_NO;
}

/**
 * The problems in a maze's text. Given a game, it lists those that matter to it, and any reason that it refuses to
 * start.
 */
function problemsIn(text: string, game: Game | undefined): readonly MazeProblem[] {
  const { maze, problems } = readMaze(text, game?.mazeNeeds);
  if (!game) return problems;
  const relevant = problems.filter((problem) => mattersTo(game, problem));
  try {
    if (maze) game.start(checkSetup(game, { maze }));
    return relevant;
  } catch (refusal) {
    const problem = asProblem(refusal);
    return relevant.some(({ code }) => code === problem.code) ? relevant : [...relevant, problem];
  }
}

function asProblem(error: unknown): MazeProblem {
  if (!(error instanceof InputError)) throw error;
  return { code: error.code, severity: "error", line: 1, column: 1, message: error.message };
}

function printMaze(maze: Maze, flags: PrintFlags): void {
  if (flags.json) {
    printJson(summarizeMaze(maze));
    return;
  }
  // The output is the grid alone, ready for a file or another program. A person at a terminal gets a caption too.
  if (process.stdout.isTTY) console.log(`${terminalSafe(describe(maze))}\n`);
  const drawing: MazeRows = { title: "", rows: (flags.closeTunnels ? closeTunnels(maze) : maze).rows };
  process.stdout.write(flags.format === "berkeley" ? writeBerkeley(drawing) : writeMaze(drawing));
  if (flags.format === "berkeley" && hasTunnels(drawing)) {
    console.error("Warning: Berkeley's own engine has no tunnels. Add --close-tunnels to play this maze there.");
  }
}

function list(): void {
  for (const [name, maze] of Object.entries(BUILT_IN_MAZES)) console.log(`${name.padEnd(18)}${describe(maze)}`);
}

function describe({ title, width, height, dots, pellets, ghosts, rows }: Maze): string {
  const counts = [
    counted(dots, "dot"),
    counted(pellets, "pellet"),
    hasTeams(rows) ? "2 teams" : counted(ghosts.length, "ghost"),
  ];
  return `${title && `${title}: `}${width} × ${height}, ${counts.join(", ")}`;
}
