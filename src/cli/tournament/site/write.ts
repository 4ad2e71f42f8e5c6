/** Writes the site. Shards that finish together write the same files, and each file appears whole. */
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { failedTo, makeFolder, OutputFolder, replaceInternalFile } from "../../files.ts";
import { ownPath } from "../../installation.ts";
import { plain } from "../../output.ts";
import { Progress } from "../../reports/progress.ts";
import type { Results } from "../folder.ts";
import type { Plan } from "../plan.ts";
import { gamesCsv, standingsCsv, standingsJson } from "../report.ts";
import type { Standings } from "../standings.ts";
import { crossPages } from "./cross-table.ts";
import { entryFiles } from "./entry-page.ts";
import { APP, ENTRY_PAGES, Site } from "./site.ts";
import { standingsPage } from "./standings-page.ts";

export async function writeSite(out: string, plan: Plan, standings: Standings, results: Results): Promise<void> {
  const site = new Site(plan, standings);
  const progress = new Progress(plan.entrants.length, "pages");
  function* entryPages(): Generator<[string, string]> {
    for (const entrant of plan.entrants) {
      yield* entryFiles(site, entrant, results);
      progress.done++;
    }
  }

  await copyApp(join(out, APP));
  await replaceAll(join(out, ENTRY_PAGES), /-[0-9a-f]{6}\.(html|txt)$/, entryPages()).finally(() => progress.end());
  await replaceAll(out, /^cross-table-\d+\.html$/, crossPages(site));
  await replaceInternalFile(join(out, "games.csv"), gamesCsv(plan, results));
  await replaceStandings(out, standingsCsv(standings));
  const json = JSON.stringify({ version: 1, ...standingsJson(plan, standings) });
  await replaceInternalFile(join(out, "standings.json"), `${json}\n`);
  await replaceInternalFile(join(out, "index.html"), standingsPage(site));
}

/** Also removes the files of the same `kind` that an earlier site had. */
async function replaceAll(folder: string, kind: RegExp, files: Iterable<[string, string]>): Promise<void> {
  const stale = new Set((await readdir(await makeFolder(folder))).filter((name) => kind.test(name)));
  for (const [name, text] of files) {
    stale.delete(name);
    await replaceInternalFile(join(folder, name), text);
  }
  for (const name of stale) await new OutputFolder(folder).remove(name);
}

/** Marks may have gone by the old standings or been typed into them, and the entries behind them may be gone. */
async function replaceStandings(out: string, text: string): Promise<void> {
  const path = join(out, "standings.csv");
  const old = await readFile(path).catch(() => null);
  if (old?.toString() === text) return;
  if (old) {
    const written = (await stat(path)).mtime.toISOString().replace(/[:.]/g, "-");
    const copy = join(await makeFolder(join(out, "earlier")), `standings-${written}.csv`);
    await replaceInternalFile(copy, old);
    console.error(plain(`The site replaces an earlier one, whose standings are kept as ${copy}.`));
  }
  await replaceInternalFile(path, text);
}

/** The site carries the app, which plays its replays. Its page comes last, after the files that it names. */
async function copyApp(target: string): Promise<void> {
  const source = ownPath("dist/viewer");
  const files = await readdir(source).catch(failedTo("read", source));
  await makeFolder(target);
  for (const file of [...files.filter((name) => name !== "index.html"), "index.html"]) {
    await replaceInternalFile(join(target, file), await readFile(join(source, file)));
  }
}
