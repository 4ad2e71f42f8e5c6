/** Writes the site. Shards that finish together write the same files, and each file appears whole. */
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { failedTo, type OutputFolder } from "../../files.ts";
import { ownPath } from "../../installation.ts";
import { Progress } from "../../reports/progress.ts";
import type { TournamentReport } from "../report.ts";
import { crossPages } from "./cross-table.ts";
import { entryPage } from "./entry-page.ts";
import { roundPages } from "./round-page.ts";
import { APP, ENTRY_PAGES, Site } from "./site.ts";
import { standingsPage } from "./standings-page.ts";

export async function writeSite(folder: OutputFolder, report: TournamentReport): Promise<void> {
  const site = new Site(report);
  const progress = new Progress(report.rows.length, "pages");
  function* entryPages(): Generator<[string, string]> {
    for (const row of report.rows) {
      yield [site.pageNameOf(row.entrant), entryPage(site, row)];
      progress.done++;
    }
  }

  await copyApp(folder);
  // The first version of the site also had each entry's log here, as text.
  await folder.writeAll(ENTRY_PAGES, /-[0-9a-f]{6}\.(html|txt)$/, entryPages()).finally(() => progress.end());
  await folder.writeAll("", /^cross-table-\d+\.html$/, crossPages(site));
  await folder.writeAll("", /^round-\d+\.html$/, roundPages(site));
  await folder.write("games.csv", report.gamesCsv("public"));
  await folder.write("standings.csv", report.standingsCsv("public"));
  await folder.write("standings.json", `${JSON.stringify({ version: 1, ...report.json("public") })}\n`);
  await folder.write("index.html", standingsPage(site));
}

/** The site carries the app, which plays its replays. Its page comes last, after the files that it names. */
async function copyApp(folder: OutputFolder): Promise<void> {
  const source = ownPath("dist/viewer");
  const files = await readdir(source).catch(failedTo("read", source));
  for (const file of [...files.filter((name) => name !== "index.html"), "index.html"]) {
    await folder.write(join(APP, file), await readFile(join(source, file)));
  }
}
