/**
 * Writes the files of a tournament that only the teacher may see: the tables of results with students' names, and a log
 * for each bot (an entrant) of what it printed and how it failed.
 */

import { BYTE_ORDER_MARK } from "../../core/csv.ts";
import { pageNameOf } from "../../core/html.ts";
import { TEAMS } from "../../maze/teams.ts";
import type { OutputFolder } from "../files.ts";
import { terminalSafe } from "../output.ts";
import type { Entrant } from "./entrant.ts";
import type { Entries } from "./entries.ts";
import type { OwnGame, TournamentReport } from "./report.ts";
import { describeError } from "./results.ts";

const MAX_LOG_CHARACTERS = 2 ** 19;
/** The name of a log ends in a short hash of its entrant's name. */
const LOG_NAME = /-[0-9a-f]{6}\.txt$/;
const NO_SUBFOLDER = "";

/**
 * `entries` is what came of reading the submissions. Its `leftOut` are the students who handed in no code, and its
 * `unused` are the files that belong to no bot.
 */
export async function writePrivateFiles(
  folder: OutputFolder,
  report: TournamentReport,
  entries: Entries,
): Promise<void> {
  // `writeAll` also removes the files that match its pattern and that an earlier run left.
  await folder.writeAll("logs", LOG_NAME, logsOf(report));
  // A report for the "teacher" has the students' real names, where the public one has team names.
  await folder.write("games.csv", report.gamesCsv("teacher"));
  const json = { version: 1, ...report.json("teacher"), leftOut: entries.leftOut };
  await folder.write("standings.json", `${JSON.stringify(json)}\n`);
  const unused = entries.unused.map(({ path, reason }) => `${terminalSafe(path)} is not used, as ${reason}.\n`);
  await folder.writeAll(
    NO_SUBFOLDER,
    /^unused-files\.txt$/,
    unused.length > 0 ? [["unused-files.txt", unused.join("")]] : [],
  );
  const backupPath = await folder.write("standings.csv", report.standingsCsv("teacher", entries.leftOut));
  if (backupPath) console.error(terminalSafe(`The earlier standings are kept as ${backupPath}.`));
}

/** Yields the logs one by one, so that only one is in memory at a time. */
function* logsOf(report: TournamentReport): Generator<[name: string, text: string]> {
  for (const { entrant } of report.rows) {
    const log = logOf(report, entrant);
    // The mark tells an editor or a browser that the text is UTF-8.
    if (log) yield [pageNameOf(entrant.name).replace(/html$/, "txt"), BYTE_ORDER_MARK + log];
  }
}

function logOf(report: TournamentReport, entrant: Entrant): string {
  let log = "";
  // A meeting is the games against one opponent in one round.
  for (const meeting of report.meetingsOf(entrant)) {
    for (const game of report.gamesOf(entrant, meeting)) {
      if (log.length >= MAX_LOG_CHARACTERS) {
        return `${log}[Any later games are left out. Each is in the folder of results.]\n`;
      }
      log += logOfGame(report, game, meeting.round.title);
    }
  }
  return log;
}

/**
 * The log gives the opponent's team name and not their real one, so that it can be handed to its student. `team` is the
 * index of this bot in `players` and in `sides`, which has each player's result.
 */
function logOfGame(report: TournamentReport, { scenario, players, team, sides }: OwnGame, round: string): string {
  const { log, error } = sides[team];
  const output = [log.trimEnd(), error && describeError(error)].filter(Boolean).join("\n");
  if (!output) return "";
  const against = players.length > 1 && `${TEAMS[team]} against ${report.teamNameOf(players[1 - team])}`;
  const title = [round, against, scenario.maze, `seed ${scenario.seed}`].filter(Boolean).join(", ");
  // Control characters could drive the terminal of whoever reads the file.
  return `== ${title}\n${output}\n\n`.replace(/\r\n/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}
