/**
 * Writes the public web site of a tournament's results: the standings, a page for each bot (an entrant), the downloads
 * and a copy of the app. Parallel runs that finish together write the same files, and each file appears whole.
 */
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { failedTo, type OutputFolder } from "../../files.ts";
import { packagePath } from "../../installation.ts";
import { ProgressBar } from "../../reports/progress.ts";
import type { TournamentReport } from "../report.ts";
import { crossTablePages } from "./cross-table.ts";
import { entryPage } from "./entry-page.ts";
import { roundPages } from "./round-page.ts";
import { APP_FOLDER, ENTRY_PAGES_FOLDER, TournamentSite } from "./site.ts";
import { standingsPage } from "./standings-page.ts";

export async function writeSite(folder: OutputFolder, report: TournamentReport): Promise<void> {
  const site = new TournamentSite(report);
  const progress = new ProgressBar(report.rows.length, "pages");
  function* entryPages(): Generator<[name: string, text: string]> {
    for (const row of report.rows) {
      yield [site.pageNameOf(row.entrant), entryPage(site, row)];
      progress.done++;
    }
  }

  await copyApp(folder);
  // `writeAll` removes the old files that match its pattern. Version 1 of the site also had logs here, as .txt.
  await folder.writeAll(ENTRY_PAGES_FOLDER, /-[0-9a-f]{6}\.(html|txt)$/, entryPages()).finally(() => progress.end());
  // A cross table has the result of each bot against each other one.
  await folder.writeAll("", /^cross-table-\d+\.html$/, crossTablePages(site));
  await folder.writeAll("", /^round-\d+\.html$/, roundPages(site));
  // The "public" form of a report names teams in place of students, and leaves out the text of errors.
  await folder.write("games.csv", report.gamesCsv("public"));
  await folder.write("standings.csv", report.standingsCsv("public"));
  await folder.write("standings.json", `${JSON.stringify({ version: 1, ...report.json("public") })}\n`);
  await folder.write("index.html", standingsPage(site));
}

/** The site has its own copy of the app, to play replays. index.html comes last, after the files that it names. */
async function copyApp(folder: OutputFolder): Promise<void> {
  const source = packagePath("dist/viewer");
  const files = await readdir(source).catch(failedTo("read", source));
  for (const file of [...files.filter((name) => name !== "index.html"), "index.html"]) {
    await folder.write(join(APP_FOLDER, file), await readFile(join(source, file)));
  }
}
